import {
  type Condition,
  checksByTrial,
  type Game,
  isCapture,
  isRoyal,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  sideOf,
  victimOf,
} from '../../kit/index.js';
import { awakened } from '../walks/normal-pawn.js';
import { checksByAssassination } from './assassin.js';
import { Origins } from './origins.js';
import { Rebirth } from './rebirth.js';
import { OPTIONS, parseVariant, type Variant } from './variant.js';

/** Brings back a victim that stood on `stood` and belongs to `side`. Says whether the move may be played. */
function bringBack(
  game: Game,
  rebirth: Rebirth,
  move: MoveCode,
  victim: ManCode,
  stood: Square,
  side: SideCode,
  origins?: Origins,
  origin = NO_SQUARE,
): boolean {
  const { position, moverSquare } = game;
  const { manner, occupied } = rebirth.variant;
  const capturer = manner !== 'Couscous' || moverSquare === NO_SQUARE ? game.mover : position.cells[moverSquare];
  const man = rebirth.reborn(victim, capturer, false);
  let square = origin;
  if (manner === 'Couscous') square = rebirth.square(game, move, capturer, stood, opponentOf(side));
  else if (!origins) square = rebirth.square(game, move, man, stood, side);
  if (rebirth.isSuicide(game, move, square)) return false;
  if (!rebirth.clear(game, square)) return occupied !== 'Strict' || isRoyal(victim);
  position.put(square, man);
  origins?.note(game, square, origin);
  rebirth.settle(game, square, side);
  return true;
}

/** The victim waits in two cells, and returns after the next move. */
function delayed(rebirth: Rebirth, context: RuleContext, returns: (victim: ManCode) => boolean): Rule {
  const waiting = context.reserveCells(2);
  const wait = ({ position }: Game, victim: ManCode, where: number) => {
    position.remember(waiting, victim);
    position.remember(waiting + 1, victim && where);
  };
  return {
    promises: { ...ORTHODOX, plainQuietMoves: false, plainCaptures: false, freeQuietMoves: false, freeCaptures: false },
    offersChoice: ({ position, army }) =>
      position.cells[waiting] !== 0 &&
      (rebirth.variant.manner === 'Clone' || army.isPawn(rebirth.reborn(position.cells[waiting], 0, false))),
    pass: (game) => wait(game, 0, 0),
    effects: {
      rebirth(game, move) {
        const victim = game.position.cells[waiting];
        const where = game.position.cells[waiting + 1];
        wait(game, returns(game.victim) ? game.victim : 0, victimOf(move) | (opponentOf(sideOf(move)) << 6));
        return victim === 0 || bringBack(game, rebirth, move, victim, where & 63, where >> 6);
      },
    },
  };
}

function immediate(rebirth: Rebirth, context: RuleContext, returns: (victim: ManCode) => boolean): Rule {
  const { place, manner, change, colour, occupied, turn } = rebirth.variant;
  const origins = place === 'Diagram' ? new Origins(context) : undefined;
  const plain = rebirth.fixed && !manner && !change && !colour && occupied !== 'Assassin';
  const rule: Rule = {
    promises: {
      ...ORTHODOX,
      plainQuietMoves: !origins,
      plainCaptures: plain,
      tameCaptures: !colour && occupied !== 'Assassin',
      freeCaptures: occupied === 'Relaxed',
    },
    upheaval: rebirth.onlyShifts ? { victimReturns: place === 'PWC' && !turn ? 'inExchange' : 'anywhere' } : undefined,
    prepare: (game) => origins?.prepare(game),
    effects: {
      rebirth(game, move) {
        const { victim } = game;
        const origin = origins?.of(game, victimOf(move));
        origins?.follow(game, move);
        return (
          !returns(victim) ||
          bringBack(game, rebirth, move, victim, victimOf(move), opponentOf(sideOf(move)), origins, origin)
        );
      },
    },
  };
  if (plain) rule.rebirthSquare = (victim, square, capturer) => rebirth.home(victim, square, opponentOf(capturer));
  if (rebirth.chosen || manner || change) rule.offersChoice = isCapture;
  else if (!rebirth.fixed)
    rule.offersChoice = ({ army, position }, move) => army.isPawn(position.cells[victimOf(move)]);
  else if (rebirth.mayPromote()) {
    rule.offersChoice = (game, move) => {
      const victim = game.position.cells[victimOf(move)];
      return game.promotes(
        victim,
        opponentOf(sideOf(move)),
        rebirth.home(victim, victimOf(move), opponentOf(sideOf(move))),
      );
    };
  }
  return rule;
}

/** An attacked king is in check only if he could not be reborn. */
function kingChecks(rule: Rule, { company, army }: RuleContext): Rule['checks'] {
  const { rebirthSquare } = rule;
  if (!rebirthSquare || company.length > 1 || army.overleaps) return checksByTrial;
  return ({ position }, side, from, king, inner) => {
    const home = rebirthSquare(position.cells[king], king, side);
    return home !== from && position.cells[home] !== 0 && inner(side, from, king);
  };
}

function circeVariant(parameters: readonly string[]): Variant {
  const variant = parseVariant('Circe', parameters);
  return { kings: 'RexExclusive', occupied: variant.place === 'Take&Make' ? 'Strict' : 'Relaxed', ...variant };
}

function create(context: RuleContext): Rule {
  const variant = circeVariant(context.parameters);
  const rebirth = new Rebirth(context.army, variant);
  const kingsToo = variant.kings === 'RexInclusive';
  const returns = (victim: ManCode) => victim !== 0 && (kingsToo || !isRoyal(victim));
  const rule = (variant.time ? delayed : immediate)(rebirth, context, returns);
  if (variant.occupied === 'Assassin') {
    const promises = { ...rule.promises, checkNeedsAttack: false, attackGivesCheck: !kingsToo };
    return { ...rule, promises, capturesKings: kingsToo, checks: checksByAssassination };
  }
  if (!kingsToo) return rule;
  const promises = { ...rule.promises, attackGivesCheck: false };
  return { ...rule, promises, capturesKings: true, checks: kingChecks(rule, context) };
}

export const circe: Condition = {
  name: 'Circe',
  definition:
    'A captured man returns to its home square, or is lost if that is occupied. Rook, bishop and knight go to the home square of the colour on which they fell, a pawn to its second rank and a fairy piece to its promotion rank on that file. Options change who returns, as what, where and when.',
  parameters: OPTIONS,
  adaptPiece: (piece, parameters) => (circeVariant(parameters).time ? awakened(piece) : piece),
  create,
};
