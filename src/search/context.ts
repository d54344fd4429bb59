import type { SideCode } from '../board/man.js';
import { type MoveCode, NO_MOVE } from '../board/move.js';
import type { Branch, StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Game } from '../rules/game.js';
import type { Catalogue } from '../rules/rule.js';
import { openSetting } from './open.js';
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

export interface SearchOptions {
  readonly catalogue: Catalogue;
  /** Cleared and reused. A new one of the default size if absent. */
  readonly table?: PositionTable;
  /** Search with no pruning, as a second opinion. */
  readonly plain?: boolean;
  /** Stop, as settled, after this many lines or keys. The shortest come first. */
  readonly enough?: number;
  /** Called every few milliseconds. A reason stops the search. */
  readonly poll?: () => StopReason | undefined;
  /** Called with a line to each newly found end of the play, or with each key. */
  readonly onSolution?: (line: readonly Branch[]) => void;
  readonly statistics?: Statistics;
  /** For tests: paints the final pictures at once, with up to this many sketches, however small the problem. */
  readonly sketches?: number;
}

/** Thrown to leave a search, and only where no method is half way through a change but the game's line. */
export class Stop extends Error {
  readonly reason: StopReason;

  constructor(reason: StopReason) {
    super(reason);
    this.reason = reason;
  }
}

const POLL_EVERY = 1024;

/** What every kind of play needs while it searches one setting. */
export class Context {
  readonly setting: Setting;
  readonly options: SearchOptions;
  readonly game: Game;
  readonly starter: SideCode;
  readonly table: PositionTable;
  readonly plain: boolean;
  readonly statistics: Statistics;
  private untilPoll = POLL_EVERY;

  constructor(setting: Setting, options: SearchOptions) {
    const { game, starter } = openSetting(setting, options.catalogue);
    this.setting = setting;
    this.options = options;
    this.game = game;
    this.starter = starter;
    this.table = options.table ?? new PositionTable();
    this.plain = options.plain ?? false;
    this.statistics = options.statistics ?? { nodes: 0, prunings: {} };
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
    this.untilPoll = POLL_EVERY;
    return this.options.poll?.();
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

  /** The counter of a pruning. */
  counter(name: string): Counter {
    this.statistics.prunings[name] ??= { fired: 0 };
    return this.statistics.prunings[name];
  }
}
