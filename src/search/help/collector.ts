import { opponentOf } from '../../board/man.js';
import { NO_MOVE } from '../../board/move.js';
import type { Branch, Play, StopReason } from '../../problem/play.js';
import { type Context, stopOf } from '../context.js';
import { Finisher } from '../goals/finisher.js';
import { Room } from '../room.js';
import { Builder, type Guide } from './builder.js';
import type { Stage } from './course.js';
import { LineCounter } from './line-counter.js';
import type { Plan } from './plan.js';

/** Where the lines beyond the first are only counted or passed on, the first take this share of the room at most. */
const KEPT = { share: 1 / 4, bytes: 2 ** 23 };
/** The lines that a look ahead of the collector may find. */
const LINES_AHEAD = 1000;

/** One length of the set play or of the solutions. */
export interface Length {
  readonly start: Stage;
  readonly isSet: boolean;
}

export function linesWanted({ setting, options }: Context): number {
  return Math.min(setting.options.maxSolutions ?? Number.POSITIVE_INFINITY, options.enough ?? Number.POSITIVE_INFINITY);
}

/** Lines of one length, and those that were found next. The line on which the search was stopped is in both. */
function joined(first: readonly Branch[], second: readonly Branch[]): readonly Branch[] {
  const [last, next] = [first.at(-1), second.at(0)];
  if (!last || !next) return last ? first : second;
  if (last.move.code !== next.move.code) return [...first, ...second];
  return [...first.slice(0, -1), { ...last, next: joined(last.next, next.next) }, ...second.slice(1)];
}

/** Collects help and series play in order, the shortest solutions first, in as many goes as it takes. */
export class Collector {
  readonly lengths: readonly Length[];
  /** The index of the length in hand. */
  at = 0;
  isOver = false;
  /** The solutions from positions that an earlier run has counted, by `nodeName`. Its own counts are added. */
  readonly totals = new Map<string, bigint>();
  private builder: Builder;
  /** By length: the lines that are kept. */
  private readonly kept: (readonly Branch[])[];
  /** The lengths that have lines. */
  private readonly solved = new Set<number>();
  /** The lines that have not been taken. */
  private fresh: Branch[] = [];
  private hasGiven = false;
  /** The play at the diagram that needs no search. */
  private outset?: Pick<Play, 'setPlay' | 'obligations'>;
  /** The solutions so far, once lines are no longer kept. */
  private total?: bigint;
  private stopped?: StopReason;

  constructor(
    private readonly context: Context,
    private readonly plan: Plan,
  ) {
    const { game, starter, setting } = context;
    const setStarts = setting.options.setPlay && !game.inCheck(starter) ? plan.setStarts : [];
    this.lengths = [...setStarts, ...plan.starts].map((start, index) => ({ start, isSet: index < setStarts.length }));
    this.kept = this.lengths.map(() => []);
    this.builder = this.firstBuilder();
  }

  get solutions(): number {
    if (this.total !== undefined) return Number(this.total);
    return this.lengths[this.at]?.isSet ? 0 : this.builder.lines;
  }

  /** Grows with its own work, and not with the guide's. */
  get entered(): number {
    return this.builder.entered;
  }

  get play(): Play {
    return this.playOf(this.kept);
  }

  hasLines(length: number): boolean {
    return this.solved.has(length);
  }

  /** Goes on until it is over, or until it is stopped, and then says why. */
  advance(guide: Guide): StopReason | undefined {
    while (!this.isOver) {
      const stopped = stopOf(() => this.collectLength(guide));
      this.context.follow([]);
      if (stopped === 'memory') this.makeRoom();
      else if (stopped) return stopped;
      // Lines that are not kept must be taken before more are built.
      if (this.total !== undefined && this.fresh.length > 0 && !this.isOver) return 'time';
    }
    return undefined;
  }

  /** The play with some lines more, through which a guide lets it pass who leaves out what is not known yet. */
  playAhead(guide: Guide): Play {
    const { context, plan, at, kept } = this;
    if (this.isOver || this.total !== undefined) return this.play;
    const wanted = Math.min(LINES_AHEAD, this.builder.wanted);
    const ahead: Branch[] = [];
    stopOf(() => this.collect(new Builder(context, plan, new Room(), wanted).succeed(this.builder), guide, ahead));
    return this.playOf(kept.with(at, joined(kept[at], ahead)));
  }

  take(isLast: boolean): Play | undefined {
    if (!isLast && !this.isOver && (!this.outset || this.lengths[this.at].isSet)) return undefined;
    const { fresh: solutions, hasGiven, play } = this;
    this.fresh = [];
    this.hasGiven = true;
    return hasGiven ? { solutions, tries: [], setPlay: [], reached: play.reached } : { ...play, solutions };
  }

  private firstBuilder(): Builder {
    const { context, plan } = this;
    if (this.lengths[this.at].isSet) return new Builder(context, plan, context.room, Number.POSITIVE_INFINITY);
    return new Builder(context, plan, context.options.count ? this.smallRoom() : context.room, linesWanted(context));
  }

  private smallRoom(): Room {
    return new Room(() => Math.min(KEPT.bytes, KEPT.share * this.context.room.bytes));
  }

  /** Ends the search, unless the lines to come can be counted. */
  private makeRoom(): void {
    const { context, plan, builder } = this;
    const { count, streams } = context.options;
    if (!count || this.lengths[this.at].isSet || builder instanceof LineCounter) {
      this.end('memory');
      return;
    }
    if (this.total === undefined) context.room.used += this.smallRoom().bytes;
    this.total ??= count(this.play.solutions);
    const needsLines = streams || builder.wanted < Number.POSITIVE_INFINITY;
    this.builder = needsLines
      ? new Builder(context, plan, this.smallRoom(), builder.wanted).succeed(builder)
      : new LineCounter(context, plan, context.room, count, this.totals).succeed(builder);
  }

  private collectLength(guide: Guide): void {
    const { builder, context } = this;
    const { maxSolutions, stopOnShortSolutions } = context.setting.options;
    const { isSet } = this.lengths[this.at];
    const found: Branch[] = [];
    this.outset ??= this.collectOutset();
    try {
      this.collect(builder, guide, found);
    } finally {
      this.keep(found);
    }
    if (builder.wanted <= 0) this.end(linesWanted(context) === maxSolutions ? 'maxSolutions' : 'settled');
    else if (this.at === this.lengths.length - 1) this.end(this.total === undefined ? undefined : 'counted');
    else if (stopOnShortSolutions && !isSet && builder.lines > 0) this.end('shortSolution');
    else if (!this.lengths[++this.at].isSet && isSet) this.builder = this.firstBuilder();
  }

  private collect(builder: Builder, guide: Guide, into: Branch[]): void {
    const { start, isSet } = this.lengths[this.at];
    this.context.follow(isSet ? [NO_MOVE] : []);
    guide.begin(start, this.context.game.ply);
    builder.collect(guide, start, into);
  }

  private keep(found: readonly Branch[]): void {
    const { builder, kept, at } = this;
    const { count, streams } = this.context.options;
    const counted = builder instanceof LineCounter ? builder.takeTotal() : 0n;
    if (found.length > 0 || counted > 0) this.solved.add(at);
    if (streams && !this.lengths[at].isSet) this.fresh.push(...found);
    if (this.total === undefined || !count) kept[at] = joined(kept[at], found);
    else this.total += counted + count(found);
  }

  private end(stopped: StopReason | undefined): void {
    this.isOver = true;
    this.stopped = stopped;
  }

  /** In a series the set play is only the other side's finish. */
  private collectOutset(): Pick<Play, 'setPlay' | 'obligations'> {
    const { context, plan } = this;
    const { game, starter, setting, turns } = context;
    const obligations = starter === plan.finisher ? [] : (plan.reflexes[starter]?.branches() ?? []);
    let setPlay: Branch[] = [];
    if (setting.options.setPlay && turns.isSeries && turns.introduction === 0 && !game.inCheck(starter)) {
      game.pass();
      if (plan.finisher !== starter) setPlay = plan.finish.branches();
      else if (turns.ending === 'forced')
        setPlay = new Finisher(context, setting.stipulation.goal, opponentOf(starter)).branches();
      game.undo();
    }
    return { setPlay, ...(obligations.length > 0 && { obligations }) };
  }

  private playOf(lines: Collector['kept']): Play {
    const { lengths, outset, total } = this;
    const of = (isSet: boolean) => lines.filter((_, index) => lengths[index].isSet === isSet).flat();
    const stopped = this.isOver ? this.stopped : 'cancelled';
    return {
      solutions: of(false),
      tries: [],
      ...outset,
      setPlay: [...(outset?.setPlay ?? []), ...of(true)],
      ...(total !== undefined && { total }),
      ...(stopped && { stopped }),
      ...(stopped && stopped !== 'counted' && { reached: this.reached }),
    };
  }

  private get reached(): number {
    const { game, starter } = this.context;
    const { place, opening, wanted } = this.builder;
    if (this.at < this.lengths.length - 1 || (place.length === 0 && wanted > 0)) return 0;
    this.context.follow([]);
    return game.legalMoves(starter).indexOf(opening) + 1;
  }
}
