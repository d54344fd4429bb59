import { conditionText, manText } from '../diagram/caption.js';
import type { Problem } from '../problem/problem.js';
import type { Verdict } from '../verdict/verdict.js';
import type { Alteration } from './alterations.js';
import { isRoyalMan } from './candidates.js';
import { AlterationTester, type Trial, type WorkshopOptions } from './trials.js';

/** A man or a condition, and what comes of doing without it. The outcome `sound` means that it is not needed. */
export type Saving = Trial & {
  /** `bPa5`, `Circe`. */
  readonly text: string;
};

export interface EconomyReport {
  /** On the problem as it was given. Only a sound one is examined. */
  readonly verdict: Verdict;
  /** Each man but the kings, then each condition. Each is taken away alone: two that are spare may not be so together. */
  readonly savings: readonly Saving[];
  /** Every one was tried, and decided. */
  readonly complete: boolean;
}

/** Finds the men and the conditions without which a problem keeps its intended play and stays sound. */
export async function economyOf(problem: Problem, options: WorkshopOptions): Promise<EconomyReport> {
  const original = await options.verify(problem, {});
  const { verdict } = original;
  if (verdict.status !== 'sound') return { verdict, savings: [], complete: false };
  const men = problem.men.filter((man) => !isRoyalMan(man, options.catalogue));
  const conditions = original.searches.flatMap(({ setting }) => setting.conditions);
  const alterations = new Map<string, Alteration>([
    ...men.map((man) => [manText(man), { type: 'remove', man }] as const),
    ...conditions.map((condition) => [conditionText(condition), { type: 'drop', condition }] as const),
  ]);
  const texts = [...alterations.keys()];
  const tester = await AlterationTester.open(problem, original, options);
  const savings: Saving[] = [];
  for await (const trial of tester.tryAll([...alterations.values()]))
    savings.push({ ...trial, text: texts[savings.length] });
  const complete = savings.length === texts.length && savings.every(({ outcome }) => outcome !== 'undecided');
  return { verdict, savings, complete };
}
