import { NEUTRAL } from '../../board/man.js';
import { CASTLING_CELL } from '../../board/position.js';
import type { StopReason } from '../../problem/play.js';
import { type Context, type Counter, Stop } from '../context.js';
import { movesTo, squareOf } from '../model/distances.js';
import { BlockedPaths } from './blocked-paths.js';
import { BranchMemo } from './branch-memo.js';
import { CHOICE, manOf, requirementOf } from './branches.js';
import { type Constraint, type Enumeration, kingOf, mateConstraint } from './constraint.js';
import { ForcedConstraint } from './forced-constraint.js';
import { OpenRequirements } from './open-requirements.js';
import { NOBODY, UNASSIGNED } from './partial-target.js';
import { FREE, GONE, isPlace, MOVED, type Requirement, requiredAt, SWITCHBACK } from './requirement.js';
import { StalemateConstraint } from './stalemate-constraint.js';

/** It gives up when the targets would take too much memory. */
const MAX_REQUIREMENTS = 1 << 21;
/** A branch of fewer partial targets is not worth a place in the table. */
const WORTH_REMEMBERING = 16;
/** Each move to spare makes the play towards a vague target about so many times larger. */
const GROWTH = 6;

/** Marks a branch in the list. */
const FINISHED = 1 << 30;

/**
 * Lists the targets that are within so many moves: each requires something of some men, and every final position agrees
 * with at least one. It places the king, and then mends one violation after another in every possible way, until the
 * constraints find none. A branch once tried is barred from the later ones, so that no position is listed twice.
 */
export class TargetEnumerator {
  /** The requirements of all men, target after target. */
  readonly targets: number[] = [];
  partials = 0;
  /** Some target would have been sharper with more detail. */
  isVague = false;
  private readonly king: number;
  /** The places of the king, and how many of them are done. */
  private readonly openings: readonly Requirement[];
  private opened = 0;
  private readonly openRequirements: OpenRequirements;
  private readonly blockedPaths: BlockedPaths | undefined;
  private readonly memo: BranchMemo;
  private readonly counted: Counter;
  private readonly constraint: Constraint;
  private limit = 0;
  private stop: StopReason | undefined = undefined;
  /** While a target is sharpened: a bit for each man who must not stay vague, and the most that `targets` may hold. */
  private sharpMen = 0;
  private ceiling = MAX_REQUIREMENTS;

  /** `detail` is the most targets into which a vague one may be split. */
  constructor(
    private readonly context: Context,
    readonly enumeration: Enumeration,
    private readonly detail: number,
  ) {
    const { partial, defender } = enumeration;
    const moves = [partial.allowance[1], partial.allowance[2]];
    this.counted = context.counter('partial targets');
    this.openRequirements = new OpenRequirements(enumeration);
    this.blockedPaths = context.pruning('blockedPaths') && new BlockedPaths(enumeration);
    this.memo = new BranchMemo(context.table, moves);
    if (enumeration.isForced) this.constraint = new ForcedConstraint(enumeration);
    else if (enumeration.isMate) this.constraint = mateConstraint(enumeration);
    else this.constraint = new StalemateConstraint(enumeration, !!context.pruning('immobileSquares'));
    this.king = kingOf(enumeration, defender);
    const places = partial.costMaps[this.king].distanceMap.waypoints.filter((end) => movesTo(end) <= moves[defender]);
    this.openings = places.map(requiredAt);
  }

  get isDone(): boolean {
    return this.opened === this.openings.length;
  }

  /** Goes on from where it left off until it is done, or has made so many partial targets in all. */
  enumerate(partials: number): void {
    const { game, branches } = this.enumeration;
    const { openings } = this;
    if (this.isDone || this.targets.length > MAX_REQUIREMENTS) return;
    // Castling is dropped: fewer moves, fewer violations.
    game.pass();
    game.position.remember(CASTLING_CELL, 0);
    branches.firstPly = game.ply;
    this.stop = undefined;
    for (; !this.isDone; this.opened++) {
      // The nearest places come first and take longest, so the work grows about as the root of their share.
      // Once it is clear that the limit will not do, the rest is in vain.
      this.limit = partials * Math.sqrt((this.opened + 1) / openings.length);
      if (!this.open(openings[this.opened])) break;
    }
    game.undo();
    if (this.stop) throw new Stop(this.stop);
  }

  private get isCutShort(): boolean {
    return this.stop !== undefined || this.partials >= this.limit || this.targets.length > this.ceiling;
  }

  /** False if it is cut short. */
  private open(place: Requirement): boolean {
    const { king } = this;
    const { partial } = this.enumeration;
    const isPossible = place === partial.startPlace(king) || partial.allows(king, place);
    return !isPossible || this.branch(this.opened, king, place, false);
  }

  private mend(): void {
    const { branches } = this.enumeration;
    const { list } = branches;
    const { openRequirements, sharpMen } = this;
    this.partials++;
    this.counted.fired++;
    this.stop ??= this.context.tick();
    const start = branches.begin();
    const isViolated =
      this.constraint.findViolation() || openRequirements.findViolation() || this.blockedPaths?.findViolation();
    if (isViolated || (sharpMen !== 0 && openRequirements.isVagueIn(sharpMen))) {
      // What another thread is working on is left until last, by when it may be known to hold no target.
      if (!this.tryBranches(start, true) && !this.isCutShort) this.tryBranches(start, false);
      for (let index = start; index < list.length && sharpMen === 0 && this.isCutShort; index++)
        if (list[index] & FINISHED) this.memo.note(index - start, 'finished');
      list.length = start;
    } else if (sharpMen === 0) this.sharpen();
    else this.record();
  }

  /** Marks those that it has finished. False if it has left some. */
  private tryBranches(start: number, defers: boolean): boolean {
    const { partial, branches } = this.enumeration;
    const { list } = branches;
    const end = list.length;
    let isComplete = true;
    for (let index = start; index < end; index++) {
      const choice = list[index] & CHOICE ? branches.choices[index] : undefined;
      const man = choice?.man ?? manOf(list[index]);
      const requirement = choice?.requirement ?? requirementOf(list[index]);
      const isAllowed = choice
        ? partial.mayHave(man, requirement)
        : requirement === FREE || partial.allows(man, requirement);
      if (!(list[index] & FINISHED) && isAllowed) {
        if (choice) this.constraint.decide?.(choice, true);
        if (this.branch(index - start, man, requirement, defers)) list[index] |= FINISHED;
        else isComplete = false;
        if (choice) this.constraint.decide?.(choice, false);
      }
      if (!choice) partial.bar(man, requirement, 1);
    }
    for (let index = start; index < end; index++)
      if (!(list[index] & CHOICE)) partial.bar(manOf(list[index]), requirementOf(list[index]), -1);
    return isComplete;
  }

  /** False if it is cut short, or defers to another thread. */
  private branch(number: number, man: number, requirement: Requirement, defers: boolean): boolean {
    const { memo, partials, targets } = this;
    const listed = targets.length;
    if (this.isCutShort) return false;
    const before = memo.enter(number);
    const isTried = before !== 'finished' && (before !== undefined || memo.claim() || !defers);
    if (isTried) this.try(man, requirement);
    const hasTargets = before === 'fruitful' || targets.length > listed;
    const isCutShort = isTried && this.isCutShort;
    if (!isCutShort && !hasTargets && this.partials - partials >= WORTH_REMEMBERING) memo.noteNoTarget();
    memo.leave();
    if (isCutShort && this.sharpMen === 0) memo.note(number, hasTargets ? 'fruitful' : 'begun');
    return isTried ? !isCutShort : before === 'finished';
  }

  /**
   * Gives a man a requirement and goes on. Another that stands on its square is then gone, and an unassigned place
   * there is his.
   */
  private try(man: number, requirement: Requirement): void {
    const { partial, game } = this.enumeration;
    const other = isPlace(requirement) ? partial.occupants[squareOf(requirement)] : NOBODY;
    const { journalLength } = game.position;
    if (other === UNASSIGNED) {
      partial.showUnassigned(requirement, false);
      this.try(man, requirement);
      partial.showUnassigned(requirement, true);
    } else if (other !== NOBODY && other !== man) {
      if (!partial.allows(other, GONE)) return;
      partial.assign(other, GONE);
      this.try(man, requirement);
      partial.assign(other, FREE);
    } else if (man === UNASSIGNED) {
      partial.showUnassigned(requirement, true);
      this.mend();
      partial.showUnassigned(requirement, false);
    } else {
      const before = partial.requirements[man];
      // One who makes a switchback has his starting place already.
      if (before !== SWITCHBACK) partial.assign(man, requirement);
      this.mend();
      partial.assign(man, before);
    }
    game.position.rewind(journalLength);
  }

  /**
   * Records a partial target that violates nothing, as targets that are sharp in all men if they are few, or else in as
   * many as can be.
   */
  private sharpen(): void {
    const { moveCosts, partial } = this.enumeration;
    const { targets } = this;
    const listed = targets.length;
    const vague = this.openRequirements.vagueMen();
    const worth =
      GROWTH **
      (moveCosts.spare(NEUTRAL) - 1 + partial.requirements.filter((requirement) => requirement === MOVED).length);
    const most = Math.min(this.detail, worth);
    this.record();
    if (vague === 0 || (most > 1 && this.relist(listed, -1, most))) return;
    this.isVague ||= worth > this.detail;
    for (let bits = most > 1 ? vague : 0, sharp = 0; bits && !this.isCutShort; bits &= bits - 1)
      if (this.relist(listed, sharp | (bits & -bits), most)) sharp |= bits & -bits;
    if (this.isCutShort && targets.length <= MAX_REQUIREMENTS) targets.length = listed;
  }

  /** Replaces the targets from `listed` on by those that are sharp in some men, unless there are too many. */
  private relist(listed: number, men: number, most: number): boolean {
    const { targets } = this;
    const before = targets.length;
    this.sharpMen = men;
    this.ceiling = Math.min(MAX_REQUIREMENTS, before + most * this.enumeration.partial.men.length);
    this.memo.enter(men & 0xffff);
    this.memo.enter(men >>> 16);
    this.mend();
    this.memo.leave();
    this.memo.leave();
    const fits = !this.isCutShort;
    if (fits) targets.splice(listed, before - listed);
    else targets.length = before;
    this.sharpMen = 0;
    this.ceiling = MAX_REQUIREMENTS;
    return fits;
  }

  private record(): void {
    const { partial } = this.enumeration;
    for (let man = 0; man < partial.men.length; man++) this.targets.push(partial.finalRequirement(man));
  }
}
