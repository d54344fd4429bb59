import {
  BISHOP,
  type Condition,
  inOrder,
  isCapture,
  KING,
  KNIGHT,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type Rule,
  sideOf,
} from '../../kit/index.js';
import { chooseMan } from './choose-man.js';
import { become } from './mover.js';

const always = () => true;

/** A victim's walk passes to a man of its side that is the next of `order`, or to the king. */
function inheriting(order: readonly number[], kingInherits: boolean): Rule {
  const heirs = inOrder(order);
  return {
    promises: { ...ORTHODOX, plainCaptures: false },
    changes: { others: 1 },
    offersChoice: isCapture,
    effects: {
      inheritance(game, move) {
        if (game.victim === 0) return true;
        const side = opponentOf(sideOf(move));
        const piece = pieceOf(game.victim);
        const king = game.position.kings[side];
        const heir = heirs[piece];
        if (heir !== undefined) {
          const square = chooseMan(game, side, heir, always);
          if (square !== NO_SQUARE) become(game, square, piece);
        } else if (kingInherits && king !== NO_SQUARE) {
          if (piece === PAWN) become(game, king, KING);
          else if (piece === KNIGHT && pieceOf(game.position.cells[king]) === KING) become(game, king, KNIGHT);
        }
        return true;
      },
    },
  };
}

export const snek: Condition = {
  name: 'SnekChess',
  definition:
    'When a queen is captured, a rook of her side becomes a queen; for a rook, a bishop becomes a rook; for a bishop, a knight becomes a bishop. The capturer chooses which. For a knight the king becomes a royal knight, and for a pawn he walks as a king again.',
  family: 'Snek',
  create: () => inheriting([QUEEN, ROOK, BISHOP, KNIGHT], true),
};

export const snekCircle: Condition = {
  name: 'SnekCircleChess',
  definition: 'As SnekChess, but kings never change: when a knight is captured, a queen of its side becomes a knight.',
  family: 'Snek',
  create: () => inheriting([QUEEN, ROOK, BISHOP, KNIGHT, QUEEN], false),
};
