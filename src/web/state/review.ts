import { computed, effect, signal } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import { boardOf, type Mark } from '../../diagram/board.js';
import type { PlacedMan } from '../../problem/man.js';
import type { Effect, Move } from '../../problem/move.js';
import { startOf } from '../../rules/start.js';
import type { Row } from './rows.js';
import { diagram } from './workbench.js';

/** The line that the board shows in place of the diagram, and how many of its moves are played. */
export const review = signal<{ readonly row: Row; readonly played: number } | undefined>(undefined);

export function endReview(): void {
  review.value = undefined;
}

effect(() => {
  diagram.value;
  endReview();
});

function afterEffect(men: readonly PlacedMan[], effect: Effect): readonly PlacedMan[] {
  const others = men.filter(({ square }) => square !== effect.square);
  if (effect.type === 'shift') return [...others, { ...effect.man, square: effect.to }];
  if (effect.type === 'change') return [...others, { ...effect.becomes, square: effect.square }];
  return effect.type === 'add' ? [...others, { ...effect.man, square: effect.square }] : others;
}

function marksOf({ from, to, effects }: Move): Mark[] {
  const arrivals = effects.flatMap((effect) => {
    if (effect.type === 'add') return effect.square;
    return effect.type === 'shift' && effect.phase !== 'movement' ? effect.to : [];
  });
  return [
    ...[from, to].map((square): Mark => ({ square, kind: 'move' })),
    ...arrivals.map((square): Mark => ({ square, kind: 'rebirth' })),
  ];
}

/** What the board shows. */
export const view = computed(() => {
  if (!review.value) return { ...boardOf(diagram.value, builtIn), marks: [] };
  const { row, played } = review.value;
  const moves = row.line.slice(0, played).map(({ move }) => move);
  const start = startOf(row.setting, builtIn);
  const board = boardOf(start, builtIn);
  return {
    ...board,
    men: moves.flatMap(({ effects }) => effects).reduce(afterEffect, start.men),
    imitators: moves.at(-1)?.imitators ?? board.imitators,
    marks: [
      ...moves.slice(-1).flatMap(marksOf),
      ...(row.squares ?? []).map((square): Mark => ({ square, kind: 'theme' })),
    ],
  };
});

/** Goes back or on by a move. From the diagram, it enters the first line. */
export function step(by: 1 | -1, rows: readonly Row[]): void {
  const { row, played } = review.value ?? { row: rows.at(0), played: 0 };
  if (!row || played + by < 0) endReview();
  else review.value = { row, played: Math.min(played + by, row.line.length) };
}

/** Goes to the line above or below, at the same move where that is possible. */
export function changeRow(by: 1 | -1, rows: readonly Row[]): void {
  const row = review.value ? rows[rows.findIndex(({ id }) => id === review.value?.row.id) + by] : rows.at(0);
  if (row)
    review.value = { row, played: Math.min(Math.max(review.value?.played ?? 0, row.first + 1), row.line.length) };
}
