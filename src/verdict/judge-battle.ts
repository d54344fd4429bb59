import type { Step } from '../notation/written-play.js';
import type { Branch, Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import { DualFinder, lengthOf, stepsFor } from './duals.js';
import type { Comparison, Findings } from './findings.js';
import type { IntendedPlay } from './intention.js';

/** The author's keys in his order, each once. Of an ambiguous one, the reading that solves. */
function claimedKeys(steps: readonly Step[], keys: readonly Branch[]): Step[] {
  const readings = new Map<Step['written'], Step>();
  for (const step of steps) {
    const chosen = readings.get(step.written);
    if (!chosen || (stepsFor(chosen, keys).length === 0 && stepsFor(step, keys).length > 0))
      readings.set(step.written, step);
  }
  return [...new Map([...readings.values()].map((step) => [step.move.code, step])).values()];
}

function reportFailingKey(step: Step, { tries }: Play, findings: Findings): void {
  const [refutation] = stepsFor(step, tries)[0]?.refutations ?? [];
  const line = refutation ? [step, refutation] : [step];
  const reason = refutation ? `${findings.move(line)} refutes it` : 'it does not solve';
  findings.add('intentionFails', `The author's key ${findings.move([step])} fails: ${reason}.`, {
    line,
    leavesAt: 0,
    at: step.written?.at,
  });
}

/** Compares direct, self and reflex play with the author's: only the keys can be at fault. */
export function judgeBattle(setting: Setting, play: Play, intention: IntendedPlay, findings: Findings): Comparison {
  const { moves } = setting.stipulation;
  const { numbered, first } = findings.shape;
  const keys = play.solutions;
  const solves = (step: Step) => stepsFor(step, keys).length > 0;
  const claimed = claimedKeys(intention.solutions, keys);
  const declared = intention.branching?.[0];
  const illegal = intention.slips.filter(
    ({ kind, part, turn }) => kind === 'fails' && part === 'solution' && turn === first,
  );
  const own = claimed.slice(0, declared ?? 1);
  const full = keys.filter((key) => lengthOf(key, numbered) >= moves);
  const spare = full.filter((key) => stepsFor(key, [...own, ...intention.cooks]).length === 0);
  const room = Math.max(0, (declared ?? 1) - own.length - illegal.length);
  const intended = [...own.flatMap((step) => stepsFor(step, full)), ...spare.slice(0, room)];

  for (const key of keys.filter((key) => !intended.includes(key))) {
    const details = { line: [key], leavesAt: 0, claimed: stepsFor(key, intention.cooks).length > 0 };
    const text = findings.move([key]);
    if (!full.includes(key)) {
      findings.add('shortSolution', `Short solution: ${text} solves in ${lengthOf(key, numbered)}.`, details);
    } else {
      const besides = intended.length > 0 ? `, as well as ${findings.move([intended[0]])}` : '';
      findings.add('cook', `Cook: ${text} solves${besides}.`, details);
    }
  }
  const fails = (step: Step) => !solves(step) && (!play.stopped || stepsFor(step, play.tries).length > 0);
  for (const step of claimed.filter(fails)) reportFailingKey(step, play, findings);
  if (!play.stopped) {
    for (const step of claimedKeys(intention.cooks, keys).filter((step) => !solves(step))) {
      findings.add('wrongLine', `The claimed cook ${findings.move([step])} does not solve.`, {
        line: [step],
        at: step.written?.at,
        leavesAt: 0,
      });
    }
    if (declared && keys.length > 0 && Math.max(keys.length, claimed.length + illegal.length) < declared) {
      const verb = keys.length === 1 ? 'is' : 'are';
      findings.add('wrongCount', `There ${verb} ${counted(keys.length, 'key')} where ${declared} are declared.`);
    }
  }
  const finder = new DualFinder(findings, moves);
  for (const key of intended) finder.search([key], stepsFor(key, intention.solutions));
  return {
    solutions: BigInt(keys.length),
    intended: (play.stopped && own.length > 0 ? own : intended).map((key) => [key]),
    pending: [
      ...(claimed.every(solves) ? [] : (['intentionFails'] as const)),
      ...(keys.length >= (declared ?? 0) ? [] : (['wrongCount'] as const)),
    ],
  };
}
