import type { SideCode } from '../board/man.js';
import { type MoveCode, NO_MOVE } from '../board/move.js';
import type { Branch, StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { type Turns, turnsOf } from '../problem/turns.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';
import { openSetting } from '../rules/open.js';
import { withoutPromises } from '../rules/rulebook.js';
import { Model } from './model/model.js';
import type { Pruning } from './prunings.js';
import { PRUNINGS, type PruningName } from './prunings.js';
import { Room } from './room.js';
import { PositionTable } from './table.js';

export interface Counter {
  fired: number;
}

/** What a search did, for tests and measurements. */
export interface Statistics {
  nodes: number;
  /** How often each pruning saved work, by its name. */
  readonly prunings: Record<string, Counter>;
}

export type Poll = () => StopReason | undefined;

export interface SearchOptions {
  readonly catalogue: Catalogue;
  /** Cleared and reused. A new one of the default size if absent. */
  readonly table?: PositionTable;
  /** Search with no pruning, as a second opinion. */
  readonly plain?: boolean;
  /** Search without these prunings, to measure or to suspect them. */
  readonly without?: readonly PruningName[];
  /** Stop, as settled, after this many lines or keys. The shortest come first. */
  readonly enough?: number;
  /** Called again and again. A reason stops the search. */
  readonly poll?: Poll;
  /** The positions between two polls. */
  readonly pollEvery?: number;
  /** A search whose play outgrows it stops, as `memory`. It has no limit if absent. */
  readonly room?: Room;
  /**
   * Says how many solutions some lines are. With it, help and series play keep their first lines and count the rest.
   */
  readonly count?: (branches: readonly Branch[]) => bigint;
  /** The caller takes the play in parts as it is found, so even the lines that are not kept are built. */
  readonly streams?: boolean;
  readonly statistics?: Statistics;
  /** For tests: enumerates the targets at once, with up to this many partial ones, however small the problem. */
  readonly partials?: number;
}

/** The reason why some work was stopped, if it was. */
export function stopOf(work: () => void): StopReason | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Stop) return error.reason;
    throw error;
  }
}

/** Thrown to leave a search, and only where no method is half way through a change but the game's line. */
export class Stop extends Error {
  constructor(readonly reason: StopReason) {
    super(reason);
  }
}

const POLL_EVERY = 1024;

/** What every kind of play needs while it searches one setting. */
export class Context {
  readonly game: Game;
  readonly model: Model;
  readonly turns: Turns;
  readonly starter: SideCode;
  readonly table: PositionTable;
  readonly statistics: Statistics;
  readonly room: Room;
  poll: Poll | undefined;
  private readonly pollEvery: number;
  private untilPoll: number;

  constructor(
    readonly setting: Setting,
    readonly options: SearchOptions,
  ) {
    const { game, starter } = openSetting(
      setting,
      options.plain ? withoutPromises(options.catalogue) : options.catalogue,
    );
    this.game = game;
    this.model = new Model(game);
    this.turns = turnsOf(setting);
    this.starter = starter;
    this.table = options.table ?? new PositionTable();
    this.statistics = options.statistics ?? { nodes: 0, prunings: {} };
    this.room = options.room ?? new Room();
    this.poll = options.poll;
    this.pollEvery = options.pollEvery ?? POLL_EVERY;
    this.untilPoll = this.pollEvery;
  }

  /** Counts a position whose moves are searched, and throws Stop when the caller wants it. */
  visit(): void {
    const reason = this.tick();
    if (reason) throw new Stop(reason);
  }

  /** The same for a method that has to tidy up before it throws. */
  tick(): StopReason | undefined {
    this.statistics.nodes++;
    if (--this.untilPoll > 0) return undefined;
    this.untilPoll = this.pollEvery;
    return this.poll?.();
  }

  /** Brings the next poll nearer, after other work that took as long as so many positions. */
  spend(positions: number): void {
    this.untilPoll -= positions;
  }

  /** Goes back to the diagram, even from a stopped search, and plays some legal moves; `NO_MOVE` is a pass. */
  follow(path: readonly MoveCode[]): void {
    const { game } = this;
    while (game.ply > 0) game.undo();
    game.moves.length = 0;
    for (const move of path) {
      if (move === NO_MOVE) game.pass();
      else game.make(move);
    }
  }

  /** The counter of a pruning, if it is switched on and the rules allow it. */
  pruning(name: PruningName): Counter | undefined {
    const { plain, without } = this.options;
    const { needs, heedsExceptions }: Pruning = PRUNINGS[name];
    const { assumes } = this.model;
    const isAllowed = (heedsExceptions || assumes.noExceptions) && needs.every((assumption) => assumes[assumption]);
    return isAllowed && !plain && !without?.includes(name) ? this.counter(name) : undefined;
  }

  counter(name: string): Counter {
    this.statistics.prunings[name] ??= { fired: 0 };
    return this.statistics.prunings[name];
  }
}
