import { NO_SQUARE } from '../board/square.js';
import { lineShapeOf } from '../notation/line-shape.js';
import { numbersOf } from '../notation/write-line.js';
import { makeLongMove } from '../notation/write-move.js';
import type { Effect, Move } from '../problem/move.js';
import type { Setting } from '../problem/problem.js';
import { type Alteration, applied, mappingOf, type OfBoard, type OfMan } from './alterations.js';

export type MoveLine = readonly Move[];

const isPromotion = ({ type, phase }: Effect): boolean => type === 'change' && phase === 'promotion';

/** What tells one move from another. Captures and rebirths are left to the rules, for an alteration may change them. */
export const bare = (move: Move): Move => ({
  ...move,
  effects: move.effects.filter(isPromotion),
  enPassant: false,
  via: undefined,
});

/** A line that may be played with or without its captures. */
export const uncaptured = (line: MoveLine): MoveLine => line.map(bare);

function withBoardAltered(line: MoveLine, alteration: OfBoard): MoveLine {
  const map = mappingOf(alteration);
  const moves = line.map((move) => ({
    ...move,
    from: map(move.from),
    to: map(move.to),
    effects: move.effects.map((effect) => ({ ...effect, square: map(effect.square) })),
  }));
  return moves.some(({ from, to }) => from === NO_SQUARE || to === NO_SQUARE) ? [] : moves;
}

function withMenAltered(line: MoveLine, alterations: readonly OfMan[]): MoveLine {
  const moves = [...line];
  for (const alteration of alterations) {
    if (alteration.type !== 'move' && alteration.type !== 'replace') continue;
    let stands = alteration.man.square;
    for (const [index, { from, to }] of line.entries()) {
      const isHis = from === stands;
      if (isHis || to === stands) stands = isHis && alteration.type === 'replace' ? to : NO_SQUARE;
      if (!isHis) continue;
      const change = alteration.type === 'move' ? { from: alteration.to } : { man: alteration.by };
      moves[index] = { ...moves[index], ...change };
    }
  }
  return moves;
}

/**
 * A line as it runs after some alterations: shifted, or with a man setting out from elsewhere, or as another piece.
 * Empty if it would leave the board.
 */
export const adapted = (line: MoveLine, alterations: readonly Alteration[]): MoveLine =>
  applied(line, alterations, { men: withMenAltered, board: withBoardAltered });

/** A line in long notation, which no added man can make ambiguous. */
export function lineText(line: MoveLine, setting: Setting): string {
  const numbers = numbersOf(lineShapeOf(setting), line);
  return line.map((move, index) => numbers[index] + makeLongMove(bare(move))).join(' ');
}
