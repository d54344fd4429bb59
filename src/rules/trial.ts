import { Bitboard } from '../board/bitboard.js';
import { opponentOf, type SideCode } from '../board/man.js';
import { type MoveCode, sideOf } from '../board/move.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { GameView as Game } from './game-view.js';
import type { Rule } from './rule.js';

const target = new Bitboard();

/** Whether the man on `from` has a capture on `victim`, even of a king, that passes a test before it is played. */
export function someCapture(
  game: Game,
  side: SideCode,
  from: Square,
  victim: Square,
  test: (game: Game, capture: MoveCode) => boolean,
): boolean {
  const { moves, generator } = game;
  const { capturesKings } = generator;
  const start = moves.length;
  generator.capturesKings = true;
  game.addCaptures(side, from, target.only(victim), victim);
  generator.capturesKings = capturesKings;
  let found = false;
  for (let index = start; index < moves.length && !found; index++) found = test(game, moves.codes[index]);
  moves.length = start;
  return found;
}

function costsKing(game: Game, move: MoveCode): boolean {
  const costs =
    game.make(move) && game.position.kings[opponentOf(sideOf(move))] === NO_SQUARE && game.allowsPosition(move);
  game.undo();
  return costs;
}

/**
 * Whether the man on `from` could capture on `victim` with the loss of the other side's king. The capture has to be
 * possible under every effect and leave an allowed position, but may expose the capturer's own king.
 */
export const captureCostsKing = (game: Game, side: SideCode, from: Square, victim: Square): boolean =>
  someCapture(game, side, from, victim, costsKing);

/** A `checks` hook: an attack is a check only if the king could really be captured. */
export const checksByTrial: NonNullable<Rule['checks']> = (game, side, from, king, inner) =>
  inner(side, from, king) && captureCostsKing(game, side, from, king);
