import {
  ADDS_TAME_EFFECTS,
  type Condition,
  castlingRight,
  colourOf,
  fromOf,
  InputError,
  isCastling,
  type ManCode,
  type MoveKind,
  NEUTRAL,
  rookFrom,
  WHITE,
  WITHOUT_MAN,
} from '../../kit/index.js';

/** More than any line of play has moves, and no more than a cell holds. */
const NO_LIMIT = 4095;

const inOtherRole = (man: ManCode): ManCode => (colourOf(man) % NEUTRAL === 0 ? man : man ^ NEUTRAL);

export const roleExchange: Condition = {
  name: 'RoleExchange',
  definition:
    'In place of a move, White may turn the board half a circle and exchange the colours of all men. A number limits how often.',
  parameters: { numbers: true },
  create({ parameters, reserveCells }) {
    if (parameters.length > 1) throw new InputError('RoleExchange takes one number at most (example: RoleExchange 2)');
    const limit = Math.min(Number(parameters[0] ?? NO_LIMIT), NO_LIMIT);
    const used = reserveCells(1);
    const board = new Uint16Array(64);
    const exchange: MoveKind = {
      name: 'RoleExchange',
      add({ position, moves, special }, side) {
        if (side === WHITE && position.cells[used] < limit) moves.push(special.code(exchange, WITHOUT_MAN[side]));
      },
      make({ position, special }) {
        const { cells } = position;
        special.makePass();
        if (limit < NO_LIMIT) position.remember(used, cells[used] + 1);
        // All are lifted first, so that no side has two kings at once.
        for (let square = 0; square < 64; square++) {
          board[63 - square] = inOtherRole(cells[square]);
          if (cells[square] !== 0) position.put(square, 0);
        }
        for (let square = 0; square < 64; square++) if (board[square] !== 0) position.put(square, board[square]);
        return true;
      },
    };
    return {
      promises: { ...ADDS_TAME_EFFECTS, freeQuietMoves: false },
      moveKind: exchange,
      // The rights stay with the squares, on which other men may stand now.
      allowsMove: ({ position: { cells } }, move) =>
        !isCastling(move) ||
        (castlingRight(cells[fromOf(move)], fromOf(move)) !== 0 &&
          castlingRight(cells[rookFrom(move)], rookFrom(move)) !== 0),
    };
  },
};
