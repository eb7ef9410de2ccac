// The rules, in the node's words.

import { h } from "../dom.js";
import { app, change, openDialog } from "../state.js";
import { bullets, choices } from "../widgets.js";

/** @param {RulesView} rules @param {Child} [more] */
export function showRules(rules, more) {
  openDialog(rules.title, () => [bullets(rules.lines), more]);
}

const chosen = { title: "", preset: "" };

export function showAllRules() {
  openDialog("Rules", () => {
    const { games } = app.catalogue;
    const { title, presets } = games.find((it) => it.title === chosen.title) ?? games[0];
    const preset = presets.find((it) => it.name === chosen.preset) ?? presets[0];
    return [
      choices(
        "Game",
        games.map((it) => it.title),
        title,
        (it) => change(chosen, { title: it }),
      ),
      choices(
        "Preset",
        presets.map((it) => it.name),
        preset.name,
        (it) => change(chosen, { preset: it }),
      ),
      h("small", preset.about),
      bullets(preset.rules.lines),
    ];
  });
}
