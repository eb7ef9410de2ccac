// What only the site shows: the way to a friend's table, and whom this page trusts.

import { onBack } from "../back.js";
import { h } from "../dom.js";
import { languageChoices } from "../language.js";
import { tile } from "../screens/home.js";
import { forgetCode, ownNameField, visit } from "../screens/nearby.js";
import { app, change, go, recall, remember } from "../state.js";
import { button, field, form, icon, input, loading, notice } from "../widgets.js";
import { say } from "../words.js";
import { built } from "./built.js";
import { friendsTile, hasRelay, namedRelay } from "./friends.js";
import { pickRecord } from "./records.js";
import { forgetGame, isVisiting } from "./staying.js";
import { storage } from "./worker.js";

/** How long the table may stay silent before the player gets advice. */
const PATIENCE_MS = 6000;

const table = {
  /** From the code that was scanned, or as it was pasted. */
  link: recall("link", "sessionStorage") ?? "",
  isScanned: false,
  /** `join` or `watch`, if that was asked for before the program had come. */
  asked: "",
  /** Whether the player has kept this site from the local network. */
  isBlocked: false,
  /** The advice that has become due. @type {Element | null} */
  late: null,
};

const hasLink = () => /^#(fr1|(.*&)?t=)/i.test(location.hash);

const isByRelay = () => /fr1/i.test(table.link) && !table.link.includes("t=");

/** Whether the address bar holds a link that a reload could do without. */
let isLinkShown = false;

/**
 * A table's link stays in the address bar until it has been used, because a chat app's browser hands
 * that address on for "Open in browser".
 */
export function readAddress() {
  watchPermission();
  if (!hasLink()) return;
  const link = location.href;
  change(table, { link, isScanned: true });
  if (!isVisiting(link)) forgetGame();
  change(app, { screen: "join" });
  isLinkShown = remember("link", link, "sessionStorage");
  if (!isLinkShown) return;
  // Only the history's last entry can be changed later, so the one beneath it gets no link.
  history.replaceState(history.state, "", location.pathname);
  onBack(() => go("home"));
  history.replaceState(history.state, "", link);
  addEventListener("hashchange", () => hasLink() || forgetGame());
}

/** Once this tab is at a table, a reload or a bookmark must not ask to join one. */
export function forgetAddress() {
  if (isLinkShown) history.replaceState(history.state, "", location.pathname);
  isLinkShown = false;
}

function watchPermission() {
  // Browsers have had two names for it, and most have neither.
  for (const name of ["local-network-access", "local-network"]) {
    navigator.permissions?.query(/** @type {PermissionDescriptor} */ ({ name })).then(
      (status) => {
        status.onchange = () => change(table, { isBlocked: status.state === "denied" });
        if (status.state === "denied") change(table, { isBlocked: true });
      },
      () => {},
    );
  }
}

/** The page of the computer that showed the code, if the link names one. */
function guestButton(style = "") {
  const [, page, token] = table.link.match(/&guest=(https?:\/\/[^&#]+)~([\w-]+)/) ?? [];
  if (isByRelay()) return null;
  if (!page) return h("small", say("page-site-no-guest-page"));
  return [
    h("a.button", { class: style, href: `${page}#${token}` }, say("page-site-as-guest")),
    h("small", say("page-site-as-guest-about")),
  ];
}

/** Why this browser can't be a member, as far as that is known before it has tried. */
function obstacle() {
  if (!("RTCPeerConnection" in window)) return say("page-site-no-webrtc");
  return storage.isRefused && say("page-site-no-storage");
}

/** @param {string} why */
function explain(why, style = "primary") {
  return h("div.card", h("p", { role: "alert" }, why), table.link && guestButton(style));
}

/** @param {string} type */
function enter(type) {
  if (app.isEarly) return change(table, { asked: type });
  forgetCode();
  visit(type, table.link);
}

/** Unless the player has gone back meanwhile. */
export function enterIfAsked() {
  if (table.asked && app.screen === "join") enter(table.asked);
  table.asked = "";
}

function join() {
  if (table.asked) return notice(say("page-frame-busy"), loading());
  const props = { required: true, autocapitalize: "none", spellcheck: "false", inputmode: "url" };
  const why = obstacle();
  return notice(
    table.isScanned ? say("page-guest-title-unnamed") : say("page-site-join"),
    why
      ? explain(why)
      : form(
          "form.card",
          () => enter("join"),
          ownNameField(),
          !table.isScanned &&
            field(
              say("page-site-link"),
              input(table.link, (link) => change(table, { link }), props),
              say("page-site-link-about"),
            ),
          button(say("page-guest-sit"), null, { class: "primary big" }),
          button(say("page-nearby-only-watch"), () => enter("watch"), { class: "quiet" }),
        ),
    languageChoices(),
    !why && trust(),
  );
}

/** A page is not told why a connection failed, so the reasons are listed. */
function silence() {
  if (isByRelay()) return say("page-site-no-answer-distant");
  return table.isBlocked ? say("page-site-no-local-network") : say("page-site-no-answer");
}

function advice() {
  const mounted = (/** @type {Element} */ element) =>
    setTimeout(() => element.isConnected && change(table, { late: element }), PATIENCE_MS);
  const why = obstacle() || (table.late?.isConnected && silence());
  return h("div.stack", { mounted }, why && table.link && explain(why, ""));
}

function trust() {
  return h("p.trust", icon("shield"), say("page-site-trust", { site: location.host }));
}

/** How safe the games are in this browser, and whose code the site holds. */
function smallPrint() {
  const mayLoseGames = !storage.isLasting && Boolean(app.games?.length);
  const link = { href: built("licences"), target: "_blank" };
  return [
    mayLoseGames && h("p.trust", say("page-site-may-delete")),
    // Only Safari has this property.
    "standalone" in navigator && h("p.trust", say("page-site-own-storage")),
    namedRelay(),
    h("p.trust", h("a", link, say("page-site-licences"))),
  ];
}

function footer() {
  return [trust(), !app.view && app.screen === "home" && smallPrint()];
}

function welcome() {
  return storage.isRefused && h("p.warning", { role: "alert" }, say("page-site-no-storage"));
}

function tiles() {
  const toJoin = () => {
    change(table, { isScanned: false, asked: "" });
    go("join");
  };
  return [
    friendsTile(),
    tile("wifi", say("page-site-join"), say("page-site-join-about"), toJoin),
    tile("shield", say("page-site-open-record"), say("page-site-open-record-about"), pickRecord),
  ];
}

/** @type {SiteParts} */
export const parts = { join, tiles, welcome, advice, trust: footer, hasRelay };
