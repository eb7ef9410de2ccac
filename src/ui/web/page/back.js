// The browser's Back button. While the page has a screen to go back to, the history holds one
// extra entry, and leaving that entry goes back within the page.

const EXTRA = "within";

/** @type {(() => void) | null} */
let goBack = null;
/** Whether the page itself is taking the extra entry away. */
let isRemoving = false;

/** @param {(() => void) | null} action what Back does now, or none to leave the site */
export function onBack(action) {
  goBack = action;
  if (isRemoving) return;
  if (action && history.state !== EXTRA) history.pushState(EXTRA, "");
  else if (!action && history.state === EXTRA) {
    isRemoving = true;
    history.back();
  }
}

addEventListener("popstate", () => {
  const wasOurs = isRemoving;
  isRemoving = false;
  if (wasOurs || !goBack) onBack(goBack);
  else goBack();
});
