import { Bitboard, EVERYWHERE, NOWHERE, type Squares } from '../../board/bitboard.js';
import { colourOf, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, SQUARES, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { placeOf } from '../model/distances.js';
import type { KingLines } from '../model/king-routes.js';
import type { Model } from '../model/model.js';
import { MAX_MEN, type PartialTarget } from './partial-target.js';
import { Pins } from './pins.js';
import { FREE, GONE } from './requirement.js';

/**
 * Where a stalemated side's men could stand without a move. A man that nothing could pin needs each of its first steps
 * blocked by another, and by one of its own side if it could capture there; only placeable men can still come to do so.
 * Each such block takes a man, and each that comes to an empty square a move, of those that the partial target has to
 * spare.
 *
 * Exceptions: a step onto a square where the man might be the hurdle of a check needs no block. A hopper needs none,
 * nor anyone where kings are captured. A block that comes by rebirth or castling takes no move.
 */
export class ImmobileSquares {
  /** How many men of other colours could still come to block. */
  otherBlockers = 0;
  private readonly game: Game;
  private readonly lines: KingLines;
  private readonly pins: Pins;
  /** By place: the first steps, where they matter. */
  private readonly steps: Squares[] = [];
  /** A bit for each piece that only its own side can block. */
  private readonly needsOwnBlocks: number;
  /** The blocks that may come at no cost in moves. */
  private readonly freeBlocks: number;
  /** The blocks that another colour's man cannot be. */
  private readonly ownBlocks = new Bitboard();
  /** The men that are not placeable, those of them that cannot be captured either, and the hurdles of checks. */
  private readonly fixed = new Bitboard();
  private readonly staying = new Bitboard();
  private hurdles = NOWHERE;
  private readonly open = new Bitboard();
  private readonly squares = new Bitboard();
  /** The placeable men and the moves that are left once all blocks and unassigned places are filled. */
  private spareMen = 0;
  private spareMoves = 0;
  /** By place: the number of the survey for which `allow` has answered, twice, plus the answer. */
  private readonly answers: Int32Array;
  private surveys = 0;

  /** It adds the squares that it finds need a block to `blocks`. */
  constructor(
    model: Model,
    private readonly partial: PartialTarget,
    private readonly defender: SideCode,
    private readonly blocks: Bitboard,
    mayCastle: boolean,
  ) {
    const { game, assumes } = model;
    const { army } = game;
    this.game = game;
    this.lines = model.kingLines[opponentOf(defender)];
    this.pins = new Pins(model, partial, opponentOf(defender));
    this.answers = new Int32Array(64 * army.pieces.length);
    this.freeBlocks = assumes.victimsReturn ? MAX_MEN : Number(mayCastle);
    this.needsOwnBlocks = 0;
    for (let piece = 0; piece < army.pieces.length; piece++) {
      const { moves, captures } = army.walkAs(piece, defender);
      const matter = !moves.hops && assumes.kingsStay;
      if (moves === captures && assumes.victimsStayOff) this.needsOwnBlocks |= 1 << piece;
      for (const square of SQUARES)
        this.steps.push(matter ? new Bitboard().copy(moves.scan(square, EVERYWHERE)) : NOWHERE);
    }
  }

  /** Looks at the present partial target, whose `blocks` are so far the king's flights. */
  survey(): void {
    const { partial, defender, blocks, squares, staying } = this;
    const { men, occupied, cells, kings } = this.game.position;
    this.surveys++;
    this.pins.survey();
    this.hurdles = this.lines.to(kings[defender]).hurdles;
    const placeable = this.gather();
    this.ownBlocks.copy(blocks);
    staying.and(men[defender]).andNot(men[opponentOf(defender)]).remove(kings[defender]);
    for (let square = staying.first(); square !== NO_SQUARE; square = staying.after(square))
      this.addBlocks(pieceOf(cells[square]), square);
    blocks.andNot(squares.except(this.fixed, men[opponentOf(defender)]));
    this.spareMen = placeable - squares.copy(blocks).or(partial.unassigned).count();
    this.spareMoves =
      partial.movesFor(partial.defence) +
      this.freeBlocks -
      squares.except(blocks, occupied).or(partial.unassigned).count();
  }

  /** After a survey: whether a man of another colour would do as the block on a square. */
  takesAnyBlocker(square: Square): boolean {
    return !this.ownBlocks.has(square);
  }

  /** After a survey: whether a placeable man of the defender could rest on a square as a piece. */
  allow(piece: number, square: Square): boolean {
    const place = placeOf(piece, square);
    if (this.answers[place] >> 1 !== this.surveys)
      this.answers[place] =
        (this.surveys << 1) | Number(this.hasBlocks(piece, square) || this.mayBePinned(piece, square));
    return (this.answers[place] & 1) === 1;
  }

  /** Finds the men that stay and the other blockers, and returns the number of the defender's placeable men. */
  private gather(): number {
    const { partial, fixed, staying } = this;
    let placeable = 0;
    let otherBlockers = 0;
    let moves = 0;
    staying.copy(fixed.copy(partial.settled));
    for (let man = 0; man < partial.men.length; man++) {
      const colour = colourOf(partial.men[man]);
      if (!partial.isPlaceable(man)) {
        if (partial.requirements[man] !== FREE) continue;
        fixed.add(partial.starts[man]);
        if (!partial.allows(man, GONE)) staying.add(partial.starts[man]);
      } else if (colour === partial.defence) placeable++;
      else {
        otherBlockers++;
        moves = Math.max(moves, partial.movesFor(colour) + this.freeBlocks);
      }
    }
    this.otherBlockers = Math.min(otherBlockers, moves);
    return placeable;
  }

  private capturesAsItSteps(piece: number): boolean {
    return ((this.needsOwnBlocks >> piece) & 1) === 1;
  }

  /** The first steps of a piece that must be blocked by a placeable man. */
  private openSteps(piece: number, square: Square): Bitboard {
    const enemies = this.game.position.men[opponentOf(this.defender)];
    const blocked = this.capturesAsItSteps(piece)
      ? this.squares.except(this.fixed, enemies)
      : this.squares.copy(this.fixed).or(enemies);
    return this.open.except(this.steps[placeOf(piece, square)], blocked).andNot(this.hurdles);
  }

  private addBlocks(piece: number, square: Square): void {
    const steps = this.openSteps(piece, square);
    if (steps.isEmpty() || this.mayBePinned(piece, square)) return;
    this.blocks.or(steps);
    if (this.capturesAsItSteps(piece)) this.ownBlocks.or(steps);
  }

  private hasBlocks(piece: number, square: Square): boolean {
    const { blocks, partial, otherBlockers } = this;
    const steps = this.openSteps(piece, square).andNot(blocks);
    const itself = blocks.has(square) || partial.unassigned.has(square) ? 0 : 1;
    if (steps.meets(partial.settled) || steps.count() + itself > this.spareMen + otherBlockers) return false;
    return steps.andNot(this.game.position.occupied).count() <= this.spareMoves + otherBlockers;
  }

  private mayBePinned(piece: number, square: Square): boolean {
    const steps = this.squares.except(this.steps[placeOf(piece, square)], this.hurdles);
    return this.pins.mayStop(square, steps, this.capturesAsItSteps(piece));
  }
}
