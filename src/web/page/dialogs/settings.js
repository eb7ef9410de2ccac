// Language, pace, sound and theme. The owner's are the node's settings. A guest's stay in the browser.

import { h } from "../dom.js";
import { languageChoices } from "../language.js";
import { send } from "../link.js";
import { sound, toggleMute } from "../sounds.js";
import { app, change, openDialog, recall, remember } from "../state.js";
import { playUnasked } from "../turn.js";
import { choices, field, toggle } from "../widgets.js";
import { say } from "../words.js";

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
  const pace = PACES.find((name) => name === recall("pace")) ?? hosts;
  const [bell, rolls] = [recall("bell") !== "false", recall("auto_roll") === "true"];
  return {
    name: null,
    pace,
    bell,
    ascii: false,
    auto_roll: rolls,
    take_back: Number(recall("take_back")) || 0,
    lang: null,
    rule_sets: [],
    last: null,
    site: null,
    relay: null,
  };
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
    dir: "auto",
    mounted: (/** @type {HTMLInputElement} */ field) => (field.value = app.settings.name ?? ""),
    onchange: (/** @type {any} */ event) => send({ ask: "settings", name: event.target.value }),
  };
  return field(say("page-your-name"), h("input", props));
}

export function showSettings() {
  openDialog(say("page-settings-title"), () => [
    languageChoices(() => app.dialog && change(app.dialog, { title: say("page-settings-title") })),
    app.role === "owner" && nameField(),
    choices(
      say("page-settings-pace"),
      PACES,
      app.settings.pace,
      (pace) => save({ pace }),
      (pace) => say("page-settings-pace-name", { pace }),
    ),
    choices(
      say("page-settings-take-back"),
      app.timing.take_back_seconds.map(String),
      String(app.settings.take_back),
      (seconds) => save({ take_back: Number(seconds) }),
      (seconds) => say("page-settings-take-back-time", { seconds }),
    ),
    toggle(
      say("page-settings-auto-roll"),
      say("page-settings-auto-roll-about"),
      app.settings.auto_roll,
      (on) => save({ auto_roll: on }),
    ),
    choices(
      say("page-settings-theme"),
      ["system", "light", "dark"],
      look.theme,
      setTheme,
      (theme) => say("page-settings-theme-name", { theme }),
    ),
    toggle(
      say("page-settings-sounds"),
      say("page-settings-sounds-about"),
      !sound.isMuted,
      toggleMute,
    ),
    toggle(
      say("page-settings-chime"),
      say("page-settings-chime-about"),
      app.settings.bell,
      (bell) => save({ bell }),
    ),
    h("small.with-keys", say("page-settings-keys-about")),
  ]);
}
