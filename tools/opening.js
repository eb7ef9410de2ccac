// Asks the WebAssembly what a page needs for its first screen, so that a page can draw that before
// the WebAssembly has come.

import { randomBytes } from "node:crypto";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * What the program tells a browser that has stored nothing.
 * @param {Uint8Array} wasm @param {string} language @param {(name: string) => string} wordsIn a file
 */
export function opening(wasm, language, wordsIn) {
  /** @type {any[]} */
  const said = [];
  let news = {};
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** Those of the worker's calls that have an answer here. @type {Record<string, (bytes: Uint8Array, ...rest: any[]) => Uint8Array | void>} */
  const calls = {
    news: () => encoder.encode(JSON.stringify([news, 0])),
    random: (_, length) => randomBytes(length),
    fetch: (_, name) => encoder.encode(wordsIn(name)),
    log: (_, text) => console.error(text),
    words: (bytes) => void said.push(JSON.parse(decoder.decode(bytes))),
    reply: (bytes) => void said.push(JSON.parse(decoder.decode(bytes))),
  };
  /** @param {number} at @param {number} length */
  const memory = (at, length) => new Uint8Array(program.memory.buffer, at, length);
  const host = {
    /** @param {number} head @param {number} headLength @param {number} body @param {number} bodyLength */
    call(head, headLength, body, bodyLength) {
      const [name, ...rest] = JSON.parse(decoder.decode(memory(head, headLength)));
      const result = calls[name]?.(memory(body, bodyLength), ...rest);
      answer = result ?? new Uint8Array();
      return result ? result.length : -1;
    },
    /** @param {number} into */
    take: (into) => memory(into, answer.length).set(answer),
  };
  const { Instance, Module } = /** @type {any} */ (globalThis).WebAssembly;
  /** @type {{ memory: { buffer: ArrayBuffer }, wake: () => void }} */
  const program = new Instance(new Module(wasm), { host }).exports;
  for (news of [
    { type: "words", tags: [language] },
    { type: "hello", language },
  ]) {
    program.wake();
  }
  const [words, { catalogue, timing }] = said;
  return { words, catalogue, timing };
}
