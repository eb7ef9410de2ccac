// Each language is one file: the page's words, what the first screen shows, and the program's words.

import { built } from "./built.js";

/** @typedef {{ words: Words, catalogue: Catalogue, timing: Timing, translation?: string }} LanguageFile */

/** By address. @type {Map<string, LanguageFile>} */
const loaded = new Map();

/** English comes first. Each begins with its language's tag and a hyphen. */
const urls = () => built("languages").split(" ");

/** @param {string} wanted a language's tag, or nothing for the browser's own */
export function languageUrl(wanted) {
  const languageOf = (/** @type {string} */ text) => text.split("-")[0].toLowerCase();
  const matches = [wanted, ...navigator.languages].flatMap((tag) =>
    urls().filter((url) => languageOf(url) === languageOf(tag)),
  );
  return matches[0] ?? urls()[0];
}

/** @param {string} url */
export async function loadLanguage(url) {
  /** @type {LanguageFile} */
  const file = loaded.get(url) ?? (await (await fetch(url)).json());
  loaded.set(url, file);
  return file;
}

/** Afterwards none depends on the host, even in a browser that has no service worker. */
export async function loadAllLanguages() {
  // One that is missing is asked for again when it is needed.
  for (const url of urls()) await loadLanguage(url).catch(() => {});
}

/** The program's own words in a language that has been loaded. @param {string} tag */
export const translationOf = (tag) => loaded.get(languageUrl(tag))?.translation;
