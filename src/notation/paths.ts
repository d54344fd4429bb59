import { EVERYWHERE } from '../board/bitboard.js';
import { opponentOf, type SideCode } from '../board/man.js';
import { fromOf, type MoveCode } from '../board/move.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { Game } from '../rules/game.js';

/** What a series solution leaves out: moves by one man, of which only the last is written. */
export interface OmittedMoves {
  readonly side: SideCode;
  /** The moves before the written one. */
  readonly length: number;
  readonly mayCapture: boolean;
  /** The legal moves that fit the written one, given where the man has stood. */
  arrivals(path: readonly Square[]): MoveCode[];
  /** Called for each move tried. It may throw, to end the work. */
  spend(): void;
}

/** Two paths to a position prove a dual, so no more are kept. */
const KEPT = 2;

/** The paths of the men on `starts`, each ending with the written move, grouped by the position that they reach. */
export function pathsOf(game: Game, starts: readonly Square[], omitted: OmittedMoves): MoveCode[][][] {
  const ends = new Map<string, MoveCode[][]>();
  const visits = new Map<string, number>();
  const path: MoveCode[] = [];

  function arrive(square: Square): void {
    for (const move of omitted.arrivals(path.map(fromOf))) {
      if (fromOf(move) !== square) continue;
      game.make(move);
      const name = game.position.name();
      game.undo();
      ends.set(name, [...(ends.get(name) ?? []), [...path, move]].slice(0, KEPT));
    }
  }

  function walk(square: Square): void {
    if (path.length === omitted.length) {
      arrive(square);
      return;
    }
    const start = game.moves.length;
    game.generateFrom(omitted.side, square, EVERYWHERE);
    for (const move of game.moves.take(start)) {
      omitted.spend();
      if (!game.play(move)) continue;
      if ((omitted.mayCapture || game.victim === 0) && !game.inCheck(opponentOf(omitted.side))) {
        const { arrival } = game;
        const name = `${game.position.name()} ${arrival} ${path.length} ${path.length > 0 ? fromOf(path[0]) : square}`;
        const count = visits.get(name) ?? 0;
        visits.set(name, count + 1);
        path.push(move);
        if (count < KEPT && arrival !== NO_SQUARE && game.position.cells[arrival] !== 0) walk(arrival);
        path.pop();
      }
      game.undo();
    }
  }

  starts.forEach(walk);
  return [...ends.values()];
}
