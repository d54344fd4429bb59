import { NEUTRAL } from '../../board/man.js';
import { fromOf } from '../../board/move.js';
import { CASTLING_CELL } from '../../board/position.js';
import type { StopReason } from '../../problem/play.js';
import { movesTo, squareOf } from '../bounds/journey.js';
import { type Context, type Counter, Stop } from '../context.js';
import type { Critic, Easel } from './critic.js';
import { Detours } from './detours.js';
import { type Fate, FREE, fateAt, GONE, isPlace, MOVED } from './fate.js';
import { LooseEnds } from './loose-ends.js';
import { MateCritic } from './mate-critic.js';
import { fateOf, manOf } from './remedies.js';
import { type MatingMove, matingMoves, SelfmateCritic } from './selfmate-critic.js';
import { NOBODY, SOMEBODY } from './sketch.js';
import { StalemateCritic } from './stalemate-critic.js';
import { Trail } from './trail.js';

/** It gives up when the pictures would take too much memory. */
const MAX_FATES = 1 << 21;
/** While only a few sketches are allowed, the first opening may take one in so many. */
const FEW_SKETCHES = 100_000;
const FIRST_SHARE = 5;
/** A branch of fewer sketches is not worth a place in the table. */
const WORTH_REMEMBERING = 16;
/** Each move to spare makes the play towards a vague picture about so many times larger. */
const GROWTH = 6;

/** Marks a remedy in the list. */
const FINISHED = 1 << 30;

interface Opening {
  readonly number: number;
  readonly place: Fate;
  readonly mate?: MatingMove;
}

export type Subject = 'mate' | 'stalemate' | 'selfmate';

/**
 * Lists the final pictures that are within so many moves: each gives some men a fate, and every final position agrees
 * with at least one. It places the king, and then mends one fault after another in every possible way, until the critics
 * find none. A remedy once tried is barred from the later branches, so that no position is painted twice.
 */
export class Painter {
  /** The fates of all men, picture after picture. */
  readonly pictures: number[] = [];
  readonly easel: Easel;
  sketches = 0;
  /** Some picture would have been sharper with more detail. */
  isVague = false;
  private readonly context: Context;
  private readonly king: number;
  /** What is left to paint: each place of the king, and in a selfmate each last move with it. */
  private readonly openings: Opening[];
  private readonly looseEnds: LooseEnds;
  private readonly detours: Detours | undefined;
  private readonly trail: Trail;
  private readonly counted: Counter;
  private readonly detail: number;
  private critic: Critic;
  private limit = 0;
  private stop: StopReason | undefined = undefined;
  /** While a picture is sharpened: a bit for each man who must not stay vague, and the most that `pictures` may hold. */
  private sharpMen = 0;
  private ceiling = MAX_FATES;

  /** `detail` is the most pictures into which a vague one may be split. */
  constructor(context: Context, easel: Easel, subject: Subject, detail: number) {
    const { game, sketch, defender } = easel;
    const moves = [sketch.allowance[1], sketch.allowance[2]];
    this.context = context;
    this.easel = easel;
    this.detail = detail;
    this.counted = context.counter('sketches');
    this.looseEnds = new LooseEnds(easel);
    this.detours = game.rules.rebirthSquare ? undefined : new Detours(easel);
    this.trail = new Trail(context.table, moves);
    this.critic = subject === 'stalemate' ? new StalemateCritic(easel) : new MateCritic(easel);
    this.king = sketch.standing[game.position.kings[defender]];
    const places = sketch.travellers[this.king].journey.stops.filter((stop) => movesTo(stop) <= moves[defender]);
    const mates = subject === 'selfmate' ? matingMoves(game, defender ^ 1) : [undefined];
    this.openings = places
      .flatMap((stop) => mates.map((mate) => ({ place: fateAt(stop), mate })))
      .map((opening, number) => ({ ...opening, number }))
      .reverse();
  }

  get isDone(): boolean {
    return this.openings.length === 0;
  }

  /** Goes on from where it left off until it is done, or has made so many sketches in all. */
  paint(sketches: number): void {
    const { game, remedies } = this.easel;
    const { openings } = this;
    if (this.isDone || this.pictures.length > MAX_FATES) return;
    // Castling is dropped: fewer moves, fewer faults.
    game.pass();
    game.position.remember(CASTLING_CELL, 0);
    remedies.firstPly = game.ply;
    // The king's own square comes first, and has the most sketches. If they take much of the limit, the rest is in vain.
    const isFirst = openings[openings.length - 1].number === 0 && openings.length > FIRST_SHARE;
    this.limit = isFirst && sketches < FEW_SKETCHES ? sketches / FIRST_SHARE : sketches;
    this.stop = undefined;
    while (!this.isDone && this.open(openings[openings.length - 1])) {
      openings.pop();
      this.limit = sketches;
    }
    game.undo();
    if (this.stop) throw new Stop(this.stop);
  }

  private get isCutShort(): boolean {
    return this.stop !== undefined || this.sketches >= this.limit || this.pictures.length > this.ceiling;
  }

  /** False if it is cut short. */
  private open({ number, place, mate }: Opening): boolean {
    const { king } = this;
    const { sketch } = this.easel;
    const mover = mate ? sketch.standing[fromOf(mate.move)] : NOBODY;
    if (mate) {
      this.critic = new SelfmateCritic(this.easel, mate);
      sketch.assign(mover, sketch.startFate(mover));
    }
    const isPossible = place === sketch.startFate(king) || sketch.allows(king, place);
    const isDone = !isPossible || this.branch(number, king, place, false);
    if (mate) sketch.assign(mover, FREE);
    return isDone;
  }

  private mend(): void {
    const { remedies } = this.easel;
    const { list } = remedies;
    const { looseEnds, sharpMen } = this;
    this.sketches++;
    this.counted.fired++;
    this.stop ??= this.context.tick();
    const start = remedies.begin();
    const isFaulty = this.critic.objects() || looseEnds.objects() || this.detours?.objects();
    if (isFaulty || (sharpMen !== 0 && looseEnds.objectsToVagueness(sharpMen))) {
      // What another thread is painting is left until last, by when it may be known to be barren.
      if (!this.tryRemedies(start, true) && !this.isCutShort) this.tryRemedies(start, false);
      for (let index = start; index < list.length && sharpMen === 0 && this.isCutShort; index++)
        if (list[index] & FINISHED) this.trail.note(index - start, 'finished');
      list.length = start;
    } else if (sharpMen === 0) this.sharpen();
    else this.record();
  }

  /** Marks those that it has finished. False if it has left some. */
  private tryRemedies(start: number, defers: boolean): boolean {
    const { sketch, remedies } = this.easel;
    const { list } = remedies;
    const end = list.length;
    let isComplete = true;
    for (let index = start; index < end; index++) {
      const man = manOf(list[index]);
      const fate = fateOf(list[index]);
      if (!(list[index] & FINISHED) && (fate === FREE || sketch.allows(man, fate))) {
        if (this.branch(index - start, man, fate, defers)) list[index] |= FINISHED;
        else isComplete = false;
      }
      sketch.bar(man, fate, 1);
    }
    for (let index = start; index < end; index++) sketch.bar(manOf(list[index]), fateOf(list[index]), -1);
    return isComplete;
  }

  /** False if it is cut short, or defers to another thread. */
  private branch(number: number, man: number, fate: Fate, defers: boolean): boolean {
    const { trail, sketches, pictures } = this;
    const painted = pictures.length;
    if (this.isCutShort) return false;
    const before = trail.enter(number);
    const isPainted = before !== 'finished' && (before !== undefined || trail.claim() || !defers);
    if (isPainted) this.try(man, fate);
    const isFruitful = before === 'fruitful' || pictures.length > painted;
    const isCutShort = isPainted && this.isCutShort;
    if (!isCutShort && !isFruitful && this.sketches - sketches >= WORTH_REMEMBERING) trail.noteBarren();
    trail.leave();
    if (isCutShort && this.sharpMen === 0) trail.note(number, isFruitful ? 'fruitful' : 'begun');
    return isPainted ? !isCutShort : before === 'finished';
  }

  /** Gives a man a fate and goes on. Another that stands on its square is then gone, and a post there is his. */
  private try(man: number, fate: Fate): void {
    const { sketch, game } = this.easel;
    const other = isPlace(fate) ? sketch.standing[squareOf(fate)] : NOBODY;
    const { journalLength } = game.position;
    if (other === SOMEBODY) {
      sketch.post(fate, false);
      this.try(man, fate);
      sketch.post(fate, true);
    } else if (other !== NOBODY && other !== man) {
      if (!sketch.allows(other, GONE)) return;
      sketch.assign(other, GONE);
      this.try(man, fate);
      sketch.assign(other, FREE);
    } else if (man === SOMEBODY) {
      sketch.post(fate, true);
      this.mend();
      sketch.post(fate, false);
    } else {
      const before = sketch.fates[man];
      sketch.assign(man, fate);
      this.mend();
      sketch.assign(man, before);
    }
    game.position.rewind(journalLength);
  }

  /** Records a faultless sketch, as pictures that are sharp in all men if they are few, or else in as many as can be. */
  private sharpen(): void {
    const { accounts, sketch } = this.easel;
    const { pictures } = this;
    const painted = pictures.length;
    const vague = this.looseEnds.vagueMen();
    const worth = GROWTH ** (accounts.spare(NEUTRAL) - 1 + sketch.fates.filter((fate) => fate === MOVED).length);
    const most = Math.min(this.detail, worth);
    this.record();
    if (vague === 0 || (most > 1 && this.repaint(painted, -1, most))) return;
    this.isVague ||= worth > this.detail;
    for (let bits = most > 1 ? vague : 0, sharp = 0; bits && !this.isCutShort; bits &= bits - 1)
      if (this.repaint(painted, sharp | (bits & -bits), most)) sharp |= bits & -bits;
    if (this.isCutShort && pictures.length <= MAX_FATES) pictures.length = painted;
  }

  /** Replaces the pictures from `painted` on by those that are sharp in some men, unless there are too many. */
  private repaint(painted: number, men: number, most: number): boolean {
    const { pictures } = this;
    const before = pictures.length;
    this.sharpMen = men;
    this.ceiling = Math.min(MAX_FATES, before + most * this.easel.sketch.men.length);
    this.trail.enter(men & 0xffff);
    this.trail.enter(men >>> 16);
    this.mend();
    this.trail.leave();
    this.trail.leave();
    const fits = !this.isCutShort;
    if (fits) pictures.splice(painted, before - painted);
    else pictures.length = before;
    this.sharpMen = 0;
    this.ceiling = MAX_FATES;
    return fits;
  }

  private record(): void {
    const { sketch } = this.easel;
    for (let man = 0; man < sketch.men.length; man++) this.pictures.push(sketch.finalFate(man));
  }
}
