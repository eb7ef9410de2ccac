// The WebSocket to the node. It comes back by itself after a locked screen or a lost network.

/** The node sends a beat every two seconds. */
const SILENCE_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

/** @type {WebSocket | undefined} */
let socket;
let startAgain = () => {};
/** What was sent since the page itself began a new connection. @type {object[] | undefined} */
let held;

export function restartSocket() {
  startAgain();
}

/** Does nothing while the connection is down. @param {object} message */
export function sendBySocket(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else held?.push(message);
}

/**
 * @param {() => object} hello the first message of each connection
 * @param {(reply: Reply) => void} receive
 * @param {() => void} lost
 */
export function openSocket(hello, receive, lost) {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let [heard, failures, retry, ended] = [0, 0, 0, false];

  function open() {
    clearTimeout(retry);
    heard = Date.now();
    socket = new WebSocket(url);
    socket.onopen = () => {
      for (const message of [hello(), ...(held ?? [])]) sendBySocket(message);
      held = undefined;
    };
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      /** @type {Reply} */
      const reply = JSON.parse(data);
      [heard, failures, ended] = [Date.now(), 0, reply.type === "bye"];
      if (reply.type !== "beat") receive(reply);
    };
  }

  function close() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  function drop() {
    if (!socket) return;
    close();
    held = undefined;
    if (ended) return;
    retry = setTimeout(open, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS));
    lost();
  }

  // A phone that has slept holds a socket that looks open and leads nowhere.
  function check() {
    if (Date.now() - heard > SILENCE_MS) drop();
    if (!socket && !ended && !document.hidden) open();
  }

  startAgain = () => {
    close();
    held ??= [];
    if (!ended) open();
  };
  setInterval(check, SILENCE_MS / 5);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  open();
}
