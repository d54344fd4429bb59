import { type Condition, fromOf, type Game, HOLE, NO_SQUARE, type Square, withHoles } from '../../kit/index.js';

function sink({ position }: Game, square: Square): void {
  if (position.cells[square] === 0) position.put(square, HOLE);
}

export const haan: Condition = {
  name: 'HaanerChess',
  definition: 'The square that a man leaves becomes a hole, which no man may enter or cross.',
  create({ army }) {
    const holes = withHoles(army);
    return {
      ...holes,
      promises: {
        ...holes.promises,
        plainQuietMoves: false,
        tameQuietMoves: true,
        plainCaptures: false,
        tameCaptures: true,
      },
      // Some hoppers take a hole for a hurdle.
      changes: army.hops ? undefined : {},
      effects: {
        reprisal(game, move) {
          sink(game, fromOf(move));
          const partner = game.special.partnerFrom(move);
          if (partner !== NO_SQUARE) sink(game, partner);
          return true;
        },
      },
    };
  },
};
