import {
  type Condition,
  type Game,
  type MoveCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  sideOf,
  someCapture,
} from '../../kit/index.js';

function takesKingSafely(game: Game, capture: MoveCode): boolean {
  const side = sideOf(capture);
  const isSafe = game.make(capture) && game.position.kings[opponentOf(side)] === NO_SQUARE && !game.inCheck(side);
  game.undo();
  return isSafe;
}

export const brunner: Condition = {
  name: 'BrunnerChess',
  definition: 'An attack on a king is a check only if taking him would not leave the capturer’s own king attacked.',
  create: () => ({
    promises: { ...ORTHODOX, attackGivesCheck: false },
    checks: (game, side, from, king, inner) =>
      inner(side, from, king) && someCapture(game, side, from, king, takesKingSafely),
  }),
};
