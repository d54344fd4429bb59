import { effect, type Signal, signal } from '@preact/signals';
import type { Problem } from '../../problem/problem.js';
import { type Headline, headlineOf } from '../../report/verdict.js';
import type { Status } from '../../verdict/verdict.js';
import { CORES } from '../engine/limits.js';
import { run } from '../engine/pool.js';
import { messageOf } from './notice.js';
import { result } from './test.js';
import { desk, problem } from './workbench.js';

/** The seconds for each problem in each pass: a long one must not hold up the rest. The one in view has no limit. */
const PASSES = [0.5, 20];

/** A verdict in brief, for the list of a collection. */
export interface BriefVerdict {
  readonly status: Status | 'refused' | 'waiting' | 'testing';
  readonly summary: string;
  /** The pass that it is waiting for. */
  readonly pass?: number;
}

const waitingFor = (pass: number): BriefVerdict => ({ status: 'waiting', summary: 'waiting', pass });

const standingOn = (status: Status, { text, unread, assumptions }: Headline): BriefVerdict => ({
  status,
  summary: [text, ...unread, ...assumptions].join(' · '),
});

const standings = new WeakMap<Problem, Signal<BriefVerdict>>();

export function briefVerdictOf(problem: Problem): Signal<BriefVerdict> {
  const standing = standings.get(problem) ?? signal(waitingFor(0));
  standings.set(problem, standing);
  return standing;
}

const busy = signal(0);

async function glanceAt(problem: Problem, pass: number): Promise<void> {
  const standing = briefVerdictOf(problem);
  standing.value = { status: 'testing', summary: 'testing' };
  busy.value++;
  const found = await run('glance', { problem, seconds: PASSES[pass] }).then(
    ({ status, headline, isOutOfTime }) =>
      isOutOfTime && pass + 1 < PASSES.length ? waitingFor(pass + 1) : standingOn(status, headline),
    (error): BriefVerdict => ({ status: 'refused', summary: messageOf(error) }),
  );
  if (standing.value.status === 'testing') standing.value = found;
  busy.value--;
}

/** Tests the rest of the collection in view, in the background. One worker is always left to the problem in view. */
export function surveyCollections(): void {
  effect(() => {
    const [shown, ended] = [problem.value, result.value];
    if (!shown || !ended || ended.moves) return;
    briefVerdictOf(shown).value = ended.verdict
      ? standingOn(ended.verdict.status, headlineOf(ended.verdict))
      : { status: 'refused', summary: ended.refusal };
  });
  effect(() => {
    if (busy.value >= CORES - 1) return;
    const others = desk.collection.value.flatMap((sheet) => sheet.problem ?? []).filter((one) => one !== problem.value);
    for (const pass of PASSES.keys()) {
      const next = others.find((other) => briefVerdictOf(other).peek().pass === pass);
      if (next) return void glanceAt(next, pass);
    }
  });
}
