import {
  belongsTo,
  FORBIDS_MOVES,
  forSides,
  type Game,
  isRoyal,
  KING,
  lowestBit,
  NO_SQUARE,
  OBSERVING,
  opponentOf,
  pieceOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  standingOf,
  undefinedTogether,
  userOf,
  walkingAs,
} from '../../kit/index.js';

/** As in Popeye, an attack that Koeko or Isardam voids changes no walk, and one that a rebirth voids does. */
const onlyInCheck = ({ rules }: Game): boolean => rules.positionFilters.length > 0 && !rules.capturesKings;

/** Kings that take other walks while they are attacked. Sets of pieces have one bit for each. */
export class KingsInCheck {
  private readonly bound: readonly (boolean | undefined)[];
  /** While we ask what attacks a king, he has his own walk: else two kings would ask each other for ever. */
  private readonly asking = [false, false];

  constructor(sides: readonly SideCode[], { diagram, army }: RuleContext) {
    const royals = diagram.men.map((man) => army.encode(man)).filter((man) => isRoyal(man) && pieceOf(man) !== KING);
    if (royals.some((man) => sides.some((side) => belongsTo(man, side))))
      throw undefinedTogether('A king that changes his walk in check', 'a royal man in his place');
    this.bound = forSides(sides, true);
  }

  /** The pieces in whose manner the man on a square is attacked, if he is one of these kings. */
  attackersOf(game: Game, side: SideCode, king: Square): number {
    const { asking } = this;
    if (!this.bound[side] || asking[side] || !isRoyal(game.position.cells[king])) return 0;
    asking[side] = true;
    let pieces = 0;
    const { position, walker } = game;
    const enemy = opponentOf(side);
    const enemies = position.men[enemy];
    const needsCheck = onlyInCheck(game);
    const near = walker.originsOf(enemy, king);
    for (let from = enemies.firstAmong(near); from !== NO_SQUARE; from = enemies.afterAmong(from, near)) {
      const manners = walker.sight(enemy, from, king);
      if (manners === 0) continue;
      if (needsCheck ? game.givesCheck(enemy, from, king) : game.attacks(enemy, from, king)) pieces |= manners;
    }
    asking[side] = false;
    return pieces;
  }

  /** An attacked king walks as some pieces, which by default are those that attack him. */
  walkingAs(keepsOwn: boolean, given = 0): Rule {
    return {
      promises: FORBIDS_MOVES,
      exceptions: { attackedKings: true, onlyInCheck },
      changes: { kingsStray: true },
      stance: (game, stance, inner) => {
        const attackers = stance & OBSERVING ? 0 : this.attackersOf(game, userOf(stance), standingOf(stance));
        if (attackers === 0) return inner(stance);
        let answer = keepsOwn ? inner(stance) : 0;
        for (let pieces = given || attackers; pieces; pieces &= pieces - 1)
          answer |= inner(walkingAs(stance, lowestBit(pieces)));
        return answer;
      },
    };
  }
}
