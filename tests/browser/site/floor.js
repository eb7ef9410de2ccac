// The floor of a roll between two browsers: a worker with no rules, hashes or screen.
//
// The laptop is a member too, so a roll has three links. The roller signs its act and its link,
// commits, and sends both. Each other member checks the act, signs its link, commits, and sends that.
// One that has checked every link commits the roll, and shows it.

const CLAIM = new Uint8Array(120);
/** A message is one of these, and a signature. */
const [ACT, LINK] = [1, 2];
const [MESSAGE_BYTES, MEMBERS] = [65, 3];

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

const { port1: port, port2: pagesPort } = new MessageChannel();
// The page holds the connection, as the site's does.
postMessage("call", [pagesPort]);
await new Promise((opened) => (port.onmessage = opened));

/** What has come in and not been read. */
const unread = [];
let wake = () => {};
port.onmessage = ({ data }) => {
  unread.push(...(data.bytes ?? []));
  wake();
};

let links = 0;

/** @param {number[]} act signed, from the roller alone */
async function reveal(act) {
  const message = Uint8Array.of(...act, LINK, ...(await sign()));
  await commit(message);
  port.postMessage(message);
  links++;
}

onmessage = async () => reveal([ACT, ...(await sign())]);
postMessage("ready");

for (;;) {
  await new Promise((resolve) => (wake = resolve));
  while (unread.length >= MESSAGE_BYTES) {
    const message = Uint8Array.from(unread.splice(0, MESSAGE_BYTES));
    await check();
    if (message[0] === ACT) await reveal([]);
    else if (++links === MEMBERS) {
      links = 0;
      await commit(message);
      postMessage("roll");
    }
  }
}
