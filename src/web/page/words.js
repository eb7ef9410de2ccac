// Every word of the page. They are the `page-*` messages of one language.

import { link } from "./link.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Words} */
export const words = { language: "en", is_right_to_left: false, languages: [], messages: {} };

/** Each of these is slow to make, so it is made when it is first needed, and kept. @type {Intl.PluralRules | null} */
let plurals = null;
/** @type {Map<string, Intl.DateTimeFormat>} */
const dateFormats = new Map();

/** @param {string} wanted a language's tag, or nothing for the browser's own */
export async function loadWords(wanted) {
  Object.assign(words, await link.words(wanted));
  plurals = null;
  dateFormats.clear();
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.is_right_to_left ? "rtl" : "ltr";
}

/** @template {keyof Messages} Id @param {Id} id @param {Messages[Id]} given */
export function say(id, ...given) {
  return fill(words.messages[id], given[0] ?? {});
}

/** @param {Part[]} parts @param {Record<string, Argument>} values @returns {string} */
function fill(parts, values) {
  const filled = parts.map((part) => {
    if (typeof part === "string") return part;
    const value = values[part.arg];
    if (!("variants" in part)) return typeof value === "number" ? value : list([value].flat());
    const { variants } = part;
    const variant = variants[`${value}`] ?? variants[pluralOf(value)] ?? variants[part.default];
    return fill(variant, values);
  });
  return filled.join("");
}

/** @param {Argument} value */
function pluralOf(value) {
  if (typeof value !== "number") return "";
  return (plurals ??= new Intl.PluralRules(words.language)).select(value);
}

/** "Ann, Ben, Cy". @param {(string | number)[]} items @returns {string} */
export function list(items) {
  return items.map((item) => isolated(`${item}`)).join(say("page-comma"));
}

/** Sets a text apart where it could reorder the words around it. @param {string} text */
function isolated(text) {
  return words.is_right_to_left || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** In the reader's language, and as their own country writes it. @param {number} seconds since 1970 @param {Intl.DateTimeFormatOptions} parts */
export function date(seconds, parts) {
  const own = navigator.languages.filter((tag) => tag.split("-")[0] === words.language);
  const key = JSON.stringify(parts);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat([...own, words.language], parts);
  dateFormats.set(key, format);
  const time = new Date(seconds * 1000);
  return Number.isNaN(time.getTime()) ? "" : format.format(time);
}
