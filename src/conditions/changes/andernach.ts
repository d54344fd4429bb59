import { type Condition, changeColour, NO_SQUARE, ORTHODOX } from '../../kit/index.js';

export const andernach: Condition = {
  name: 'AndernachChess',
  definition: 'A man that captures changes colour. Kings and neutrals do not.',
  create: () => ({
    promises: { ...ORTHODOX, plainCaptures: false, tameCaptures: true },
    upheaval: { capturerDeserts: true },
    effects: {
      colourChange(game) {
        if (game.victim !== 0 && game.moverSquare !== NO_SQUARE) changeColour(game, game.moverSquare);
        return true;
      },
    },
  }),
};

export const antiAndernach: Condition = {
  name: 'AntiAndernachChess',
  definition: 'A man that moves without capture changes colour. Kings, neutrals and the rook in castling do not.',
  create: () => ({
    promises: { ...ORTHODOX, plainQuietMoves: false },
    effects: {
      colourChange(game) {
        if (game.victim === 0) changeColour(game, game.moverSquare);
        return true;
      },
    },
  }),
};
