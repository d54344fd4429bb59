import { conditionText, manText } from '../diagram/caption.js';
import type { Problem } from '../problem/problem.js';
import { inOrder } from '../run/batch.js';
import type { Verdict } from '../verdict/verdict.js';
import type { Alteration } from './alterations.js';
import { isRoyalMan } from './candidates.js';
import { AlterationTester, type Rejection, type WorkshopOptions } from './trials.js';
import { authorsPlay } from './wanted-play.js';

/** A man or a condition, and what comes of doing without it. The outcome `sound` means that it is not needed. */
export type Saving = (
  | Rejection
  | { readonly outcome: 'sound'; readonly problem: Problem; readonly verdict: Verdict }
) & {
  readonly alteration: Alteration;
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
  const { width = () => 1, signal, onTrial } = options;
  const wanted = await authorsPlay(problem, original, options);
  const tester = new AlterationTester(problem, wanted, options);
  const tryWithout = async ([text, alteration]: [string, Alteration]): Promise<Saving> => {
    const screened = tester.screen([alteration]);
    const trial = screened.outcome ? screened : await tester.prove(screened);
    if (trial.outcome !== 'sound') return { ...trial, alteration, text };
    const spare = wanted.present(trial, [alteration]);
    return { outcome: 'sound', problem: spare.problem, verdict: spare.verdict, alteration, text };
  };
  const savings: Saving[] = [];
  for await (const saving of inOrder(alterations, width, tryWithout)) {
    if (signal?.aborted) break;
    onTrial?.({ tested: savings.length + 1, total: alterations.size });
    savings.push(saving);
  }
  const complete = savings.length === alterations.size && savings.every(({ outcome }) => outcome !== 'undecided');
  return { verdict, savings, complete };
}
