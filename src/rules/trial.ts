import { Bitboard } from '../board/bitboard.js';
import { opponentOf, type SideCode } from '../board/man.js';

import { NO_SQUARE, type Square } from '../board/square.js';
import type { GameView as Game } from './game-view.js';
import type { Rule } from './rule.js';

const target = new Bitboard();

/**
 * Whether the man on `from` could capture on `victim` with the loss of the other side's king. The capture has to be
 * possible under every effect and leave an allowed position, but may expose the capturer's own king.
 */
export function captureCostsKing(game: Game, side: SideCode, from: Square, victim: Square): boolean {
  const { moves, generator, position } = game;
  const { capturesKings } = generator;
  const start = moves.length;
  generator.capturesKings = true;
  game.addCaptures(side, from, target.only(victim), victim);
  generator.capturesKings = capturesKings;
  let costsKing = false;
  for (let index = start; index < moves.length && !costsKing; index++) {
    const move = moves.codes[index];
    costsKing = game.make(move) && position.kings[opponentOf(side)] === NO_SQUARE && game.allowsPosition(move);
    game.undo();
  }
  moves.length = start;
  return costsKing;
}

/** A `checks` hook: an attack is a check only if the king could really be captured. */
export const checksByTrial: NonNullable<Rule['checks']> = (game, side, from, king, inner) =>
  inner(side, from, king) && captureCostsKing(game, side, from, king);
