// Pace, sound and theme. The owner's are the node's settings. A guest's stay in the browser.

import { h } from "../dom.js";
import { send } from "../link.js";
import { sound, toggleMute } from "../sounds.js";
import { app, change, openDialog, recall, remember } from "../state.js";
import { playUnasked } from "../turn.js";
import { choices, field, toggle } from "../widgets.js";

/** @type {Pace[]} */
const PACES = ["slow", "normal", "fast", "instant"];
const look = { theme: recall("theme") ?? "system" };
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export function applyTheme() {
  const system = darkSystem.matches ? "dark" : "light";
  document.documentElement.dataset.theme = look.theme === "system" ? system : look.theme;
}
darkSystem.onchange = applyTheme;

/** @param {string} theme */
function setTheme(theme) {
  remember("theme", theme);
  change(look, { theme });
  applyTheme();
}

/** @param {Pace} hosts the pace that a guest starts with @returns {Settings} */
export function guestSettings(hosts) {
  const pace = PACES.find((it) => it === recall("pace")) ?? hosts;
  const [bell, rolls] = [recall("bell") !== "false", recall("auto_roll") === "true"];
  return { name: null, pace, bell, ascii: false, auto_roll: rolls, last: null };
}

/** @param {Partial<Settings>} changes */
function save(changes) {
  if (app.role === "owner") send({ ask: "settings", ...changes });
  else for (const [key, value] of Object.entries(changes)) remember(key, String(value));
  change(app.settings, changes);
  playUnasked();
}

function nameField() {
  const props = {
    type: "text",
    mounted: (/** @type {HTMLInputElement} */ it) => (it.value = app.settings.name ?? ""),
    onchange: (/** @type {any} */ event) => send({ ask: "settings", name: event.target.value }),
  };
  return field("Your name", h("input", props));
}

export function showSettings() {
  openDialog("Settings", () => [
    app.role === "owner" && nameField(),
    choices("Pace", PACES, app.settings.pace, (pace) => save({ pace })),
    toggle(
      "Roll for me",
      "In Ludo, you act only when there is a choice.",
      app.settings.auto_roll,
      (on) => save({ auto_roll: on }),
    ),
    choices("Theme", ["system", "light", "dark"], look.theme, setTheme),
    toggle("Sounds", "The dice, the steps and the win.", !sound.isMuted, toggleMute),
    toggle("Chime", "A sound and a buzz when your turn comes.", app.settings.bell, (bell) =>
      save({ bell }),
    ),
    h("small.with-keys", "Press ? at any time for the keys."),
  ]);
}
