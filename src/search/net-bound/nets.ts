import { Bitboard, countBits, type Squares } from '../../board/bitboard.js';
import { type Field, inField, KING_SQUARE, ON_BOARD, WHOLE_FIELD } from '../../board/field.js';
import { isNeutral, opponentOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Assumptions } from '../model/assumptions.js';
import type { Distances } from '../model/distances.js';
import type { Model } from '../model/model.js';
import { Cover, keepBest, shareOf } from './cover.js';
import { NetCache } from './net-cache.js';

/** Ends a list of nets. */
export const END = -1;
/** Where the empty list stands in the pool. */
const NONE = 1;

/**
 * What the attacker can do against each king's square with the moves that he has left. A net is the flights that
 * it leaves for the defender to block, with the number of the defender's moves that it spends on neutrals as its cost.
 */
export class Nets {
  /** The lists that were not in the cache, since the last survey. */
  misses = 0;
  private readonly game: Game;
  private readonly assumes: Assumptions;
  private readonly cover: Cover;
  private readonly cache = new NetCache(NONE + 1);
  /** The part of the field that needs no guard: the king's own square, unless he must be in check. */
  private readonly given: Field;
  private readonly maxBlockers: number;
  private readonly holes: Squares;
  private record = 0;
  private attacks = 0;
  private defences = 0;

  constructor(
    model: Model,
    private readonly attacker: SideCode,
    private readonly distances: Distances,
    needsCheck: boolean,
  ) {
    const { position } = model.game;
    this.game = model.game;
    this.assumes = model.assumes;
    this.cover = new Cover(model, attacker);
    this.given = needsCheck ? 0 : KING_SQUARE;
    this.maxBlockers = position.men[opponentOf(attacker)].count() - 1;
    this.holes = position.holes(new Bitboard());
    this.pool[NONE] = END;
  }

  /** Holds the lists that `around` points to, until the next survey. */
  get pool(): Int32Array {
    return this.cache.pool;
  }

  /** With only the last move left, its victim is where it arrives, and the nets count the flight that he may block. */
  allowsForRebirth(attacks: number): boolean {
    return attacks === 1 && this.assumes.capturesOnArrival;
  }

  /** Takes the attacker's men as they stand now, and the moves that each side has left. */
  survey(attacks: number, defences: number): void {
    this.misses = 0;
    this.attacks = attacks;
    this.defences = this.assumes.noNeutrals ? this.distances.rebirthsIn(defences) : defences;
    this.record = this.cache.recordOf(this.game.position, this.attacker, attacks | (this.defences << 10));
  }

  /** Where the list of nets for a king's square starts in `pool`. */
  around(king: Square): number {
    const list = this.pool[this.record + king];
    return list !== 0 ? list : this.findNets(king);
  }

  private findNets(king: Square): number {
    const { cover, cache, pool, attacks, defences } = this;
    this.misses++;
    const offBoard = (WHOLE_FIELD & ~ON_BOARD[king]) | (inField(this.holes, king) & ~KING_SQUARE);
    cover.begin(king, offBoard | this.given, this.allowsForRebirth(attacks));
    this.addMen(false, attacks, defences);
    if (!this.assumes.noNeutrals) this.addMen(true, attacks + defences, attacks + defences);
    const first = cache.top;
    for (let index = 0; index < cover.count; index++) {
      const part = cover.parts[index];
      if ((part & KING_SQUARE) === 0 || 9 - countBits(part) > this.maxBlockers) continue;
      cache.top = keepBest(pool, first, cache.top, shareOf(part, Math.max(0, cover.costs[part] - attacks)));
    }
    for (let net = first; net < cache.top; net++) pool[net] ^= WHOLE_FIELD;
    const list = cache.top === first ? NONE : first;
    if (list !== NONE) pool[cache.top++] = END;
    pool[this.record + king] = list;
    return list;
  }

  /** Adds the attacker's own men, or the neutrals, with the moves that they share and the captures they may suffer. */
  private addMen(neutral: boolean, budget: number, captures: number): void {
    const { cover, distances } = this;
    const { cells } = this.game.position;
    const men = this.game.position.men[this.attacker];
    const rebirths = distances.rebirthsIn(captures);
    for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
      if (isNeutral(cells[square]) === neutral) cover.add(distances.of(cells[square], square, rebirths), budget);
    }
  }
}
