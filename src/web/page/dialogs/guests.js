// The owner's guest list: the code to scan, who has come, and which seat each plays.

import { h } from "../dom.js";
import { openSetup } from "../draft.js";
import { qrCode } from "../draw/pieces.js";
import { send } from "../link.js";
import { app, change, closeDialog, currentGame, openDialog } from "../state.js";
import { button, confirmLoss, copyable, field, icon, iconButton, row, select } from "../widgets.js";
import { say } from "../words.js";

const chosen = { label: "" };

function openGuestList() {
  openDialog(say("page-guests-title"), guests);
}

export function inviteGuests() {
  send({ ask: "invite", on: true });
  openGuestList();
}

/** Invites guests only if there are none, since the owner may have stopped inviting more. */
export function showGuests() {
  if (app.guests.length) openGuestList();
  else inviteGuests();
}

/** A question for each guest whose name another phone has given. */
export function claims() {
  const claim = (/** @type {GuestView} */ { id, name }) =>
    h(
      "div.claim.card",
      { role: "alert" },
      h("p", say("page-guests-move-about", { name })),
      h(
        "div.buttons",
        button(say("page-guests-move", { name }), () =>
          send({ ask: "move", guest: id, allow: true }),
        ),
        button(say("page-guests-move-cancel"), () =>
          send({ ask: "move", guest: id, allow: false }),
        ),
      ),
    );
  return app.guests.filter((guest) => guest.claimed).map(claim);
}

/** @param {GuestView} guest @param {number | null} player */
export function handOver(guest, player) {
  send({ ask: "hand", guest: guest.id, player });
}

/** Either answer leads back to the list. @param {GuestView} guest */
function confirmDismissing({ id, name }) {
  const labels = {
    keep: say("page-guests-remove-cancel"),
    lose: say("page-guests-remove-confirm"),
  };
  const dismiss = () => send({ ask: "dismiss", guest: id });
  const details = h("p", say("page-guests-remove-about"));
  confirmLoss(say("page-guests-remove-title", { name }), details, labels, dismiss, openGuestList);
}

/** @param {GuestView} guest */
function guestRow(guest) {
  const seats = currentGame()?.seats.filter((seat) => seat.local !== null) ?? [];
  const options = [
    ["", say("page-guests-watches")],
    ...seats.map((seat) => [`${seat.local}`, say("page-guests-plays", { name: seat.name })]),
  ];
  const hand = (/** @type {string} */ place) => handOver(guest, place ? Number(place) : null);
  return row(
    icon("phone"),
    guest.name,
    guest.present ? say("page-guests-connected") : say("page-guests-away"),
    seats.length > (guest.player ?? 0) &&
      select(options, `${guest.player ?? ""}`, hand, {
        "aria-label": say("page-guests-seat", { name: guest.name }),
      }),
    iconButton(say("page-lobby-remove", { name: guest.name }), "close", () =>
      confirmDismissing(guest),
    ),
  );
}

export function chosenAddress() {
  return app.addresses.find((address) => address.label === chosen.label) ?? app.addresses.at(0);
}

/** A phone that is a member needs a table with an open seat. */
function forMembers() {
  const open = () => {
    closeDialog();
    openSetup(app.catalogue.games[0].game, true);
  };
  return [
    h("p", say("page-lobby-scan")),
    !app.view && app.screen === "home" && button(say("page-home-host"), open, { icon: "laptop" }),
  ];
}

function guests() {
  const address = chosenAddress();
  const invite = () => send({ ask: "invite", on: !address });
  const labels = app.addresses.map(({ label }) => [label, label]);
  return [
    claims(),
    !address && h("p", say("page-guests-closed")),
    address &&
      h(
        "div.invitation",
        qrCode(address.qr),
        h(
          "div.stack",
          address.is_for_members ? forMembers() : h("p", say("page-guests-scan")),
          copyable(say("page-guests-send-address"), address.url),
          labels.length > 1 &&
            field(
              say("page-guests-network"),
              select(labels, address.label, (label) => change(chosen, { label })),
              say("page-guests-network-about"),
            ),
        ),
      ),
    h(
      "div",
      { "aria-live": "polite" },
      app.guests.length
        ? h("ul.rows", app.guests.map(guestRow))
        : address && !address.is_for_members && h("p.empty.searching", say("page-guests-empty")),
    ),
    h(
      "div.buttons.even",
      button(address ? say("page-guests-stop") : say("page-guests-reopen"), invite),
      button(say("page-guests-done"), closeDialog, { class: "primary" }),
    ),
  ];
}
