import { tokensOf } from '../notation/tokens.js';
import { makeSolution } from '../notation/write-solution.js';
import type { Location } from '../problem/error.js';
import type { Play } from '../problem/play.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { type Verification, verifyProblemSync } from '../verdict/verify.js';
import { adaptedSolution, withoutFalseLines, withSquaresAdapted } from './adapt-solution.js';
import type { Alteration } from './alterations.js';
import { isWritten, type KeptPlay, keptPlayOf, solutionOf } from './kept-play.js';
import { type MoveLine, uncaptured } from './lines.js';
import { rewritten } from './restate.js';
import { SolutionText } from './solution-text.js';
import type { WorkshopOptions } from './trials.js';

/** A problem, with its verdict and its play. */
export interface Solved extends Verification {
  readonly problem: Problem;
}

/** The play that an altered problem must have. With neither `toKeep` nor `textAfter`, any will do. */
export interface WantedPlay {
  /** Of the problem before any change. Its cooks are the first that are known. */
  readonly original?: Verification;
  /** By setting. */
  readonly toKeep?: readonly KeptPlay[];
  /** A solution that must hold as it is written. */
  readonly textAfter?: (alterations: readonly Alteration[]) => string;
  /** The lines, or the keys, that no solution may repeat. */
  readonly toAvoid?: readonly MoveLine[];
  /** Gives a sound problem the solution that its user is to see. */
  present(solved: Solved, alterations: readonly Alteration[]): Solved;
}

/** Judges a problem with another solution, by the play that has been found. */
export function rejudged(
  { problem, searches }: Omit<Solved, 'verdict'>,
  solution: string,
  catalogue: Catalogue,
  solutionLocation?: Location,
): Solved {
  const judged = { ...problem, intention: { ...problem.intention, solution: solution || undefined, solutionLocation } };
  const plays = searches.map(({ play }) => play);
  const unsearched: Play = { solutions: [], tries: [], setPlay: [], stopped: 'cancelled' };
  return { problem: judged, ...verifyProblemSync(judged, { catalogue, search: () => plays.shift() ?? unsearched }) };
}

/** All the play that was found, as the text of a solution. */
export const foundText = ({ searches }: Pick<Verification, 'searches'>, catalogue: Catalogue): string =>
  solutionOf(
    searches.map(({ setting }) => setting),
    (setting, index) => makeSolution(searches[index].play, setting, { catalogue }),
  );

export const anyPlay = (catalogue: Catalogue, original?: Verification): WantedPlay => ({
  original,
  present: (solved) => rejudged(solved, foundText(solved, catalogue), catalogue),
});

/** A solution that cannot be played as yet. */
export function writtenPlay(text: string): WantedPlay {
  const written = { text, tokens: tokensOf(text, true) };
  return { textAfter: (alterations) => withSquaresAdapted(written, alterations), present: (solved) => solved };
}

/**
 * The author's play or, if he gives none, some of what the problem has. A sound problem keeps his text, in which only
 * the lines that are touched change. Throws an InputError if there is no telling what play is to be kept.
 */
export async function authorsPlay(
  problem: Problem,
  verified: Verification,
  options: WorkshopOptions,
): Promise<WantedPlay> {
  const { catalogue } = options;
  const isEnough = verified.verdict.settings.every((verdict) => isWritten(verdict) || !verdict.stopped);
  const original = isEnough ? verified : await options.verify(problem, { all: true });
  const settingsIn = ({ searches }: Verification) => searches.map(({ setting }) => setting);
  const text = new SolutionText(problem.intention.solution ?? '', {
    catalogue,
    problem,
    settings: settingsIn(original),
  });
  // A repair that loses a capture changes the play; but a sound problem's victim may well be a man too many.
  const isSound = original.verdict.status === 'sound';
  const toKeep = keptPlayOf(original)?.map((kept) => (isSound ? { ...kept, lines: kept.lines.map(uncaptured) } : kept));

  function present(found: Solved, alterations: readonly Alteration[]): Solved {
    const solved = { ...found, problem: { ...found.problem, intention: problem.intention } };
    const judge = (solution: string, start?: Location) => rejudged(solved, solution, catalogue, start);
    // Most often the text holds once its squares are adapted, which is far quicker to see than what must change.
    const asItWas = judge(withSquaresAdapted(text, alterations));
    const isQuiet = asItWas.searches.every(({ intended }) => intended.slips.length + intended.cooks.length === 0);
    if (asItWas.verdict.cPlus && isQuiet) return asItWas;
    const context = { problem: solved.problem, settings: settingsIn(found), catalogue };
    const mended = withoutFalseLines(
      adaptedSolution(text, alterations, context),
      (solution, start) => judge(solution, start).verdict,
      original.verdict,
    );
    const own = judge(mended.text);
    if (own.verdict.status === 'sound') return own;
    return judge(rewritten(mended, (setting, index) => makeSolution(found.searches[index].intended, setting, options)));
  }
  return {
    original,
    present,
    ...(toKeep ? { toKeep } : { textAfter: (alterations) => withSquaresAdapted(text, alterations) }),
  };
}
