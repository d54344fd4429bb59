import { bitboards, EVERYWHERE, NOWHERE, type Squares } from '../../board/bitboard.js';
import type { Field } from '../../board/field.js';
import {
  firstIn,
  firstOf,
  inField,
  KING_SQUARE,
  ON_BOARD,
  squareInField,
  WHOLE_FIELD,
  withoutFirst,
} from '../../board/field.js';
import { isNeutral, isRoyal, opponentOf, type SideCode, withPiece } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { type DistanceMap, movesTo, pieceAt, squareOf } from '../model/distances.js';
import type { Guards } from '../model/king-field.js';
import type { Model } from '../model/model.js';

const UNSEEN = 0x7fff;

/** A share is a part of the field and the moves that it costs, in one number. */
export const shareOf = (part: Field, cost: number): number => part | (cost << 9);
export const costOf = (share: number): number => share >> 9;

/**
 * Shares out the moves of the attacker's men in every way, to learn which parts of a king's field they can guard
 * together, and how cheaply. Each man guards as in `Guards`, from any of its waypoints.
 */
export class Cover {
  /** The parts of the field that the men added so far can guard; `costs` tells for how many moves. */
  readonly parts = new Int32Array(512);
  readonly costs = new Int16Array(512).fill(UNSEEN);
  count = 0;
  private readonly before = new Int32Array(512);
  private readonly guards: Guards;
  private readonly homes: readonly Squares[];
  private readonly exchanges: boolean;
  private readonly victimsReturn: boolean;
  private king: Square = 0;
  /** Where a distance map keeps its shares for this king's square. */
  private variant = 0;

  constructor(
    private readonly model: Model,
    attacker: SideCode,
  ) {
    this.guards = model.guards[attacker];
    this.homes = homesOf(model, attacker);
    this.exchanges = model.upheaval.victimReturns === 'inExchange';
    this.victimsReturn = this.exchanges || this.homes.some((squares) => !squares.isEmpty());
  }

  /**
   * Starts with no men, and with the part of the field that needs no guard. If only the last move is left,
   * a man that moves is also credited with the flights that a victim reborn from its square would block.
   */
  begin(king: Square, given: Field, lastMoveOnly: boolean): void {
    for (let index = 0; index < this.count; index++) this.costs[this.parts[index]] = UNSEEN;
    this.king = king;
    this.variant = lastMoveOnly && this.victimsReturn ? king + 64 : king;
    this.parts[0] = given;
    this.costs[given] = 0;
    this.count = 1;
  }

  /** Adds a man, keeping only what costs at most `budget` moves in all. */
  add(map: DistanceMap, budget: number): void {
    const { parts, costs, before, count } = this;
    const shares = map.guards[this.variant] ?? this.sharesOf(map);
    if (shares.length === 0 || costOf(shares[0]) > budget) return;
    for (let index = 0; index < count; index++) before[index] = shareOf(parts[index], costs[parts[index]]);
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

  /** What one man can guard, the cheapest first, without anything that another waypoint does as well and as cheaply. */
  private sharesOf(map: DistanceMap): Int32Array {
    const guards = this.guards.around(this.king);
    const shares = this.before;
    let end = 0;
    for (const waypoint of map.waypoints) {
      const part = guards.from(pieceAt(waypoint), squareOf(waypoint));
      const blocks = this.variant === this.king ? 0 : this.rebornBlocks(map, waypoint);
      if (part !== 0) end = keepBest(shares, 0, end, shareOf(part, movesTo(waypoint)));
      for (let rest = blocks; rest !== 0; rest = withoutFirst(rest))
        end = keepBest(shares, 0, end, shareOf(part | firstOf(rest), Math.max(1, movesTo(waypoint))));
    }
    const cheapestFirst = shares.slice(0, end).sort();
    map.guards[this.variant] = cheapestFirst;
    return cheapestFirst;
  }

  /** The flights on which the victim of a capture that ends at a waypoint may be reborn. */
  private rebornBlocks({ waypoints }: DistanceMap, waypoint: number): Field {
    const { king, model } = this;
    if (this.exchanges) {
      const mayBeShifted = !model.assumes.noNeutrals || (waypoints.length > 1 && movesTo(waypoints[1]) === 0);
      return (mayBeShifted ? ON_BOARD[king] : squareInField(squareOf(waypoints[0]), king)) & ~KING_SQUARE;
    }
    const takesEnPassant = (model.game.army.enPassantTakers >> pieceAt(waypoint)) & 1;
    return inField(this.homes[squareOf(waypoint) + 64 * takesEnPassant], king) & ~KING_SQUARE;
  }
}

/** By the square where a capture ends, and 64 on for one that may be en passant: where its victim may be reborn. */
function homesOf({ game, rebirths, upheaval, assumes }: Model, attacker: SideCode): Squares[] {
  if (!assumes.victimsReturn) return new Array(128).fill(upheaval.victimReturns === 'anywhere' ? EVERYWHERE : NOWHERE);
  const { army, position } = game;
  const defenders = position.men[opponentOf(attacker)].squares().map((square) => position.cells[square]);
  const own = defenders.filter((man) => !isRoyal(man) && !isNeutral(man));
  const promoted = own.flatMap((man) =>
    army.isPawn(man) ? army.promotions.map((piece) => withPiece(man, piece)) : [],
  );
  const homes = bitboards(128);
  for (const victim of new Set([...own, ...promoted])) {
    for (let square = 0; square < 64; square++) {
      const home = rebirths.homeOf(victim, square, attacker);
      if (home === NO_SQUARE) continue;
      homes[square].add(home);
      // A pawn taken en passant stands next to the square where its capturer arrives.
      for (let near = army.isPawn(victim) ? ON_BOARD[square] : KING_SQUARE; near !== 0; near = withoutFirst(near))
        homes[64 + firstIn(near, square)].add(home);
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
