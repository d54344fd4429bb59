import {
  ADDS_TAME_EFFECTS,
  Bitboard,
  type Condition,
  capturesOn,
  NEUTRAL,
  NO_SQUARE,
  opponentOf,
  pieceOf,
  withColour,
  withPiece,
} from '../../kit/index.js';

export const bicaptures: Condition = {
  name: 'Bicaptures',
  definition: 'A man may capture men of its own side too, except the king.',
  create({ army }) {
    const board = army.bitOf('AliceB');
    const target = new Bitboard();
    return {
      promises: ADDS_TAME_EFFECTS,
      generate(game, side, from, inner, targets) {
        const { position, moves, walker, generator } = game;
        const { men, cells, kings } = position;
        inner(side, from, targets);
        for (let own = men[side].first(); own !== NO_SQUARE; own = men[side].after(own)) {
          if (men[opponentOf(side)].has(own) || (own === kings[side] && !generator.capturesKings)) continue;
          if (own === from || (game.rules.generators.length === 1 && walker.sight(side, from, own) === 0)) continue;
          // The walks take a neutral in its place, as they would an enemy.
          const [start, before] = [moves.length, position.journalLength];
          position.put(own, withColour(withPiece(cells[own] & board, pieceOf(cells[own])), NEUTRAL));
          inner(side, from, target.only(own));
          position.rewind(before);
          moves.keep(start, capturesOn, own);
        }
      },
    };
  },
};
