// The floor of a roll between two browsers: a worker with no rules, hashes or screen.
//
// The roller signs its act and its link, commits, and sends both. The other checks both, signs its
// link, commits, and sends that. The roller checks it, commits, and shows the roll.

const CLAIM = new Uint8Array(120);
const SIGNATURE = 64;

const { privateKey, publicKey } = await crypto.subtle.generateKey("Ed25519", false, [
  "sign",
  "verify",
]);
const sign = async () => new Uint8Array(await crypto.subtle.sign("Ed25519", privateKey, CLAIM));
// One signature costs as much to check as another, so each browser checks its own.
const sample = await sign();
const check = () => crypto.subtle.verify("Ed25519", publicKey, sample, CLAIM);

const opening = indexedDB.open("floor");
opening.onupgradeneeded = () => opening.result.createObjectStore("parts", { autoIncrement: true });
await new Promise((resolve) => (opening.onsuccess = resolve));

/** @param {Uint8Array} bytes */
function commit(bytes) {
  const transaction = opening.result.transaction("parts", "readwrite", { durability: "strict" });
  transaction.objectStore("parts").add(bytes);
  transaction.commit();
  return new Promise((resolve) => (transaction.oncomplete = resolve));
}

const { address, hash } = JSON.parse(self.name);
const serverCertificateHashes = [{ algorithm: "sha-256", value: Uint8Array.from(hash) }];
const transport = new WebTransport(`https://${address}/`, { serverCertificateHashes });
await transport.ready;
const stream = await transport.createBidirectionalStream();
const [reader, writer] = [stream.readable.getReader(), stream.writable.getWriter()];
// A stream reaches the other end with its first byte.
await writer.write(new Uint8Array(1));

onmessage = async () => {
  const both = Uint8Array.of(...(await sign()), ...(await sign()));
  await commit(both);
  writer.write(both);
};
postMessage("ready");

for (;;) {
  const { value } = await reader.read();
  if (value.length === 2 * SIGNATURE) {
    await check();
    await check();
    const link = await sign();
    await commit(Uint8Array.of(...value, ...link));
    writer.write(link);
  } else if (value.length === SIGNATURE) {
    await check();
    await commit(value);
    postMessage("roll");
  }
}
