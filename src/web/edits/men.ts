import type { Square } from '../../board/square.js';
import type { Man, PlacedMan } from '../../problem/man.js';
import type { Change } from '../../problem/problem.js';
import { manOn } from '../../problem/twins.js';

export const isSameMan = (a: Man | undefined, b: Man): boolean =>
  a?.colour === b.colour && a.piece === b.piece && String(a.attributes ?? '') === String(b.attributes ?? '');

/** The men that do not stand among the others. */
export const onlyIn = (men: readonly PlacedMan[], others: readonly PlacedMan[]): PlacedMan[] =>
  men.filter((man) => !isSameMan(manOn(others, man.square), man));

/** A side has one king, so to place him is to move him. */
export function placing(men: readonly PlacedMan[], man: Man, square: Square): Change {
  const king = man.piece === 'K' && men.find((other) => other.square !== square && isSameMan(other, man));
  return king ? { type: 'move', from: king.square, to: square } : { type: 'add', men: [{ ...man, square }] };
}

export const removing = (square: Square): Change => ({ type: 'remove', squares: [square] });

export function toggling({ attributes = [], ...man }: PlacedMan, attribute: string): Change {
  const left = attributes.includes(attribute)
    ? attributes.filter((one) => one !== attribute)
    : [...attributes, attribute];
  return { type: 'add', men: [{ ...man, ...(left.length > 0 && { attributes: left }) }] };
}
