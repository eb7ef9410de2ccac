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
    const { title, presets } = games.find((game) => game.title === chosen.title) ?? games[0];
    const preset = presets.find((entry) => entry.name === chosen.preset) ?? presets[0];
    return [
      choices(
        say("page-setup-game"),
        games.map((game) => game.title),
        title,
        (picked) => change(chosen, { title: picked }),
        (label) => label,
      ),
      choices(
        say("page-setup-preset"),
        presets.map((entry) => entry.name),
        preset.name,
        (picked) => change(chosen, { preset: picked }),
        (id) => presetTitle(presets.find(({ name }) => name === id)?.title ?? id),
      ),
      h("small", preset.about),
      bullets(preset.rules.lines),
    ];
  });
}
