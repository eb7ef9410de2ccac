// The connection to a gateway: one WebTransport stream, to whichever of its addresses answers first.

const DIAL_MS = 5000;
/** How long the gateway has to read this browser's last words. */
const FINISH_MS = 2000;

/** @typedef {{ tries: WebTransport[], writer?: WritableStreamDefaultWriter }} Call */

/** Nothing is reported of any other. @type {Call | undefined} */
let current;

const ignore = () => {};

/** @param {WebTransport} transport */
function close(transport) {
  try {
    transport.close();
  } catch {
    // Firefox refuses to close one that has failed.
  }
}

/**
 * @param {string[]} addresses @param {Uint8Array<ArrayBuffer>} certificate its SHA-256
 * @param {(news: object, bytes?: Uint8Array<ArrayBuffer>) => void} tell
 */
export async function dial(addresses, certificate, tell) {
  hangUp();
  /** @type {Call} */
  const call = (current = { tries: [] });
  let onPurpose = false;
  try {
    const { readable, writable } = await openStream(call, addresses, certificate);
    const reader = readable.getReader();
    call.writer = writable.getWriter();
    if (current === call) tell({ type: "opened" });
    while (!onPurpose) {
      const { done, value } = await reader.read();
      if (value && current === call) tell({ type: "received" }, value);
      onPurpose = done;
    }
  } catch {
    // A browser does not say why, so every failure is a lost connection.
  }
  call.tries.forEach(close);
  if (current !== call) return;
  current = undefined;
  tell({ type: "closed", on_purpose: onPurpose });
}

/** @param {Call} call @param {string[]} addresses @param {Uint8Array<ArrayBuffer>} value */
async function openStream(call, addresses, value) {
  const serverCertificateHashes = [{ algorithm: "sha-256", value }];
  const ready = addresses.map(async (address) => {
    const transport = new WebTransport(`https://${address}/`, { serverCertificateHashes });
    call.tries.push(transport);
    transport.closed.catch(ignore);
    await transport.ready;
    return transport;
  });
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, DIAL_MS));
  const first = await Promise.race([Promise.any(ready), late]);
  call.tries.filter((other) => other !== first).forEach(close);
  return Promise.race([first.createBidirectionalStream(), late]);
}

/** @param {Uint8Array} bytes */
export function send(bytes) {
  current?.writer?.write(bytes).catch(ignore);
}

export function hangUp() {
  current?.tries.forEach(close);
  current = undefined;
}

/** Ends the stream, which tells the gateway that this browser leaves on purpose. */
export function finish() {
  const call = current;
  if (!call?.writer) return hangUp();
  current = undefined;
  call.writer.close().catch(ignore);
  setTimeout(() => call.tries.forEach(close), FINISH_MS);
}
