import { fileOf, parseSquare, rankOf, type Square } from '../board/square.js';
import { type Colour, otherSide } from '../problem/man.js';
import type { Diagram } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';

/** A way of looking at a diagram. */
export interface View {
  readonly name?: 'mirrored' | 'rotated';
  readonly turn: (file: number, rank: number) => readonly [number, number];
  readonly recoloured: boolean;
}

const TURNS: readonly Omit<View, 'recoloured'>[] = [
  { turn: (file, rank) => [file, rank] },
  { name: 'mirrored', turn: (file, rank) => [7 - file, rank] },
  { name: 'mirrored', turn: (file, rank) => [file, 7 - rank] },
  { name: 'mirrored', turn: (file, rank) => [rank, file] },
  { name: 'mirrored', turn: (file, rank) => [7 - rank, 7 - file] },
  { name: 'rotated', turn: (file, rank) => [7 - file, 7 - rank] },
  { name: 'rotated', turn: (file, rank) => [7 - rank, file] },
  { name: 'rotated', turn: (file, rank) => [rank, 7 - file] },
];

/** The plain view comes first. */
export const VIEWS: readonly View[] = [false, true].flatMap((recoloured) =>
  TURNS.map((turn) => ({ ...turn, recoloured })),
);

/** A diagram in one view, pushed into the corner a1. Diagrams that are alike have forms with the same key. */
export interface NormalForm {
  readonly key: string;
  readonly view: View;
  /** How far it was pushed. */
  readonly files: number;
  readonly ranks: number;
}

export function normalFormOf(diagram: Diagram, view = VIEWS[0]): NormalForm {
  const { men, start, stipulation, conditions, ownPieces = [] } = diagram;
  const points: { file: number; rank: number; label: string }[] = [];
  const add = (square: Square, label: string) => {
    const [file, rank] = view.turn(fileOf(square), rankOf(square));
    points.push({ file, rank, label });
  };
  const seen = (colour: Colour) => (view.recoloured && colour !== 'neutral' ? otherSide(colour) : colour)[0];
  for (const [index, { square, colour, piece, attributes = [] }] of [...men, ...(start?.men ?? [])].entries()) {
    const walk = ownPieces.find(({ symbol }) => symbol === piece)?.definition ?? piece;
    add(square, (index < men.length ? '' : 'A') + seen(colour) + walk + attributes.toSorted().join(''));
  }
  const rules = conditions.map(({ name, parameters }) => {
    for (const square of parameters.map(parseSquare)) if (square !== undefined) add(square, name);
    return [name, ...parameters.filter((word) => parseSquare(word) === undefined).sort()].join(' ');
  });
  const files = Math.min(...points.map((point) => point.file));
  const ranks = Math.min(...points.map((point) => point.rank));
  const places = points.map(({ file, rank, label }) => `${file - files}${rank - ranks}${label}`);
  return { key: [makeStipulation(stipulation), ...rules.sort(), ...places.sort()].join(), view, files, ranks };
}

/** Where a square lies in a normal form, so that moves in like diagrams can be compared. */
export function placeIn({ view, files, ranks }: NormalForm, square: Square): string {
  const [file, rank] = view.turn(fileOf(square), rankOf(square));
  return `${file - files}/${rank - ranks}`;
}

/** What makes the untransformed `theirs` differ from `ours`: nothing, if the diagrams are identical. */
export function differences(ours: NormalForm, theirs: NormalForm): string[] {
  const isShifted = ours.files !== theirs.files || ours.ranks !== theirs.ranks;
  return [ours.view.name, isShifted && 'shifted', ours.view.recoloured && 'colours exchanged'].filter(
    (difference) => typeof difference === 'string',
  );
}
