import {
  Bitboard,
  BLACK,
  type Condition,
  type Game,
  isCastling,
  isRoyal,
  isShort,
  kingHome,
  type MoveCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type Rule,
  type RuleContext,
  rookTo,
  type SideCode,
  type Square,
  sideOf,
  standingOf,
  toOf,
  victimOf,
  WHITE,
} from '../../kit/index.js';

const isLongCastling = (_game: Game, move: MoveCode): boolean => !isShort(move);

function create({ army, company }: RuleContext): Rule {
  const isAlone =
    company.every(({ condition }) => condition.name.startsWith('Alice')) && army.pieces.every(({ rule }) => !rule);
  const onB = army.bitOf('AliceB');
  /** Whether a man stands on the square, and on the other board than the man on `from`. A hole is on both. */
  const isAcross = ({ position: { cells, men } }: Game, from: Square, square: Square) =>
    ((cells[from] ^ cells[square]) & onB) !== 0 && (men[WHITE].has(square) || men[BLACK].has(square));
  const changeBoard = ({ position }: Game, square: Square) => position.put(square, position.cells[square] ^ onB);
  const sameBoard = new Bitboard();
  /** Whether a man of the king's board attacks him by its own walk. */
  function isAttacked({ position }: Game, side: SideCode, king: Square): boolean {
    const { cells, occupied } = position;
    const attacker = opponentOf(side);
    const enemies = position.men[attacker];
    const near = army.origins[attacker][king];
    for (let from = enemies.firstAmong(near); from !== NO_SQUARE; from = enemies.afterAmong(from, near)) {
      if ((cells[from] ^ cells[king]) & onB) continue;
      const { captures } = army.walkOf(cells[from], attacker);
      if (captures.firstRoute(from, king) === undefined) continue;
      sameBoard.copy(occupied);
      for (let square = occupied.first(); square !== NO_SQUARE; square = occupied.after(square)) {
        if ((cells[square] ^ cells[king]) & onB) sameBoard.remove(square);
      }
      if (captures.openRoute(from, king, sameBoard) !== undefined) return true;
    }
    return false;
  }
  return {
    promises: {},
    changes: { moverChanges: true },
    // Board A is told by the lack of the other board's bit.
    prepare({ position }) {
      const { cells, occupied } = position;
      const onA = army.bitOf('AliceA');
      for (const square of occupied.squares()) if (cells[square] & onA) position.put(square, cells[square] & ~onA);
    },
    overlooks(game, stance, men) {
      for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
        if (isAcross(game, standingOf(stance), square)) men.remove(square);
      }
    },
    allowsPath: (game, path, stance) =>
      !isAcross(game, standingOf(stance), toOf(path)) && !isAcross(game, standingOf(stance), victimOf(path)),
    // In long castling a man of the other board may stand beside the rook.
    generate(game, side, from, inner, targets) {
      inner(side, from, targets);
      const { position, moves } = game;
      if (from !== kingHome(side) || from !== position.kings[side] || !isAcross(game, from, from - 3)) return;
      const [start, now] = [moves.length, position.journalLength];
      position.put(from - 3, 0);
      game.generator.addCastlings(side, from);
      position.rewind(now);
      moves.keep(start, isLongCastling, game);
    },
    // The men of the other board have no part in a check, not even by taking the room that it would need.
    inCheck(game, side, inner) {
      const { position } = game;
      const king = position.kings[side];
      if (king === NO_SQUARE) return inner(side);
      if (isAlone) return isAttacked(game, side, king);
      const now = position.journalLength;
      const { occupied } = position;
      for (let square = occupied.first(); square !== NO_SQUARE; square = occupied.after(square)) {
        if (isAcross(game, king, square)) position.put(square, 0);
      }
      const isChecked = inner(side);
      position.rewind(now);
      return isChecked;
    },
    // A king that has moved must be safe on the board that he has left, too.
    allowsPosition(game, move) {
      const { position, moverSquare } = game;
      if (moverSquare === NO_SQUARE || !isRoyal(game.mover) || isRoyal(game.victim)) return true;
      const now = position.journalLength;
      changeBoard(game, moverSquare);
      if (isCastling(move)) changeBoard(game, rookTo(move));
      const isSafe = !game.inCheck(sideOf(move));
      position.rewind(now);
      return isSafe;
    },
    effects: {
      transfer(game, move) {
        const square = game.moverSquare;
        if (square === NO_SQUARE) return true;
        changeBoard(game, square);
        if (isCastling(move)) changeBoard(game, rookTo(move));
        return true;
      },
    },
  };
}

export const alice: Condition = {
  name: 'AliceChess',
  definition:
    'There are two boards, A and B. A man moves, captures and checks on its own board, and then goes to the same square of the other, which must be empty. A king may not step into check on the board that he leaves. Men start on A unless they are AliceB.',
  brings: ['AliceB'],
  create,
};

export const aliceBoards = ['A', 'B'].map(
  (board): Condition => ({
    name: `Alice${board}`,
    definition: `The man starts on board ${board} of Alice chess, which then holds without being named.`,
    brings: ['AliceChess'],
    create: () => ({ promises: ORTHODOX }),
  }),
);
