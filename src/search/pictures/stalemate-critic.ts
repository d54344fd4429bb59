import { lowest } from '../../board/bitboard.js';
import { belongsTo } from '../../board/man.js';
import { NO_MOVE } from '../../board/move.js';
import { movesTo } from '../bounds/journey.js';
import { type Critic, type Easel, escapeOf } from './critic.js';
import { CAPTURED, fateAt, GONE, MOVED } from './fate.js';
import { RestingPlaces } from './resting-places.js';

const NO_FAULT = Number.MAX_SAFE_INTEGER;

/** Criticises a stalemate. Each defender that can move is a fault; it picks the one with the fewest remedies. */
export class StalemateCritic implements Critic {
  private readonly easel: Easel;
  private readonly rests: RestingPlaces;
  /** Where the remedies of the present sketch start, and how many the best fault so far has. */
  private start = 0;
  private fewest = NO_FAULT;

  constructor(easel: Easel) {
    const { game, sketch, accounts, distances, defender } = easel;
    const mayCastle = distances.journeys.mayCastle.includes(true);
    this.easel = easel;
    this.rests = accounts.rests = new RestingPlaces(game, sketch, defender, accounts.blocks, mayCastle);
  }

  objects(): boolean {
    const { game, sketch, remedies, outlook, accounts, pawnCaptures, onlyMove, defender } = this.easel;
    if (outlook.isHopeless()) return true;
    outlook.findBlocks(accounts.blocks, true);
    this.rests.survey();
    if (!accounts.balance() || onlyMove?.objects() || onlyMove?.objectsToDelay()) return true;
    if (pawnCaptures.objects() || remedies.relieve(defender) || remedies.relieve(defender ^ 1)) return true;
    this.start = remedies.list.length;
    this.fewest = NO_FAULT;
    for (let half = 0; half < 2; half++) {
      for (let men = game.position.sets[2 * defender + half]; men && this.fewest > 1; men &= men - 1) {
        const move = escapeOf(game, defender, lowest(men, half));
        if (move === NO_MOVE) continue;
        remedies.begin();
        remedies.prevent(move, true);
        this.keepFewest();
      }
    }
    // A man that has moved must be without a move as well, wherever it is.
    for (let man = 0; man < sketch.men.length && this.fewest > 1; man++) {
      const hasLeft = sketch.fates[man] === MOVED || sketch.fates[man] === GONE;
      if (!hasLeft || !belongsTo(sketch.men[man], defender)) continue;
      this.putToRest(man);
      this.keepFewest();
    }
    return this.fewest !== NO_FAULT;
  }

  private putToRest(man: number): void {
    const { sketch, remedies, accounts } = this.easel;
    const { stops } = sketch.travellers[man].journey;
    const range = accounts.ranges[man];
    remedies.add(man, CAPTURED);
    const enough = this.fewest === NO_FAULT ? NO_FAULT : this.start + 2 * this.fewest;
    for (
      let index = 0;
      index < stops.length && movesTo(stops[index]) <= range && remedies.list.length < enough;
      index++
    )
      remedies.place(man, fateAt(stops[index]));
  }

  /** Of the remedies kept so far and those just added after them, keeps the shorter list. */
  private keepFewest(): void {
    const { list } = this.easel.remedies;
    const { start } = this;
    const kept = this.fewest === NO_FAULT ? 0 : this.fewest;
    const added = list.length - start - kept;
    if (added < this.fewest) {
      for (let index = start; index < start + added; index++) list[index] = list[index + kept];
      this.fewest = added;
    }
    list.length = start + this.fewest;
  }
}
