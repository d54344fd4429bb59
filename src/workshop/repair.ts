import type { Problem } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import type { Verdict } from '../verdict/verdict.js';
import { Changes, joined } from './candidates.js';
import { isWritten } from './kept-play.js';
import { Limits, type TypedLimits } from './limits.js';
import { pairsOf } from './pairs.js';
import { type Find, type FindOptions, type FindReport, NOTHING_TRIED, searchPositions } from './position-search.js';
import { anyPlay, authorsPlay } from './wanted-play.js';
import { WantedThemes } from './wanted-themes.js';

/** Changes that keep the intended play and make the problem sound. */
export type Repair = Find;

export interface RepairOptions extends Omit<FindOptions, 'onFind'>, TypedLimits {
  /** The play need not be kept. So it is, too, where themes are wanted and no solution is written. */
  readonly anyPlay?: boolean;
  /** Hears the verdict on the problem as given, before any change is tried. */
  readonly onVerdict?: (verdict: Verdict) => void;
  /** Hears of each repair as it is found, in the final order. */
  readonly onRepair?: (repair: Repair) => void;
}

export interface RepairReport extends Omit<FindReport, 'finds'> {
  /** On the problem as it was given. */
  readonly verdict: Verdict;
  /** It is unsound, or lacks a wanted theme. Otherwise no change was tried. */
  readonly needsRepair: boolean;
  /** The most economical first, and single changes before pairs. */
  readonly repairs: readonly Repair[];
}

/**
 * Tries every change of one man and every shift of the board, and if the limits allow it every pair of them.
 * Throws an InputError if the problem cannot be played from, or there is no telling what play is intended.
 */
export async function repairProblem(problem: Problem, options: RepairOptions): Promise<RepairReport> {
  const { catalogue, changes: most, only, add, keep } = options;
  const limits = new Limits(options, problem, catalogue);
  const themes = new WantedThemes(options.themes ?? [], catalogue);
  const original = await options.verify(problem, {});
  const { verdict } = original;
  options.onVerdict?.(verdict);
  const isFree = options.anyPlay || (themes.names.length > 0 && !verdict.settings.some(isWritten));
  const needsRepair =
    verdict.status === 'sound'
      ? !themes.areShownBy(original)
      : verdict.status === 'unsound' || (isFree && verdict.unread.length === 0);
  const reported = ({ finds, ...counts }: FindReport) => ({ verdict, needsRepair, repairs: finds, ...counts });
  if (!needsRepair) return reported(NOTHING_TRIED);
  const changes = new Changes(problem, catalogue, limits);
  const pairs = limits.inPairs ? pairsOf(problem, changes, changes.exchanges(problem)) : [];
  const quest = {
    problem,
    candidates: joined(changes.singles(problem), pairs),
    wanted: isFree ? anyPlay(catalogue, original) : await authorsPlay(problem, original, options),
    terms: ['repair', most, only, add, keep, isFree],
    before: settingsOf(problem),
    isOfChanges: true,
  };
  return reported(await searchPositions(quest, { ...options, onFind: options.onRepair }));
}
