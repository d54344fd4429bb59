import type { Catalogue } from '../rules/condition.js';
import type { Fault } from '../verdict/verdict.js';
import type { SearchProgress } from './schedule.js';

export interface RunProgress extends SearchProgress {
  /** The cooks and other faults that are certain already. */
  readonly faults: readonly Fault[];
}

export interface RunOptions {
  /** JavaScript files that add conditions and pieces. */
  readonly plugins?: readonly string[];
  /** The rules, in place of `plugins`. They cannot reach other threads or be told from others, so the search stays on this thread and is not saved. */
  readonly catalogue?: Catalogue;
  /** In seconds, for each problem. */
  readonly maxTime?: number;
  /** In bytes; 1 GiB by default. */
  readonly memory?: number;
  /** Every core by default. */
  readonly threads?: number;
  /** Search with no pruning, as a second opinion. */
  readonly plain?: boolean;
  /** The file in which a long run saves itself, or `true` for one in the user's state folder. */
  readonly checkpoint?: string | boolean;
  /** The URL of a Redis server whose workers share the search. */
  readonly redis?: string;
  readonly signal?: AbortSignal;
  /** Called a few times a second during a long search. */
  readonly onProgress?: (progress: RunProgress) => void;
  /** Called with a sentence for the user, such as that a checkpoint is damaged. */
  readonly onNotice?: (message: string) => void;
}
