import {
  type Asks,
  BLACK,
  type Condition,
  choiceOf,
  EVERYWHERE,
  type Game,
  InputError,
  type ManCode,
  NO_SQUARE,
  opponentOf,
  type Rule,
  type SideCode,
  type Square,
  toOf,
  WHITE,
} from '../../kit/index.js';
import { REDEFINES_CHECK } from './reversed-checks.js';

/** Whether the king, who has been lifted, would be in check on a square by the usual rule. */
function isGuarded(game: Game, side: SideCode, king: ManCode, square: Square, attacked: Asks): boolean {
  const { position, rules } = game;
  if (rules.checkers.length === 0 && rules.checkTests.length === 1)
    return game.attackerOf(square, opponentOf(side)) !== NO_SQUARE;
  const start = position.journalLength;
  position.put(square, king);
  const guarded = attacked(side);
  position.rewind(start);
  return guarded;
}

/** An `inCheck` hook: a king is in check when he has as many flights as `needed` says. */
function checkByFlights(needed: (game: Game, side: SideCode, attacked: Asks) => number): Rule['inCheck'] {
  // While the flights are being counted, check has its usual meaning.
  let counting = false;
  return (game, side, inner) => {
    if (counting) return inner(side);
    const { moves, position } = game;
    const from = position.kings[side];
    if (from === NO_SQUARE) return false;
    const king = position.cells[from];
    const start = moves.length;
    const lifted = position.journalLength;
    counting = true;
    let missing = needed(game, side, inner);
    // As in Popeye, no rule that forbids a step takes the flight away.
    if (missing > 0) game.generator.addWalk(side, from, EVERYWHERE);
    position.put(from, 0);
    for (let index = start; missing > 0 && index + missing <= moves.length; index++) {
      const step = moves.codes[index];
      if (choiceOf(step) === 0 && !isGuarded(game, side, king, toOf(step), inner)) missing--;
    }
    position.rewind(lifted);
    moves.length = start;
    counting = false;
    return missing === 0;
  };
}

function numberIn(name: string, parameters: readonly string[]): number {
  if (parameters.length > 1) throw new InputError(`${name} takes one number, which holds for both sides`);
  return Number(parameters[0] ?? 0);
}

export const sat: Condition = {
  name: 'SAT',
  definition:
    'A king is in check when he has a flight: a square to which he could go without being attacked. An attack is no check, and kings are never captured. A number says how many flights he may have without being in check, and his own square then counts as one unless it is attacked.',
  parameters: { numbers: true },
  create({ parameters, company }) {
    const allowed = numberIn('SAT', parameters);
    if (company.some(({ condition }) => condition === strictSat)) return { promises: REDEFINES_CHECK };
    const inCheck = checkByFlights((_game, side, attacked) => (allowed > 0 && !attacked(side) ? allowed : allowed + 1));
    return { promises: REDEFINES_CHECK, inCheck };
  },
};

export const strictSat: Condition = {
  name: 'StrictSAT',
  definition:
    'As SAT, but once a king has been attacked, his own square counts as a flight whenever it is not attacked. A number says how many flights he may have without being in check.',
  parameters: { numbers: true },
  create({ parameters, reserveCells }) {
    const flights = numberIn('StrictSAT', parameters) + 1;
    const wasAttacked = reserveCells(2);
    const noteAttacks = (game: Game) => {
      const { position } = game;
      for (let side = WHITE; side <= BLACK; side++) {
        const king = position.kings[side];
        if (position.cells[wasAttacked + side] || king === NO_SQUARE) continue;
        if (game.attackerOf(king, opponentOf(side)) !== NO_SQUARE) position.remember(wasAttacked + side, 1);
      }
      return true;
    };
    return {
      promises: { ...REDEFINES_CHECK, plainQuietMoves: false, plainCaptures: false },
      changes: {},
      prepare: noteAttacks,
      effects: { lastColourChange: noteAttacks },
      inCheck: checkByFlights(({ position }, side, attacked) =>
        position.cells[wasAttacked + side] && !attacked(side) ? flights - 1 : flights,
      ),
    };
  },
};
