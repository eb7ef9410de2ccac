// How a friend gets to this table.

import { chosenAddress, inviteGuests } from "../dialogs/guests.js";
import { h } from "../dom.js";
import { qrCode } from "../draw/pieces.js";
import { send } from "../link.js";
import { app } from "../state.js";
import { button, copyable } from "../widgets.js";
import { say } from "../words.js";

export function phonesButton() {
  return button(say("page-home-phones"), inviteGuests, { icon: "phone" });
}

/** The code of the table's own link, which is asked for when it is first shown. @param {string} link */
function linkCode(link) {
  if (app.qr?.link === link) return qrCode(app.qr.rows);
  return h("div.qr", { key: link, mounted: () => send({ ask: "qr" }) });
}

/** What a phone scans to be a member, if this computer lets phones in. @param {string} caption */
export function phoneCode(caption) {
  const door = app.view?.door;
  if (!door?.link || app.site) return null;
  if (door.distant) return h("div.invitation", linkCode(door.link), h("p", caption));
  const address = chosenAddress();
  return address ? h("div.invitation", qrCode(address.qr), h("p", caption)) : phonesButton();
}

/** A link that works from any home. @param {string} link @param {string | null} code the words, unless the link holds them */
function sharing(link, code) {
  const text = code ? say("page-lobby-share-words", { code }) : say("page-lobby-share-text");
  // It is refused when the player closes the sheet without choosing.
  const share = () => navigator.share({ text, url: link }).catch(() => {});
  return [
    "share" in navigator && button(say("page-lobby-share"), share, { class: "primary big" }),
    h("div.one-line", copyable(say("page-lobby-link"), link)),
  ];
}

/** @param {Invitation} door */
export function invitation({ command, invite, code, link, distant }) {
  const caption = code ? say("page-lobby-scan") : say("page-lobby-scan-link");
  return [
    link && distant && sharing(link, code),
    link && distant && app.site && h("div.invitation", linkCode(link), h("p", caption)),
    link && !distant && app.site && copyable(say("page-guests-send-address"), link),
    phoneCode(say("page-lobby-scan")),
    command && distant && h("div.one-line", copyable(say("page-lobby-command-distant"), command)),
    command && !distant && copyable(say("page-lobby-command"), command),
    code && copyable(say("page-lobby-code"), code),
    invite && !distant && copyable(say("page-lobby-invite"), invite),
  ];
}
