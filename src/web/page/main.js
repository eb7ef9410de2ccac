// The page as a node serves it, to its owner and to guests.

import { send } from "./link.js";
import { openSocket, restartSocket, sendBySocket } from "./socket.js";
import { start } from "./start.js";
import { app, recall, remember } from "./state.js";
import { words } from "./words.js";

// The tab's own token comes before the browser's latest, since one browser can be several people.
let token = location.hash.slice(1) || recall("token", "sessionStorage") || recall("token") || "";

/** Takes the token out of the address bar, where a room could read it, if a reload can do without. @param {string} own */
function keepToken(own) {
  token = own;
  const isKept = remember("token", own, "sessionStorage") && remember("token", own);
  history.replaceState(history.state, "", isKept ? location.pathname : `#${own}`);
}

/** A stand-in plays for a guest whose phone is asleep. */
function tellVisibility() {
  send({ ask: "hidden", on: document.hidden });
}

/** @param {Reply} reply */
function noteRole(reply) {
  if (reply.type === "owner") keepToken(token);
  if (reply.type !== "guest") return;
  keepToken(reply.token);
  remember("seat", reply.token);
  tellVisibility();
}

document.addEventListener("visibilitychange", () => app.role === "guest" && tellVisibility());
start({
  words: async (tag) => (await fetch(`words.json?${tag}`)).json(),
  connect(receive, lost) {
    const hello = () => ({ token, seat: recall("seat"), language: words.language });
    const hear = (/** @type {Reply} */ reply) => {
      noteRole(reply);
      receive(reply);
    };
    openSocket(hello, hear, lost);
  },
  reconnect: restartSocket,
  send: sendBySocket,
});
