import { type Field, firstIn, withoutFirst } from '../../board/field.js';
import { isNeutral, type SideCode } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { DistanceMap, Distances } from '../model/distances.js';

/** The king's own men, and how many moves they need to block his flights, each flight by a man of its own. */
export class Blockers {
  count = 0;
  /** By man: the fewest moves to each square. */
  private readonly distances: (readonly number[])[] = [];
  private readonly flights = new Int32Array(8);
  /** By flight: the least that it and those after it cost if men could be shared. */
  private readonly least = new Int32Array(9);
  private wanted = 0;

  /** Takes all of a side's own men but its king. */
  gather({ men, cells, kings }: Position, side: SideCode, distances: Distances, rebirths: number): void {
    const own = men[side];
    this.count = 0;
    for (let square = own.first(); square !== NO_SQUARE; square = own.after(square)) {
      if (square !== kings[side] && !isNeutral(cells[square])) this.add(distances.of(cells[square], square, rebirths));
    }
  }

  add(map: DistanceMap): void {
    this.distances[this.count++] = map.moves;
  }

  /** Whether a part of the field of a king's square can be blocked within a number of moves. */
  canBlock(king: Square, part: Field, moves: number): boolean {
    const { flights, least, distances, count } = this;
    let wanted = 0;
    for (let rest = part; rest !== 0; rest = withoutFirst(rest)) flights[wanted++] = firstIn(rest, king);
    if (wanted > count) return false;
    least[wanted] = 0;
    for (let flight = wanted - 1; flight >= 0; flight--) {
      let nearest = moves + 1;
      for (let man = 0; man < count; man++) nearest = Math.min(nearest, distances[man][flights[flight]]);
      least[flight] = least[flight + 1] + nearest;
      if (least[flight] > moves) return false;
    }
    this.wanted = wanted;
    return wanted < 2 || count > 31 || this.assign(0, 0, moves);
  }

  private assign(flight: number, busy: number, moves: number): boolean {
    if (flight === this.wanted) return true;
    const square = this.flights[flight];
    const spare = moves - this.least[flight + 1];
    for (let man = 0; man < this.count; man++) {
      const cost = this.distances[man][square];
      if (cost <= spare && !((busy >> man) & 1) && this.assign(flight + 1, busy | (1 << man), moves - cost))
        return true;
    }
    return false;
  }
}
