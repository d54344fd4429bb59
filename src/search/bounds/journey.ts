import { type Bitboards, bitboards, include, lowest } from '../../board/bitboard.js';
import {
  BLACK,
  belongsTo,
  isRoyal,
  KING,
  type ManCode,
  pieceOf,
  QUEEN,
  ROOK,
  type SideCode,
  WHITE,
  withPiece,
} from '../../board/man.js';
import { CASTLING_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { kingHome } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import { EVERYWHERE } from '../../rules/generator.js';
import type { Upheaval } from '../../rules/rule.js';
import { ByMan } from './by-man.js';
import { capturersEnds, landingsOf, stepsOf } from './steps.js';

/** More moves than any journey takes. */
export const NEVER = 1023;
/** A man that may be reborn this often is treated as if there were no limit. */
const MANY_REBIRTHS = 3;

/** A place is a piece on a square; a stop is a place with the moves that lead there. */
export const placeOf = (piece: number, square: Square): number => (piece << 6) | square;
export const movesTo = (stop: number): number => stop >> 11;
export const pieceAt = (stop: number): number => (stop >> 6) & 31;
export const squareOf = (stop: number): Square => stop & 63;

/** Where one man can get to on an empty board, which no real board lets it beat. */
export class Journey {
  /** The nearest first. */
  readonly stops: number[] = [];
  /** By square: the fewest moves to stand there, as any piece. */
  readonly moves: number[] = new Array(64).fill(NEVER);
  /** What `Cover` has worked out of it. */
  readonly guards = new Array<Int32Array | undefined>(128).fill(undefined);
}

/**
 * The journeys of one game's men. A rebirth is a free ride, so each journey allows a number of them.
 * A capturer who changes sides counts as his victim, reborn as another piece where the capture ends.
 * A neutral travels by the moves of both sides. Needs: plainQuietMoves; plainCaptures or an upheaval.
 */
export class Journeys {
  readonly mayCastle: readonly boolean[];
  /** A victim may return on another square. */
  readonly victimsTravel: boolean;
  private readonly game: Game;
  private readonly upheaval: Upheaval;
  /** By `walkIndex`: where a capturer may be taken on to. */
  private readonly landings: Bitboards;
  /** By `walkIndex` and square: where one move can arrive. */
  readonly steps: readonly Bitboards[];
  private readonly known = new ByMan<Journey>(64 * (MANY_REBIRTHS + 1));
  /** While exploring: by rebirths in hand and piece, the squares reached; and the stops still to leave. */
  private readonly reached: Bitboards;
  private readonly queue: number[] = [];
  private journey = new Journey();
  private man: ManCode = 0;

  /** `moves` is the most that each side will make from the game's present position, before the last move. */
  constructor(game: Game, moves: readonly number[]) {
    const { position, rules, army } = game;
    this.game = game;
    this.upheaval = rules.upheaval ?? {};
    this.victimsTravel = rules.rebirthSquare !== undefined || this.upheaval.victimReturns !== undefined;
    const kingsLand = this.upheaval.landings !== undefined || rules.capturesKings;
    this.mayCastle = [WHITE, BLACK].map((side) =>
      rules.rebirthSquare || !rules.promises.plainCaptures
        ? kingsLand || position.kings[side] === kingHome(side)
        : position.cells[CASTLING_CELL] !== 0,
    );
    this.landings = landingsOf(game);
    this.steps = stepsOf(game, moves);
    for (const side of [WHITE, BLACK].filter((side) => this.mayCastle[side])) {
      for (const files of [-2, 2]) include(this.steps[2 * KING + side], 2 * kingHome(side), kingHome(side) + files);
    }
    this.reached = bitboards((MANY_REBIRTHS + 1) * army.pieces.length);
  }

  /** The rebirths to allow a man while the other side makes so many moves. */
  rebirthsIn(moves: number): number {
    return this.victimsTravel || this.upheaval.capturerDeserts ? Math.min(moves, MANY_REBIRTHS) : 0;
  }

  of(man: ManCode, from: Square, rebirths: number): Journey {
    const known = this.known.of(man);
    const index = (rebirths << 6) | from;
    known[index] ??= this.explore(man, from, rebirths);
    return known[index];
  }

  /** Breadth first. A place is visited again only if it is reached with more rebirths in hand. */
  private explore(man: ManCode, from: Square, rebirths: number): Journey {
    const { queue, reached } = this;
    this.journey = new Journey();
    this.man = man;
    reached.fill(0);
    queue.length = 0;
    this.arrive(pieceOf(man), from, 0, rebirths);
    for (let index = 0; index < queue.length; index++) {
      const stop = queue[index] >> 2;
      const inHand = queue[index] & 3;
      const piece = pieceAt(stop);
      for (let side = WHITE; side <= BLACK; side++) {
        if (!belongsTo(man, side)) continue;
        this.landOnAll(this.steps[2 * piece + side], 2 * squareOf(stop), piece, side, movesTo(stop) + 1, inHand);
        if (this.upheaval.landings) this.captureAndLand(stop, side, inHand);
      }
    }
    return this.journey;
  }

  /** A pawn may promote by the capture, before it is taken on. */
  private captureAndLand(stop: number, side: SideCode, inHand: number): void {
    const { walks, promotionSquares, promotions } = this.game.army;
    const walk = 2 * pieceAt(stop) + side;
    const { arrivals } = walks[walk].captures;
    const at = 2 * squareOf(stop);
    const mayPromote =
      (arrivals[at] & promotionSquares[2 * walk]) | (arrivals[at + 1] & promotionSquares[2 * walk + 1]);
    for (const piece of mayPromote ? [pieceAt(stop), ...promotions] : [pieceAt(stop)])
      this.landOnAll(this.landings, 2 * (2 * piece + side), piece, side, movesTo(stop) + 1, inHand);
  }

  private landOnAll(
    squares: Bitboards,
    at: number,
    piece: number,
    side: SideCode,
    moves: number,
    inHand: number,
  ): void {
    for (let half = 0; half < 2; half++) {
      const seen = 8 * piece + 2 * inHand + half;
      for (let bits = squares[at + half] & ~this.reached[seen]; bits; bits &= (bits - 1) & ~this.reached[seen])
        this.land(piece, lowest(bits, half), side, moves, inHand);
    }
  }

  private land(piece: number, square: Square, side: SideCode, moves: number, inHand: number): void {
    if (!this.game.promotes(withPiece(0, piece), side, square)) this.arrive(piece, square, moves, inHand);
    else for (const officer of this.game.army.promotions) this.arrive(officer, square, moves, inHand);
  }

  /** Notes a place, and those that follow from it at no cost: by rebirth, or as the rook of a castling. */
  private arrive(piece: number, square: Square, moves: number, inHand: number): void {
    const { reached, journey, man } = this;
    const { rules, army } = this.game;
    const at = 8 * piece + (square >> 5);
    if ((reached[at + 2 * inHand] >> square) & 1) return;
    const stop = (moves << 11) | placeOf(piece, square);
    if (((reached[at] >> square) & 1) === 0) journey.stops.push(stop);
    for (let fewer = 0; fewer <= inHand; fewer++) reached[at + 2 * fewer] |= 1 << square;
    journey.moves[square] = Math.min(journey.moves[square], moves);
    this.queue.push((stop << 2) | inHand);
    for (let side = WHITE; side <= BLACK; side++) {
      if (!belongsTo(man, side)) continue;
      const files = square - kingHome(side);
      if (piece === ROOK && this.mayCastle[side] && (files === 3 || files === -4)) {
        this.arrive(ROOK, kingHome(side) + Math.sign(files), moves, inHand);
      }
      if (inHand === 0 || (isRoyal(man) && !rules.capturesKings)) continue;
      const home = rules.rebirthSquare?.(withPiece(man, piece), square, side ^ 1) ?? NO_SQUARE;
      const left = inHand < MANY_REBIRTHS ? inHand - 1 : inHand;
      if (home !== NO_SQUARE) this.land(piece, home, side, moves, left);
      if (this.upheaval.victimReturns) this.landOnAll(EVERYWHERE, 0, piece, side, moves, left);
      if (!this.upheaval.capturerDeserts) continue;
      for (const end of capturersEnds(this.game, piece, side, square)) {
        for (let other = QUEEN; other < army.pieces.length; other++) this.arrive(other, end, moves, left);
      }
    }
  }
}
