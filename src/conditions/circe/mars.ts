import {
  CAPTURING,
  CASTLING_CELL,
  type Condition,
  type Game,
  isRoyal,
  KING,
  kingHome,
  NO_SQUARE,
  ORTHODOX,
  pieceOf,
  QUIETLY,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  standingOf,
  startingFrom,
  UNMOVED,
  userOf,
  walkerOf,
} from '../../kit/index.js';
import { Homes } from './homes.js';
import { joined } from './joined.js';
import { parseVariant, WITH_OPTIONS } from './variant.js';

export function marsHomes(name: string, context: RuleContext): Homes {
  return new Homes(context, { kings: 'RexInclusive', ...parseVariant(name, context.parameters) });
}

/** For one use, `CAPTURING` or `QUIETLY`, a man sets out from its home square, which must be free. */
export function fromHome(homes: Homes, use: number): Rule['stance'] {
  const otherUse = (CAPTURING | QUIETLY) & ~use;
  return (game, stance, inner) => {
    const from = standingOf(stance);
    if (!homes.concerns(game.position.cells[from])) return inner(stance);
    const usual = stance & otherUse ? inner(stance & ~use) : 0;
    const home = stance & use ? homes.free(game, from, userOf(stance), walkerOf(stance)) : NO_SQUARE;
    return home === NO_SQUARE ? usual : usual | inner(startingFrom(stance & ~otherUse, home));
  };
}

/** Whether the man on a square is a king whose home is the usual one, and free. */
export function setsOutFromKingHome(game: Game, homes: Homes, side: SideCode, square: Square): boolean {
  const man = game.position.cells[square];
  return (
    pieceOf(man) === KING && isRoyal(man) && homes.concerns(man) && homes.free(game, square, side) === kingHome(side)
  );
}

function create(context: RuleContext): Rule {
  const homes = marsHomes('MarsCirce', context);
  const rule: Rule = {
    promises: {
      ...ORTHODOX,
      checkNeedsAttack: false,
      attackGivesCheck: false,
      plainQuietMoves: false,
      plainCaptures: false,
      freeCaptures: false,
    },
    stance: fromHome(homes, CAPTURING),
    // As in Popeye, a king castles from wherever he stands, if he could from his home square.
    generate(game, side, from, inner) {
      inner(side, from);
      const hasMoved = !(game.position.cells[CASTLING_CELL] & UNMOVED[from]);
      if (hasMoved && setsOutFromKingHome(game, homes, side, from)) game.generator.addCastlingsFrom(side, from);
    },
  };
  return joined(rule, homes.memory);
}

export const marsCirce: Condition = {
  name: 'MarsCirce',
  definition:
    'To capture or check, a man first goes to its Circe home square, which must be free, and captures from there. Other moves are as usual.',
  ...WITH_OPTIONS,
  create,
};
