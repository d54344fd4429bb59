import {
  BISHOP,
  colourOfSide,
  KING,
  KNIGHT,
  type ManCode,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type SideCode,
  withPiece,
} from '../board/man.js';
import { NO_SQUARE, SQUARES, type Square, shifted } from '../board/square.js';
import { kingHome } from '../rules/castling.js';
import type { Game } from '../rules/game.js';
import { isMan, ownRank } from './origins.js';

/** An orthodox move, to be taken back. */
export interface Retraction {
  readonly from: Square;
  readonly to: Square;
  /** What stood on each square that the move changed; 0 if nothing. */
  readonly before: readonly (readonly [Square, ManCode])[];
  /** For castling: the rook's home. It and the king had not moved. */
  readonly rook?: Square;
  /** For en passant: the double step that went before. */
  readonly doubleStep?: readonly [from: Square, to: Square];
}

const manOf = (side: SideCode, piece: number): ManCode => withPiece(colourOfSide(side), piece);
const behind = (square: Square, side: SideCode, files = 0): Square => shifted(square, files, side === 0 ? -1 : 1);

function moved(man: ManCode, from: Square, to: Square, victim: ManCode = 0): Retraction {
  return { from, to, before: [[to, victim] as const, [from, man] as const] };
}

function* captures(man: ManCode, side: SideCode, from: Square, to: Square): Generator<Retraction> {
  for (const piece of [KNIGHT, BISHOP, ROOK, QUEEN, PAWN]) {
    if (piece !== PAWN || ownRank(to, side) % 7 !== 0) yield moved(man, from, to, manOf(opponentOf(side), piece));
  }
}

/** The moves of a pawn to a square, on which it may have promoted. */
function* pawnMoves({ position: { cells } }: Game, side: SideCode, to: Square): Generator<Retraction> {
  const pawn = manOf(side, PAWN);
  const rank = ownRank(to, side);
  const isEmpty = (square: Square) => square !== NO_SQUARE && cells[square] === 0;
  if (rank < 2) return;
  const back = behind(to, side);
  if (isEmpty(back)) yield moved(pawn, back, to);
  if (rank === 3 && isEmpty(back) && isEmpty(behind(back, side))) yield moved(pawn, behind(back, side), to);
  for (const from of [behind(to, side, -1), behind(to, side, 1)].filter(isEmpty)) {
    yield* captures(pawn, side, from, to);
    const start = behind(to, opponentOf(side));
    if (rank !== 5 || !isEmpty(back) || !isEmpty(start)) continue;
    const { before } = moved(pawn, from, to);
    yield { from, to, before: [...before, [back, manOf(opponentOf(side), PAWN)]], doubleStep: [start, back] };
  }
}

function* castlings({ position: { cells } }: Game, side: SideCode, to: Square): Generator<Retraction> {
  const from = kingHome(side);
  if (Math.abs(to - from) !== 2) return;
  const [passed, rook] = [(from + to) / 2, to > from ? from + 3 : from - 4];
  const isClear = !cells[from] && !cells[rook] && (to > from || !cells[rook + 1]);
  if (!isClear || !isMan(cells[passed], side, ROOK)) return;
  yield {
    from,
    to,
    rook,
    before: [...moved(cells[to], from, to).before, ...moved(cells[passed], rook, passed).before],
  };
}

/** Every move by which a side may have brought a position about, whether or not the position before is legal. */
export function* retractionsOf(game: Game, side: SideCode): Generator<Retraction> {
  const { cells, men } = game.position;
  for (const to of men[side].squares()) {
    const man = cells[to];
    const piece = pieceOf(man);
    if (piece === PAWN || (piece !== KING && ownRank(to, side) === 7)) yield* pawnMoves(game, side, to);
    if (piece === PAWN) continue;
    for (const from of SQUARES) {
      if (cells[from] !== 0 || !game.walksTo(side, to, from)) continue;
      yield moved(man, from, to);
      yield* captures(man, side, from, to);
    }
    if (piece === KING) yield* castlings(game, side, to);
  }
}
