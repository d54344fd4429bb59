import {
  ADDS_EFFECTS,
  Bitboard,
  type Condition,
  changeColour,
  type Game,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type SideCode,
  type Squares,
  sideOf,
} from '../../kit/index.js';
import { checksDirectly, dependingOnCheck, onMover } from './mover.js';

const changed = new Bitboard();
const mover = new Bitboard();

/** Every man changes colour, once, that is attacked or guarded by one of `men` that gives check. They act in turn, from a1. */
function recolourAround(game: Game, side: SideCode, men: Squares): void {
  const { occupied, kings } = game.position;
  if (kings[opponentOf(side)] === NO_SQUARE) return;
  changed.clear();
  for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
    if (!checksDirectly(game, side, from)) continue;
    for (let square = occupied.first(); square !== NO_SQUARE; square = occupied.after(square)) {
      if (square === from || changed.has(square) || !game.attacks(side, from, square)) continue;
      changeColour(game, square);
      changed.add(square);
    }
  }
}

export const masand: Condition = {
  name: 'Masand',
  definition:
    'When the man that moves gives check itself, every man that it attacks or guards changes colour, except kings.',
  family: 'Masand',
  create: () => ({
    promises: ORTHODOX,
    exceptions: { checks: 'recolour' },
    changes: { recolours: true },
    effects: {
      aftermath: dependingOnCheck(
        onMover((game, square, _man, move) =>
          recolourAround(game, sideOf(move), mover.only(square).and(game.position.men[sideOf(move)])),
        ),
      ),
    },
  }),
};

export const masandGeneralised: Condition = {
  name: 'MasandGeneralised',
  definition: 'As Masand, for every man that checks after the move, so also in a discovered check.',
  family: 'Masand',
  create: () => ({
    promises: ADDS_EFFECTS,
    changes: { recolours: true },
    effects: {
      aftermath: dependingOnCheck((game, move) => {
        recolourAround(game, sideOf(move), game.position.men[sideOf(move)]);
        return true;
      }),
    },
  }),
};
