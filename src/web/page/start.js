// Starts the page, and takes in what its session says.

import { onBack } from "./back.js";
import { keepAwake } from "./device.js";
import { playAgainIfAsked } from "./dialogs/leave.js";
import { checked } from "./dialogs/proof.js";
import { applyTheme, guestSettings } from "./dialogs/settings.js";
import { patch } from "./dom.js";
import { drafting } from "./draft.js";
import { frame, wayBack } from "./frame.js";
import { onKey } from "./keys.js";
import { link, send } from "./link.js";
import { chatAnswered, isReaction } from "./screens/chat.js";
import { course, openCourse, practise } from "./screens/course.js";
import { askForCode, forgetTypedName } from "./screens/nearby.js";
import { closeReplay, noteChances, openReplay, showReplay, viewer } from "./screens/replay.js";
import { confirmReplacing, showDraft } from "./screens/setup.js";
import { allowSound, prepareSound } from "./sounds.js";
import {
  app,
  change,
  closeDialog,
  currentGame,
  drawWith,
  go,
  offered,
  recall,
  redraw,
  toast,
  wantedGames,
} from "./state.js";
import {
  comeBack,
  confirmChoice,
  follow,
  openPrompt,
  reopenPrompt,
  restart,
  takenBack,
} from "./turn.js";
import { capital } from "./widgets.js";
import { loadWords, say } from "./words.js";

const SLOW_MS = 4000;
/** By then the first screen has been painted, and nobody has tapped it yet. */
const SETTLED_MS = 500;
/** The replies after which nothing is awaited any more. */
const ANSWERS = ["games", "standings", "proof", "replay", "review", "practice", "refused", "idle"];

/** @param {string} why */
function refused(why) {
  if (course.kind ? !course.lessons : !viewer.replay) closeReplay();
  if (!checked.proof && app.dialog?.key === say("page-proof-title")) closeDialog();
  change(drafting, { isRepeated: false });
  reopenPrompt();
  chatAnswered(false);
  toast(capital(why), { bad: true });
}

/** @param {Extract<Reply, { type: "update" }>} update */
function updated({ events, view, mine, screen }) {
  const [before, stage] = [currentGame()?.id, app.view?.stage.type];
  change(app, { view, mine, table: screen });
  const game = currentGame();
  if (game?.id !== before) restart();
  if (game?.id !== before || !offered("change_game")) change(app, { isChanging: false });
  if (game && game.id !== before) {
    closeDialog();
    closeReplay();
  }
  if (game?.id !== before || view.stage.type !== stage) change(app, { toast: null });
  if (app.screen !== "home" && view.stage.type !== "connecting") go("home");
  if (app.dialog?.isMoot()) closeDialog();
  follow(screen);
  if (events.some(({ event, past }) => event === "taken_back" && !past)) takenBack();
  playAgainIfAsked();
  for (const { text, is_failure: isFailure, said } of screen.notices) {
    if (isFailure) refused(text);
    else if (said && isReaction(said)) toast(text, { big: true });
    // Only on a phone is the chat below the fold.
    else if (!said || innerWidth < innerHeight) toast(text);
  }
}

/** @param {Extract<Reply, { type: "idle" }>} idle */
function closed({ failure, paused, warning }) {
  if (app.view) closeDialog();
  change(drafting, { isRepeated: false });
  change(app, { view: null, table: null, mine: [], paused, isChanging: false, toast: null });
  restart();
  // On the site, a later question would put an end to a long count.
  if (app.role === "owner" && app.screen !== "standings") send({ ask: "games", ...wantedGames() });
  if (warning) toast(warning);
  if (failure?.code === "needs_code" || failure?.code === "wrong_code") askForCode();
  if (failure && failure.code !== "needs_code") {
    toast(capital(failure.message), { bad: true, lasts: true });
  }
}

/** @param {Reply} reply */
function receive(reply) {
  // Each of these begins a connection, which then tells the game from its start.
  if (reply.type === "owner" || reply.type === "guest") {
    restart();
    chatAnswered(false);
  }
  change(app, { online: true });
  if (ANSWERS.includes(reply.type)) change(app, { progress: null });
  switch (reply.type) {
    case "owner":
      if (app.screen === "nearby") send({ ask: "nearby", on: true });
      if (app.screen === "standings") send({ ask: "standings" });
      if (course.kind && !course.lessons) practise();
      if (viewer.tab) openReplay(viewer.handle, viewer.tab);
      change(app, { catalogue: reply.catalogue, timing: reply.timing });
      return change(app, { role: "owner", settings: reply.settings });
    case "visitor":
      return change(app, { role: "visitor", host: reply.host ?? "" });
    case "guest":
      change(app, { settings: guestSettings(reply.pace), timing: reply.timing, toast: null });
      return change(app, { role: "guest", host: reply.host ?? "", guestName: reply.name });
    case "update":
      return updated(reply);
    case "idle":
      return closed(reply);
    case "last_game":
      return change(app, { lastGame: reply.title });
    case "set_name_taken":
      return confirmReplacing(reply.name);
    case "settings":
      if (reply.settings.name !== app.settings.name) forgetTypedName();
      return change(app, { settings: reply.settings });
    case "pace":
      return change(app, { settings: guestSettings(reply.pace) });
    case "guests":
      return change(app, { guests: reply.guests, addresses: reply.addresses });
    case "qr":
      return change(app, { qr: reply });
    case "draft":
      return showDraft(reply.draft);
    case "done":
      return toast(reply.message);
    case "changed":
      return change(app, { isChanging: false });
    case "said":
      return chatAnswered(true);
    case "nearby":
      return change(app, { nearby: reply.tables });
    case "games":
      // The answer to an earlier search can come after that to a later one.
      return reply.search === app.search && change(app, { games: reply.games });
    case "standings":
      return change(app, { standings: reply });
    case "proof":
      return change(checked, { proof: reply });
    case "replay":
      return showReplay(reply);
    case "review":
      return change(viewer, { review: reply.review, lessons: reply.lessons });
    case "chances":
      return noteChances(reply);
    case "progress":
      return change(app, { progress: reply.progress });
    case "practice":
      return course.kind === "practice" && !course.lessons && openCourse("practice", reply.lessons);
    case "refused":
      return refused(reply.message);
    case "bye":
      return change(app, { farewell: reply.message, dialog: null });
  }
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
function draw() {
  if (app.isHeld) return;
  const title = openPrompt() ? say("page-title-your-turn") : "Fairroll";
  if (document.title !== title) document.title = title;
  patch(root, frame());
  // After a reload the history is as it was, and the page does not yet know where it is.
  if (app.role !== "unknown") onBack(wayBack());
  // A phone that slept in a lobby or between two games would lose its connection to the table.
  keepAwake(app.online && (currentGame()?.outcome === null || Boolean(app.site && app.view?.door)));
}

function listen() {
  drawWith(draw);
  redraw();
  setTimeout(() => change(app, { isSlow: true }), SLOW_MS);
  addEventListener("keydown", onKey);
  for (const type of ["click", "keyup"]) addEventListener(type, allowSound);
  setTimeout(prepareSound, SETTLED_MS);
  // The second half of a double click on "Be right back" is no return.
  addEventListener("click", (click) => click.detail < 2 && comeBack());
  document.addEventListener("visibilitychange", redraw);
  // A hidden page may be stopped at any moment, and a move that is not signed would go with it.
  document.addEventListener("visibilitychange", () => document.hidden && confirmChoice());
  link.connect(receive, () => change(app, { online: false }));
}

/** @param {import("./link.js").Link} way */
export async function start(way) {
  Object.assign(link, way);
  applyTheme();
  // Another address pasted into this tab loads nothing by itself if only its fragment differs.
  addEventListener("hashchange", () => location.reload());
  await loadWords(recall("language") ?? "");
  listen();
}
