import { Bitboard, bitboards, EVERYWHERE, type Squares } from '../../board/bitboard.js';
import type { ManCode, SideCode } from '../../board/man.js';
import {
  BLACK,
  belongsTo,
  isRoyal,
  opponentOf,
  pieceOf,
  QUEEN,
  ROOK,
  SIDES,
  WHITE,
  withPiece,
} from '../../board/man.js';
import { CASTLING_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import { kingHome } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import { ByMan } from './by-man.js';
import { plainKing } from './king-field.js';
import type { Model } from './model.js';
import { capturersEnds, stepsOf } from './steps.js';

/** More moves than any man needs. */
export const NEVER = 1023;
/** A man that may be reborn this often is treated as if there were no limit. */
const MANY_REBIRTHS = 3;

/** A place is a piece on a square. A waypoint is a place with the fewest moves that lead there. */
export const placeOf = (piece: number, square: Square): number => (piece << 6) | square;
export const waypointOf = (piece: number, square: Square, moves: number): number =>
  (moves << 11) | (piece << 6) | square;
export const movesTo = (waypoint: number): number => waypoint >> 11;
export const pieceAt = (waypoint: number): number => (waypoint >> 6) & 31;
export const squareOf = (waypoint: number): Square => waypoint & 63;

/** Where one man can get to on an empty board, which no real board lets it beat. */
export class DistanceMap {
  /** The nearest first. */
  readonly waypoints: number[] = [];
  /** By square: the fewest moves to stand there, as any piece. */
  readonly moves: number[] = new Array(64).fill(NEVER);
  /** What the net bound has worked out of it. */
  readonly guards = new Array<Int32Array | undefined>(128).fill(undefined);
}

/**
 * The distance maps of one game's men. A rebirth moves a man at no cost to his side, so each map allows a number of
 * them. A capturer who changes sides counts as his victim, reborn as another piece where the capture ends.
 * A neutral travels by the moves of both sides.
 */
export class Distances {
  /** By side: it may castle now or later. */
  readonly mayCastle: readonly boolean[];
  /** By `walkIndex` and square: where one move can arrive. */
  readonly steps: readonly (readonly Squares[])[];
  private readonly game: Game;
  /** By `walkIndex`: where a capturer may be taken on to. */
  private readonly landings: readonly Squares[];
  private readonly known = new ByMan<DistanceMap>(64 * (MANY_REBIRTHS + 1));
  /** While exploring: by piece and rebirths in hand, the squares reached; and the waypoints still to leave. */
  private readonly reached: readonly Bitboard[];
  private readonly queue: number[] = [];
  private map = new DistanceMap();
  private man: ManCode = 0;

  /** `moves` is the most that each side will make from the game's present position, before the last move. */
  constructor(
    private readonly model: Model,
    moves: readonly number[],
  ) {
    const { game, assumes, upheaval } = model;
    const { position, army } = game;
    const kingsTravel = upheaval.landings !== undefined || !assumes.kingsStay;
    const steps = stepsOf(model, moves);
    this.game = game;
    this.mayCastle = SIDES.map((side) =>
      assumes.victimsStayOff
        ? position.cells[CASTLING_CELL] !== 0
        : kingsTravel || position.kings[side] === kingHome(side),
    );
    for (const side of SIDES.filter((castler) => this.mayCastle[castler])) {
      const home = kingHome(side);
      steps[walkIndex(plainKing(side), side)][home].add(home - 2).add(home + 2);
    }
    this.steps = steps;
    this.landings = army.walks.map((_, index) => Bitboard.of(upheaval.landings?.(index >> 1, index & 1) ?? []));
    this.reached = bitboards((MANY_REBIRTHS + 1) * army.pieces.length);
  }

  /** The rebirths to allow a man while the other side makes so many moves. */
  rebirthsIn(moves: number): number {
    const { assumes, upheaval } = this.model;
    return assumes.victimsTravel || upheaval.capturerDeserts ? Math.min(moves, MANY_REBIRTHS) : 0;
  }

  of(man: ManCode, from: Square, rebirths: number): DistanceMap {
    const known = this.known.of(man);
    const index = (rebirths << 6) | from;
    known[index] ??= this.explore(man, from, rebirths);
    return known[index];
  }

  /** Breadth first. A place is visited again only if it is reached with more rebirths in hand. */
  private explore(man: ManCode, from: Square, rebirths: number): DistanceMap {
    const { queue, reached } = this;
    this.map = new DistanceMap();
    this.man = man;
    for (let index = 0; index < reached.length; index++) reached[index].clear();
    queue.length = 0;
    this.arrive(pieceOf(man), from, 0, rebirths);
    for (let index = 0; index < queue.length; index++) {
      const waypoint = queue[index] >> 2;
      const inHand = queue[index] & 3;
      const piece = pieceAt(waypoint);
      for (let side = WHITE; side <= BLACK; side++) {
        if (!belongsTo(man, side)) continue;
        this.landOnAll(this.steps[2 * piece + side][squareOf(waypoint)], piece, side, movesTo(waypoint) + 1, inHand);
        if (this.model.upheaval.landings) this.captureAndLand(waypoint, side, inHand);
      }
    }
    return this.map;
  }

  /** A pawn may promote by the capture, before it is taken on. */
  private captureAndLand(waypoint: number, side: SideCode, inHand: number): void {
    const { army } = this.game;
    const { captures, promotionSquares } = army.walkAs(pieceAt(waypoint), side);
    const promotions = captures.arrivals[squareOf(waypoint)].meets(promotionSquares) ? army.promotions : [];
    for (const piece of [pieceAt(waypoint), ...promotions])
      this.landOnAll(this.landings[2 * piece + side], piece, side, movesTo(waypoint) + 1, inHand);
  }

  private landOnAll(squares: Squares, piece: number, side: SideCode, moves: number, inHand: number): void {
    const reached = this.reached[(MANY_REBIRTHS + 1) * piece + inHand];
    if (squares.isWithin(reached)) return;
    for (let square = squares.first(); square !== NO_SQUARE; square = squares.after(square)) {
      if (!reached.has(square)) this.land(piece, square, side, moves, inHand);
    }
  }

  private land(piece: number, square: Square, side: SideCode, moves: number, inHand: number): void {
    const { army } = this.game;
    if (!army.walkAs(piece, side).promotionSquares.has(square)) this.arrive(piece, square, moves, inHand);
    else for (const officer of army.promotions) this.arrive(officer, square, moves, inHand);
  }

  /** Notes a place, and those that follow from it at no cost: by rebirth, or as the rook of a castling. */
  private arrive(piece: number, square: Square, moves: number, inHand: number): void {
    const { reached, map, man } = this;
    const first = (MANY_REBIRTHS + 1) * piece;
    if (reached[first + inHand].has(square)) return;
    const waypoint = waypointOf(piece, square, moves);
    if (!reached[first].has(square)) map.waypoints.push(waypoint);
    for (let fewer = 0; fewer <= inHand; fewer++) reached[first + fewer].add(square);
    map.moves[square] = Math.min(map.moves[square], moves);
    this.queue.push((waypoint << 2) | inHand);
    for (let side = WHITE; side <= BLACK; side++) {
      if (!belongsTo(man, side)) continue;
      const files = square - kingHome(side);
      if (piece === ROOK && this.mayCastle[side] && (files === 3 || files === -4)) {
        this.arrive(ROOK, kingHome(side) + Math.sign(files), moves, inHand);
      }
      const mayBeCaptured = inHand > 0 && !(isRoyal(man) && this.model.assumes.kingsStay);
      if (mayBeCaptured) this.beCaptured(piece, square, side, moves, inHand < MANY_REBIRTHS ? inHand - 1 : inHand);
    }
  }

  private beCaptured(piece: number, square: Square, side: SideCode, moves: number, inHand: number): void {
    const { game, rebirths, upheaval } = this.model;
    const home = rebirths.homeOf(withPiece(this.man, piece), square, opponentOf(side));
    if (home !== NO_SQUARE) this.land(piece, home, side, moves, inHand);
    if (upheaval.victimReturns) this.landOnAll(EVERYWHERE, piece, side, moves, inHand);
    if (!upheaval.capturerDeserts) return;
    for (const end of capturersEnds(game, piece, side, square)) {
      for (let other = QUEEN; other < game.army.pieces.length; other++) this.arrive(other, end, moves, inHand);
    }
  }
}
