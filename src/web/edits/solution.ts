import { builtIn as catalogue } from '../../catalogue.js';
import { lineShapeOf } from '../../notation/line-shape.js';
import { sectionsOf } from '../../notation/read-solution.js';
import { type Token, tokensOf } from '../../notation/tokens.js';
import type { Step } from '../../notation/written-play.js';
import type { Problem } from '../../problem/problem.js';
import { settingsOf } from '../../problem/twins.js';
import { pathsTo, SolutionText } from '../../workshop/solution-text.js';
import { type PartIndex, partLettered, partsOf } from './parts.js';
import { unlessRefused } from './refusal.js';

/** What a solution says under one letter, or before any. */
export interface Section {
  readonly part: PartIndex;
  /** With the words that describe the twin. */
  readonly letter?: Token;
  readonly tokens: readonly Token[];
  readonly at: number;
  readonly end: number;
}

export const solutionOf = ({ intention }: Problem): string => intention.solution ?? '';

export function withSolution(problem: Problem, text: string): Problem {
  if (text === solutionOf(problem)) return problem;
  return { ...problem, intention: { ...problem.intention, solution: text || undefined, solutionLocation: undefined } };
}

/** Unlike `readingOf`, it needs no position that can be played from. */
export function tokensIn(problem: Problem): Token[] {
  const isFairy = partsOf(problem).some(
    ({ diagram }) => diagram.conditions.length > 0 || diagram.men.some(({ attributes }) => attributes),
  );
  return tokensOf(solutionOf(problem), isFairy);
}

export function sectionsIn(problem: Problem): Section[] {
  const sections = sectionsOf(tokensIn(problem), problem.twins.length > 0, lineShapeOf({ ...problem, swapped: false }));
  return sections.map(({ letter, tokens }, index) => ({
    part: partLettered(problem, letter?.letter),
    letter,
    tokens,
    at: letter?.at ?? 0,
    end: sections[index + 1]?.letter?.at ?? solutionOf(problem).length,
  }));
}

/** The solution, played through. Nothing if a part of the problem cannot be played from. */
export const readingOf = (problem: Problem): SolutionText | undefined =>
  unlessRefused(() => new SolutionText(solutionOf(problem), { problem, settings: settingsOf(problem), catalogue }));

/** The written moves that can be played, by their places in the text, each with the part in which it is played. */
export function playedIn({ plays, context }: SolutionText): Map<number, { step: Step; part: PartIndex }> {
  const played = plays.flatMap(({ solutions, tries, setPlay, cooks, doubtful }, index) => {
    const part = partLettered(context.problem, context.settings[index].letter);
    const steps = Array.from(pathsTo([...solutions, ...tries, ...setPlay, ...cooks, ...doubtful]), (path) =>
      path.at(-1),
    );
    return steps.flatMap((step) => (step?.written ? [[step.written.at, { step, part }] as const] : []));
  });
  return new Map(played);
}

/** A text with other words for some of its stretches, which are given in their order. */
export function spliced(text: string, news: readonly { at: number; end: number; words: string }[]): string {
  const parts = news.map(({ at, words }, index) => text.slice(news[index - 1]?.end ?? 0, at) + words);
  return parts.join('') + text.slice(news.at(-1)?.end ?? 0);
}
