import { opponentOf, PAWN, pieceOf, type SideCode } from '../board/man.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { Diagram } from '../problem/problem.js';
import { isPosition } from '../problem/stipulation.js';
import { ORTHODOX_SYMBOLS } from '../rules/army.js';
import type { Game } from '../rules/game.js';
import { materialOf } from './material.js';
import { type Retraction, retractionsOf } from './retractions.js';

/** How many single moves are taken back, and how many positions one question may visit. */
const DEPTH = 4;
const MAX_POSITIONS = 2000;

/** Only orthodox chess, with both kings, has a past that can be asked about. A proof game states its own. */
export function isOrthodoxSetting({ men, stipulation, conditions, ownPieces = [] }: Diagram): boolean {
  const isPlain = men.every(
    ({ colour, piece, attributes }) => colour !== 'neutral' && ORTHODOX_SYMBOLS.includes(piece) && !attributes?.length,
  );
  const kings = men.filter(({ piece }) => piece === 'K').length;
  const redefines = ownPieces.some(({ symbol }) => ORTHODOX_SYMBOLS.includes(symbol));
  return isPlain && kings === 2 && conditions.length === 0 && !redefines && !isPosition(stipulation.goal);
}

export interface Question {
  readonly depth?: number;
  /** The squares of men that have never moved. */
  readonly unmoved?: readonly Square[];
  /** Which moves may have been the last. */
  readonly last?: (retraction: Retraction) => boolean;
}

/**
 * Whether a position can have come about by a move of `side`, and by legal moves before it.
 * Only `false` is a proof: the answer is `true` also where the work ran out.
 */
export function hasPast(game: Game, side: SideCode, question: Question = {}): boolean {
  const { position } = game;
  let left = MAX_POSITIONS;

  const addsUp = (unmoved: readonly Square[]) => materialOf(position.cells, unmoved).illegal.length === 0;

  function isLegalBefore({ from, to, rook }: Retraction, side: SideCode): boolean {
    const isAttacked = (square: Square) => game.attackerOf(square, opponentOf(side)) !== NO_SQUARE;
    return (
      !game.inCheck(opponentOf(side)) && (rook === undefined || !(isAttacked(from) || isAttacked((from + to) / 2)))
    );
  }

  function retract(side: SideCode, depth: number, unmoved: readonly Square[], last?: Question['last']): boolean {
    if (--left < 0 || depth === 0) return true;
    for (const retraction of retractionsOf(game, side)) {
      const { from, before, rook, doubleStep } = retraction;
      if (before.some(([square]) => unmoved.includes(square)) || (last && !last(retraction))) continue;
      // An officer's move without capture leaves the count of men and captures as it is.
      const isIdle = before.length === 2 && before[0][1] === 0 && pieceOf(before[1][1]) !== PAWN;
      const start = position.journalLength;
      for (const [square, man] of before) position.put(square, man);
      const stayed = rook === undefined ? unmoved : [...unmoved, from, rook];
      const earlier = doubleStep && ((step: Retraction) => step.from === doubleStep[0] && step.to === doubleStep[1]);
      const found =
        isLegalBefore(retraction, side) &&
        (isIdle || addsUp(stayed)) &&
        retract(opponentOf(side), depth - 1, stayed, earlier);
      position.rewind(start);
      if (found) return true;
    }
    return false;
  }

  const { depth = DEPTH, unmoved = [], last } = question;
  return !game.inCheck(side) && addsUp(unmoved) && retract(side, depth, unmoved, last);
}
