import { BLACK, type ManCode, pieceOf, type SideCode, WHITE } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Context, Counter } from '../context.js';
import { ByMan } from '../model/by-man.js';
import { Distances, movesTo, NEVER, pieceAt, placeOf, squareOf } from '../model/distances.js';
import type { Exceptions } from '../model/exceptions.js';
import type { ProofBound } from './bound.js';

/**
 * For rules under which captures move men about, as in Circe. Each place of the final position that is not filled
 * takes the journey of some man who stands on no such place: if one who does leaves and another comes, their journeys
 * join. It is no shorter than that of the nearest such man, unless he is reborn on the way, which takes a capture by the
 * other side. Where captures are plain, so does each man that the side loses.
 *
 * Exception: a position in which a victim waits to return.
 */
export class Journeys implements ProofBound {
  private readonly position: Position;
  private readonly distances: Distances;
  private readonly exceptions: Exceptions;
  private readonly lossesAreCaptures: boolean;
  /** By man and square, and then by twice the place: the fewest moves without rebirths, and with any number. */
  private readonly known = new ByMan<Int16Array>(64);
  private readonly places: number;
  private readonly loose: Int16Array[] = [];
  /** By open place: the moves that rebirths could save. */
  private readonly savings = new Int32Array(64);

  constructor(
    { game, model }: Context,
    private readonly final: FinalPosition,
    private readonly counter: Counter,
  ) {
    this.position = game.position;
    this.distances = new Distances(model, [NEVER, NEVER]);
    this.exceptions = model.exceptions;
    this.lossesAreCaptures = model.assumes.plainCaptures;
    this.places = 64 * game.army.pieces.length;
  }

  excludes(whiteMoves: number, blackMoves: number): boolean {
    if (!this.exceptions.isCalm()) return false;
    const excludes = this.isTooFar(WHITE, whiteMoves, blackMoves) || this.isTooFar(BLACK, blackMoves, whiteMoves);
    if (excludes) this.counter.fired++;
    return excludes;
  }

  private isTooFar(side: SideCode, moves: number, otherMoves: number): boolean {
    const { position, final, loose, savings } = this;
    const [men, finalMen] = [position.men[side], final.men[side]];
    const losses = men.count() - finalMen.count();
    let rebirths = this.lossesAreCaptures ? otherMoves - losses : otherMoves;
    if (losses < 0 || rebirths < 0) return true;
    let [looseCount, open, needed] = [0, 0, 0];
    for (let square = men.first(); square !== NO_SQUARE; square = men.after(square))
      if (!final.agreesOn(position, square)) loose[looseCount++] = this.from(position.cells[square], square);
    for (let square = finalMen.first(); square !== NO_SQUARE; square = finalMen.after(square)) {
      if (final.agreesOn(position, square)) continue;
      const at = 2 * placeOf(pieceOf(final.manOn(square)), square);
      let [plain, reborn] = [NEVER, NEVER];
      for (let man = 0; man < looseCount; man++) {
        plain = Math.min(plain, loose[man][at]);
        reborn = Math.min(reborn, loose[man][at + 1]);
      }
      needed += plain;
      savings[open++] = plain - reborn;
    }
    for (; needed > moves && rebirths > 0 && open > 0; rebirths--) needed -= this.takeLargestSaving(open--);
    return needed > moves;
  }

  private takeLargestSaving(count: number): number {
    const { savings } = this;
    let largest = 0;
    for (let index = 1; index < count; index++) if (savings[index] > savings[largest]) largest = index;
    const saving = savings[largest];
    savings[largest] = savings[count - 1];
    return saving;
  }

  private from(man: ManCode, square: Square): Int16Array {
    const known = this.known.of(man);
    if (known[square]) return known[square];
    const { distances } = this;
    const moves = new Int16Array(2 * this.places).fill(NEVER);
    [0, distances.rebirthsIn(NEVER)].forEach((rebirths, index) => {
      for (const waypoint of distances.of(man, square, rebirths).waypoints)
        moves[2 * placeOf(pieceAt(waypoint), squareOf(waypoint)) + index] = movesTo(waypoint);
    });
    known[square] = moves;
    return moves;
  }
}
