import { Bitboard, countBits, lowestBit } from '../../board/bitboard.js';
import { colourOf, colourOfSide, isHole, NEUTRAL, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, sideOf, toOf, victimOf } from '../../board/move.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { rookFrom, rookTo } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import { movesTo, NEVER, squareOf } from '../model/distances.js';
import { isPromotion } from '../model/effects.js';
import type { Model } from '../model/model.js';
import { Payoff } from '../payoff.js';
import type { Enumeration } from './constraint.js';
import { type CostMap, type CostMaps, ringAt } from './cost-maps.js';
import { CAPTURED, STILL } from './requirement.js';

/** A live target is its number, and then the moves still needed by white, black and neutral men. */
const ENTRY = 4;
/** What dropping a target saves, where asking costs one. */
const WORTH_OF_DROP = 12;
const ANY_MOVES = 1 << 20;

const fits = (byWhite: number, byBlack: number, byNeutrals: number, white: number, black: number): boolean =>
  ((white - byWhite) | (black - byBlack) | (white + black - byWhite - byBlack - byNeutrals)) >= 0;

/** What is known at one ply: who stands where, and the targets still in reach. */
class Ply {
  /** By man. A captured man has no square and no cost map. */
  readonly squares: Int8Array;
  readonly costMaps: (CostMap | undefined)[];
  /** A bit for each man that is on the board. */
  alive = 0;
  start = 0;
  end = 0;

  constructor(men: number) {
    this.squares = new Int8Array(men);
    this.costMaps = new Array(men).fill(undefined);
  }
}

/**
 * Follows the play towards the targets, and drops each when its men are farther from their requirements than the moves
 * left, or a man that must be captured can no longer meet any capturer. With none left, no solution lies ahead.
 *
 * That rests on which man stands where, and so on the line played. It is still a fact about the position, fit for the
 * table: any way on from here would make a solution with this very line, and so would agree with a target.
 *
 * Exceptions: a pawn taken en passant does not meet its capturer. Castling, promotion and a capture whose victim may
 * return are never dropped unplayed.
 */
export class TargetTracker {
  private readonly game: Game;
  private readonly costTables: CostMaps;
  private readonly model: Model;
  private readonly men: number;
  private readonly colours: readonly number[];
  /** By colour: a bit for each of its men. */
  private readonly ofColour = new Int32Array(4);
  /** By man and target: what is required of him. */
  private readonly requirements: readonly Uint16Array[];
  /** By target: a bit for each man that must be captured. */
  private readonly victims: Int32Array;
  /** By requirement: the most moves that a man has for it in any target, plus one. All 0 between two calls. */
  private readonly allowed: Int32Array;
  private readonly asked: Int32Array;
  private live: Int32Array;
  private readonly plies: Ply[] = [];
  /** The ply of the game that `plies` starts from. Its first state holds every target, whatever the length. */
  private firstPly = 0;
  private readonly passed = new Bitboard();
  private readonly payoff = new Payoff();
  private readonly aims = new Bitboard();
  /** By colour: the moves left. */
  private readonly moves = new Int32Array(3);

  constructor(
    { game, model, costTables, partial }: Enumeration,
    requirements: readonly number[],
    private readonly meetsCapturers: boolean,
  ) {
    const men = partial.men.length;
    const count = requirements.length / men;
    this.game = game;
    this.costTables = costTables;
    this.model = model;
    this.men = men;
    this.colours = partial.men.map(colourOf);
    this.requirements = partial.men.map(() => new Uint16Array(count));
    this.victims = new Int32Array(count);
    this.allowed = new Int32Array(costTables.gone.length);
    this.asked = new Int32Array(costTables.gone.length);
    this.live = new Int32Array(ENTRY * (2 * count + 64));
    const first = new Ply(men);
    for (let man = 0; man < men; man++) {
      this.ofColour[this.colours[man]] |= 1 << man;
      first.squares[man] = partial.starts[man];
      first.costMaps[man] = partial.costMaps[man];
      first.alive |= 1 << man;
      for (let target = 0; target < count; target++) {
        const requirement = requirements[target * men + man];
        this.requirements[man][target] = requirement;
        if (requirement === CAPTURED) this.victims[target] |= 1 << man;
        this.live[ENTRY * target] = target;
        this.live[ENTRY * target + this.colours[man]] += partial.costMaps[man].costs[requirement];
      }
    }
    first.end = ENTRY * count;
    this.plies.push(first);
  }

  /** The number of targets in reach before the move last played. */
  get count(): number {
    const { start, end } = this.plies[this.game.ply - this.firstPly];
    return (end - start) / ENTRY;
  }

  /**
   * A quick test before they are played: drops the moves from `start` on that take their man too far from every target.
   */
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
      const hasEffects =
        isCastling(move) ||
        isPromotion(game, move) ||
        (this.model.assumes.victimsReturn && cells[victimOf(move)] !== 0);
      if (hasEffects || this.aims.has(toOf(move))) moves.codes[kept++] = move;
    }
    moves.length = kept;
  }

  /** Finds the squares from which the man on `from` would still have time for his requirement in some target. */
  private findAims(from: Square, white: number, black: number): void {
    const { game, live, costTables, allowed, asked } = this;
    const now = this.plies[game.ply - this.firstPly];
    const man = manOn(now, from);
    const requirements = this.requirements[man];
    const colour = this.colours[man];
    const { costs, man: code } = now.costMaps[man] as CostMap;
    const own = colour === NEUTRAL ? NEVER : colour === 1 ? white : black;
    let count = 0;
    for (let entry = now.start, end = now.end; entry < end; entry += ENTRY) {
      const requirement = requirements[live[entry]];
      const spare = Math.min(
        own - live[entry + colour],
        white + black - live[entry + 1] - live[entry + 2] - live[entry + 3],
      );
      const moves = costs[requirement] + spare;
      if (moves < allowed[requirement]) continue;
      if (allowed[requirement] === 0) asked[count++] = requirement;
      allowed[requirement] = moves + 1;
      // Nothing more can be allowed.
      if (requirement < STILL) break;
    }
    this.aims.clear();
    for (let index = 0; index < count; index++) {
      this.aims.or(costTables.approaches(code, asked[index])[ringAt(allowed[asked[index]] - 1)]);
      allowed[asked[index]] = 0;
    }
  }

  /** Whether some target is within so many moves of the position that was last taken note of. */
  isWithin(white: number, black: number): boolean {
    const { live } = this;
    const { start, end } = this.plies[this.game.ply - this.firstPly];
    for (let entry = start; entry < end; entry += ENTRY)
      if (fits(live[entry + 1], live[entry + 2], live[entry + 3], white, black)) return true;
    return false;
  }

  /** Starts from the present position, which is the enumerator's, with so many moves for each side. */
  restart(white: number, black: number): void {
    this.firstPly = this.game.ply - 1;
    this.narrow(this.copyPly(), 1, white, black);
  }

  /** Takes note of the move last played, after which each side has so many left. False if no target is in reach. */
  advance(white: number, black: number): boolean {
    const depth = this.copyPly();
    return this.narrow(depth, this.follow(this.plies[depth - 1], this.plies[depth]), white, black);
  }

  /** Starts the state of the present ply from the one before, and returns its index. */
  private copyPly(): number {
    const depth = this.game.ply - this.firstPly;
    if (depth === this.plies.length) this.plies.push(new Ply(this.men));
    const before = this.plies[depth - 1];
    const now = this.plies[depth];
    for (let man = 0; man < this.men; man++) {
      now.squares[man] = before.squares[man];
      now.costMaps[man] = before.costMaps[man];
    }
    now.alive = before.alive;
    return depth;
  }

  /** Keeps the targets of the ply before that are still in reach, now that some men have changed. */
  private narrow(depth: number, changed: number, white: number, black: number): boolean {
    const before = this.plies[depth - 1];
    const now = this.plies[depth];
    if (2 * before.end - before.start > this.live.length) this.makeRoom();
    this.moves[1] = white;
    this.moves[2] = black;
    now.start = before.end;
    let source = before;
    let bits = changed;
    // One man's loss may be another's gain, so no target is dropped before the last is counted.
    for (; (bits & (bits - 1)) !== 0; bits &= bits - 1, source = now)
      this.recount(source, depth, lowestBit(bits), ANY_MOVES, ANY_MOVES, 0);
    const meets = this.meetsCapturers && this.game.position.cells[EN_PASSANT_CELL] === 0 ? now.alive : 0;
    this.recount(source, depth, lowestBit(bits), white, black, meets);
    return now.end > now.start;
  }

  /** Lists at a depth the targets of `source` that fit, once one man's move is counted. `meets` has the men to be met. */
  private recount(source: Ply, depth: number, man: number, white: number, black: number, meets: number): void {
    const { live, victims } = this;
    const now = this.plies[depth];
    const requirements = this.requirements[man];
    const costsBefore = (this.plies[depth - 1].costMaps[man] as CostMap).costs;
    const costs = now.costMaps[man]?.costs ?? this.costTables.gone;
    const colour = this.colours[man];
    let end = now.start;
    for (let entry = source.start, last = source.end; entry < last; entry += ENTRY) {
      const target = live[entry];
      const more = costs[requirements[target]] - costsBefore[requirements[target]];
      const byWhite = live[entry + 1] + (colour === 1 ? more : 0);
      const byBlack = live[entry + 2] + (colour === 2 ? more : 0);
      const byNeutrals = live[entry + 3] + (colour === NEUTRAL ? more : 0);
      if (!fits(byWhite, byBlack, byNeutrals, white, black)) continue;
      live[end] = target;
      live[end + 1] = byWhite;
      live[end + 2] = byBlack;
      live[end + 3] = byNeutrals;
      if ((victims[target] & meets) === 0 || this.mayCapture(victims[target] & meets, end, depth)) end += ENTRY;
    }
    now.end = end;
  }

  /** Moves the men as the last move did, and returns a bit for each that it affected. */
  private follow(before: Ply, now: Ply): number {
    const { game } = this;
    const move = game.line[game.ply - 1];
    let changed = this.place(now, manOn(before, fromOf(move)), toOf(move));
    if (isCastling(move)) changed |= this.place(now, manOn(before, rookFrom(move)), rookTo(move));
    if (game.victim === 0) return changed;
    const victim = manOn(before, victimOf(move));
    const home = this.model.rebirths.homeOf(game.victim, victimOf(move), sideOf(move));
    now.squares[victim] = NO_SQUARE;
    const isReborn =
      home !== NO_SQUARE &&
      game.position.cells[home] !== 0 &&
      !isHole(game.position.cells[home]) &&
      manOn(now, home) < 0;
    return changed | this.place(now, victim, isReborn ? home : NO_SQUARE);
  }

  private place(now: Ply, man: number, square: Square): number {
    now.squares[man] = square;
    now.costMaps[man] = square === NO_SQUARE ? undefined : this.costTables.of(this.game.position.cells[square], square);
    if (square === NO_SQUARE) now.alive &= ~(1 << man);
    return 1 << man;
  }

  private mayCapture(victims: number, entry: number, depth: number): boolean {
    if (!this.payoff.isWorthTrying(depth)) return true;
    const now = this.plies[depth];
    const mayCapture = this.canCapture(0, victims, entry, now) && this.canCapture(1, victims, entry, now);
    this.payoff.note(depth, mayCapture ? 0 : WORTH_OF_DROP, 1);
    return mayCapture;
  }

  /** Whether a side's men, on their ways, pass squares that the men that it has to capture can afford to go to. */
  private canCapture(side: SideCode, victims: number, entry: number, now: Ply): boolean {
    const { live, moves, passed, ofColour } = this;
    const own = colourOfSide(side);
    const other = colourOfSide(opponentOf(side));
    const toTake = victims & ofColour[other];
    if (toTake === 0) return true;
    if (countBits(toTake) > moves[own]) return false;
    passed.clear();
    const spare = moves[own] - live[entry + own];
    for (let bits = now.alive & ~ofColour[other]; bits; bits &= bits - 1) {
      const man = lowestBit(bits);
      const costMap = now.costMaps[man] as CostMap;
      const requirement = this.requirements[man][live[entry]];
      if (requirement === STILL) continue;
      const rings = this.costTables.captureRings(costMap, requirement);
      const ring = ringAt(this.colours[man] === NEUTRAL ? moves[1] + moves[2] : costMap.costs[requirement] + spare);
      passed.or(rings[ring]);
    }
    let left = moves[other] - live[entry + other];
    for (let bits = toTake; bits && left >= 0; bits &= bits - 1) {
      const { waypoints } = (now.costMaps[lowestBit(bits)] as CostMap).distanceMap;
      let index = 0;
      while (index < waypoints.length && movesTo(waypoints[index]) <= left && !passed.has(squareOf(waypoints[index])))
        index++;
      left -= index < waypoints.length ? movesTo(waypoints[index]) : NEVER;
    }
    return left >= 0;
  }

  private makeRoom(): void {
    const live = new Int32Array(2 * this.live.length);
    live.set(this.live);
    this.live = live;
  }
}

function manOn({ squares }: Ply, square: Square): number {
  for (let man = 0; man < squares.length; man++) if (squares[man] === square) return man;
  return -1;
}
