import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import type { Problem } from '../../problem/problem.js';
import type { SearchProgress } from '../../run/schedule.js';
import { type Search, type Verification, verifyProblem } from '../../verdict/verify.js';
import { searcher } from '../engine/search.js';
import { messageOf } from './notice.js';
import { problem } from './workbench.js';

/** A test that ends within a tick replaces the last verdict with no flicker between. */
const TICK_MILLISECONDS = 120;

export type TestResult = { readonly substance: string } & (
  | (Verification & { readonly refusal?: undefined; readonly seconds: number })
  | { readonly refusal: string; readonly verdict?: undefined }
);

/** Changes whenever the verdict might: not with the composer's name, but with a keyword such as `Cooked`. */
const substanceOf = ({ credit, original, ...rest }: Problem): string => JSON.stringify([rest, credit.keywords]);
export const substance = computed(() => problem.value && substanceOf(problem.value));

/** The result of the last test that ended. It stays on the page for a moment after an edit, which saves a flicker. */
export const lastResult = signal<TestResult | undefined>(undefined);
/** The result for the problem as it now is. */
export const result = computed(() => (lastResult.value?.substance === substance.value ? lastResult.value : undefined));
export const running = signal<AbortController | undefined>(undefined);
/** Whole seconds, once the test has run long enough to be noticed. Nothing moves faster: painting takes from the search. */
export const secondsRun = signal<number | undefined>(undefined);
export const isStale = computed(() => !result.value && secondsRun.value !== undefined);
export const progress = signal<SearchProgress | undefined>(undefined);

async function resultOf(tested: Problem, search: Search, all: boolean): Promise<TestResult> {
  const [substance, started] = [substanceOf(tested), performance.now()];
  try {
    const verification = await verifyProblem(tested, { catalogue: builtIn, search, all });
    return { ...verification, substance, seconds: (performance.now() - started) / 1000 };
  } catch (error) {
    return { substance, refusal: messageOf(error) };
  }
}

/** Tests the problem in view, in place of any test under way. With `all`, it goes on though the verdict is settled. */
export async function test(all = false): Promise<void> {
  const run = new AbortController();
  const started = performance.now();
  running.value?.abort();
  batch(() => {
    running.value = run;
    progress.value = undefined;
  });
  const ticks = setInterval(() => {
    if (running.value === run) secondsRun.value = Math.floor((performance.now() - started) / 1000);
  }, TICK_MILLISECONDS);
  const search = searcher(run.signal, (made) => {
    if (running.value === run) progress.value = made;
  });
  const ended = problem.value && (await resultOf(problem.value, search, all));
  clearInterval(ticks);
  if (running.value !== run) return;
  batch(() => {
    running.value = undefined;
    secondsRun.value = undefined;
    lastResult.value = ended;
  });
}

export function testEveryEdit(): void {
  effect(() => {
    substance.value;
    untracked(test);
  });
}
