import type { Branch, Play } from '../problem/play.js';
import type { Catalogue } from '../rules/rule.js';
import { PositionTable } from '../search/table.js';
import { type Executor, type Job, type Report, Solver, type Task } from './job.js';
import { LINES_KEPT, noPlay } from './partial-play.js';

/** Runs work so that Ctrl-C can break it off. It then returns nothing. */
export type Guard = (work: () => Report) => Report | undefined;

const FIRST_LIMIT = 250;
/** Node can lose a Ctrl-C that comes just as guarded work ends, so jobs go unguarded until one takes this long. */
const UNGUARDED = 700;

/** Lets timers, signals and messages be heard. */
export const breathe = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** The lines of a search that was broken off, each by itself. */
function playOf(lines: readonly (readonly Branch[])[]): Play {
  const chain = ([first, ...rest]: readonly Branch[]): Branch =>
    rest.length > 0 ? { ...first, next: [chain(rest)] } : first;
  return { ...noPlay('cancelled'), solutions: lines.map(chain) };
}

/** Does jobs on the main thread. The units of a task find the table as the whole job before them left it. */
export class Inline implements Executor {
  readonly size = 1;
  readonly slice = 100;
  readonly sharesTable = true;
  /** When a job must end, whatever it is doing: no timer fires while it runs. */
  deadline = Number.POSITIVE_INFINITY;
  private readonly solver: Solver;
  private readonly guard?: Guard;
  /** Without a guard, a long unit is begun again and again, each time for longer, and its table saves its work. */
  private limit = FIRST_LIMIT;
  private hasLongUnits = false;
  /** The table that the next whole job uses in place of this thread's own. */
  private lent?: PositionTable;

  constructor(catalogue: Catalogue, tableBytes: number, guard?: Guard) {
    const table = new PositionTable(tableBytes);
    let tenant: Task | undefined;
    this.guard = guard;
    this.solver = new Solver(catalogue, ({ task, units }) => {
      if (units && task !== tenant) table.clear();
      tenant = task;
      return (!units && this.lent) || table;
    });
  }

  /** Tries a whole task at once. A try that may last longer than Ctrl-C can wait needs to be guarded. */
  attempt(task: Task, milliseconds: number, guarded: boolean, table?: PositionTable): Report {
    this.lent = table;
    if (!guarded || !this.guard) return this.solver.run({ task, milliseconds });
    const lines: (readonly Branch[])[] = [];
    const keep = (line: readonly Branch[]) => lines.length < LINES_KEPT.cancelled && lines.push(line);
    return (
      this.guard(() => this.solver.run({ task, milliseconds }, undefined, keep)) ?? {
        play: playOf(lines),
        milliseconds: 0,
      }
    );
  }

  async run(job: Job, signal: AbortSignal): Promise<Report> {
    await breathe();
    if (signal.aborted) return { milliseconds: 0 };
    const mayBeLong = job.units?.[0].isDivisible === false;
    const guard = this.hasLongUnits && mayBeLong ? this.guard : undefined;
    const end = guard ? this.deadline : Math.min(this.deadline, Date.now() + (this.guard ? UNGUARDED : this.limit));
    const work = () => this.solver.run(job, () => (Date.now() > end ? 'cancelled' : undefined));
    const report = (guard ? guard(work) : work()) ?? { milliseconds: 0 };
    this.hasLongUnits ||= report.milliseconds >= UNGUARDED;
    this.limit = report.answers?.length || !mayBeLong ? FIRST_LIMIT : 2 * this.limit;
    return report;
  }
}
