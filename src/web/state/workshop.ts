import { computed, effect, signal } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import type { Problem } from '../../problem/problem.js';
import { counted } from '../../problem/wording.js';
import { economyOf } from '../../workshop/economy.js';
import { repairProblem } from '../../workshop/repair.js';
import type { WorkshopOptions } from '../../workshop/trials.js';
import { CORES } from '../engine/limits.js';
import { run } from '../engine/pool.js';
import { messageOf } from './notice.js';
import { result, substance } from './test.js';
import { problem } from './workbench.js';

/** A change that leaves the problem sound. */
export interface Suggestion {
  readonly text: string;
  readonly problem: Problem;
}

interface Advice {
  readonly substance: string | undefined;
  readonly suggestions: readonly Suggestion[];
  readonly share: number;
  /** Absent while the work goes on. */
  readonly conclusion?: string;
}

type WorkshopRun = (
  given: Problem,
  options: WorkshopOptions,
  suggest: (suggestion: Suggestion) => void,
) => Promise<string>;

const ADVICE_KEPT = 16;

/** The latest first. */
const allAdvice = signal<readonly Advice[]>([]);
/** It comes back when a suggestion is undone, so that the next can be tried. */
export const advice = computed(() => allAdvice.value.find((one) => one.substance === substance.value));

let working = new AbortController();

export const stopWork = (): void => working.abort();

effect(() => {
  substance.value;
  stopWork();
});

async function advise(work: WorkshopRun): Promise<void> {
  const [given, known] = [problem.value as Problem, result.value];
  stopWork();
  working = new AbortController();
  const { signal } = working;
  let made: Advice = { substance: substance.value, suggestions: [], share: 0 };
  const update = (news: Partial<Advice>) => {
    const before = made;
    made = { ...made, ...news };
    allAdvice.value = allAdvice.value.map((one) => (one === before ? made : one));
  };
  allAdvice.value = [made, ...allAdvice.value.filter((one) => one !== advice.value)].slice(0, ADVICE_KEPT);
  const options: WorkshopOptions = {
    catalogue: builtIn,
    signal,
    width: () => 2 * CORES,
    verify: async (tried, { all }) =>
      tried === given && known?.verdict && !all ? known : run('verify', { problem: tried, all }, { signal }),
    onTrial: ({ tested, total }) => update({ share: tested / total }),
  };
  const suggest = (suggestion: Suggestion) => update({ suggestions: [...made.suggestions, suggestion] });
  const conclusion = await work(given, options, suggest).catch(messageOf);
  update({ conclusion: signal.aborted ? 'Stopped before every change was tried.' : conclusion });
}

export const findRepairs = (): Promise<void> =>
  advise(async (given, options, suggest) => {
    const { repairs, total, undecided } = await repairProblem(given, {
      ...options,
      onRepair: ({ text, problem, promotedForce }) =>
        suggest({ text: promotedForce ? `${text} (promoted force)` : text, problem }),
    });
    const open = undecided > 0 ? ` ${undecided} could not be decided.` : '';
    return repairs.length > 0
      ? `${counted(repairs.length, 'repair')} among ${counted(total, 'change')}, the most economical first.${open}`
      : `None of ${counted(total, 'small change')} keeps the intended play and is sound.${open}`;
  });

export const findSavings = (): Promise<void> =>
  advise(async (given, options, suggest) => {
    const { savings, complete } = await economyOf(given, options);
    const spare = savings.filter((saving) => saving.outcome === 'sound');
    for (const { text, problem } of spare) suggest({ text: `without ${text}`, problem });
    if (spare.length > 0) return 'Each of these can go by itself, though perhaps not together.';
    return complete ? 'Every man and every condition is needed.' : 'Nothing was found spare, but not all was decided.';
  });
