// The rules, in the node's words.

import { h } from "../dom.js";
import { app, change, openDialog } from "../state.js";
import { bullets, capital, choices } from "../widgets.js";
import { say } from "../words.js";

/** @param {RulesView} rules @param {Child} [more] */
export function showRules(rules, more) {
  openDialog(rules.title, () => [bullets(rules.lines), more]);
}

/** "big-pig" as "Big pig". @param {string} label */
export function presetTitle(label) {
  return capital(label.replaceAll("-", " "));
}

const chosen = { title: "", preset: "" };

export function showAllRules() {
  openDialog(say("page-rules-title"), () => {
    const { games } = app.catalogue;
    const { title, presets } = games.find((it) => it.title === chosen.title) ?? games[0];
    const preset = presets.find((it) => it.name === chosen.preset) ?? presets[0];
    return [
      choices(
        say("page-setup-game"),
        games.map((it) => it.title),
        title,
        (it) => change(chosen, { title: it }),
        (it) => it,
      ),
      choices(
        say("page-setup-preset"),
        presets.map((it) => it.name),
        preset.name,
        (it) => change(chosen, { preset: it }),
        (it) => presetTitle(presets.find(({ name }) => name === it)?.title ?? it),
      ),
      h("small", preset.about),
      bullets(preset.rules.lines),
    ];
  });
}
