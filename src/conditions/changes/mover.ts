import {
  belongsTo,
  changeColour,
  type EffectHook,
  type Game,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  opponentOf,
  pieceOf,
  type SideCode,
  type Square,
  sideOf,
  withPiece,
} from '../../kit/index.js';

/** An effect on the man that has moved, unless it has left the board. */
export function onMover(change: (game: Game, square: Square, man: ManCode, move: MoveCode) => unknown): EffectHook {
  return (game, move) => {
    const { moverSquare, position } = game;
    if (moverSquare !== NO_SQUARE) change(game, moverSquare, position.cells[moverSquare], move);
    return true;
  };
}

/** Gives the man on a square the walk of another piece, if there is one. A rook at home may then castle. */
export function become(game: Game, square: Square, piece: number | undefined): void {
  const man = game.position.cells[square];
  if (piece === undefined || piece === pieceOf(man)) return;
  game.position.put(square, withPiece(man, piece));
  game.renewCastlingRight(square);
}

/** The man that has moved changes colour, unless another rule has just given it to the other side. */
export const desert = (game: Game, square: Square, flips = 0): boolean =>
  belongsTo(game.position.cells[square], sideOf(game.lastMove)) && changeColour(game, square, flips);

let isAskingForCheck = false;

/** An effect that depends on a check is left out of the capture by which that check is tried, or the two would never end. */
export const dependingOnCheck =
  (effect: EffectHook): EffectHook =>
  (game, move) =>
    isAskingForCheck || effect(game, move);

/** Whether a man checks by attacking the king, and not only by a threat to assassinate him or the like. */
export function checksDirectly(game: Game, side: SideCode, from: Square): boolean {
  const king = game.position.kings[opponentOf(side)];
  if (king === NO_SQUARE || !game.attacks(side, from, king)) return false;
  isAskingForCheck = true;
  try {
    return game.givesCheck(side, from, king);
  } finally {
    isAskingForCheck = false;
  }
}
