import type { Problem } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import { judgePosition } from '../retro/legality.js';
import type { Catalogue } from '../rules/rule.js';
import type { Verdict } from '../verdict/verdict.js';
import { type Alteration, alterationText } from './alterations.js';
import { candidatesFor } from './candidates.js';
import { AlterationTester, type WorkshopOptions } from './trials.js';

/** A change that keeps the intended play and makes the problem sound. */
export interface Repair {
  readonly alteration: Alteration;
  /** `add bPa5`. */
  readonly text: string;
  /** With a solution that holds in it. */
  readonly problem: Problem;
  readonly verdict: Verdict;
  /** It brings promoted force, which the original has not. */
  readonly promotedForce: boolean;
}

export interface RepairOptions extends WorkshopOptions {
  /** Stop after this many repairs. */
  readonly limit?: number;
  /** Hears the verdict on the problem as given, before any change is tried. */
  readonly onVerdict?: (verdict: Verdict) => void;
  /** Hears of each repair as it is found, in the final order. */
  readonly onRepair?: (repair: Repair) => void;
}

export interface RepairReport {
  /** On the problem as it was given. Only an unsound one is repaired. */
  readonly verdict: Verdict;
  /** The most economical first. */
  readonly repairs: readonly Repair[];
  /** The changes that were tried, of how many, and those whose search ended too soon to tell. */
  readonly tested: number;
  readonly total: number;
  readonly undecided: number;
}

function blemishesOf(problem: Problem, catalogue: Catalogue) {
  const judged = settingsOf(problem).map((setting) => judgePosition(setting, catalogue));
  return {
    illegal: judged.some(({ illegal }) => illegal.length > 0),
    promoted: judged.some(({ promoted }) => promoted.length > 0),
  };
}

/**
 * Tries every change of one man, and every shift of the board. One that makes a legal position illegal is no repair.
 * Throws an InputError if the problem cannot be played from, or there is no telling what play is intended.
 */
export async function repairProblem(problem: Problem, options: RepairOptions): Promise<RepairReport> {
  const { catalogue, limit = Number.POSITIVE_INFINITY, onRepair } = options;
  const original = await options.verify(problem, {});
  options.onVerdict?.(original.verdict);
  const report = { verdict: original.verdict, repairs: [] as Repair[], tested: 0, total: 0, undecided: 0 };
  if (original.verdict.status !== 'unsound') return report;
  const tester = await AlterationTester.open(problem, original, options);
  const candidates = candidatesFor(problem, catalogue);
  const before = blemishesOf(problem, catalogue);
  report.total = candidates.length;
  for await (const trial of tester.tryAll(candidates)) {
    report.tested++;
    if (trial.outcome === 'undecided') report.undecided++;
    if (trial.outcome !== 'sound') continue;
    const after = blemishesOf(trial.problem, catalogue);
    if (after.illegal && !before.illegal) continue;
    const { alteration, verdict } = trial;
    const promotedForce = after.promoted && !before.promoted;
    const repair = { alteration, text: alterationText(alteration), problem: trial.problem, verdict, promotedForce };
    onRepair?.(repair);
    if (report.repairs.push(repair) >= limit) break;
  }
  return report;
}
