import { distance, fileOf, rankOf, SQUARES, type Square } from '../board/square.js';
import { fairyPiecesOf } from '../diagram/caption.js';
import type { Colour, Man, PlacedMan } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { markingsOf } from '../rules/markings.js';
import { type Alteration, mappingOf, type OfBoard, type OfMan } from './alterations.js';
import type { Limits } from './limits.js';

/** The positions of a search, each as its alterations, in the order in which they are tried. */
export interface Candidates extends Iterable<readonly Alteration[]> {
  readonly length: number;
}

const VALUES: Readonly<Record<string, number>> = { P: 1, S: 3, B: 3, R: 5, Q: 9 };
const FAIRY_VALUE = 6;
/** An idle white officer offends more than a black one. */
const WEIGHTS: Record<Colour, number> = { white: 2, neutral: 2, black: 1 };
/** One man more outweighs any force. */
const MAN = 1000;

const TURNS: readonly OfBoard[] = [
  ...([90, 180, 270] as const).map((degrees) => ({ type: 'rotate', degrees }) as const),
  ...(['a1<-->h1', 'a1<-->a8', 'a1<-->h8', 'a8<-->h1'] as const).map((mirror) => ({ type: 'mirror', mirror }) as const),
];

const worth = ({ colour, piece }: Man): number => WEIGHTS[colour] * (VALUES[piece] ?? FAIRY_VALUE);
const upTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Less is better: the men that it adds, and then the force. */
export function costOf(alteration: Alteration): number {
  if (alteration.type === 'replace') return worth(alteration.by) - worth(alteration.man);
  if (alteration.type === 'add') return MAN + worth(alteration.man);
  return alteration.type === 'remove' ? -MAN - worth(alteration.man) : 0;
}

const wayOf = (alteration: Alteration): number =>
  alteration.type === 'move' ? distance(alteration.man.square, alteration.to) : 0;

export const byEconomy = (one: Alteration, other: Alteration): number =>
  costOf(one) - costOf(other) || wayOf(one) - wayOf(other);

export function isRoyalMan({ piece, attributes }: Man, catalogue: Catalogue): boolean {
  const isBornRoyal = piece === 'K' || catalogue.pieces.find(({ symbol }) => symbol === piece)?.royal;
  return Boolean(isBornRoyal || attributes?.includes('Royal'));
}

/** Whether a man may be put on a square: no pawn goes to the first or last rank. */
function fittingIn(catalogue: Catalogue): (man: Man, square: Square) => boolean {
  const pawns = new Set(catalogue.pieces.filter(({ pawn }) => pawn).map(({ symbol }) => symbol));
  return ({ piece }, square) => !pawns.has(piece) || rankOf(square) % 7 !== 0;
}

/** Gives the empty squares on which a man may be put. */
export function squaresIn({ men, conditions }: Problem, catalogue: Catalogue): (man: Man) => Square[] {
  const { holes, imitators } = markingsOf(conditions, catalogue);
  const taken = new Set([...men.map((man) => man.square), ...holes, ...imitators]);
  const fits = fittingIn(catalogue);
  return (man) => SQUARES.filter((square) => !taken.has(square) && fits(man, square));
}

function shiftsOf(men: readonly PlacedMan[]): OfBoard[] {
  const room = (lineOf: (square: Square) => number) => {
    const lines = men.map(({ square }) => lineOf(square));
    return upTo(-Math.min(7, ...lines), 7 - Math.max(0, ...lines)).sort((a, b) => Math.abs(a) - Math.abs(b));
  };
  return room(fileOf)
    .flatMap((files) => room(rankOf).map((ranks) => ({ type: 'shift', files, ranks }) as const))
    .filter(({ files, ranks }) => files !== 0 || ranks !== 0);
}

/** Lists the changes that the limits allow. None brings a fairy element that neither they nor the problem name. */
export class Changes {
  private readonly box: readonly Man[];
  private readonly fits: ReturnType<typeof fittingIn>;

  /** A twin may also rotate or mirror the board. */
  constructor(
    problem: Problem,
    private readonly catalogue: Catalogue,
    private readonly limits: Limits,
    private readonly isTwin = false,
  ) {
    const named = limits.menNamed;
    const colours = new Set<Colour>([
      'black',
      'white',
      ...[...problem.men, ...named].flatMap((man) => man.colour ?? []),
    ]);
    const pieces = new Set([
      ...Object.keys(VALUES),
      ...fairyPiecesOf(problem),
      ...named.flatMap(({ piece }) => piece ?? []),
    ]);
    this.box = [...colours]
      .flatMap((colour) => [...pieces].map((piece) => ({ colour, piece })))
      .filter((man) => !isRoyalMan(man, catalogue));
    this.fits = fittingIn(catalogue);
  }

  ofBoard({ men }: Problem): OfBoard[] {
    const keepsPawns = (alteration: OfBoard) => {
      const map = mappingOf(alteration);
      return men.every((man) => this.fits(man, map(man.square)) || rankOf(man.square) === rankOf(map(man.square)));
    };
    return [...shiftsOf(men), ...(this.isTwin ? TURNS : [])].filter(
      (one) => this.limits.allows(one) && keepsPawns(one),
    );
  }

  /** Every change of one man. */
  ofMen(problem: Problem): OfMan[] {
    const { box, fits, catalogue } = this;
    const commoners = problem.men.filter((man) => !isRoyalMan(man, catalogue));
    const others: OfMan[] = commoners.flatMap((man) => [
      { type: 'remove', man } as const,
      ...box
        .filter((by) => fits(by, man.square) && (by.piece !== man.piece || by.colour !== man.colour))
        .map((by) => ({ type: 'replace', man, by }) as const),
    ]);
    return [
      ...this.arrivals(problem.men, squaresIn(problem, catalogue)),
      ...others.filter((one) => this.limits.allows(one)),
    ];
  }

  /** The changes that put a man on the square that another leaves. */
  onto({ square }: PlacedMan, { men }: Problem): OfMan[] {
    const others = men.filter((man) => man.square !== square);
    return this.arrivals(others, (man) => (this.fits(man, square) ? [square] : []));
  }

  private arrivals(men: readonly PlacedMan[], squaresFor: (man: Man) => Square[]): OfMan[] {
    return [
      ...men.flatMap((man) => squaresFor(man).map((to): OfMan => ({ type: 'move', man, to }))),
      ...this.box.flatMap((man) => squaresFor(man).map((square): OfMan => ({ type: 'add', man: { ...man, square } }))),
    ].filter((one) => this.limits.allows(one));
  }

  /** Each change by itself, the most economical first. */
  singles(problem: Problem): Alteration[][] {
    return [...this.ofBoard(problem), ...this.ofMen(problem)].sort(byEconomy).map((one) => [one]);
  }

  /** Two unlike men change places. */
  exchanges(problem: Problem): Alteration[][] {
    const moves = problem.men.flatMap((man) => this.onto(man, problem)).filter((one) => one.type === 'move');
    return moves.flatMap((one) => {
      const back = moves.find(({ man, to }) => man.square === one.to && to === one.man.square);
      const isUnlike = back && (back.man.piece !== one.man.piece || back.man.colour !== one.man.colour);
      return isUnlike && one.man.square < one.to ? [[one, back]] : [];
    });
  }
}

export const joined = (...lists: Candidates[]): Candidates => ({
  length: lists.reduce((sum, { length }) => sum + length, 0),
  *[Symbol.iterator]() {
    for (const list of lists) yield* list;
  },
});
