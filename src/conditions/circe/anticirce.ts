import {
  type Condition,
  checksByTrial,
  colourOf,
  fromOf,
  type Game,
  isCapture,
  isNeutral,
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
import { joined } from './joined.js';
import { Rebirth } from './rebirth.js';
import { parseVariant, WITH_OPTIONS } from './variant.js';

/**
 * Takes a capturer from `stood` to its rebirth square, which is reckoned from the square of the capture, or else off
 * the board. `mover` is the side that captured. Says whether the move may be played.
 */
export function sendBack(game: Game, rebirth: Rebirth, move: MoveCode, stood: Square, mover: SideCode): boolean {
  const { position, victim } = game;
  const { couscous, place, ownSquare, time } = rebirth.variant;
  const capturer = position.cells[stood];
  const side = isNeutral(capturer) ? mover : colourOf(capturer) - 1;
  const man = rebirth.reborn(capturer, victim, true);
  const start = position.journalLength;
  // Only in Calvet is the capturer's own square among those to choose from.
  if (rebirth.chosen && ownSquare !== 'Cheylan') position.put(stood, 0);
  const square = rebirth.square(
    game,
    move,
    couscous ? victim : man,
    time || rebirth.chosen ? stood : victimOf(move),
    couscous || place === 'Take&Make' ? opponentOf(side) : side,
    couscous ? victimOf(move) : time ? stood : fromOf(move),
  );
  position.rewind(start);
  if (square === stood ? ownSquare === 'Cheylan' : !rebirth.hasRoom(game, square)) {
    position.put(stood, 0);
    if (stood === game.moverSquare) game.moverSquare = NO_SQUARE;
    return (square === NO_SQUARE || !rebirth.displaces) && rebirth.mayBeLost(game, man, side, square);
  }
  if (square !== stood && rebirth.isSuicide(game, move, square)) return false;
  const occupant = square === stood ? 0 : rebirth.clear(game, square);
  if (man !== capturer) position.put(stood, man);
  game.shift(stood, square);
  if (!rebirth.settle(game, square, side)) return false;
  rebirth.stack(game, square, occupant);
  if (stood === game.moverSquare)
    game.moverSquare = occupant !== 0 && rebirth.variant.occupied === 'Volcanic' ? NO_SQUARE : square;
  return true;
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
        if (position.cells[stood] === 0)
          return rebirth.hasRoom(game, rebirth.square(game, move, 0, stood, side, stood));
        const { moverSquare } = game;
        const isLegal = sendBack(game, rebirth, move, stood, side);
        game.moverSquare = moverSquare;
        return isLegal;
      },
    },
  };
}

function immediate(rebirth: Rebirth): Rule {
  const { homes, fixed, variant } = rebirth;
  const { couscous, clone, change, occupied, april } = variant;
  const landings = (piece: number, side: SideCode) =>
    fixed && !couscous && !april ? SQUARES.map((square) => homes.fixed(withPiece(0, piece), square, side)) : SQUARES;
  const ofPawn: Rule['offersChoice'] = (game, move) =>
    game.army.isPawn(game.position.cells[fromOf(move)]) && isCapture(game, move);
  return {
    promises: {
      ...ORTHODOX,
      checkNeedsAttack: occupied !== 'Assassin',
      attackGivesCheck: false,
      plainCaptures: false,
      freeCaptures: false,
    },
    upheaval: rebirth.onlyShifts ? { landings } : undefined,
    changes: { moverChanges: true, moverDeserts: variant.colour !== undefined, others: rebirth.displaces ? 4 : 0 },
    removesKings: (occupied === 'Relaxed' || variant.colour !== undefined) && variant.kings === 'RexInclusive',
    checks: occupied === 'Assassin' ? checksByAssassination() : checksByTrial,
    checksIndirectly: occupied === 'Assassin',
    offersChoice:
      rebirth.chosen || couscous || clone || change ? isCapture : !fixed || homes.mayPromote() ? ofPawn : undefined,
    effects: {
      capturerRebirth(game, move) {
        const stood = game.moverSquare;
        if (game.victim === 0 || stood === NO_SQUARE || !homes.concerns(game.position.cells[stood])) return true;
        return sendBack(game, rebirth, move, stood, sideOf(move));
      },
    },
  };
}

export const antiCirce: Condition = {
  name: 'AntiCirce',
  definition:
    'A capturer, the king too, goes straight to its Circe home square, and may capture or check only if that is free. It may capture on the home square itself (Calvet) unless the option is Cheylan. It takes the options of Circe.',
  ...WITH_OPTIONS,
  create(context) {
    const given = parseVariant('AntiCirce', context.parameters);
    const rebirth = new Rebirth(context, { kings: 'RexInclusive', occupied: 'Strict', ...given });
    return joined(given.time ? delayed(rebirth, context) : immediate(rebirth), rebirth.memory);
  },
};
