// Makes WebAssembly of the program as it is downloaded.

import xz from "xz-decompress";

import { join } from "./streams.js";

const WASM = "application/wasm";

/** One that the service worker has kept is unpacked already. @param {Response} response */
export async function unpacked(response) {
  if (response.headers.get("content-type") === WASM) return response;
  const bytes = new xz.XzReadableStream(/** @type {ReadableStream} */ (response.body));
  const parted = new Uint8Array(await new Response(bytes).arrayBuffer());
  return new Response(join(parted, PROGRAM_LAYOUT), { headers: { "content-type": WASM } });
}
