// A table that has not started: who is in, the rules they accept, and how a friend gets here.

import { h } from "../dom.js";
import { changeGame } from "../draft.js";
import { badge } from "../draw/pieces.js";
import { send } from "../link.js";
import { app, change, currentGame, guestOf, isMine, offered } from "../state.js";
import {
  bullets,
  button,
  card,
  colourSelect,
  form,
  heading,
  icon,
  iconButton,
  input,
  row,
} from "../widgets.js";
import { chat, reactions } from "./chat.js";
import { invitation, phonesButton } from "./invitation.js";
import { say } from "../words.js";

const typed = { name: "" };

/** This node's players in its own order. @param {LobbyView} lobby */
function locals(lobby) {
  const here = lobby.players.filter((player) => player.local !== null);
  return here.sort((a, b) => Number(a.local) - Number(b.local));
}

/** @param {LobbyPlayer[]} kept @param {...(string | number)} added a name, or a guest's id */
function setPlayers(kept, ...added) {
  send({
    ask: "players",
    players: [...kept.map((player) => guestOf(player)?.id ?? player.name), ...added],
  });
}

/** @param {LobbyPlayer} player @param {number} at @param {LobbyView} lobby */
function playerRow(player, at, lobby) {
  const { name, bot, party, local, colour } = player;
  const others = locals(lobby).filter((other) => other !== player);
  const turnAway = party !== null && app.table?.turnable.includes(party) && offered("turn_away");
  const remover =
    local === null
      ? turnAway && button(turnAway, () => send({ intent: "turn_away", party }))
      : !currentGame() &&
        others.length > 0 &&
        iconButton(say("page-lobby-remove", { name }), "close", () => setPlayers(others));
  const paint = (/** @type {Colour | null} */ colour) =>
    send({ intent: "colour", player: at, colour });
  return row(
    colour
      ? badge(colour)
      : icon(bot ? "bot" : guestOf(player) ? "phone" : local === null ? "laptop" : "person"),
    name,
    bot
      ? say("page-game-bot", { level: bot })
      : [
          say("page-lobby-consent", { consent: player.consent }),
          isMine(player) && ` · ${say("page-game-you")}`,
        ],
    app.table?.colourable.includes(at) && colourSelect(name, colour, paint),
    app.role === "owner" && remover,
  );
}

/** @param {LobbyView} lobby @param {Child} [more] */
export function playerRows(lobby, more) {
  return [
    h(
      "ul.rows",
      lobby.players.map((player, at) => playerRow(player, at, lobby)),
      more,
    ),
    lobby.rules.options.teams === true && h("small", say("page-setup-partners")),
  ];
}

/** All that a player agrees to. @param {LobbyView} lobby */
export function terms({ rules, hints, policy }) {
  return bullets([
    ...rules.lines,
    hints ? say("page-lobby-hints-on") : say("page-lobby-hints-off"),
    ...policy,
  ]);
}

/** What a spectator or the opener can do about the game that comes next. */
export function tableButtons() {
  const [sit, changeIt] = [offered("sit"), offered("change_game")];
  const names = [app.settings.name ?? say("page-player")];
  return [
    sit && button(sit, () => send({ intent: "sit", names }), { class: "primary" }),
    changeIt && button(changeIt, changeGame),
  ];
}

/** @param {LobbyView} lobby */
function adders(lobby) {
  const addPerson = () => {
    setPlayers(locals(lobby), typed.name);
    change(typed, { name: "" });
  };
  const label = say("page-lobby-add-name");
  const props = { placeholder: label, "aria-label": label, required: true };
  const seat = (/** @type {GuestView} */ { id, name, player }) =>
    player === null && button(name, () => setPlayers(locals(lobby), id), { icon: "plus" });
  return [
    form(
      "form.inline",
      addPerson,
      input(typed.name, (name) => change(typed, { name }), props),
      button(say("page-lobby-add"), null),
    ),
    h("div.buttons", app.guests.map(seat), !app.site && !app.view?.door?.link && phonesButton()),
  ];
}

function answer() {
  /** @type {[Action, Consent][]} */
  const answers = [
    ["accept", "accepted"],
    ["start_now", "start_now"],
    ["wait_for_more", "accepted"],
  ];
  const buttons = answers
    .filter(([action]) => offered(action))
    .map(([action, consent], at) =>
      button(offered(action) ?? "", () => send({ intent: "consent", consent }), {
        key: action,
        class: at === 0 && action !== "wait_for_more" && "primary big",
      }),
    );
  return [h("p", { role: "status" }, app.table?.status), buttons];
}

/** @param {LobbyView} view @param {View} table */
export function lobby(view, table) {
  const free = Math.max(view.seats - view.players.length, 0);
  const empty = h("li.row.searching", icon("clock"), h("span.grow", say("page-lobby-empty-seat")));
  // On a phone the rules' own card is out of sight, so the question names them.
  const asked = offered("accept") && h("b", view.rules.title);
  const inviting = table.door && card(say("page-lobby-invite-title"), invitation(table.door));
  // Until someone has come, the link is all that its opener needs.
  const isLinkFirst = app.site && view.players.every(({ bot, local }) => bot || local !== null);
  return h(
    "main.page",
    heading(view.name),
    h(
      "div.columns",
      h(
        "div.stack",
        isLinkFirst && inviting,
        card(
          say("page-lobby-seats", { taken: view.players.length, seats: view.seats }),
          playerRows(view, Array(free).fill(empty)),
          offered("add_player") && adders(view),
          h("div.stack.answer", asked, answer(), tableButtons()),
        ),
        chat(table, reactions()),
        app.site?.trust(),
      ),
      h("div.stack", !isLinkFirst && inviting, card(view.rules.title, terms(view))),
    ),
  );
}
