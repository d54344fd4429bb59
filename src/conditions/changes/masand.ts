import {
  ADDS_EFFECTS,
  Bitboard,
  type Condition,
  changeColour,
  type EffectHook,
  NO_SQUARE,
  opponentOf,
  sideOf,
} from '../../kit/index.js';

const attacked = new Bitboard();

const recolour: EffectHook = (game, move) => {
  const { position, moverSquare } = game;
  const side = sideOf(move);
  const king = position.kings[opponentOf(side)];
  if (king === NO_SQUARE || moverSquare === NO_SQUARE || !game.attacks(side, moverSquare, king)) return true;
  attacked.clear();
  const men = position.occupied;
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (square !== moverSquare && game.attacks(side, moverSquare, square)) attacked.add(square);
  }
  for (let square = attacked.first(); square !== NO_SQUARE; square = attacked.after(square)) changeColour(game, square);
  return true;
};

export const masand: Condition = {
  name: 'Masand',
  definition:
    'When the man that moves gives check itself, every man that it attacks or guards changes colour, except kings.',
  create: () => ({ promises: ADDS_EFFECTS, effects: { aftermath: recolour } }),
};
