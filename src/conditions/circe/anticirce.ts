import {
  type Condition,
  checksByTrial,
  fromOf,
  type Game,
  isCapture,
  isRoyal,
  type MoveCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type Rule,
  type RuleContext,
  type SideCode,
  SQUARES,
  type Square,
  sideOf,
  victimOf,
  withPiece,
} from '../../kit/index.js';
import { checksByAssassination } from './assassin.js';
import { Origins } from './origins.js';
import { Rebirth } from './rebirth.js';
import { OPTIONS, parseVariant } from './variant.js';

/**
 * Takes a capturer of `side` from `stood` to its rebirth square, which is reckoned from the square of the capture.
 * Returns where it lands, or NO_SQUARE if it cannot.
 */
export function sendBack(
  game: Game,
  rebirth: Rebirth,
  move: MoveCode,
  stood: Square,
  side: SideCode,
  origin?: Square,
): Square {
  const { position, victim } = game;
  const { manner, place, ownSquare, time } = rebirth.variant;
  const capturer = position.cells[stood];
  const man = rebirth.reborn(capturer, victim, true);
  const start = position.journalLength;
  // Only in Calvet is the capturer's own square among those to choose from.
  if (rebirth.chosen && ownSquare !== 'Cheylan') position.put(stood, 0);
  const reversed = manner === 'Couscous' || place === 'Take&Make';
  const deciding = manner === 'Couscous' ? victim : man;
  const square =
    origin ??
    rebirth.square(
      game,
      move,
      deciding,
      time || rebirth.chosen ? stood : victimOf(move),
      reversed ? opponentOf(side) : side,
    );
  position.rewind(start);
  const hasRoom =
    square === stood ? ownSquare !== 'Cheylan' : !rebirth.isSuicide(game, move, square) && rebirth.clear(game, square);
  if (!hasRoom) return NO_SQUARE;
  if (man !== capturer) position.put(stood, man);
  game.shift(stood, square);
  rebirth.settle(game, square, side);
  return square;
}

/** The capturer's square waits in a cell, and it leaves after the next move. */
function delayed(rebirth: Rebirth, context: RuleContext): Rule {
  const waiting = context.reserveCells(1);
  const PRESENT = 128;
  return {
    promises: { checkNeedsAttack: true },
    checks: checksByTrial,
    offersChoice: ({ position }) => position.cells[waiting] !== 0,
    pass: ({ position }) => position.remember(waiting, 0),
    effects: {
      capturerRebirth(game, move) {
        const { position } = game;
        const where = position.cells[waiting];
        position.remember(waiting, game.victim && game.moverSquare | (sideOf(move) << 6) | PRESENT);
        const stood = where & 63;
        const side = (where >> 6) & 1;
        if (where === 0) return true;
        // The capturer has left its square only in the trial of a check.
        if (position.cells[stood] === 0) return rebirth.clear(game, rebirth.square(game, move, 0, stood, side));
        return sendBack(game, rebirth, move, stood, side) !== NO_SQUARE;
      },
    },
  };
}

function create(context: RuleContext): Rule {
  const variant = {
    kings: 'RexInclusive',
    occupied: 'Strict',
    ...parseVariant('AntiCirce', context.parameters),
  } as const;
  const rebirth = new Rebirth(context.army, variant);
  if (variant.time) return delayed(rebirth, context);
  const origins = variant.place === 'Diagram' ? new Origins(context) : undefined;
  const assassin = variant.occupied === 'Assassin';
  const { manner, change } = variant;
  const landings = (piece: number, side: SideCode) =>
    rebirth.fixed && !manner ? SQUARES.map((square) => rebirth.home(withPiece(0, piece), square, side)) : SQUARES;
  const rule: Rule = {
    promises: {
      ...ORTHODOX,
      checkNeedsAttack: !assassin,
      attackGivesCheck: false,
      plainQuietMoves: !origins,
      plainCaptures: false,
      freeCaptures: false,
    },
    upheaval: rebirth.onlyShifts ? { landings } : undefined,
    prepare: (game) => origins?.prepare(game),
    checks: assassin ? checksByAssassination : checksByTrial,
    effects: {
      capturerRebirth(game, move) {
        const stood = game.moverSquare;
        origins?.follow(game, move);
        if (game.victim === 0 || stood === NO_SQUARE) return true;
        if (variant.kings === 'RexExclusive' && isRoyal(game.position.cells[stood])) return true;
        const square = sendBack(game, rebirth, move, stood, sideOf(move), origins?.of(game, stood));
        game.moverSquare = square;
        if (square === NO_SQUARE) game.position.put(stood, 0);
        else origins?.carry(game, stood, square);
        return square !== NO_SQUARE || variant.occupied === 'Relaxed';
      },
    },
  };
  if (rebirth.chosen || manner || change) rule.offersChoice = isCapture;
  else if (!rebirth.fixed || rebirth.mayPromote()) {
    rule.offersChoice = (game, move) => game.army.isPawn(game.position.cells[fromOf(move)]) && isCapture(game, move);
  }
  return rule;
}

export const antiCirce: Condition = {
  name: 'AntiCirce',
  definition:
    'A capturer, the king too, goes straight to its Circe home square, and may capture or check only if that is free. It may capture on the home square itself (Calvet) unless the option is Cheylan. It takes the options of Circe.',
  parameters: OPTIONS,
  create,
};
