import {
  ADDS_EFFECTS,
  Bitboard,
  type Condition,
  changeColour,
  type Game,
  NO_SQUARE,
  opponentOf,
  type SideCode,
  type Square,
  sideOf,
} from '../../kit/index.js';
import { onMover } from './mover.js';

const attacked = new Bitboard();

function checksFrom(game: Game, side: SideCode, from: Square): boolean {
  const king = game.position.kings[opponentOf(side)];
  return king !== NO_SQUARE && game.attacks(side, from, king);
}

function recolourAround(game: Game, side: SideCode, checker: Square): void {
  attacked.clear();
  const men = game.position.occupied;
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (square !== checker && game.attacks(side, checker, square)) attacked.add(square);
  }
  for (let square = attacked.first(); square !== NO_SQUARE; square = attacked.after(square)) changeColour(game, square);
}

export const masand: Condition = {
  name: 'Masand',
  definition:
    'When the man that moves gives check itself, every man that it attacks or guards changes colour, except kings.',
  family: 'Masand',
  create: () => ({
    promises: ADDS_EFFECTS,
    effects: {
      aftermath: onMover((game, square, _man, move) => {
        if (checksFrom(game, sideOf(move), square)) recolourAround(game, sideOf(move), square);
      }),
    },
  }),
};

export const masandGeneralised: Condition = {
  name: 'MasandGeneralised',
  definition: 'As Masand, for every man that checks after the move, so also in a discovered check.',
  family: 'Masand',
  create() {
    const checkers = new Bitboard();
    return {
      promises: ADDS_EFFECTS,
      effects: {
        aftermath(game, move) {
          const side = sideOf(move);
          const men = game.position.men[side];
          checkers.clear();
          for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
            if (checksFrom(game, side, from)) checkers.add(from);
          }
          for (let from = checkers.first(); from !== NO_SQUARE; from = checkers.after(from))
            recolourAround(game, side, from);
          return true;
        },
      },
    };
  },
};
