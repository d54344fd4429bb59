import { type Bitboards, bitboards, include, lowest, squaresOf } from '../../board/bitboard.js';
import { belongsTo, isRoyal, type SideCode, withPiece } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { Rebirths } from '../rebirths.js';
import { FIELD_STEPS, Guards, inField, KING_SQUARE, ON_BOARD, squareInField, WHOLE_FIELD } from './field.js';
import { type Journey, movesTo, pieceAt, squareOf } from './journey.js';

const UNSEEN = 0x7fff;

/** A part of the field and the moves that it costs, in one number. */
export const costOf = (share: number): number => share >> 9;

/**
 * Shares out the moves of the attacker's men in every way, to learn which parts of a king's field they can guard
 * together, and how cheaply. Each man guards as in `Guards`, from any stop of its journey.
 */
export class Cover {
  /** The parts of the field that the men added so far can guard; `costs` tells for how many moves. */
  readonly parts = new Int32Array(512);
  readonly costs = new Int16Array(512).fill(UNSEEN);
  count = 0;
  private readonly before = new Int32Array(512);
  private readonly guards: Guards;
  private readonly game: Game;
  private readonly homes: Bitboards;
  private readonly hasNeutrals: boolean;
  private readonly exchanges: boolean;
  private readonly victimsReturn: boolean;
  private king: Square = 0;
  /** Where a journey keeps its shares for this king's square. */
  private variant = 0;

  constructor(game: Game, attacker: SideCode) {
    this.game = game;
    this.guards = Guards.of(game, attacker);
    this.homes = homesOf(game, attacker);
    this.hasNeutrals = game.hasNeutrals;
    this.exchanges = game.rules.upheaval?.victimReturns === 'inExchange';
    this.victimsReturn = this.exchanges || this.homes.some((squares) => squares !== 0);
  }

  /**
   * Starts with no men, and with the part of the field that needs no guard. If only the last move is left,
   * a man that moves is also credited with the flights that a victim reborn from its square would block.
   */
  begin(king: Square, given: number, lastMoveOnly: boolean): void {
    for (let index = 0; index < this.count; index++) this.costs[this.parts[index]] = UNSEEN;
    this.king = king;
    this.variant = lastMoveOnly && this.victimsReturn ? king + 64 : king;
    this.parts[0] = given;
    this.costs[given] = 0;
    this.count = 1;
  }

  /** Adds a man, keeping only what costs at most `budget` moves in all. */
  add(journey: Journey, budget: number): void {
    const { parts, costs, before, count } = this;
    const shares = journey.guards[this.variant] ?? this.sharesOf(journey);
    if (shares.length === 0 || costOf(shares[0]) > budget) return;
    for (let index = 0; index < count; index++) before[index] = parts[index] | (costs[parts[index]] << 9);
    let total = count;
    for (let index = 0; index < count; index++) {
      const share = before[index];
      for (let option = 0; option < shares.length; option++) {
        const cost = costOf(share) + costOf(shares[option]);
        if (cost > budget) break;
        const part = (share | shares[option]) & WHOLE_FIELD;
        if (cost >= costs[part]) continue;
        if (costs[part] === UNSEEN) parts[total++] = part;
        costs[part] = cost;
      }
    }
    this.count = total;
  }

  /** What one man can guard, the cheapest first, without anything that another stop does as well and as cheaply. */
  private sharesOf(journey: Journey): Int32Array {
    const { fields } = this.guards;
    const tables = this.guards.at(this.king);
    const shares = this.before;
    let end = 0;
    for (const stop of journey.stops) {
      const part = fields[((tables + pieceAt(stop)) << 6) | (stop & 63)];
      if (part !== 0) end = keepBest(shares, 0, end, part | (movesTo(stop) << 9));
      for (
        let blocks = this.variant === this.king ? 0 : this.rebornBlocks(journey, stop);
        blocks;
        blocks &= blocks - 1
      ) {
        end = keepBest(shares, 0, end, part | (blocks & -blocks) | (Math.max(1, movesTo(stop)) << 9));
      }
    }
    const cheapestFirst = shares.slice(0, end).sort();
    journey.guards[this.variant] = cheapestFirst;
    return cheapestFirst;
  }

  /** The flights on which the victim of a capture that ends at a stop may be reborn. */
  private rebornBlocks(journey: Journey, stop: number): number {
    if (this.exchanges) {
      const [first, second] = journey.stops;
      const mayBeShifted = this.hasNeutrals || (second !== undefined && movesTo(second) === 0);
      return (mayBeShifted ? ON_BOARD[this.king] : squareInField(squareOf(first), this.king)) & ~KING_SQUARE;
    }
    const at = 2 * (squareOf(stop) + 64 * ((this.game.army.enPassantTakers >> pieceAt(stop)) & 1));
    return inField(this.homes[at], this.homes[at + 1], this.king) & ~KING_SQUARE;
  }
}

/** By the square where a capture ends, and 64 on for one that may be en passant: the squares on which its victim may be reborn. */
function homesOf(game: Game, attacker: SideCode): Bitboards {
  const { army, position } = game;
  const own = squaresOf(position.sets, 2 * (attacker ^ 1))
    .map((square) => position.cells[square])
    .filter((man) => !isRoyal(man) && !belongsTo(man, attacker));
  const promoted = own.flatMap((man) =>
    army.isPawn(man) ? army.promotions.map((piece) => withPiece(man, piece)) : [],
  );
  const rebirths = Rebirths.of(game);
  const homes = bitboards(128).fill(game.rules.upheaval?.victimReturns === 'anywhere' ? -1 : 0);
  for (const victim of rebirths.happen ? new Set([...own, ...promoted]) : []) {
    for (let square = 0; square < 64; square++) {
      const home = rebirths.homeOf(victim, square, attacker);
      if (home === NO_SQUARE) continue;
      include(homes, 2 * square, home);
      // A pawn taken en passant stands next to the square where its capturer arrives.
      for (let near = army.isPawn(victim) ? ON_BOARD[square] : KING_SQUARE; near; near &= near - 1)
        include(homes, 2 * (64 + square + FIELD_STEPS[lowest(near, 0)]), home);
    }
  }
  return homes;
}

const isAsGood = (share: number, other: number): boolean =>
  (other & ~share & WHOLE_FIELD) === 0 && costOf(share) <= costOf(other);

/**
 * Adds a share to the list between `start` and `end`, unless one there is as good, and drops those that it is
 * as good as. Returns the new end.
 */
export function keepBest(shares: Int32Array, start: number, end: number, share: number): number {
  for (let index = start; index < end; index++) if (isAsGood(shares[index], share)) return end;
  let kept = start;
  for (let index = start; index < end; index++) if (!isAsGood(share, shares[index])) shares[kept++] = shares[index];
  shares[kept] = share;
  return kept + 1;
}
