// Opening a table on the site, which takes a relay: the site's own, or one that a link has named.

import { h } from "../dom.js";
import { openSetup } from "../draft.js";
import { send } from "../link.js";
import { tile } from "../screens/home.js";
import { app } from "../state.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

export const hasRelay = () => HAS_RELAY || Boolean(app.settings.relay);

export const namesRelay = () => /^#relay1/i.test(location.hash);

/** Call it before the first reply has come, so that a game which is resumed then goes by this relay. */
export function readRelay() {
  if (!namesRelay()) return;
  send({ ask: "relay", word: location.hash });
  history.replaceState(history.state, "", location.pathname);
}

export function friendsTile() {
  const open = () => openSetup(app.catalogue.games[0].game, true);
  return (
    hasRelay() && tile("phone", say("page-site-friends"), say("page-site-friends-about"), open)
  );
}

export function namedRelay() {
  const forget = button(say("page-site-relay-forget"), () => send({ ask: "relay", word: null }), {
    class: "quiet",
  });
  return app.settings.relay && h("p.trust", say("page-site-relay-named"), forget);
}
