// The worker's end of the connection to a gateway. The page holds the connection itself, in
// `page/site/call.js`. Each has a port of its own, so nothing of an old one is taken for the new.

/** @type {MessagePort | undefined} */
let current;

/**
 * @param {string[]} addresses @param {Uint8Array<ArrayBuffer>} certificate its SHA-256
 * @param {(news: object, bytes?: Uint8Array<ArrayBuffer>) => void} tell
 */
export function dial(addresses, certificate, tell) {
  hangUp();
  const { port1, port2 } = new MessageChannel();
  current = port1;
  current.onmessage = ({ data }) => tell(data.news, data.bytes);
  postMessage({ gateway: { addresses, certificate } }, [port2]);
}

/** @param {Uint8Array} bytes */
export function send(bytes) {
  current?.postMessage(bytes);
}

/** @param {"finish" | "hang-up"} order */
function letGo(order) {
  if (!current) return;
  current.onmessage = null;
  current.postMessage(order);
  current = undefined;
}

export const hangUp = () => letGo("hang-up");

/** Ends the stream, which tells the gateway that this browser leaves on purpose. */
export const finish = () => letGo("finish");
