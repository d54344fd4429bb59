import { isNarrowed } from '../problem/narrowing.js';
import { isComplete, type Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { BattleDivision } from './battle/division.js';
import { Context, type Poll, type SearchOptions, Stop } from './context.js';
import type { Answer, Answers, Division, Round, Unit } from './division.js';
import { CooperativeDivision } from './help/division.js';

const divisionOf = (context: Context): Division =>
  context.turns.isCooperative ? new CooperativeDivision(context) : new BattleDivision(context);

/**
 * The search of one setting, which can be stopped and carried on. At any time it can go on in units, which may be
 * solved in any order, on any thread or machine, and more than once.
 * It does not clear its table, which must be empty or hold nothing but this setting.
 */
export class DividedSearch {
  private readonly context: Context;
  private readonly division: Division;

  constructor(setting: Setting, options: SearchOptions) {
    this.context = new Context(setting, options);
    this.division = divisionOf(this.context);
  }

  get solutions(): number {
    return this.division.solutions;
  }

  advance(poll = this.context.options.poll): boolean {
    return this.polled(poll, () => this.division.advance());
  }

  pending(answers: Answers, poll?: Poll): Round {
    return this.polled(poll, () => this.division.pending(answers));
  }

  /** Undefined if `poll` stopped it. Begun again, it finds most of its work in the table. */
  solve(unit: Unit, poll = this.context.options.poll): Answer | undefined {
    try {
      this.context.follow(unit.path);
      return this.polled(poll, () => this.division.solve(unit));
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      return undefined;
    }
  }

  assemble(answers: Answers = new Map(), poll?: Poll): Play {
    const play = this.polled(poll, () => this.division.assemble(answers));
    return isComplete(play) && isNarrowed(this.context.setting) ? { ...play, stopped: 'narrowed' } : play;
  }

  take(isLast: boolean): Play | undefined {
    return this.division.take(isLast);
  }

  private polled<Value>(poll: Poll | undefined, work: () => Value): Value {
    this.context.poll = poll;
    try {
      return work();
    } finally {
      this.context.follow([]);
    }
  }
}
