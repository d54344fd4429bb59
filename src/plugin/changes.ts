import {
  belongsTo,
  colourOf,
  isHole,
  isRoyal,
  NEUTRAL,
  opponentOf,
  pieceOf,
  ROOK,
  SIDES,
  type SideCode,
  withPiece,
} from '../board/man.js';
import { fromOf, isCastling, isSpecial, type MoveCode, sideOf, toOf, victimOf } from '../board/move.js';
import { SQUARES } from '../board/square.js';
import { kingHome, rookFrom, rookTo } from '../rules/castling.js';
import type { Game } from '../rules/game.js';
import type { Changes } from '../rules/promises.js';

const boardOf = ({ position, army }: Game) =>
  SQUARES.map((square) => (isHole(position.cells[square]) ? 0 : army.unmarked(position.cells[square])));

const countOf = (board: readonly number[], side: SideCode) => board.filter((man) => belongsTo(man, side)).length;

const isSomeWalk = ({ army }: Game, move: MoveCode): boolean =>
  army.walks.some(({ moves, captures }) =>
    [moves, captures].some(({ arrivals }) => arrivals[fromOf(move)].has(toOf(move))),
  );

/** Whether the board after a move is as after a plain one. */
function looksPlain(game: Game, move: MoveCode, before: readonly number[], after: readonly number[]): boolean {
  const [from, to] = [fromOf(move), toOf(move)];
  const promotions = game.promotes(before[from], sideOf(move), to) ? game.army.promotions : [];
  const plain = before.with(from, 0).with(victimOf(move), 0);
  plain[to] = promotions.some((piece) => withPiece(before[from], piece) === after[to]) ? after[to] : before[from];
  if (isCastling(move)) [plain[rookTo(move)], plain[rookFrom(move)]] = [before[rookFrom(move)], 0];
  return `${plain}` === `${after}`;
}

/** A legal move that does more than the `changes` promise. `walked` are the moves of the men's own walks. */
export function breachOfChanges(
  { kingsStray, moverChanges, moverDeserts, recolours, others, allowsStep, takesOnlyVictim }: Changes,
  game: Game,
  legal: readonly MoveCode[],
  walked: readonly MoveCode[],
): MoveCode | undefined {
  const before = boardOf(game);
  const ends = (move: MoveCode) => `${fromOf(move)} ${toOf(move)} ${victimOf(move)} ${isCastling(move)}`;
  const walks = new Set(walked.map(ends));
  return legal.find((move) => {
    game.make(move);
    const after = boardOf(game);
    game.undo();
    const mover = before[fromOf(move)];
    const loses = (side: SideCode) => countOf(before, side) - countOf(after, side);
    const keepsMen = loses(sideOf(move)) <= 0 && loses(opponentOf(sideOf(move))) <= 1;
    if (takesOnlyVictim && !keepsMen && !game.position.hasNeutrals) return true;
    if (!moverChanges && !others) {
      if (!looksPlain(game, move, before, after)) return true;
      if (fromOf(move) === victimOf(move) && fromOf(move) === toOf(move)) return false;
      if (kingsStray && isRoyal(mover) && !isCastling(move)) return !isSomeWalk(game, move);
      return !walks.has(ends(move)) || (!isCastling(move) && allowsStep?.(fromOf(move), toOf(move)) === false);
    }
    const castles = (side: SideCode, square: number) =>
      isSpecial(move)
        ? fromOf(move) === kingHome(side) && pieceOf(after[square]) === ROOK && toOf(move) !== square
        : isCastling(move) && side === sideOf(move);
    const isRooks = (square: number) =>
      SIDES.some((side) => Math.abs(square - kingHome(side)) === 1 && castles(side, square));
    const isNew = (man: number, square: number) =>
      before[square] === 0 || ((man ^ before[square]) & ~(recolours ? NEUTRAL : 0)) !== 0;
    const arrived = after.filter((man, square) => man !== 0 && isNew(man, square) && !isRooks(square));
    const keepsColour = others || moverDeserts || arrived.every((man) => colourOf(man) === colourOf(mover));
    return arrived.length > 1 + (others ?? 0) || !keepsColour;
  });
}
