import {
  ADDS_TAME_EFFECTS,
  Bitboard,
  type Condition,
  changeColour,
  type Game,
  NO_SQUARE,
  opponentOf,
  type SideCode,
  sideOf,
} from '../../kit/index.js';

export const colourMate: Condition = {
  name: '#C',
  definition:
    'When a move mates, the men that check change colour and play goes on. If that would put their own king in check they stay as they are, and the mate stands.',
  create() {
    const checkers = new Bitboard();
    // Whether a move mates is judged by the usual rule.
    let testing = false;

    function turnCheckers(game: Game, side: SideCode): void {
      const { position } = game;
      const men = position.men[side];
      checkers.clear();
      for (let from = men.first(); from !== NO_SQUARE; from = men.after(from))
        if (game.attacks(side, from, position.kings[opponentOf(side)])) checkers.add(from);
      const start = position.journalLength;
      for (let from = checkers.first(); from !== NO_SQUARE; from = checkers.after(from)) changeColour(game, from);
      if (game.inCheck(side)) position.rewind(start);
    }

    return {
      promises: ADDS_TAME_EFFECTS,
      changes: { recolours: true },
      effects: {
        aftermath(game, move) {
          const side = sideOf(move);
          if (testing || game.position.kings[opponentOf(side)] === NO_SQUARE) return true;
          testing = true;
          if (game.endings.isMated(opponentOf(side)) && !game.inCheck(side)) turnCheckers(game, side);
          testing = false;
          return true;
        },
      },
    };
  },
};
