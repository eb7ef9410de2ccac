// The icon as a PNG, which a phone wants for its home screen.

import { crc32, deflateSync } from "node:zlib";

/** A phone cuts the icon to a shape of its own, so the die fills it and the pips keep to the middle. */
const ZOOM = 0.85;

/** @param {string} tag @param {string} name */
const attribute = (tag, name) => tag.match(new RegExp(` ${name}="([^"]+)"`))?.[1] ?? "";

/** @param {string} tag */
const fill = (tag) => [...Buffer.from(attribute(tag, "fill").slice(1), "hex")];

/** @param {string} kind @param {Uint8Array} data */
function chunk(kind, data) {
  const body = Buffer.concat([Buffer.from(kind), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** @param {number} value */
function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** @param {string} svg one rectangle and some circles, 32 units wide @param {number} size */
export function iconAsPng(svg, size) {
  const ground = fill(svg.match(/<rect[^>]+>/)?.[0] ?? "");
  const scale = (size / 32) * ZOOM;
  const pips = [...svg.matchAll(/<circle[^>]+>/g)].map(([tag]) => {
    const [x, y] = ["cx", "cy"].map((it) => size / 2 + (Number(attribute(tag, it)) - 16) * scale);
    return { x, y, radius: Number(attribute(tag, "r")) * scale, colour: fill(tag) };
  });
  const rows = [];
  for (let y = 0.5; y < size; y++) {
    // Each row begins with the number of its filter, which is none.
    rows.push(0);
    for (let x = 0.5; x < size; x++) {
      let colour = ground;
      for (const pip of pips) {
        const cover = Math.min(pip.radius + 0.5 - Math.hypot(x - pip.x, y - pip.y), 1);
        if (cover > 0) colour = ground.map((it, at) => it + (pip.colour[at] - it) * cover);
      }
      rows.push(...colour);
    }
  }
  const eightBitColour = Buffer.from([8, 2, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(size), word(size), eightBitColour])),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
