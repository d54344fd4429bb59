import { bitboards, contains, countBits, lowest } from '../../board/bitboard.js';
import { colourOf, colourOfSide, NEUTRAL, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, sideOf, toOf, victimOf } from '../../board/move.js';
import { EN_PASSANT_CELL, MAX_PLIES } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { rookFrom, rookTo } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import { movesTo, NEVER, squareOf } from '../bounds/journey.js';
import { Rebirths } from '../rebirths.js';
import { Thrift } from '../thrift.js';
import type { Easel } from './critic.js';
import { type Distances, ringAt, type Traveller } from './distances.js';
import { CAPTURED, STILL } from './fate.js';

/** A live picture is where its fates start, and then the moves still needed by white, black and neutral men. */
const ENTRY = 4;

const fits = (live: Int32Array, entry: number, white: number, black: number): boolean =>
  live[entry + 1] <= white &&
  live[entry + 2] <= black &&
  live[entry + 1] + live[entry + 2] + live[entry + 3] <= white + black;

/** What is known at one ply: who stands where, and the pictures still in reach. */
class Standing {
  /** By man. A captured man has no square and no traveller. */
  readonly squares: Int8Array;
  readonly travellers: (Traveller | undefined)[];
  /** A bit for each man that is on the board. */
  alive = 0;
  start = 0;
  end = 0;

  constructor(men: number) {
    this.squares = new Int8Array(men);
    this.travellers = new Array(men).fill(undefined);
  }
}

/**
 * Follows the play towards the final pictures, and drops each when its men are farther from their fates than the moves
 * left, or a man that must be captured can no longer meet any capturer. With none left, no solution lies ahead.
 */
export class Pursuit {
  private readonly game: Game;
  private readonly distances: Distances;
  private readonly rebirths: Rebirths;
  private readonly men: number;
  private readonly colours: readonly number[];
  /** By colour: a bit for each of its men. */
  private readonly ofColour = new Int32Array(4);
  /** For each picture the fates of all men, and then a bit for each that must be captured. */
  private readonly pictures: Int32Array;
  private live: Int32Array;
  private readonly plies: Standing[] = [];
  /** The ply of the game that `plies` starts from. Its first standing holds every picture, whatever the length. */
  private firstPly = 0;
  private readonly corridor = bitboards(1);
  private readonly thrift = new Thrift(MAX_PLIES);
  private readonly aims = bitboards(1);
  /** By colour: the moves left. */
  private readonly moves = new Int32Array(3);

  constructor({ game, distances, sketch }: Easel, fates: readonly number[]) {
    const men = sketch.men.length;
    const count = fates.length / men;
    this.game = game;
    this.distances = distances;
    this.rebirths = Rebirths.of(game);
    this.men = men;
    this.colours = sketch.men.map(colourOf);
    this.pictures = new Int32Array(count * (men + 1));
    this.live = new Int32Array(ENTRY * (2 * count + 64));
    const first = new Standing(men);
    for (let man = 0; man < men; man++) {
      this.ofColour[this.colours[man]] |= 1 << man;
      first.squares[man] = sketch.starts[man];
      first.travellers[man] = sketch.travellers[man];
      first.alive |= 1 << man;
      for (let picture = 0; picture < count; picture++) {
        const fate = fates[picture * men + man];
        const row = picture * (men + 1);
        this.pictures[row + man] = fate;
        if (fate === CAPTURED) this.pictures[row + men] |= 1 << man;
        this.live[ENTRY * picture] = row;
        this.live[ENTRY * picture + this.colours[man]] += sketch.travellers[man].costs[fate];
      }
    }
    first.end = ENTRY * count;
    this.plies.push(first);
  }

  /** The number of pictures in reach before the move last played. */
  get count(): number {
    const { start, end } = this.plies[this.game.ply - this.firstPly];
    return (end - start) / ENTRY;
  }

  /** A quick test before they are played: drops the moves from `start` on that take their man too far from every picture. */
  dropStrays(start: number, white: number, black: number): void {
    const { game } = this;
    const { moves } = game;
    const { cells } = game.position;
    let kept = start;
    for (let index = start, surveyed = NO_SQUARE; index < moves.length; index++) {
      const move = moves.codes[index];
      const from = fromOf(move);
      if (from !== surveyed) this.findAims(from, white, black);
      surveyed = from;
      const isOdd =
        isCastling(move) ||
        game.promotes(cells[from], sideOf(move), toOf(move)) ||
        (this.rebirths.happen && cells[victimOf(move)] !== 0);
      if (isOdd || contains(this.aims, 0, toOf(move))) moves.codes[kept++] = move;
    }
    moves.length = kept;
  }

  /** Finds the squares from which the man on `from` would still have time for his fate in some picture. */
  private findAims(from: Square, white: number, black: number): void {
    const { game, live, pictures, distances } = this;
    const now = this.plies[game.ply - this.firstPly];
    const man = manOn(now, from);
    const colour = this.colours[man];
    const { costs, man: code } = now.travellers[man] as Traveller;
    const own = colour === NEUTRAL ? NEVER : colour === 1 ? white : black;
    let low = 0;
    let high = 0;
    for (let entry = now.start; entry < now.end && (low & high) !== -1; entry += ENTRY) {
      const fate = pictures[live[entry] + man];
      const spare = Math.min(
        own - live[entry + colour],
        white + black - live[entry + 1] - live[entry + 2] - live[entry + 3],
      );
      if (costs[fate] + spare < 0) continue;
      const approaches = distances.approaches(code, fate);
      low |= approaches[ringAt(costs[fate] + spare)];
      high |= approaches[ringAt(costs[fate] + spare) + 1];
    }
    this.aims[0] = low;
    this.aims[1] = high;
  }

  /** Whether some picture is within so many moves of the position that was last taken note of. */
  isWithin(white: number, black: number): boolean {
    const { live } = this;
    const { start, end } = this.plies[this.game.ply - this.firstPly];
    for (let entry = start; entry < end; entry += ENTRY) if (fits(live, entry, white, black)) return true;
    return false;
  }

  /** Starts from the present position, which is the painter's, with so many moves for each side. */
  restart(white: number, black: number): void {
    this.firstPly = this.game.ply - 1;
    this.sift(this.copyStanding(), 0, white, black);
  }

  /** Takes note of the move last played, after which each side has so many left. False if no picture is in reach. */
  advance(white: number, black: number): boolean {
    const depth = this.copyStanding();
    return this.sift(depth, this.follow(this.plies[depth - 1], this.plies[depth]), white, black);
  }

  /** Starts the standing of the present ply from the one before, and returns its index. */
  private copyStanding(): number {
    const depth = this.game.ply - this.firstPly;
    if (depth === this.plies.length) this.plies.push(new Standing(this.men));
    const before = this.plies[depth - 1];
    const now = this.plies[depth];
    for (let man = 0; man < this.men; man++) {
      now.squares[man] = before.squares[man];
      now.travellers[man] = before.travellers[man];
    }
    now.alive = before.alive;
    return depth;
  }

  /** Keeps the pictures of the ply before that are still in reach, now that some men have changed. */
  private sift(depth: number, changed: number, white: number, black: number): boolean {
    const { game, men, pictures, distances } = this;
    const before = this.plies[depth - 1];
    const now = this.plies[depth];
    if (2 * before.end - before.start > this.live.length) this.makeRoom();
    const { live } = this;
    this.moves[1] = white;
    this.moves[2] = black;
    // A pawn taken en passant does not meet its capturer.
    const meets = game.position.cells[EN_PASSANT_CELL] === 0 ? now.alive : 0;
    let end = before.end;
    now.start = end;
    for (let entry = before.start; entry < before.end; entry += ENTRY) {
      const row = live[entry];
      live[end] = row;
      live[end + 1] = live[entry + 1];
      live[end + 2] = live[entry + 2];
      live[end + 3] = live[entry + 3];
      for (let bits = changed; bits; bits &= bits - 1) {
        const man = lowest(bits, 0);
        const fate = pictures[row + man];
        live[end + this.colours[man]] +=
          (now.travellers[man]?.costs ?? distances.gone)[fate] - (before.travellers[man] as Traveller).costs[fate];
      }
      if (!fits(live, end, white, black)) continue;
      const doomed = pictures[row + men] & meets;
      if (doomed === 0 || this.mayCapture(doomed, end, depth)) end += ENTRY;
    }
    now.end = end;
    return end > now.start;
  }

  /** Moves the men as the last move did, and returns a bit for each that it affected. */
  private follow(before: Standing, now: Standing): number {
    const { game } = this;
    const move = game.line[game.ply - 1];
    let changed = this.place(now, manOn(before, fromOf(move)), toOf(move));
    if (isCastling(move)) changed |= this.place(now, manOn(before, rookFrom(move)), rookTo(move));
    if (game.victim === 0) return changed;
    const victim = manOn(before, victimOf(move));
    const home = this.rebirths.homeOf(game.victim, victimOf(move), sideOf(move));
    now.squares[victim] = NO_SQUARE;
    const isReborn = home !== NO_SQUARE && colourOf(game.position.cells[home]) !== 0 && manOn(now, home) < 0;
    return changed | this.place(now, victim, isReborn ? home : NO_SQUARE);
  }

  private place(now: Standing, man: number, square: Square): number {
    now.squares[man] = square;
    now.travellers[man] =
      square === NO_SQUARE ? undefined : this.distances.of(this.game.position.cells[square], square);
    if (square === NO_SQUARE) now.alive &= ~(1 << man);
    return 1 << man;
  }

  private mayCapture(doomed: number, entry: number, depth: number): boolean {
    if (!this.thrift.isWorthTrying(depth)) return true;
    const now = this.plies[depth];
    const mayCapture = this.canCapture(0, doomed, entry, now) && this.canCapture(1, doomed, entry, now);
    this.thrift.note(depth, !mayCapture);
    return mayCapture;
  }

  /** Whether a side's men, on their ways, pass squares that the doomed men of the other side can afford to go to. */
  private canCapture(side: SideCode, doomed: number, entry: number, now: Standing): boolean {
    const { live, moves, corridor, ofColour } = this;
    const own = colourOfSide(side);
    const other = colourOfSide(side ^ 1);
    const victims = doomed & ofColour[other];
    if (victims === 0) return true;
    if (countBits(victims) > moves[own]) return false;
    corridor[0] = corridor[1] = 0;
    const spare = moves[own] - live[entry + own];
    for (let bits = now.alive & ~ofColour[other]; bits; bits &= bits - 1) {
      const man = lowest(bits, 0);
      const traveller = now.travellers[man] as Traveller;
      const fate = this.pictures[live[entry] + man];
      if (fate === STILL) continue;
      const rings = this.distances.corridor(traveller, fate);
      const ring = ringAt(this.colours[man] === NEUTRAL ? moves[1] + moves[2] : traveller.costs[fate] + spare);
      corridor[0] |= rings[ring];
      corridor[1] |= rings[ring + 1];
    }
    let left = moves[other] - live[entry + other];
    for (let bits = victims; bits && left >= 0; bits &= bits - 1) {
      const { stops } = (now.travellers[lowest(bits, 0)] as Traveller).journey;
      let index = 0;
      while (index < stops.length && movesTo(stops[index]) <= left && !contains(corridor, 0, squareOf(stops[index])))
        index++;
      left -= index < stops.length ? movesTo(stops[index]) : NEVER;
    }
    return left >= 0;
  }

  private makeRoom(): void {
    const live = new Int32Array(2 * this.live.length);
    live.set(this.live);
    this.live = live;
  }
}

function manOn({ squares }: Standing, square: Square): number {
  for (let man = 0; man < squares.length; man++) if (squares[man] === square) return man;
  return -1;
}
