import {
  BLACK,
  belongsTo,
  CASTLING_CELL,
  type Game,
  KING,
  kingHome,
  type Piece,
  pieceOf,
  type Rule,
  type RuleContext,
  UNMOVED,
  WHITE,
} from '../../kit/index.js';

/** An `adaptPiece` hook: the king is a man like any other, so a side may have several and pawns promote to him. */
export function withoutRoyalty(piece: Piece): Piece {
  const { symbol, pawn, royal } = piece;
  // The marine pawn's king is the poseidon.
  if (symbol === 'MP' && pawn?.officers) return { ...piece, pawn: { ...pawn, officers: [...pawn.officers, 'PO'] } };
  return royal ? { ...piece, royal: false } : piece;
}

/** Lets each king that stands at home in the diagram castle, unless the problem says that he has moved. */
export function grantCastling({ position }: Game, { diagram }: RuleContext, marks = 0): void {
  for (const side of [WHITE, BLACK]) {
    const home = kingHome(side);
    const man = position.cells[home];
    const isKing = belongsTo(man, side) && pieceOf(man) === KING && (man & marks) === marks;
    if (isKing && !diagram.options.noCastling?.includes(home))
      position.remember(CASTLING_CELL, position.cells[CASTLING_CELL] | UNMOVED[home]);
  }
}

/** What a game needs in which no king is royal, though he may castle. */
export function commonKings(context: RuleContext): Rule {
  return {
    needsNoKings: true,
    prepare: (game) => grantCastling(game, context),
    generate(game, side, from, inner, targets) {
      inner(side, from, targets);
      game.generator.addCastlings(side, from);
    },
  };
}
