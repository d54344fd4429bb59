import {
  type Condition,
  checksByTrial,
  isCapture,
  isRoyal,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type Rule,
  type RuleContext,
  sideOf,
  victimOf,
} from '../../kit/index.js';
import { awakened } from '../walks/normal-pawn.js';
import { checksByAssassination } from './assassin.js';
import { joined } from './joined.js';
import { Rebirth } from './rebirth.js';
import { parseVariant, type Variant, WITH_OPTIONS } from './variant.js';
import { type Fate, whenVictimIsDue } from './victims.js';

const returning =
  (rebirth: Rebirth): Fate =>
  (game, move, man, square, side, taken) => {
    if (rebirth.isSuicide(game, move, square)) return false;
    if (!rebirth.hasRoom(game, square) || !game.allowsRebirth(square))
      return isRoyal(man) || rebirth.mayBeLost(game, man, side, square);
    const occupant = rebirth.clear(game, square);
    game.position.put(square, man);
    if (!rebirth.settle(game, square, side)) return false;
    for (const follow of game.rules.afterRebirth) follow(game, square, taken);
    rebirth.stack(game, square, occupant);
    if (square === game.moverSquare && rebirth.variant.occupied !== 'Volcanic') game.moverSquare = NO_SQUARE;
    return true;
  };

/** Whether every capture leaves the victim a way to return, or to be lost. */
const forbidsNothing = ({ occupied, place }: Variant): boolean =>
  occupied !== 'Strict' && occupied !== 'Assassin' && place !== 'Take&Make' && place !== 'Cage';

function delayed({ variant }: Rebirth): Rule {
  const free = forbidsNothing(variant);
  const isNextMove = variant.time === 'LastMove';
  return {
    promises: { ...ORTHODOX, plainCaptures: false, freeQuietMoves: free || !isNextMove, freeCaptures: free },
  };
}

function immediate(rebirth: Rebirth): Rule {
  const { variant, homes, displaces } = rebirth;
  const { place, couscous, clone, change, colour, turn, april } = variant;
  const plain = rebirth.fixed && rebirth.onlyShifts && !couscous && !april;
  const inExchange = place === 'PWC' && !turn && !april;
  const rule: { -readonly [Key in keyof Rule]: Rule[Key] } = {
    promises: {
      ...ORTHODOX,
      plainCaptures: plain,
      tameCaptures: !colour && !displaces,
      freeCaptures: forbidsNothing(variant),
    },
    upheaval: rebirth.onlyShifts ? { victimReturns: inExchange ? 'inExchange' : 'anywhere' } : undefined,
  };
  if (plain) rule.rebirthSquare = (victim, square, capturer) => homes.fixed(victim, square, opponentOf(capturer));
  if (rebirth.chosen && place !== 'Cage' && !couscous && !clone && !change)
    rule.choosesOnce = ({ army, position }, move) => !army.isPawn(position.cells[victimOf(move)]);
  if (rebirth.chosen || couscous || clone || change)
    rule.offersChoice = (game, move) => isCapture(game, move) && homes.concerns(game.position.cells[victimOf(move)]);
  else if (!rebirth.fixed)
    rule.offersChoice = ({ army, position }, move) => army.isPawn(position.cells[victimOf(move)]);
  else if (homes.mayPromote()) {
    rule.offersChoice = (game, move) => {
      const victim = game.position.cells[victimOf(move)];
      const side = opponentOf(sideOf(move));
      return game.promotes(victim, side, homes.fixed(victim, victimOf(move), side));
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

export function circeVariant(variant: Variant): Variant {
  const { place, april } = variant;
  const isStrict = place === 'Take&Make' || (april && place !== 'Super' && place !== 'Cage');
  return { kings: 'RexExclusive', occupied: isStrict ? 'Strict' : 'Relaxed', ...variant };
}

function create(context: RuleContext): Rule {
  const variant = circeVariant(parseVariant('Circe', context.parameters));
  const rebirth = new Rebirth(context, variant);
  const kingsToo = variant.kings === 'RexInclusive';
  const rule = joined(
    variant.time ? delayed(rebirth) : immediate(rebirth),
    {
      changes:
        rebirth.onlyShifts && variant.time !== 'WaitCapture'
          ? undefined
          : { others: rebirth.displaces ? 4 : 1, moverChanges: rebirth.displaces },
    },
    whenVictimIsDue(context, rebirth, 'rebirth', returning(rebirth)),
    rebirth.memory,
  );
  if (variant.occupied === 'Assassin') {
    const promises = { checkNeedsAttack: false, attackGivesCheck: !kingsToo };
    const returnsHome = rebirth.fixed && !variant.time && !variant.couscous && !variant.clone && !variant.change;
    const checks = checksByAssassination(returnsHome ? rebirth.homes : undefined);
    return joined(rule, { promises, capturesKings: kingsToo, checks, checksIndirectly: true });
  }
  if (!kingsToo) return rule;
  return joined(rule, {
    promises: { attackGivesCheck: false },
    capturesKings: true,
    checks: kingChecks(rule, context),
  });
}

export const circe: Condition = {
  name: 'Circe',
  definition:
    'A captured man returns to its home square, or is lost if that is occupied. Rook, bishop and knight go to the home square of the colour on which they fell, a pawn to its second rank and a fairy piece to its promotion rank on that file. Options change who returns, as what, where and when.',
  ...WITH_OPTIONS,
  adaptPiece(piece, parameters) {
    const { time, place } = parseVariant('Circe', parameters);
    return time === 'LastMove' || place === 'Cage' ? awakened(piece) : piece;
  },
  create,
};
