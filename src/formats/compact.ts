import { readSolution } from '../notation/read-solution.js';
import { makeSolution, type SolutionOptions } from '../notation/write-solution.js';
import type { Step } from '../notation/written-play.js';
import type { Problem } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';

/** Whether the author calls some move a cook or a dual, which compact notation cannot say. */
function hasLabel(steps: readonly Step[], seen = new Set<readonly Step[]>()): boolean {
  if (seen.has(steps)) return false;
  seen.add(steps);
  return steps.some(({ label, next, threats = [] }) => label || hasLabel(next, seen) || hasLabel(threats, seen));
}

/** The author's solution in the compact notation of magazines, unless that would change what it claims. */
export function compactSolution(problem: Problem, options: SolutionOptions): string | undefined {
  const settings = settingsOf(problem);
  const { outcomes, unread, strayTwins } = readSolution(problem.intention.solution ?? '', settings, options.catalogue);
  const isPlain = outcomes.every(({ steps, slips }) => steps.length > 0 && slips.length === 0 && !hasLabel(steps));
  if (!isPlain || unread.length + strayTwins.length > 0 || problem.options.postKeyPlay) return undefined;
  const parts = outcomes.map(({ steps, afterPass }, index) => {
    const { letter } = settings[index];
    const solutions = steps.filter((step) => !step.isTry);
    const play = { solutions, tries: steps.filter((step) => step.isTry), setPlay: afterPass };
    const heading = letter && letter !== settings[index - 1]?.letter ? `${letter})\n` : '';
    return heading + makeSolution(play, settings[index], options);
  });
  return parts.join('\n');
}
