import {
  ADDS_TAME_EFFECTS,
  CASTLING_CELL,
  type Condition,
  fromOf,
  type Game,
  isCastling,
  isHole,
  isRoyal,
  KING,
  type ManCode,
  type MoveKind,
  NO_SQUARE,
  pieceOf,
  ROOK,
  type Rule,
  type SideCode,
  type Square,
  shifted,
  sideOf,
  toOf,
} from '../../kit/index.js';
import { addPair } from './pairs.js';

/** Takes the place of orthodox castling. `addCastlings` is asked about each man that walks as a king. */
function replacingCastling(kind: MoveKind, addCastlings: (game: Game, side: SideCode, king: Square) => void): Rule {
  return {
    promises: { ...ADDS_TAME_EFFECTS, freeQuietMoves: false },
    changes: { moverChanges: true, others: 1, takesOnlyVictim: true },
    moveKind: kind,
    prepare: ({ position }) => position.remember(CASTLING_CELL, 0),
    // A rebirth may give the rights back.
    allowsMove: (_game, move) => !isCastling(move),
    generate(game, side, from, inner, targets) {
      inner(side, from, targets);
      if (game.walker.walksOf(side, from) & (1 << KING)) addCastlings(game, side, from);
    },
  };
}

/** The king goes two steps towards a man, who goes to the square that he has crossed. */
const overTheKing: MoveKind = {
  make(game, move) {
    const { position } = game;
    const [from, to] = [fromOf(move), toOf(move)];
    const crossed = (from + to) >> 1;
    const start = position.journalLength;
    let safe = !game.inCheck(sideOf(move));
    if (safe) {
      game.shift(from, crossed);
      safe = !game.inCheck(sideOf(move));
      position.rewind(start);
    }
    let partner = to;
    while (position.cells[partner] === 0) partner += crossed - from;
    return game.special.makePair(move, partner, crossed) && safe;
  },
};

function castlingAnywhere(diagonally: boolean, isPartner: (man: ManCode) => boolean): Rule {
  return replacingCastling(overTheKing, (game, side, king) => {
    const { cells } = game.position;
    if (!isRoyal(cells[king]) && pieceOf(cells[king]) !== KING) return;
    for (let files = -1; files <= 1; files++) {
      for (let ranks = -1; ranks <= 1; ranks++) {
        if (files === 0 ? ranks === 0 : ranks !== 0 && !diagonally) continue;
        let steps = 1;
        let square = shifted(king, files, ranks);
        for (; square !== NO_SQUARE && cells[square] === 0; steps++) square = shifted(square, files, ranks);
        if (square !== NO_SQUARE && steps > 2 && isPartner(cells[square]))
          addPair(game, overTheKing, side, king, shifted(king, 2 * files, 2 * ranks));
      }
    }
  });
}

export const castlingChess: Condition = {
  name: 'CastlingChess',
  definition:
    'A king may castle, at any time, with a man of any colour three or more steps away on an open queen line. He goes two steps towards it, and it goes to the square that he has crossed.',
  create: () => castlingAnywhere(true, (man) => !isHole(man)),
};

export const rokagogo: Condition = {
  name: 'Rokagogo',
  definition:
    'A king may castle, at any time, with a rook of any colour three or more steps away on an open rank or file.',
  create: () => castlingAnywhere(false, (man) => !isHole(man) && pieceOf(man) === ROOK),
};

export const exchangeCastling: Condition = {
  name: 'ExchangeCastling',
  definition: 'In place of castling, each king may once change places with an officer of his side, even out of check.',
  create({ reserveCells }) {
    const used = reserveCells(2);
    const exchange: MoveKind = {
      make(game, move) {
        const possible = game.special.makePair(move, toOf(move), fromOf(move));
        game.position.remember(used + sideOf(move), 1);
        return possible;
      },
    };
    return replacingCastling(exchange, (game, side, king) => {
      const { cells, men } = game.position;
      if (cells[used + side] !== 0) return;
      for (let own = men[side].first(); own !== NO_SQUARE; own = men[side].after(own))
        if (own !== king && !game.army.isPawn(cells[own])) addPair(game, exchange, side, king, own);
    });
  },
};
