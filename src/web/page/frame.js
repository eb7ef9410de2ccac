// What surrounds every screen, and which screen shows.

import { showFairness } from "./dialogs/fairness.js";
import { claims, showGuests } from "./dialogs/guests.js";
import { leave, stepAway } from "./dialogs/leave.js";
import { showRules } from "./dialogs/rules.js";
import { showSettings } from "./dialogs/settings.js";
import { h } from "./dom.js";
import { closeCourse, course, courseScreen } from "./screens/course.js";
import { gameScreen } from "./screens/game.js";
import { visitor, waitingRoom } from "./screens/guest.js";
import { home } from "./screens/home.js";
import { invitation } from "./screens/invitation.js";
import { lobby } from "./screens/lobby.js";
import { nearby } from "./screens/nearby.js";
import { closeReplay, replayScreen, showTab, viewer } from "./screens/replay.js";
import { savedGames } from "./screens/saved.js";
import { setup } from "./screens/setup.js";
import { standings } from "./screens/standings.js";
import { app, change, closeDialog, currentGame, go, offered } from "./state.js";
import { button, capital, iconButton, logo, notice } from "./widgets.js";
import { say } from "./words.js";

const SCREENS = { home, setup, nearby, saved: savedGames, standings, join: () => app.site?.join() };

function screen() {
  const { view, role } = app;
  if (app.farewell)
    return notice(app.site ? "Fairroll" : say("page-frame-ended"), h("p", app.farewell));
  if (role === "unknown") return connecting();
  if (role === "visitor") return visitor();
  if (course.kind) return courseScreen();
  if (viewer.tab) return replayScreen();
  if (!view) return role === "guest" ? waitingRoom() : SCREENS[app.screen]();
  if (app.isChanging) return setup();
  if (view.stage.type === "lobby") return lobby(view.stage, view);
  if (view.stage.type === "game") return gameScreen(view.stage, view);
  const doing = view.stage.type === "connecting" && view.stage.doing;
  return notice(
    say("page-frame-busy"),
    h("p.searching", { role: "status" }, doing),
    app.site?.advice(),
  );
}

/** @param {string} label @param {import("./widgets.js").Icon} icon @param {() => void} onclick */
function tool(label, icon, onclick) {
  return button(label, onclick, { icon, class: "quiet tool", title: label });
}

function tools() {
  const [game, isOwner, door] = [currentGame(), app.role === "owner", app.view?.door];
  const other = viewer.tab === "replay" ? "review" : "replay";
  const flip = () => showTab(other);
  if (course.kind) return tool(say("page-settings-title"), "sliders", showSettings);
  if (viewer.tab) {
    return [
      button(other === "replay" ? say("page-replay-title") : say("page-review-title"), flip, {
        icon: other === "replay" ? "play" : "chart",
        class: "quiet",
      }),
      tool(say("page-settings-title"), "sliders", showSettings),
    ];
  }
  const rules = () =>
    game &&
    showRules(game.rules, door && [h("h3", say("page-frame-watch-title")), invitation(door)]);
  const away = offered("away");
  return [
    away && tool(away, "tea", stepAway),
    game && [
      tool(say("page-fairness-title"), "shield", showFairness),
      tool(say("page-rules-title"), "book", rules),
    ],
    isOwner &&
      !app.site &&
      tool(
        app.guests.length
          ? say("page-frame-guests-counted", { count: app.guests.length })
          : say("page-frame-guests"),
        "phone",
        showGuests,
      ),
    tool(say("page-settings-title"), "sliders", showSettings),
    (app.view || app.role === "guest") && tool(say("page-leave"), "exit", leave),
  ];
}

/** The way to the screen before this one, if there is one. */
function screenBefore() {
  if (course.kind) return closeCourse;
  if (viewer.tab) return closeReplay;
  if (app.isChanging) return () => change(app, { isChanging: false });
  return app.role === "owner" && !app.view && app.screen !== "home" ? () => go("home") : null;
}

/** What the browser's Back does. At a table it asks first, as the Leave button does. */
export function wayBack() {
  if (app.farewell) return null;
  if (app.dialog) return closeDialog;
  return screenBefore() ?? (app.view && leave);
}

function connecting() {
  return notice(
    say("page-frame-connecting"),
    app.isSlow && !app.site && h("p", { role: "status" }, say("page-frame-connecting-advice")),
  );
}

function header() {
  const back = screenBefore();
  return h(
    "header",
    back
      ? button(say("page-back"), back, { icon: "back", class: "quiet" })
      : h("span.brand", logo(), h("b", "Fairroll")),
    app.role !== "unknown" && h("nav", tools()),
  );
}

function toasts() {
  const { toast } = app;
  const dismiss = iconButton(say("page-dismiss"), "close", () => change(app, { toast: null }));
  return h(
    "div.toasts",
    { role: "alert" },
    toast &&
      h(
        "div.toast",
        { class: [toast.bad && "bad", toast.big && "reaction"] },
        h("span", toast.text),
        toast.bad && dismiss,
      ),
  );
}

/** @param {NonNullable<typeof app.dialog>} shown */
function dialog(shown) {
  const props = {
    key: shown.key,
    "aria-labelledby": "dialog-title",
    mounted: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: () => app.dialog === shown && change(app, { dialog: null }),
    // The backdrop counts as the dialog itself.
    onpointerdown: (/** @type {Event} */ event) =>
      event.target === event.currentTarget && closeDialog(),
  };
  const title = h(
    "div.title",
    h("h2", { id: "dialog-title" }, shown.title),
    iconButton(say("page-close"), "close", closeDialog),
  );
  return h(
    "dialog",
    props,
    title,
    h("div.stack.body", { tabindex: 0, role: "group", "aria-label": shown.title }, shown.body()),
    toasts(),
  );
}

export function frame() {
  if (app.farewell) return screen();
  const isLost = !app.online && app.role !== "unknown";
  const warning = isLost ? say("page-frame-connection-lost") : app.view?.notice;
  return [
    header(),
    warning && h("p.warning", { role: "alert" }, capital(warning)),
    !app.dialog && claims(),
    screen(),
    // Everything outside an open dialog is dimmed and silent.
    app.dialog ? dialog(app.dialog) : toasts(),
  ];
}
