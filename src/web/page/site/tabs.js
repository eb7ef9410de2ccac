// Keeps a browser to one seat in a lobby. Each scan of a code opens a new tab, and the player is
// looking at that one, so the older tab makes way.

/** Every tab that waits for a game with others shares it. */
const LOCK = "fairroll lobby";
/** A tab that the browser has frozen does not answer. The table soon finds it silent. */
const PATIENCE_MS = 2000;

const channel = new BroadcastChannel(LOCK);
/** Lets go of the lock, while this tab is waiting. @type {((value?: unknown) => void) | null} */
let release = null;

/** @param {boolean} isWaiting whether this tab is at a table, or on its way there, before a game */
export function noteWaiting(isWaiting) {
  if (isWaiting && !release) {
    const released = new Promise((resolve) => (release = resolve));
    navigator.locks?.request(LOCK, { mode: "shared" }, () => released).catch(() => {});
  } else if (!isWaiting) {
    release?.();
    release = null;
  }
}

/** @param {() => void} leave is called if this tab is waiting when another one joins a table */
export function onOtherTab(leave) {
  channel.onmessage = () => release && leave();
}

/** Ends once the other tabs have left, so that their seat and their name are free. */
export async function askOthersToLeave() {
  channel.postMessage(null);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  await navigator.locks?.request(LOCK, { signal }, () => {}).catch(() => {});
}
