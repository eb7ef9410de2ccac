// One data channel to a gateway, opened by the link alone. A worker can make no RTCPeerConnection,
// so the page makes it, and passes the bytes to and from the worker's port.

/** How long the checks go unanswered before they start afresh. A browser soon slows them down. */
const RETRY_MS = 1500;
/**
 * The tries on one connection. Chromium keeps something of each until the connection is closed, and
 * after an hour of them it makes no more. It also lets a page have only 500 connections.
 */
const ATTEMPTS = 120;
/** The gateway beats every second. A browser takes far longer to notice that it has gone. */
const SILENCE_MS = 3500;
/** Five round trips lie between the first answer and an open channel. */
const OPENING_MS = 8000;
const PIECE_BYTES = 16 * 1024;

/**
 * @typedef {{ addresses: string[], certificate: Uint8Array }} Gateway `certificate` is its SHA-256
 * @typedef {Uint8Array<ArrayBuffer> | "finish" | "hang-up"} Order
 */

/** @type {Set<() => void>} */
const hangUps = new Set();

/** @param {Uint8Array} bytes */
const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0"));

/**
 * The answer that the gateway would give, if there were a way to ask it.
 * @param {Gateway} gateway @param {string} caller @param {number} attempt
 */
function answer({ addresses, certificate }, caller, attempt) {
  const candidates = addresses.map((address, rank) => {
    const place = address.replace(/^\[?(.*?)\]?:(\d+)$/, "$1 $2");
    return `a=candidate:${rank} 1 udp ${2_000_000_000 - rank} ${place} typ host`;
  });
  // The gateway sends no checks, but to say so with `a=ice-lite` makes Chromium wait three seconds.
  const lines = [
    "v=0",
    `o=- 0 ${attempt} IN IP4 0.0.0.0`,
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${caller}${attempt}`,
    `a=ice-pwd:${hex(certificate).join("")}`,
    `a=fingerprint:sha-256 ${hex(certificate).join(":").toUpperCase()}`,
    "a=setup:passive",
    "a=sctp-port:5000",
    `a=max-message-size:${PIECE_BYTES}`,
    ...candidates,
  ];
  return lines.map((line) => `${line}\r\n`).join("");
}

/**
 * Calls for as long as nobody answers. The port is told `opened`, each piece, and last `closed`.
 * @param {Gateway} gateway @param {MessagePort} port
 */
export function call(gateway, port) {
  try {
    callOn(new RTCPeerConnection(), gateway, port);
  } catch {
    port.postMessage({ news: { type: "closed", on_purpose: false } });
  }
}

/** @param {RTCPeerConnection} peer @param {Gateway} gateway @param {MessagePort} port */
function callOn(peer, gateway, port) {
  const channel = peer.createDataChannel("", { negotiated: true, id: 0 });
  const caller = hex(crypto.getRandomValues(new Uint8Array(8))).join("");
  let attempts = 0;
  let timer = 0;

  /** @param {boolean} onPurpose whether the gateway has ended its stream */
  function close(onPurpose) {
    if (!hangUps.delete(hangUp)) return;
    clearTimeout(timer);
    peer.close();
    port.postMessage({ news: { type: "closed", on_purpose: onPurpose } });
    port.close();
  }
  const hangUp = () => close(false);

  function callAfresh() {
    hangUps.delete(hangUp);
    peer.close();
    call(gateway, port);
  }

  async function attempt() {
    if (attempts === ATTEMPTS) return callAfresh();
    timer = setTimeout(() => attempt().catch(hangUp), RETRY_MS);
    await peer.setLocalDescription(await peer.createOffer({ iceRestart: attempts > 0 }));
    await peer.setRemoteDescription({ type: "answer", sdp: answer(gateway, caller, attempts++) });
  }

  /** @param {number} millis */
  function expectMoreWithin(millis) {
    clearTimeout(timer);
    timer = setTimeout(hangUp, millis);
  }

  /** @param {Order} order */
  function obey(order) {
    if (order === "hang-up" || channel.readyState !== "open") return hangUp();
    if (order === "finish") return channel.send("end");
    for (let at = 0; at < order.length; at += PIECE_BYTES) {
      channel.send(order.subarray(at, at + PIECE_BYTES));
    }
  }

  hangUps.add(hangUp);
  peer.oniceconnectionstatechange = () => {
    const isAnswered = peer.iceConnectionState === "connected";
    if (isAnswered && channel.readyState === "connecting") expectMoreWithin(OPENING_MS);
  };
  channel.binaryType = "arraybuffer";
  channel.onopen = () => {
    expectMoreWithin(SILENCE_MS);
    port.postMessage({ news: { type: "opened" } });
  };
  channel.onclose = hangUp;
  channel.onmessage = ({ data }) => {
    expectMoreWithin(SILENCE_MS);
    if (data === "end") close(true);
    if (typeof data === "string") return;
    port.postMessage({ news: { type: "received" }, bytes: new Uint8Array(data) });
  };
  port.onmessage = ({ data }) => obey(data);
  attempt().catch(hangUp);
}

/** For when the worker has stopped. The browser would keep its connections alive. */
export function hangUpAll() {
  for (const hangUp of hangUps) hangUp();
}
