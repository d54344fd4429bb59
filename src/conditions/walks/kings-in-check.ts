import {
  forSides,
  type Game,
  isRoyal,
  lowestBit,
  NO_SQUARE,
  OBSERVING,
  opponentOf,
  type Rule,
  type SideCode,
  type Square,
  standingOf,
  userOf,
  walkingAs,
} from '../../kit/index.js';

/** Kings that take other walks while they are attacked. Sets of pieces have one bit for each. */
export class KingsInCheck {
  private readonly bound: readonly (boolean | undefined)[];
  /** While we ask what attacks a king, he has his own walk: else two kings would ask each other for ever. */
  private readonly asking = [false, false];

  constructor(sides: readonly SideCode[]) {
    this.bound = forSides(sides, true);
  }

  /** The pieces in whose manner the man on a square is attacked, if he is one of these kings. */
  attackersOf(game: Game, side: SideCode, king: Square): number {
    const { asking } = this;
    if (!this.bound[side] || asking[side] || !isRoyal(game.position.cells[king])) return 0;
    asking[side] = true;
    let pieces = 0;
    const enemies = game.position.men[opponentOf(side)];
    for (let from = enemies.first(); from !== NO_SQUARE; from = enemies.after(from)) {
      if (from !== king && game.attacks(opponentOf(side), from, king))
        pieces |= game.walker.sight(opponentOf(side), from, king);
    }
    asking[side] = false;
    return pieces;
  }

  /** An attacked king walks as some pieces, which by default are those that attack him. */
  walkingAs(keepsOwn: boolean, given = 0): Rule {
    return {
      promises: keepsOwn ? { attackGivesCheck: true, freeQuietMoves: true, freeCaptures: true } : {},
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
