import {
  CAPTURING,
  CASTLING_CELL,
  type Condition,
  type Game,
  isRoyal,
  KING,
  kingHome,
  type ManCode,
  NO_SQUARE,
  ORTHODOX,
  ownStance,
  pieceOf,
  QUIETLY,
  type Rule,
  type RuleContext,
  type Square,
  type Stance,
  standingOf,
  startingFrom,
  UNMOVED,
  userOf,
} from '../../kit/index.js';
import { Origins } from './origins.js';
import { Rebirth } from './rebirth.js';
import { OPTIONS, parseVariant, type Variant } from './variant.js';

/** For rules under which a man sets out from its home square: that square, or NO_SQUARE if another man is there. */
export function freeHomes(context: RuleContext, variant: Variant): Rule & { home(game: Game, stance: Stance): Square } {
  const rebirth = new Rebirth(context.army, variant);
  const origins = variant.place === 'Diagram' ? new Origins(context) : undefined;
  return {
    home(game, stance) {
      const { cells } = game.position;
      const from = standingOf(stance);
      const home = origins ? origins.of(game, from) : rebirth.home(cells[from], from, userOf(stance));
      return home === from || cells[home] === 0 ? home : NO_SQUARE;
    },
    ...(origins && {
      prepare: (game) => origins.prepare(game),
      effects: {
        aftermath(game, move) {
          origins.follow(game, move);
          return true;
        },
      },
    }),
  };
}

function create(context: RuleContext): Rule {
  const variant = parseVariant('MarsCirce', context.parameters);
  const { home, ...memory } = freeHomes(context, variant);
  const exempt = (man: ManCode) => variant.kings === 'RexExclusive' && isRoyal(man);
  return {
    ...memory,
    promises: {
      ...ORTHODOX,
      checkNeedsAttack: false,
      attackGivesCheck: false,
      plainQuietMoves: false,
      plainCaptures: false,
      freeCaptures: false,
    },
    stance(game, stance, inner) {
      if (exempt(game.position.cells[standingOf(stance)])) return inner(stance);
      const quiet = stance & QUIETLY ? inner(stance & ~CAPTURING) : 0;
      const origin = stance & CAPTURING ? home(game, stance) : NO_SQUARE;
      return origin === NO_SQUARE ? quiet : quiet | inner(startingFrom(stance & ~QUIETLY, origin));
    },
    // As in Popeye, a king castles from wherever he stands, if he could from his home square.
    generate(game, side, from, inner) {
      inner(side, from);
      const man = game.position.cells[from];
      if (pieceOf(man) !== KING || !isRoyal(man) || exempt(man) || game.position.cells[CASTLING_CELL] & UNMOVED[from])
        return;
      if (home(game, ownStance(side, from, KING, QUIETLY)) === kingHome(side))
        game.generator.addCastlingsFrom(side, from);
    },
  };
}

export const marsCirce: Condition = {
  name: 'MarsCirce',
  definition:
    'To capture or check, a man first goes to its Circe home square, which must be free, and captures from there. Other moves are as usual.',
  parameters: OPTIONS,
  create,
};
