// Has the browser keep the site, so that it needs no network, and the games, so that they last.

import { change } from "../state.js";
import { built } from "./built.js";
import { loadAllLanguages } from "./languages.js";
import { post, storage } from "./worker.js";

/** Someone who has not rolled by now is not waiting for the network. */
const IDLE_MS = 15_000;
/** A site that is kept only looks for what is new, once a game has had time to begin. */
const KEPT_IDLE_MS = 3000;

/** Whether the download of the whole site may begin. Until then the line is the first roll's. */
let isDue = false;
let isFetching = false;
let hasRolled = false;

/** Ends once the service worker has all of the site, or has failed to get it. */
async function install() {
  const { installing, active } = await navigator.serviceWorker.register("offline.js");
  active?.postMessage(built("version"));
  if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
}

/** It fetches only what is missing, so it can be tried again and again. */
async function fetchTheRest() {
  isDue = true;
  if (isFetching) return;
  isFetching = true;
  // With no service worker the site still works, until the page is closed.
  await install().catch(() => {});
  await loadAllLanguages();
  post({ loadAll: true });
  isFetching = false;
}

/** For when an earlier try may have failed, or its worker has been replaced. */
export function fetchAgain() {
  if (isDue) fetchTheRest();
}

/** @param {Promise<boolean> | undefined} answer */
function noteLasting(answer) {
  answer?.then(
    (isLasting) => change(storage, { isLasting }),
    () => {},
  );
}

/** There is now a game to lose, so a browser that asks its user has a reason to. */
export function rolled() {
  if (hasRolled) return;
  hasRolled = true;
  fetchTheRest();
  noteLasting(navigator.storage?.persist?.());
}

export function keepSite() {
  noteLasting(navigator.storage?.persisted?.());
  setTimeout(fetchTheRest, navigator.serviceWorker?.controller ? KEPT_IDLE_MS : IDLE_MS);
  // A service worker goes on with its download after the page has been closed.
  document.addEventListener("visibilitychange", () => document.hidden && fetchTheRest());
  addEventListener("online", fetchAgain);
}
