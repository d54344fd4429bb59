import {
  bySide,
  forSides,
  type Game,
  isRoyal,
  lowestBit,
  NO_SQUARE,
  opponentOf,
  type Rule,
  type SideCode,
  type Square,
  standingOf,
  userOf,
  walkingAs,
} from '../../kit/index.js';

/** One bit for each piece in whose manner the king is attacked. */
function attackingPieces(game: Game, side: SideCode, king: Square): number {
  let pieces = 0;
  const enemies = game.position.men[opponentOf(side)];
  for (let from = enemies.first(); from !== NO_SQUARE; from = enemies.after(from)) {
    if (from !== king && game.attacks(opponentOf(side), from, king))
      pieces |= game.walker.sight(opponentOf(side), from, king);
  }
  return pieces;
}

function borrowingWalks(sides: readonly SideCode[], keepsOwn: boolean): Rule {
  const bound = forSides(sides, true);
  // While we ask what attacks a king, he has his own walk: else two kings would ask each other for ever.
  const asking = [false, false];
  return {
    promises: keepsOwn ? { attackGivesCheck: true, freeQuietMoves: true, freeCaptures: true } : {},
    stance(game, stance, inner) {
      const side = userOf(stance);
      const king = standingOf(stance);
      if (!bound[side] || asking[side] || !isRoyal(game.position.cells[king])) return inner(stance);
      asking[side] = true;
      let pieces = attackingPieces(game, side, king);
      asking[side] = false;
      let answer = keepsOwn || pieces === 0 ? inner(stance) : 0;
      for (; pieces; pieces &= pieces - 1) answer |= inner(walkingAs(stance, lowestBit(pieces)));
      return answer;
    },
  };
}

export const transmutedKings = bySide(
  { both: 'TransmutedKings', white: 'WhiteTransmutedKing', black: 'BlackTransmutedKing' },
  {
    definition: (who) => `${who} has a king that, while in check, moves and attacks only as the checking men do.`,
    create: (sides) => borrowingWalks(sides, false),
  },
);

export const reflectiveKings = bySide(
  { both: 'ReflectiveKings', white: 'WhiteReflectiveKing', black: 'BlackReflectiveKing' },
  {
    definition: (who) =>
      `${who} has a king that, while in check, moves and attacks as the checking men do, and as a king too.`,
    create: (sides) => borrowingWalks(sides, true),
  },
);
