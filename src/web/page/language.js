// Choosing a language. It is the browser's own until the reader picks one.

import { h } from "./dom.js";
import { link } from "./link.js";
import { app, redraw, remember, toast } from "./state.js";
import { choices } from "./widgets.js";
import { loadWords, say, words } from "./words.js";

/** @param {string} tag @param {() => void} changed */
async function choose(tag, changed) {
  try {
    await loadWords(tag);
  } catch {
    return toast(app.site ? say("page-site-needs-network") : say("page-frame-connection-lost"), {
      bad: true,
    });
  }
  remember("language", tag);
  // A connection has one language, and a new one is told everything again.
  link.reconnect();
  changed();
  redraw();
}

/** Each language is named in its own words. @param {() => void} [changed] */
export function languageChoices(changed = () => {}) {
  const names = new Map(words.languages);
  return choices(
    say("page-language"),
    [...names.keys()],
    words.language,
    (tag) => choose(tag, changed),
    (tag) => h("bdi", { lang: tag }, names.get(tag)),
  );
}
