import { type Bitboards, bitboards, contains, countBits, include, lowest } from '../../board/bitboard.js';
import { colourOf, pieceOf, type SideCode } from '../../board/man.js';
import { OCCUPIED } from '../../board/position.js';
import { scanned } from '../../board/reach.js';
import type { Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { placeOf } from '../bounds/journey.js';
import { Lines } from '../bounds/lines.js';
import { FREE, GONE } from './fate.js';
import { Pins } from './pins.js';
import { MAX_MEN, type Sketch } from './sketch.js';

/**
 * Where a stalemated side's men could stand without a move. A man that nothing could pin needs each of its first steps
 * blocked by another, and by one of its own side if it could capture there; only loose men can still come to do so.
 * A step onto a square where it might be the hurdle of a check needs no block.
 */
export class RestingPlaces {
  /** How many men of other colours could still come to block. */
  lenders = 0;
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly defender: SideCode;
  private readonly lines: Lines;
  private readonly pins: Pins;
  /** By place: the first steps, where they matter. */
  private readonly steps: Bitboards;
  /** A bit for each piece that only its own side can block. */
  private readonly needsOwnBlocks: number;
  /** The moves, beyond those of the sketch, that may bring a block for nothing. */
  private readonly freeRides: number;
  private readonly blocks: Bitboards;
  /** The blocks that another colour's man cannot be. */
  private readonly ownBlocks = bitboards(1);
  /** The men that are not loose, those of them that cannot be captured either, and the hurdles of checks. */
  private readonly fixed = bitboards(1);
  private readonly staying = bitboards(1);
  private hurdles = bitboards(1);
  /** The loose men and the moves that are left once all blocks and posts are filled. */
  private spareMen = 0;
  private spareMoves = 0;
  /** By place: the number of the survey for which `allow` has answered, twice, plus the answer. */
  private readonly answers: Int32Array;
  private surveys = 0;

  /** It adds the squares that it finds need a block to `blocks`. */
  constructor(game: Game, sketch: Sketch, defender: SideCode, blocks: Bitboards, mayCastle: boolean) {
    const { army, rules } = game;
    this.game = game;
    this.sketch = sketch;
    this.defender = defender;
    this.blocks = blocks;
    this.lines = new Lines(army, defender ^ 1);
    this.pins = new Pins(game, sketch, defender ^ 1);
    this.steps = bitboards(64 * army.pieces.length);
    this.answers = new Int32Array(64 * army.pieces.length);
    this.freeRides = rules.rebirthSquare ? MAX_MEN : Number(mayCastle);
    this.needsOwnBlocks = 0;
    for (let piece = 0; piece < army.pieces.length; piece++) {
      const { moves, captures } = army.walks[2 * piece + defender];
      if (moves === captures && !rules.rebirthSquare) this.needsOwnBlocks |= 1 << piece;
      // Where kings are reborn, a step can also be illegal for filling their rebirth square.
      for (let square = 0; square < 64 && !moves.hops && !rules.capturesKings; square++) {
        moves.scan(square, -1, -1);
        this.steps.set(scanned, 2 * placeOf(piece, square));
      }
    }
  }

  /** Looks at the present sketch, whose `blocks` are so far the king's flights. */
  survey(): void {
    const { sketch, defender, blocks, ownBlocks, fixed } = this;
    const { sets, cells, kings } = this.game.position;
    this.surveys++;
    this.pins.survey();
    this.hurdles = this.lines.to(kings[defender]).hurdles;
    const loose = this.muster();
    for (let half = 0; half < 2; half++) ownBlocks[half] = blocks[half];
    for (let half = 0; half < 2; half++) {
      const own = sets[2 * defender + half] & ~sets[2 * (defender ^ 1) + half];
      for (let men = own & this.staying[half]; men; men &= men - 1) {
        const square = lowest(men, half);
        if (square !== kings[defender]) this.addBlocks(pieceOf(cells[square]), square);
      }
    }
    this.spareMen = loose;
    this.spareMoves = sketch.movesFor(sketch.defence) + this.freeRides;
    for (let half = 0; half < 2; half++) {
      blocks[half] &= ~(fixed[half] & ~sets[2 * (defender ^ 1) + half]);
      this.spareMen -= countBits(sketch.posts[half] | blocks[half]);
      this.spareMoves -= countBits(sketch.posts[half] | (blocks[half] & ~sets[OCCUPIED + half]));
    }
  }

  /** After a survey: whether a man of another colour would do as the block on a square. */
  mayBeLent(square: Square): boolean {
    return !contains(this.ownBlocks, 0, square);
  }

  /** After a survey: whether a loose man of the defender could rest on a square as a piece. */
  allow(piece: number, square: Square): boolean {
    const place = placeOf(piece, square);
    if (this.answers[place] >> 1 !== this.surveys)
      this.answers[place] =
        (this.surveys << 1) | Number(this.hasBlocks(piece, square) || this.mayBePinned(piece, square));
    return (this.answers[place] & 1) === 1;
  }

  /** Finds the men that stay and the lenders, and returns the number of the defender's loose men. */
  private muster(): number {
    const { sketch, fixed, staying } = this;
    let loose = 0;
    let lenders = 0;
    let moves = 0;
    fixed[0] = staying[0] = sketch.settled[0];
    fixed[1] = staying[1] = sketch.settled[1];
    for (let man = 0; man < sketch.men.length; man++) {
      const colour = colourOf(sketch.men[man]);
      if (!sketch.isLoose(man)) {
        if (sketch.fates[man] !== FREE) continue;
        include(fixed, 0, sketch.starts[man]);
        if (!sketch.allows(man, GONE)) include(staying, 0, sketch.starts[man]);
      } else if (colour === sketch.defence) loose++;
      else {
        lenders++;
        moves = Math.max(moves, sketch.movesFor(colour) + this.freeRides);
      }
    }
    this.lenders = Math.min(lenders, moves);
    return loose;
  }

  /** One half of the first steps of a piece that must be blocked by a loose man. */
  private openSteps(piece: number, square: Square, half: number): number {
    const others = this.game.position.sets[2 * (this.defender ^ 1) + half];
    const blocked = (this.needsOwnBlocks >> piece) & 1 ? this.fixed[half] & ~others : this.fixed[half] | others;
    return this.steps[2 * placeOf(piece, square) + half] & ~(blocked | this.hurdles[half]);
  }

  private addBlocks(piece: number, square: Square): void {
    const low = this.openSteps(piece, square, 0);
    const high = this.openSteps(piece, square, 1);
    if ((low | high) === 0 || this.mayBePinned(piece, square)) return;
    this.blocks[0] |= low;
    this.blocks[1] |= high;
    if (((this.needsOwnBlocks >> piece) & 1) === 0) return;
    this.ownBlocks[0] |= low;
    this.ownBlocks[1] |= high;
  }

  private hasBlocks(piece: number, square: Square): boolean {
    const { blocks, sketch } = this;
    const { sets } = this.game.position;
    const low = this.openSteps(piece, square, 0) & ~blocks[0];
    const high = this.openSteps(piece, square, 1) & ~blocks[1];
    if ((low & sketch.settled[0]) | (high & sketch.settled[1])) return false;
    const itself = contains(blocks, 0, square) || contains(sketch.posts, 0, square) ? 0 : 1;
    const arrivals = countBits(low & ~sets[OCCUPIED]) + countBits(high & ~sets[OCCUPIED + 1]);
    return (
      countBits(low) + countBits(high) + itself <= this.spareMen + this.lenders &&
      arrivals <= this.spareMoves + this.lenders
    );
  }

  private mayBePinned(piece: number, square: Square): boolean {
    const at = 2 * placeOf(piece, square);
    const { steps, hurdles } = this;
    const captures = ((this.needsOwnBlocks >> piece) & 1) === 1;
    return this.pins.mayStop(square, steps[at] & ~hurdles[0], steps[at + 1] & ~hurdles[1], captures);
  }
}
