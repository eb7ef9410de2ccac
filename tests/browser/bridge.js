// Carries a test's requests to a WebDriver server on another host, which listens only on its loopback.
//
//   node bridge.js FROM TO      each is a TCP port on loopback, or the path of a Unix socket

import { connect, createServer } from "node:net";

const [from, to] = process.argv.slice(2).map((end) => (+end ? [+end, "127.0.0.1"] : [end]));

createServer((near) => {
  const far = connect(...to);
  near.pipe(far).pipe(near);
  near.on("error", () => far.destroy());
  far.on("error", () => near.destroy());
}).listen(...from);

// Its input closes when the test has no more use for it.
process.stdin.on("end", () => process.exit()).resume();
