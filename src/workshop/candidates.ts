import { distance, fileOf, rankOf, type Square } from '../board/square.js';
import { fairyPiecesOf } from '../diagram/caption.js';
import type { Colour, Man, PlacedMan } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import { markingsOf } from '../rules/markings.js';
import type { Catalogue } from '../rules/rule.js';
import type { Alteration } from './alterations.js';

const VALUES: Readonly<Record<string, number>> = { P: 1, S: 3, B: 3, R: 5, Q: 9 };
const FAIRY_VALUE = 6;
/** An idle white officer offends more than a black one. */
const WEIGHTS: Record<Colour, number> = { white: 2, neutral: 2, black: 1 };

const worth = ({ colour, piece }: Man): number => WEIGHTS[colour] * (VALUES[piece] ?? FAIRY_VALUE);
const upTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Less is better: the men that it adds, then the force, then how far it takes things. */
function costOf(alteration: Alteration): [men: number, force: number, way: number] {
  switch (alteration.type) {
    case 'add':
      return [1, worth(alteration.man), 0];
    case 'remove':
      return [-1, -worth(alteration.man), 0];
    case 'replace':
      return [0, worth(alteration.by) - worth(alteration.man), 0];
    case 'move':
      return [0, 0, distance(alteration.man.square, alteration.to)];
    default:
      return [0, 0, 0];
  }
}

export function isRoyalMan({ piece, attributes }: Man, catalogue: Catalogue): boolean {
  const isBornRoyal = piece === 'K' || catalogue.pieces.find(({ symbol }) => symbol === piece)?.royal;
  return Boolean(isBornRoyal || attributes?.includes('Royal'));
}

function shiftsOf(men: readonly PlacedMan[]) {
  const room = (lineOf: (square: Square) => number) => {
    const lines = men.map(({ square }) => lineOf(square));
    return upTo(-Math.min(...lines), 7 - Math.max(...lines)).sort((a, b) => Math.abs(a) - Math.abs(b));
  };
  return room(fileOf)
    .flatMap((files) => room(rankOf).map((ranks) => ({ type: 'shift', files, ranks }) as const))
    .filter(({ files, ranks }) => files !== 0 || ranks !== 0);
}

/**
 * Every change of one man, and every shift, the most economical first.
 * None brings a new fairy element, or puts a pawn on the first or last rank.
 */
export function candidatesFor(problem: Problem, catalogue: Catalogue): Alteration[] {
  const { men } = problem;
  const colours = new Set<Colour>(['black', 'white', ...men.map((man) => man.colour)]);
  const pieces = [...Object.keys(VALUES), ...fairyPiecesOf(problem)];
  const box = [...colours]
    .flatMap((colour) => pieces.map((piece) => ({ colour, piece })))
    .filter((man) => !isRoyalMan(man, catalogue));
  const pawns = new Set(catalogue.pieces.filter(({ pawn }) => pawn).map(({ symbol }) => symbol));
  const fits = ({ piece }: Man, square: Square) => !pawns.has(piece) || rankOf(square) % 7 !== 0;
  const { holes, imitators } = markingsOf(problem.conditions, catalogue);
  const taken = new Set([...men.map((man) => man.square), ...holes, ...imitators]);
  const squaresFor = (man: Man) => upTo(0, 63).filter((square) => !taken.has(square) && fits(man, square));
  const commoners = men.filter((man) => !isRoyalMan(man, catalogue));
  const candidates = [
    ...commoners.map((man): Alteration => ({ type: 'remove', man })),
    ...shiftsOf(men).filter(({ ranks }) => ranks === 0 || men.every((man) => fits(man, man.square + 8 * ranks))),
    ...men.flatMap((man) => squaresFor(man).map((to): Alteration => ({ type: 'move', man, to }))),
    ...commoners.flatMap((man) =>
      box
        .filter((by) => fits(by, man.square) && (by.piece !== man.piece || by.colour !== man.colour))
        .map((by): Alteration => ({ type: 'replace', man, by })),
    ),
    ...box.flatMap((man) => squaresFor(man).map((square): Alteration => ({ type: 'add', man: { ...man, square } }))),
  ];
  return candidates
    .map((alteration) => ({ alteration, cost: costOf(alteration) }))
    .sort(({ cost: a }, { cost: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map(({ alteration }) => alteration);
}
