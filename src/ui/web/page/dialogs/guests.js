// The owner's guest list: the code to scan, who has come, and which seat each plays.

import { h } from "../dom.js";
import { qrCode } from "../draw/pieces.js";
import { send } from "../link.js";
import { app, change, closeDialog, currentGame, openDialog } from "../state.js";
import { button, copyable, field, icon, iconButton, row } from "../widgets.js";

const chosen = { label: "" };

export function inviteGuests() {
  send({ ask: "invite", on: true });
  openDialog("Play on phones", guests);
}

/** Invites guests only if there are none, since the owner may have stopped inviting more. */
export function showGuests() {
  if (app.guests.length) openDialog("Play on phones", guests);
  else inviteGuests();
}

/** A question for each guest whose name another phone has given. */
export function claims() {
  const claim = (/** @type {GuestView} */ { id, name }) =>
    h(
      "div.claim.card",
      { role: "alert" },
      h("p", `Another phone says that it is ${name}.`),
      h(
        "div.buttons",
        button(`Move ${name} to it`, () => send({ ask: "move", guest: id, allow: true })),
        button("Keep the old phone", () => send({ ask: "move", guest: id, allow: false })),
      ),
    );
  return app.guests.filter((guest) => guest.claimed).map(claim);
}

/** @param {GuestView} guest @param {number | null} player */
export function handOver(guest, player) {
  send({ ask: "hand", guest: guest.id, player });
}

/** @param {string[][]} options each a value and its label @param {string} value @param {(value: string) => void} set */
function select(options, value, set, props = {}) {
  const onchange = (/** @type {any} */ event) => set(event.target.value);
  const option = (/** @type {string[]} */ [it, label]) => h("option", { value: it }, label);
  return h("select", { value, onchange, ...props }, options.map(option));
}

/** @param {GuestView} guest */
function guestRow(guest) {
  const seats = currentGame()?.seats.filter((seat) => seat.local !== null) ?? [];
  const options = [
    ["", "Watches"],
    ...seats.map((seat) => [`${seat.local}`, `Plays ${seat.name}`]),
  ];
  const hand = (/** @type {string} */ place) => handOver(guest, place ? Number(place) : null);
  return row(
    icon("phone"),
    guest.name,
    guest.present ? "Connected" : "Away",
    seats.length > 0 &&
      select(options, `${guest.player ?? ""}`, hand, { "aria-label": `${guest.name}’s seat` }),
    iconButton(`Remove ${guest.name}`, "close", () => send({ ask: "dismiss", guest: guest.id })),
  );
}

function guests() {
  const address = app.addresses.find((it) => it.label === chosen.label) ?? app.addresses.at(0);
  const invite = () => send({ ask: "invite", on: !address });
  const labels = app.addresses.map(({ label }) => [label, label]);
  return [
    claims(),
    !address && h("p", "No new guest can come in."),
    address &&
      h(
        "div.invitation",
        qrCode(address.qr),
        h(
          "div.stack",
          h(
            "p",
            "Point a phone’s camera at the code. Guests play through this computer, and so trust it.",
          ),
          copyable("Or send the address", address.url),
          labels.length > 1 &&
            field(
              "Network",
              select(labels, address.label, (label) => change(chosen, { label })),
              "If the phone can’t connect, try another.",
            ),
        ),
      ),
    h(
      "div",
      { "aria-live": "polite" },
      app.guests.length
        ? h("ul.rows", app.guests.map(guestRow))
        : address && h("p.empty.searching", "Nobody has come yet."),
    ),
    h(
      "div.buttons.even",
      button(address ? "Stop inviting" : "Invite again", invite),
      button("Done", closeDialog, { class: "primary" }),
    ),
  ];
}
