// The browser's Back button. Once the page has a screen to go back to, the history holds one extra
// entry, and leaving that entry goes back within the page.

const EXTRA = "within";

/** @type {(() => void) | null} */
let goBack = null;
let hash = location.hash;

/** @param {(() => void) | null} action what Back does now, or none to leave the site */
export function onBack(action) {
  [goBack, hash] = [action, location.hash];
  if (action && history.state !== EXTRA) history.pushState(EXTRA, "");
}

addEventListener("popstate", () => {
  // The first is Forward. The second is another token typed into the address, which reloads.
  if (history.state === EXTRA || location.hash !== hash) return;
  // With nowhere to go back to, the entry was left over from an earlier screen.
  if (goBack) goBack();
  else history.back();
});
