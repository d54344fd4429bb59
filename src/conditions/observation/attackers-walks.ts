import {
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  isCapture,
  lowestBit,
  NO_SQUARE,
  OBSERVING,
  opponentOf,
  type SideCode,
  type Square,
  sideOf,
  standingOf,
  userOf,
  victimOf,
  walkingAs,
} from '../../kit/index.js';

/** One bit for each piece in whose manner an enemy attacks the man of `side` on a square. */
function attackingPieces({ position, walker }: Game, side: SideCode, square: Square): number {
  let pieces = 0;
  const enemy = opponentOf(side);
  const men = position.men[enemy];
  for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) pieces |= walker.sight(enemy, from, square);
  return pieces;
}

/** Whether the man on `from` could go to `target` by the walk of an enemy that attacks it. */
function goesAsAttacker(game: Game, side: SideCode, from: Square, target: Square, captures: boolean): boolean {
  for (let pieces = attackingPieces(game, side, from); pieces !== 0; pieces &= pieces - 1) {
    const walk = game.army.walkAs(lowestBit(pieces), side);
    if ((captures ? walk.captures : walk.moves).openRoute(from, target, game.position.occupied)) return true;
  }
  return false;
}

export const partialParalysis: Condition = {
  name: 'PartialParalysis',
  definition: 'A man loses those of its moves and checks that the walk of an enemy who attacks it could make as well.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    allowsMove: (game, move) =>
      !goesAsAttacker(game, sideOf(move), fromOf(move), victimOf(move), isCapture(game, move)),
    observes: (game, side, from, target) => !goesAsAttacker(game, side, from, target, true),
  }),
};

export const transmissionMenace: Condition = {
  name: 'TransmissionMenace',
  definition: 'A man may also move and attack as any enemy that attacks it. A walk so gained is not passed on.',
  create() {
    let asking = false;
    return {
      stance(game, stance, inner) {
        if (asking || stance & OBSERVING) return inner(stance);
        asking = true;
        let pieces = attackingPieces(game, userOf(stance), standingOf(stance));
        asking = false;
        let answer = inner(stance);
        for (; pieces !== 0; pieces &= pieces - 1) answer |= inner(walkingAs(stance, lowestBit(pieces)));
        return answer;
      },
    };
  },
};
