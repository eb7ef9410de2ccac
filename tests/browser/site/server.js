// A plain static host, as a process of its own. It prints each file that it has sent, with its size.
//
//   node server.js PORT [BITS_A_SECOND]      on port 443 it speaks HTTPS
//
// It takes orders, a line each: `publish` replaces the site with a new version, and `no-store` keeps
// browsers from caching. After `withhold`, the program is not sent until `release`.

import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { certify } from "../proxy.js";

const SITE = join(process.env.CARGO_TARGET_DIR ?? "target", "site");
const [port, rate] = process.argv.slice(2).map(Number);
/** A line with a rate also has a phone's delay, for each request. */
const ROUND_TRIP_MS = 40;
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".txt": "text/plain",
};

let files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
let caching = "max-age=600";
let released = Promise.resolve();
let release = () => {};

/** Gives the version and every file another hash, as a build would if all had changed. */
function publish() {
  const named = `${[...files.keys()]} ${files.get("index.html")}`;
  const hashes = new RegExp(named.match(/\b[0-9a-f]{10}\b/g).join("|"), "g");
  const renew = (text) => text.replace(hashes, (hash) => [...hash].reverse().join(""));
  const renewed = [...files].map(([name, body]) => [
    renew(name),
    /\.(html|js|json)$/.test(name) ? Buffer.from(renew(body.toString())) : body,
  ]);
  files = new Map(renewed);
}

createInterface({ input: process.stdin }).on("line", (order) => {
  if (order === "publish") publish();
  if (order === "no-store") caching = order;
  if (order === "withhold") released = new Promise((resolve) => (release = resolve));
  if (order === "release") release();
  console.log(JSON.stringify({ done: order }));
});

/** What the benchmark's floor loads, which is no part of the site. */
const FLOOR = {
  "/floor.js": "tests/browser/site/floor.js",
  "/call.js": "src/web/page/site/call.js",
};

/** All responses share the line, which is busy until then. */
let busyUntil = 0;

/** @param {http.ServerResponse} response @param {Buffer} body */
async function trickle(response, body) {
  await sleep(ROUND_TRIP_MS);
  for (let at = 0; at < body.length; at += 8192) {
    const piece = body.subarray(at, at + 8192);
    // A timer that fires late must not leave the line idle.
    busyUntil = Math.max(busyUntil, performance.now() - 5) + (piece.length * 8000) / rate;
    await sleep(busyUntil - performance.now());
    response.write(piece);
  }
}

/** @type {http.RequestListener} */
async function serve(request, response) {
  const [url] = request.url.split("?");
  const name = url === "/some/path/" ? "index.html" : basename(url);
  let body = url.startsWith("/some/path/") && files.get(name);
  if (url in FLOOR) body = readFileSync(FLOOR[url]);
  if (!body) return response.writeHead(404).end();
  const headers = {
    "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    "cache-control": caching,
  };
  if (name.endsWith(".xz")) await released;
  else [body, headers["content-encoding"]] = [gzipSync(body), "gzip"];
  response.writeHead(200, headers);
  if (rate) await trickle(response, body);
  response.end(rate ? undefined : body);
  console.log(JSON.stringify({ name, bytes: body.length }));
}

function secureServer() {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  certify(folder);
  const [key, cert] = ["privkey.pem", "fullchain.pem"].map((name) =>
    readFileSync(join(folder, name)),
  );
  return https.createServer({ key, cert }, serve);
}

(port === 443 ? secureServer() : http.createServer(serve)).listen(port, () => console.log("{}"));
