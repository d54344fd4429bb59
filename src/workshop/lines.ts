import { opponentOf, type SideCode } from '../board/man.js';
import { fromOf, toOf } from '../board/move.js';
import { NO_SQUARE, type Square, shifted } from '../board/square.js';
import { lineShapeOf } from '../notation/line-shape.js';
import { numbersOf } from '../notation/write-line.js';
import { captureOf, makeLongMove } from '../notation/write-move.js';
import type { Effect, Move } from '../problem/move.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { describeLastMove, sideCode } from '../rules/describe.js';
import { goalRule } from '../rules/goal.js';
import { openSetting } from '../rules/open.js';
import type { Catalogue } from '../rules/rule.js';
import type { Alteration } from './alterations.js';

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

/**
 * A line as it runs after an alteration: shifted, or with one man setting out from elsewhere, or as another piece.
 * Absent if it would leave the board.
 */
export function adapted(line: MoveLine, alteration: Alteration): MoveLine | undefined {
  if (alteration.type === 'shift') {
    const shift = (square: Square) => shifted(square, alteration.files, alteration.ranks);
    const moves = line.map(({ from, to, effects, ...move }) => ({
      ...move,
      from: shift(from),
      to: shift(to),
      effects: effects.map((effect) => ({ ...effect, square: shift(effect.square) })),
    }));
    return moves.some(({ from, to }) => from === NO_SQUARE || to === NO_SQUARE) ? undefined : moves;
  }
  if (alteration.type !== 'move' && alteration.type !== 'replace') return line;
  let stands = alteration.man.square;
  return line.map((move) => {
    const isHis = move.from === stands;
    if (isHis || move.to === stands) stands = isHis && alteration.type === 'replace' ? move.to : NO_SQUARE;
    if (!isHis) return move;
    return alteration.type === 'replace' ? { ...move, man: alteration.by } : { ...move, from: alteration.to };
  });
}

/** A line in long notation, which no added man can make ambiguous. */
export function lineText(line: MoveLine, setting: Setting): string {
  const numbers = numbersOf(lineShapeOf(setting), line);
  return line.map((move, index) => numbers[index] + makeLongMove(bare(move))).join(' ');
}

/** Here alone a line that ends in the goal is a solution, whatever else could have been played. */
export function isProvedByReplay(setting: Setting): boolean {
  const { isCooperative, hasParries, ending } = turnsOf(setting);
  const { name } = setting.stipulation.goal;
  return isCooperative && !hasParries && ending === 'chosen' && (name === 'mate' || name === 'stalemate');
}

/**
 * A test of whether a line is legal in a setting and, if that can be proved by replay, solves it.
 * Where a move of the line has a capture, it must capture still; `uncaptured` lifts that.
 * Throws an InputError if the setting cannot be played from.
 */
export function replayerOf(setting: Setting, catalogue: Catalogue): (line: MoveLine) => boolean {
  const { game, starter } = openSetting(setting, catalogue);
  const { goal } = setting.stipulation;
  const { reached, exposesKing } = goalRule(game, goal);
  const isGoal = isProvedByReplay(setting) ? reached : () => true;
  const undoing = (holds: boolean) => {
    game.undo();
    return holds;
  };
  const holds = (line: MoveLine, index: number, toMove: SideCode): boolean => {
    if (index === line.length) return isGoal(game, opponentOf(toMove), goal);
    const move = line[index];
    const side = sideCode(move.side);
    if (side !== toMove) {
      if (game.inCheck(toMove)) return false;
      game.pass();
      return undoing(holds(line, index, side));
    }
    const text = makeLongMove(bare(move));
    const isNamed = () =>
      (game.victim !== 0 || !captureOf(move)) && makeLongMove(bare(describeLastMove(game))) === text;
    return game.moves
      .take(game.generate(side))
      .filter((code) => fromOf(code) === move.from && toOf(code) === move.to)
      .some((code) => game.play(code) && undoing(isNamed() && holds(line, index + 1, opponentOf(side))));
  };
  // The move that gives a double mate need not be legal, so it is left to the search.
  return (line) => holds(exposesKing ? line.slice(0, -1) : line, 0, starter);
}
