import { belongsTo, opponentOf, type SideCode } from '../board/man.js';
import { isCastling, type MoveCode, sideOf } from '../board/move.js';
import { makeSquare, NO_SQUARE, type Square } from '../board/square.js';
import type { Side } from '../problem/man.js';
import { capitalised } from '../problem/wording.js';
import { describeLastMove, sideCode, sideName } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import type { Matcher } from './match.js';
import type { WrittenMove } from './written-move.js';

const pieceName = ({ army }: Game, symbol: string): string => army.pieces[army.indexOf(symbol)].name;

function manOn(game: Game, square: Square): string {
  return `the ${pieceName(game, game.army.decode(game.position.cells[square]).piece)} on ${makeSquare(square)}`;
}

/** Whether the king would be safe but for the man on a square. */
function isSafeWithout(game: Game, side: SideCode, square: Square): boolean {
  const { position } = game;
  const start = position.journalLength;
  position.put(square, 0);
  const safe = !game.inCheck(side);
  position.rewind(start);
  return safe;
}

/** After a move that leaves its own king in check. */
function whyInCheck(game: Game, side: SideCode, wasInCheck: boolean): string {
  const king = game.position.kings[side];
  const attacker = game.rules.checkTests.length === 0 ? game.checkerOf(side) : NO_SQUARE;
  if (attacker === NO_SQUARE) return `it ${wasInCheck ? 'leaves' : 'puts'} ${capitalised(sideName(side))} in check`;
  const { effects, to } = describeLastMove(game);
  const rebirth = effects.find(({ phase, type }) => phase === 'rebirth' && type === 'add')?.square;
  if (rebirth === attacker) return `the rebirth on ${makeSquare(rebirth)} checks the king`;
  if (rebirth !== undefined && isSafeWithout(game, side, rebirth)) {
    return `the rebirth on ${makeSquare(rebirth)} lets ${manOn(game, attacker)} check the king`;
  }
  if (king === to) return `the king would be in check from ${manOn(game, attacker)}`;
  return `it ${wasInCheck ? 'leaves the king in check from' : 'exposes the king to'} ${manOn(game, attacker)}`;
}

/** Why a generated move may not be played. */
function whyIllegal(game: Game, move: MoveCode): string {
  const side = sideOf(move);
  const wasInCheck = game.inCheck(side);
  if (isCastling(move)) return `the king may not castle ${wasInCheck ? 'out of' : 'through or into'} check`;
  const reason =
    game.make(move) && game.inCheck(side) ? whyInCheck(game, side, wasInCheck) : 'the conditions forbid it';
  game.undo();
  return reason;
}

/** Why no move at all fits what is written. */
function whyNone(game: Game, matcher: Matcher, { form, head, squares }: WrittenMove, side: Side): string {
  if (form === 'short' || form === 'long') return `${capitalised(side)} may not castle there`;
  if (form === 'named' || form === 'exchange') return 'the conditions allow no such move here';
  const { cells } = game.position;
  const isOwn = (square: Square) => belongsTo(cells[square], sideCode(side));
  const [from, to] = [squares[0], squares.at(-1)];
  if (squares.length > 1 && !isOwn(from)) return `no ${side} man stands on ${makeSquare(from)}`;
  const piece =
    head === '' && squares.length > 1 ? game.army.decode(cells[from]).piece : matcher.spelling.pieceIn(head);
  if (!piece || !matcher.spelling.knows(head)) return `no piece here is written ${head}`;
  const name = pieceName(game, piece);
  const men = [...cells.subarray(0, 64).keys()].filter(
    (square) => isOwn(square) && game.army.decode(cells[square]).piece === piece,
  );
  if (men.length === 0) return `${capitalised(side)} has no ${name}`;
  if (to === undefined) return `no ${side} ${name} can move so`;
  if (squares.length > 1 && !men.includes(from)) return `${manOn(game, from)} is no ${name}`;
  if (isOwn(to) && !belongsTo(cells[to], opponentOf(sideCode(side))))
    return `${manOn(game, to)} is ${capitalised(side)}'s own`;
  const passed = to + (side === 'white' ? -8 : 8);
  const isBeside = (square: Square) => square >> 3 === passed >> 3 && Math.abs(square - passed) === 1;
  const mayPass = to >> 3 === (side === 'white' ? 5 : 2) && cells[passed] !== 0 && !isOwn(passed);
  if (piece === 'P' && mayPass && game.army.isPawn(cells[passed]) && men.some(isBeside)) {
    return `en passant needs proof that ${manOn(game, passed)} has just made a double step`;
  }
  if (squares.length > 1 || men.length === 1) {
    return `${manOn(game, squares.length > 1 ? from : men[0])} cannot reach ${makeSquare(to)}`;
  }
  return `no ${side} ${name}${/[a-h1-8]$/.test(head) ? ' there' : ''} can reach ${makeSquare(to)}`;
}

/** Why a written move cannot be played. */
export function whyUnplayable(game: Game, matcher: Matcher, written: WrittenMove, side: Side): string {
  const candidates = matcher.candidates(written, side);
  if (candidates.length === 0) return whyNone(game, matcher, written, side);
  if (written.hasParts) return 'no move goes by these squares';
  if (candidates.some((move) => game.isLegal(move))) return `a pawn cannot become ${written.promotion} here`;
  return written.form === 'any' ? 'there is no such legal move' : whyIllegal(game, candidates[0]);
}
