import { lowest } from '../../board/bitboard.js';
import type { SideCode } from '../../board/man.js';
import { type MoveCode, NO_MOVE, toOf } from '../../board/move.js';
import { distance, fileOf, rankOf, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { EVERYWHERE } from '../../rules/generator.js';
import type { Accounts } from './accounts.js';
import type { Distances } from './distances.js';
import type { OnlyMove } from './only-move.js';
import type { Outlook } from './outlook.js';
import type { PawnCaptures } from './pawn-captures.js';
import type { Remedies } from './remedies.js';
import type { Sketch } from './sketch.js';

/** Finds a fault in a sketch, and lists its remedies. */
export interface Critic {
  /** False if it finds none. A fault may have no remedy. */
  objects(): boolean;
}

export interface Easel {
  readonly game: Game;
  readonly sketch: Sketch;
  readonly distances: Distances;
  readonly remedies: Remedies;
  readonly outlook: Outlook;
  readonly accounts: Accounts;
  readonly pawnCaptures: PawnCaptures;
  readonly onlyMove: OnlyMove | undefined;
  /** The side that is mated or stalemated. */
  readonly defender: SideCode;
}

const isInLine = (a: Square, b: Square, c: Square): boolean =>
  (fileOf(b) - fileOf(a)) * (rankOf(c) - rankOf(a)) === (fileOf(c) - fileOf(a)) * (rankOf(b) - rankOf(a));

/** The legal move of a man that is likely to have the fewest remedies: a short one, and one that no pin stops. */
export function escapeOf(game: Game, side: SideCode, from: Square): MoveCode {
  const { moves } = game;
  const king = game.position.kings[side];
  const start = moves.length;
  game.addMoves(side, from, EVERYWHERE);
  let best = NO_MOVE;
  let least = 16;
  for (let index = start; index < moves.length && least > 2; index++) {
    const to = toOf(moves.codes[index]);
    const weakness = 2 * distance(from, to) + (isInLine(king, from, to) ? 0 : 1);
    if (weakness >= least || !game.isLegal(moves.codes[index])) continue;
    best = moves.codes[index];
    least = weakness;
  }
  moves.length = start;
  return best;
}

/** Objects unless the defender is mate. The king's flights come first. */
export function objectsToMate({ game, remedies, defender }: Easel): boolean {
  if (!game.inCheck(defender)) {
    remedies.attack(defender);
    return true;
  }
  const king = game.position.kings[defender];
  let parry = escapeOf(game, defender, king);
  for (let half = 0; half < 2; half++) {
    for (let men = game.position.sets[2 * defender + half]; men && parry === NO_MOVE; men &= men - 1) {
      if (lowest(men, half) !== king) parry = escapeOf(game, defender, lowest(men, half));
    }
  }
  if (parry !== NO_MOVE) remedies.prevent(parry, false);
  return parry !== NO_MOVE;
}
