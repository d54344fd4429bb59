import { EVERYWHERE } from '../board/bitboard.js';
import { opponentOf, type SideCode } from '../board/man.js';
import { fromOf, isCastling, isSpecial, type MoveCode, victimOf } from '../board/move.js';
import { fileOf, NO_SQUARE, rankOf, type Square } from '../board/square.js';
import type { Game } from '../rules/game.js';
import { originOf } from '../rules/stance.js';

/** What would hold if a man were lifted off the board. */
export function without<Value>(game: Game, square: Square, look: () => Value): Value {
  const { position } = game;
  const length = position.journalLength;
  position.put(square, 0);
  const value = look();
  position.rewind(length);
  return value;
}

/** What would hold after a move, legal or not. `look` is told whether the move's effects were possible. */
export function after<Value>(game: Game, move: MoveCode, look: (isPossible: boolean) => Value): Value {
  const value = look(game.make(move));
  game.undo();
  return value;
}

/** The moves of one man, legal or not, other than castling. */
export function movesFrom(game: Game, side: SideCode, from: Square): MoveCode[] {
  const start = game.moves.length;
  game.addMoves(side, from, EVERYWHERE);
  return game.moves.take(start).filter((move) => !isCastling(move));
}

/** The squares to which a side's king may go or castle, or on which he may capture. */
export function flightsOf(game: Game, side: SideCode): Square[] {
  const king = game.position.kings[side];
  if (king === NO_SQUARE) return [];
  const start = game.moves.length;
  game.addMoves(side, king, EVERYWHERE);
  return game.moves.take(start).flatMap((move) => (game.isEscape(move) ? victimOf(move) : []));
}

/** The squares of all the men that check a side's king. */
export function checkersOf(game: Game, side: SideCode): Square[] {
  const king = game.position.kings[side];
  const enemies = game.position.men[opponentOf(side)];
  const checkers: Square[] = [];
  for (let from = game.checkerOf(side); from !== NO_SQUARE; from = enemies.after(from))
    if (from !== king && game.givesCheck(opponentOf(side), from, king)) checkers.push(from);
  return checkers;
}

/** Whether a move that is yet to be played needs a square to be empty on its way. */
export function passesOver({ walker, position }: Game, move: MoveCode, square: Square): boolean {
  if (isSpecial(move) || isCastling(move) || victimOf(move) === square) return false;
  const stance = walker.stanceOf(move);
  const captures = victimOf(move) !== fromOf(move) && position.cells[victimOf(move)] !== 0;
  const route = walker.reachOf(stance, captures).openRoute(originOf(stance), victimOf(move), walker.othersThan(stance));
  return route?.empty.has(square) ?? false;
}

const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));

/** The shortest step of the line from one square to another. */
export function directionOf(from: Square, to: Square): [files: number, ranks: number] {
  const [files, ranks] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
  const steps = divisorOf(Math.abs(files), Math.abs(ranks)) || 1;
  return [files / steps, ranks / steps];
}
