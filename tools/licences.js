// Gathers the licence notices of all that is built into the program or the site, from each library's
// own files. It needs no package from npm.
//
//   node tools/licences.js TARGET    prints those of the program for a Rust target

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{ name: string, licence: string, source: string, texts: string[] }} Library */

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const NOTICE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)(?!.*\.(rs|js|py|toml)$)/i;
const NOT_BUILT_IN = ["tests", "benches", "examples", "node_modules"];
/** Debian's and Ubuntu's `musl-tools` bring it. */
const MUSL_NOTICE = "/usr/share/doc/musl/copyright";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trimEnd();

/** Code that a library has taken from another keeps its notice beside it. @param {string} folder @returns {string[]} */
function noticesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return NOTICE_FILE.test(entry.name) ? [read(path)] : [];
    if (NOTICE_FILE.test(entry.name))
      return readdirSync(path).map((file) => read(join(path, file)));
    return NOT_BUILT_IN.includes(entry.name) ? [] : noticesIn(path);
  });
}

/** For a library that names its licence and has no copy of it. @param {string} name @param {string} licence @param {string} holders */
function standardNotice(name, licence, holders) {
  if (!licence.split(/ OR |\s*\/\s*/).includes("MIT")) {
    throw new Error(`${name} has no licence file, and there is no standard text for ${licence}`);
  }
  const mit = read(join(ROOT, "LICENSE-MIT"));
  return mit.replace(/^Copyright.*/m, () => `Copyright (c) ${holders || `the authors of ${name}`}`);
}

/** @param {string} command */
function cargo(command) {
  const options = { cwd: ROOT, maxBuffer: Infinity };
  return execFileSync("cargo", [...command.split(" "), "--locked"], options).toString();
}

/** @param {string} target @returns {Library[]} */
export function rustLibraries(target) {
  // The metadata also lists what only tests, macros and other features need.
  const tree = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  const libraries = [];
  for (const { name, version, license, authors, source, manifest_path: manifest } of packages) {
    if (!source || !linked.has(`${name} v${version}`)) continue;
    const texts = noticesIn(dirname(manifest));
    libraries.push({
      name: `${name} ${version}`,
      licence: license ?? "see its notice",
      source: `https://crates.io/crates/${name}/${version}`,
      texts: texts.length ? texts : [standardNotice(name, license ?? "", authors.join(", "))],
    });
  }
  libraries.push({
    name: "Rust's standard library",
    licence: "MIT OR Apache-2.0",
    source: "https://github.com/rust-lang/rust",
    texts: [standardNotice("Rust", "MIT", "The Rust Project Contributors")],
  });
  if (target.endsWith("-musl")) {
    const source = "https://musl.libc.org";
    libraries.push({ name: "musl", licence: "MIT", source, texts: [read(MUSL_NOTICE)] });
  }
  return libraries;
}

/** @param {string[]} files all that went into a bundle @returns {Library[]} */
export function scriptLibraries(files) {
  const folders = files.flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].map((folder) => {
    const { name, version, license, author } = JSON.parse(read(join(folder, "package.json")));
    const texts = noticesIn(folder);
    if (!texts.length) texts.push(standardNotice(name, license, author?.name ?? author));
    // By custom, a comment that begins with `/*!` is a notice.
    for (const file of files.filter((file) => file.startsWith(`${folder}/`))) {
      texts.push(...(read(file).match(/^\/\*![^]*?\*\//gm) ?? []));
    }
    const source = `https://www.npmjs.com/package/${name}/v/${version}`;
    return { name: `${name} ${version}`, licence: license, source, texts };
  });
}

/** One text, in which a notice that several libraries share stands once. @param {Library[]} libraries */
export function notices(libraries) {
  const own = ["LICENSE-MIT", "LICENSE-APACHE"].map((file) => read(join(ROOT, file)));
  /** @type {Map<string, { text: string, names: Set<string> }>} */
  const shared = new Map();
  for (const { name, texts } of [{ name: "Fairroll", texts: own }, ...libraries]) {
    for (const text of texts) {
      const words = text.trim().replace(/\s+/g, " ");
      const notice = shared.get(words) ?? { text, names: new Set() };
      notice.names.add(name);
      shared.set(words, notice);
    }
  }
  const rule = "=".repeat(80);
  const parts = [
    "Fairroll is under the MIT or the Apache 2.0 licence, as you prefer. It includes these libraries,\n" +
      "unchanged. Each is listed with its licence and the address of its source, and the notices follow.",
    libraries.map(({ name, licence, source }) => `${name} (${licence}): ${source}`).join("\n"),
    ...[...shared.values()].map(({ text, names }) => [rule, ...names, rule, "", text].join("\n")),
  ];
  return `${parts.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv.length !== 3) throw new Error("usage: node tools/licences.js TARGET");
  process.stdout.write(notices(rustLibraries(process.argv[2])));
}
