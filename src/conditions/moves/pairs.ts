import {
  type Game,
  type MoveKind,
  moveCode,
  ownStance,
  pieceOf,
  QUIETLY,
  type SideCode,
  type Square,
} from '../../kit/index.js';

/** Pushes a move of two men, in which the one on `from` goes to `to`, unless a rule such as a grid bars that way. */
export function addPair(game: Game, kind: MoveKind, side: SideCode, from: Square, to: Square): void {
  const { walker, position } = game;
  const stance = ownStance(side, from, pieceOf(position.cells[from]), QUIETLY);
  if (walker.bent && !walker.allows(moveCode(side, from, to, to), stance)) return;
  game.moves.push(game.special.code(kind, moveCode(side, from, to, from)));
}
