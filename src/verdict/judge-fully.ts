import { lineShapeOf } from '../notation/line-shape.js';
import { isNarrowed } from '../problem/narrowing.js';
import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { checkClaims } from './check-claims.js';
import type { ClaimProvers } from './claim-prover.js';
import { stepsFor } from './duals.js';
import type { IntendedPlay } from './intention.js';
import { type JudgeOptions, judge } from './judge.js';
import type { SettingVerdict } from './verdict.js';

export interface Judgement {
  readonly verdict: SettingVerdict;
  /** Less what is untrue. */
  readonly intended: IntendedPlay;
  readonly assumptions?: readonly string[];
}

/** How many of the author's keys that fail are shown with a refutation. */
const MAX_REFUTED = 5;

/** Whether short searches may add to this one: it is of battle play, was not narrowed, and ended of its own accord. */
export const isRefereed = (setting: Setting, { stopped, postKey }: Play): boolean =>
  (stopped === undefined || stopped === 'settled') &&
  !isNarrowed(setting) &&
  !postKey &&
  lineShapeOf(setting).kind === 'battle';

/** Judges a setting once the author's claims are checked, and his keys that fail are refuted. */
export function judgeFully(
  setting: Setting,
  play: Play,
  given: IntendedPlay,
  options: JudgeOptions,
  claimProvers: ClaimProvers,
): Judgement {
  if (!isRefereed(setting, play)) return { verdict: judge(setting, play, given, options).verdict, intended: given };
  const claimProver = claimProvers.next(setting);
  const intended = checkClaims(setting, play, given, claimProver);
  const failing = given.solutions.filter((key) => stepsFor(key, [...play.solutions, ...play.tries]).length === 0);
  const tries = [...play.tries, ...failing.slice(0, MAX_REFUTED).flatMap((key) => claimProver.asTry(key))];
  return { verdict: judge(setting, { ...play, tries }, intended, options).verdict, intended };
}
