/** One word of the key of a cell's content: an avalanche mix, so that keys need no list of random numbers. */
export function keyWord(cell: number, content: number, seed: number): number {
  if (content === 0) return 0;
  let mixed = Math.imul((content << 8) | cell, seed);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return mixed ^ (mixed >>> 16);
}

export const KEY_SEEDS = Int32Array.of(0x9e3779b1, 0x85ebca77, 0xc2b2ae3d);

/** An entry is the three words, and whether they have been worked out. */
const ENTRY = 4;
const IS_KNOWN = 3;

/** By content and cell. Only the few entries that a game asks for take memory. */
export const KEY_WORDS = new Int32Array(ENTRY << 20);

function fill(at: number, cell: number, content: number): void {
  for (let word = 0; word < IS_KNOWN; word++) KEY_WORDS[at + word] = keyWord(cell, content, KEY_SEEDS[word]);
  KEY_WORDS[at + IS_KNOWN] = 1;
}

/** Where the key of a cell's content stands in `KEY_WORDS`. */
export function keyAt(cell: number, content: number): number {
  const at = ENTRY * ((content << 8) | cell);
  if (KEY_WORDS[at + IS_KNOWN] === 0) fill(at, cell, content);
  return at;
}
