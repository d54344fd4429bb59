import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { builtIn } from '../../catalogue.js';
import type { Play } from '../../problem/play.js';
import type { Problem } from '../../problem/problem.js';
import { noPlay } from '../../run/partial-play.js';
import type { SearchProgress } from '../../run/schedule.js';
import { type Search, type Verification, verifyProblem, verifyProblemSync } from '../../verdict/verify.js';
import { unlessRefused } from '../edits/refusal.js';
import { searcher } from '../engine/search.js';
import { sparingStandIns } from '../engine/stand-ins.js';
import { firstMoves } from './first-moves.js';
import { messageOf, mistyped } from './notice.js';
import { problem } from './workbench.js';

/** A test that ends within a tick replaces the last verdict with no flicker between. */
const TICK_MILLISECONDS = 120;

/** What a test is asked beside the problem. */
type Terms = { readonly all: boolean; readonly moves?: string };

export type TestResult = Terms & { readonly substance: string } & (
    | (Verification & { readonly refusal?: undefined; readonly seconds: number })
    | { readonly refusal: string; readonly verdict?: undefined }
  );

/** Changes whenever the verdict might: not with the composer's name, but with a keyword such as `Cooked`. */
const substanceOf = ({ credit, original, ...rest }: Problem, moves = ''): string =>
  JSON.stringify([rest, credit.keywords, moves]);
export const substance = computed(() => problem.value && substanceOf(problem.value, firstMoves.value));

/** The result of the last test that ended. It stays on the page for a moment after an edit, which saves a flicker. */
export const lastResult = signal<TestResult | undefined>(undefined);
/** The result for the problem as it now is. */
export const result = computed(() => (lastResult.value?.substance === substance.value ? lastResult.value : undefined));
export const running = signal<AbortController | undefined>(undefined);
/** Whole seconds, once the test has run long enough to be noticed. Nothing moves faster: painting takes from the search. */
export const secondsRun = signal<number | undefined>(undefined);
export const progress = signal<SearchProgress | undefined>(undefined);

/** The verdict on what a long test has found by now. */
export const soFar = signal<TestResult | undefined>(undefined);
/** What the page lists. */
export const known = computed(() => soFar.value ?? lastResult.value);
export const isCurrent = computed(() => known.value?.substance === substance.value);
/** What is listed is not of the problem that the user sees. */
export const isStale = computed(
  () => mistyped.value.length > 0 || (!isCurrent.value && secondsRun.value !== undefined),
);

/** Judges the plays of the searches that have begun, in their order, as if the test were stopped now. */
function resultSoFar(tested: Problem, plays: readonly Play[], terms: Terms): TestResult | undefined {
  const left = [...plays];
  const search = () => left.shift() ?? noPlay('cancelled');
  const verification = unlessRefused(() => verifyProblemSync(tested, { catalogue: builtIn, search, ...terms }));
  return verification && { ...verification, substance: substanceOf(tested, terms.moves), ...terms, seconds: 0 };
}

async function resultOf(tested: Problem, search: Search, terms: Terms): Promise<TestResult> {
  const [substance, started] = [substanceOf(tested, terms.moves), performance.now()];
  try {
    const { verdict, searches } = await verifyProblem(tested, { catalogue: builtIn, search, ...terms });
    return {
      verdict: sparingStandIns(verdict),
      searches,
      substance,
      ...terms,
      seconds: (performance.now() - started) / 1000,
    };
  } catch (error) {
    return { substance, ...terms, refusal: messageOf(error) };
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
  const tested = problem.value;
  const terms = { all, moves: firstMoves.value || undefined };
  const plays: Play[] = [];
  let hasNews = !result.value;
  const ticks = setInterval(() => {
    if (running.value !== run || !tested) return;
    secondsRun.value = Math.floor((performance.now() - started) / 1000);
    if (hasNews) soFar.value = resultSoFar(tested, progress.value ? [...plays, progress.value.play] : plays, terms);
    hasNews = false;
  }, TICK_MILLISECONDS);
  const searchOnCores = searcher(run.signal, (made) => {
    if (running.value !== run) return;
    hasNews ||= made.solutions !== progress.value?.solutions;
    progress.value = made;
  });
  const search: Search = async (setting, limits) => {
    const play = await searchOnCores(setting, limits);
    plays.push(play);
    hasNews = true;
    if (running.value === run) progress.value = undefined;
    return play;
  };
  const ended = tested && (await resultOf(tested, search, terms));
  clearInterval(ticks);
  if (running.value !== run) return;
  batch(() => {
    running.value = undefined;
    secondsRun.value = undefined;
    soFar.value = undefined;
    lastResult.value = ended;
  });
}

export function testEveryEdit(): void {
  effect(() => {
    substance.value;
    untracked(test);
  });
}
