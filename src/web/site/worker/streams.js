// WebAssembly's code mixes opcodes with several kinds of operand. xz packs it a tenth smaller when
// each kind has a stream of its own. The site's build parts them, and the worker puts them back.

const [OPCODES, LOCALS, NUMBERS, OFFSETS, FUNCTIONS, LABELS] = [0, 1, 2, 3, 4, 5];
const STREAMS = 6;

/**
 * The stream of each of an opcode's operands. Any that is missing here only packs less well.
 * @param {number} opcode
 */
function operandsOf(opcode) {
  if (opcode === 0x0c || opcode === 0x0d) return [LABELS]; // br, br_if
  if (opcode === 0x10) return [FUNCTIONS]; // call
  if (opcode >= 0x20 && opcode <= 0x22) return [LOCALS]; // local.get, set and tee
  if (opcode >= 0x28 && opcode <= 0x3e) return [OPCODES, OFFSETS]; // loads and stores
  if (opcode === 0x41 || opcode === 0x42) return [NUMBERS]; // i32.const, i64.const
  return [];
}

const OPERANDS = Array.from({ length: 256 }, (_, opcode) => operandsOf(opcode));

/**
 * Has `move` take each byte of the code in turn, from or to the stream that it belongs in.
 * @param {number} length @param {(stream: number) => number} move returns the byte
 */
function walk(length, move) {
  for (let left = length; left-- > 0;) {
    for (const stream of OPERANDS[move(OPCODES)]) {
      // A number goes on while the high bit is set.
      while (left-- > 0 && move(stream) >= 0x80);
    }
  }
}

/**
 * @typedef {object} Layout
 * @property {number} start where the code begins. What comes before and after it is left as it is.
 * @property {number[]} lengths of the streams that stand in its place
 */

/** @param {Uint8Array} program @param {number} start @param {number} end of its code */
export function part(program, start, end) {
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAMS }, () => []);
  let next = start;
  walk(end - start, (stream) => (streams[stream].push(program[next]), program[next++]));
  const parted = Uint8Array.from(program);
  parted.set(streams.flat(), start);
  return { parted, layout: { start, lengths: streams.map((stream) => stream.length) } };
}

/** @param {Uint8Array} parted @param {Layout} layout */
export function join(parted, { start, lengths }) {
  let end = start;
  const heads = lengths.map((length) => (end += length) - length);
  const program = Uint8Array.from(parted);
  let next = start;
  walk(end - start, (stream) => (program[next++] = parted[heads[stream]++]));
  return program;
}
