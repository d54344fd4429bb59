import type { Play, StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { SearchOptions } from './context.js';
import { DividedSearch } from './units.js';

/** Finds all the play of one setting, on this thread. Throws an InputError if the setting cannot be played from. */
export function searchSetting(setting: Setting, options: SearchOptions): Play {
  options.table?.clear();
  const search = new DividedSearch(setting, options);
  let stopped: StopReason | undefined;
  const poll = () => {
    stopped ??= options.poll?.();
    return stopped && 'time';
  };
  return search.advance(poll) ? search.assemble() : { ...search.assemble(), stopped };
}
