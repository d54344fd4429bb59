import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { isCooperative } from '../problem/stipulation.js';
import { BattleDivision } from './battle/division.js';
import { Context, type SearchOptions, Stop } from './context.js';
import type { Answer, Answers, Division, Round, Unit } from './division.js';
import { CooperativeDivision } from './help/division.js';

/** Changes whenever the same setting would be split, or its units answered, in another way. */
export const DIVISION_VERSION = 2;

const divisionOf = (context: Context): Division =>
  isCooperative(context.setting.stipulation) ? new CooperativeDivision(context) : new BattleDivision(context);

/**
 * The search of one setting in units, which may be solved in any order, on any thread or machine, and more than once.
 * It does not clear its table, which must be empty or hold nothing but this setting.
 */
export class DividedSearch {
  private readonly context: Context;
  private readonly division: Division;
  private polling = false;

  constructor(setting: Setting, options: SearchOptions) {
    const poll = () => (this.polling ? options.poll?.() : undefined);
    this.context = new Context(setting, { ...options, poll, onSolution: undefined });
    this.division = divisionOf(this.context);
  }

  pending(answers: Answers): Round {
    return this.division.pending(answers);
  }

  /** Undefined if `poll` stopped it. Begun again, it finds most of its work in the table. */
  solve(unit: Unit): Answer | undefined {
    this.polling = true;
    try {
      this.context.follow(unit.path);
      return this.division.solve(unit);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      return undefined;
    } finally {
      this.polling = false;
      this.context.follow([]);
    }
  }

  assemble(answers: Answers): Play {
    const play = this.division.assemble(answers);
    this.context.follow([]);
    return play;
  }
}
