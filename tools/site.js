// Builds the static site in target/site. Every address in it is relative, so it runs under any path.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";

import { buildSync } from "esbuild";

import * as streams from "../src/web/site/worker/streams.js";
import { notices, rustLibraries, scriptLibraries } from "./licences.js";
import { opening } from "./opening.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const SITE = join(TARGET, "site");
const PAGE = "src/web/page";
const WORKER = "src/web/site/worker";
const WORDS = "src/base/words";
const BASE32 = "abcdefghijklmnopqrstuvwxyz234567";
const WASM = "wasm32-unknown-unknown";

/**
 * The site leaves out each message whose id begins with one of these. `tests/words.rs` checks that
 * its code says none of them.
 * @type {string[]}
 */
const COMPUTER_ONLY = JSON.parse(readFileSync("tools/computer-only.json", "utf8"));

/** By the names under which the program asks for them. */
const BOTS_FILES = {
  "pig.bin": "src/bot/first/hog/pig.bin",
  "big-pig.bin": "src/bot/first/hog/big-pig.bin",
  "weights-1.bin": "src/bot/first/ludo/weights.bin",
  "weights-2.bin": "src/bot/second/weights.bin",
  "weights-3.bin": "src/bot/third/weights.bin",
};

/** The page runs its own files and fetches its own files, and nothing else. @param {string} script the one that the document holds */
function policy(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${hash}'`,
    ...["style", "img", "worker", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {string | Uint8Array} content */
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** The address of each file that has been published. @type {string[]} */
const urls = [];
/** The source files that have gone into the scripts. @type {string[]} */
const bundled = [];

/** The name holds a hash, so that no cache can mix two versions. @param {string} name @param {string | Uint8Array} content */
function publish(name, content) {
  const ending = extname(name);
  const url = `${name.slice(0, -ending.length)}-${digest(content)}${ending}`;
  writeFileSync(join(SITE, url), content);
  urls.push(url);
  return url;
}

/** @param {string} entry @param {"esm" | "iife"} format @param {Record<string, unknown>} constants */
function bundle(entry, format, constants) {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const define = Object.fromEntries(values);
  const options = { entryPoints: [entry], format, define, target: "es2022", minify: true };
  const built = buildSync({ ...options, bundle: true, write: false, metafile: true });
  bundled.push(...Object.keys(built.metafile.inputs));
  return built.outputFiles[0].text;
}

function styles() {
  const options = { entryPoints: [`${PAGE}/page.css`], bundle: true, minify: true };
  return buildSync({ ...options, write: false }).outputFiles[0].text;
}

function program() {
  const build = `rustc --locked --lib --crate-type cdylib --profile wasm --target ${WASM}`;
  // Each copy of a value is then one instruction, and not a row of loads and stores.
  const copies = ["memcpy", "memmove", "memset"].map((call) => `llvm-args=-max-store-${call}=1`);
  const flags = ["link-arg=--compress-relocations", ...copies].flatMap((flag) => ["-C", flag]);
  execFileSync("cargo", [...build.split(" "), "--", ...flags], { stdio: "inherit" });
  return readFileSync(join(TARGET, WASM, "wasm/fairroll.wasm"));
}

/** Adds a custom section, which is packed with the program. @param {Buffer} wasm @param {string} name @param {string} text */
function withSection(wasm, name, text) {
  const CUSTOM_SECTION = 0;
  const body = Buffer.concat([Buffer.of(name.length), Buffer.from(name + text)]);
  // Seven bits to a byte. The high bit says that another follows.
  const length = [0, 7, 14].map((shift) => ((body.length >> shift) & 0x7f) | 0x80);
  return Buffer.concat([wasm, Buffer.of(CUSTOM_SECTION, ...length, 0), body]);
}

/** Parts the program's section of code into streams. @param {Buffer} wasm */
function inStreams(wasm) {
  const [HEADER_BYTES, CODE_SECTION] = [8, 10];
  for (let at = HEADER_BYTES; ;) {
    const section = wasm[at++];
    let length = 0;
    for (let shift = 0; shift === 0 || wasm[at - 1] >= 0x80; shift += 7) {
      length |= (wasm[at++] & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return streams.part(wasm, at, at + length);
    at += length;
  }
}

/**
 * xz makes the program a quarter smaller than gzip does, and many hosts would not compress it at all.
 * @param {Uint8Array} input
 */
function pack(input) {
  return execFileSync(
    "xz",
    ["--lzma2=preset=9e,pb=0,lc=3,dict=2MiB", "--check=crc32", "--threads=1"],
    {
      input,
    },
  );
}

/** @param {string} message which begins with its id */
const isForSite = (message) => !COMPUTER_ONLY.some((prefix) => message.startsWith(prefix));

/** The site's messages in a language, by their ids and without comments. @param {string} name */
function messages(name) {
  const text = readFileSync(join(WORDS, name), "utf8").replace(/^#.*\n/gm, "");
  const all = text.trimStart().split(/^(?=[a-z])/m);
  return new Map(all.filter(isForSite).map((message) => [message.split(/[ =]/)[0], message]));
}

const ALL_ENGLISH = messages("en.ftl");
/** The page has these in another form, and the program has the rest. */
const PAGE_IDS = [...ALL_ENGLISH.keys()].filter((id) => id.startsWith("page-"));
const ENGLISH_MESSAGES = new Map([...ALL_ENGLISH].filter(([id]) => !PAGE_IDS.includes(id)));

/** The page's ids would be downloaded twice, so each becomes its place in a list. @param {string} script */
function withNumberedMessages(script) {
  return script.replace(/"(page-[\w-]+)"/g, (text, id) =>
    PAGE_IDS.includes(id) ? `"${PAGE_IDS.indexOf(id)}"` : text,
  );
}

/**
 * The ids would be a quarter of its download. So it has English's order and no ids, and the worker
 * puts them back.
 * @param {string} name
 */
function translation(name) {
  const own = messages(name);
  const inOrder = [...ENGLISH_MESSAGES].map(([id, message]) => own.get(id) ?? message);
  return inOrder.map((message) => message.slice(message.indexOf("="))).join("");
}

/** As `page/site/languages.js` reads it. @param {string} name */
function languageFile(name) {
  const tag = basename(name, ".ftl");
  const file = opening(wasm, tag, (name) => [...messages(name).values()].join(""));
  const words = { ...file.words, messages: PAGE_IDS.map((id) => file.words.messages[id]) };
  const content = { ...file, words, translation: tag === "en" ? undefined : translation(name) };
  return publish(`${tag}.json`, JSON.stringify(content));
}

/** @param {string} name @param {Buffer} content */
function lazyFile(name, content) {
  return [name, { url: publish(name, content), length: content.length }];
}

/** The document shows these before it knows its reader's language. @param {string} id */
function english(id) {
  const message = readFileSync(`${WORDS}/en.ftl`, "utf8").match(new RegExp(`^${id} = (.+)`, "m"));
  if (!message) throw new Error(`there is no message ${id}`);
  return message[1];
}

/** The relay that `FAIRROLL_RELAY` names. A word that was cut short must not be published. */
function relay() {
  const word = process.env.FAIRROLL_RELAY?.trim().toLowerCase();
  if (!word) return null;
  const digits = [...word.slice("relay1".length)].map((digit) => BASE32.indexOf(digit));
  const bits = digits.map((digit) => digit.toString(2).padStart(5, "0")).join("");
  const bytes = Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
  const sum = createHash("sha256").update("relay1").update(bytes.subarray(0, -4)).digest();
  if (word.startsWith("relay1") && sum.subarray(0, 4).equals(bytes.subarray(-4))) return word;
  throw new Error("FAIRROLL_RELAY is not the whole word that `fairroll relay` prints");
}

const RELAY = relay();
const wasm = program();
rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });

const languages = readdirSync(WORDS).filter((name) => name.endsWith(".ftl"));
const languageUrls = [...new Set(["en.ftl", ...languages])].map(languageFile);
const LAZY_FILES = Object.fromEntries(
  Object.entries(BOTS_FILES).map(([name, path]) => lazyFile(name, readFileSync(path))),
);
// A phone wants a PNG for its home screen. It cuts that to a shape of its own, so the two pictures
// are icon.svg with no outline, and with the pips nearer the middle.
const smallIcon = publish("icon192.png", readFileSync(`${PAGE}/site/icon192.png`));
const largeIcon = publish("icon512.png", readFileSync(`${PAGE}/site/icon512.png`));
const manifest = {
  name: "Fairroll",
  description: english("page-home-tagline"),
  start_url: ".",
  display: "standalone",
  background_color: "#ffffff",
  icons: [
    { src: smallIcon, sizes: "192x192", type: "image/png" },
    { src: largeIcon, sizes: "512x512", type: "image/png", purpose: "any maskable" },
  ],
};
const ENGLISH = [...ENGLISH_MESSAGES.values()].join("");
const { parted, layout: PROGRAM_LAYOUT } = inStreams(withSection(wasm, "en.ftl", ENGLISH));
const PROGRAM_URL = publish("fairroll.xz", pack(parted));
const WORKER_URL = publish(
  "worker.js",
  bundle(`${WORKER}/main.js`, "iife", { LAZY_FILES, PROGRAM_URL, PROGRAM_LAYOUT, RELAY }),
);
const linked = {
  "icon.svg": publish("icon.svg", readFileSync(`${PAGE}/icon.svg`)),
  "page.css": publish("page.css", styles()),
  "main.js": publish(
    "page.js",
    withNumberedMessages(
      bundle(`${PAGE}/site/main.js`, "esm", { WORKER_URL, HAS_RELAY: RELAY !== null }),
    ),
  ),
};
const manifestUrl = publish("manifest.json", JSON.stringify(manifest));
const libraries = [...rustLibraries(WASM), ...scriptLibraries(bundled)];
// The byte order mark names the encoding, which many hosts leave out.
const licencesUrl = publish("licences.txt", `\ufeff${notices(libraries)}`);

const firstScript = bundle(`${PAGE}/site/first.js`, "iife", {}).trim();
const head = [
  `<meta http-equiv="Content-Security-Policy" content="${policy(firstScript)}" />`,
  `<meta name="referrer" content="no-referrer" />`,
  `<link rel="manifest" href="${manifestUrl}" />`,
  `<link rel="apple-touch-icon" href="${smallIcon}" />`,
  `<meta name="fairroll-version" content="{version}" />`,
  `<meta name="fairroll-licences" content="${licencesUrl}" />`,
  `<meta name="fairroll-failure" content="${english("page-site-cannot-start")}" />`,
  `<meta name="fairroll-languages" content="${languageUrls.join(" ")}" />`,
  `<script>${firstScript}</script>`,
  "<title>",
];
let html = readFileSync(`${PAGE}/index.html`, "utf8");
for (const [from, to] of Object.entries({
  ...linked,
  "<title>": head.join("\n    "),
  "<!-- preloads -->": "",
  "{language}": "en",
  "{direction}": "ltr",
  "{loading}": english("page-loading"),
  "{no-script}": english("page-no-script"),
})) {
  html = html.replace(from, () => to);
}
const version = digest(html + urls.join());
writeFileSync(join(SITE, "index.html"), html.replace("{version}", version));
const serviceWorker = bundle(`${WORKER}/offline.js`, "iife", {
  SITE: { version, urls },
  PROGRAM_URL,
  PROGRAM_LAYOUT,
});
writeFileSync(join(SITE, "offline.js"), serviceWorker);
console.log(`The site is in ${SITE}.`);
