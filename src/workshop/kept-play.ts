import { isFailure } from '../notation/written-play.js';
import { InputError } from '../problem/error.js';
import { type Branch, countLines, linesOf } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import type { SettingVerdict } from '../verdict/verdict.js';
import type { SettingSearch, Verification } from '../verdict/verify.js';
import type { MoveLine } from './lines.js';

/** Beyond this many lines, the play of a problem with no written solution says nothing of what is meant. */
const MAX_CHOICES = 500;

/** What an altered problem must keep of the play in one setting. */
export interface KeptPlay {
  readonly lines: readonly MoveLine[];
  /** No solution is written, so any of the lines will do, and no other. Otherwise all must be kept. */
  readonly isChoice: boolean;
}

const movesOf = (branches: readonly Branch[]): MoveLine[] =>
  Array.from(linesOf(branches), (line) => line.map(({ move }) => move));

/** A key's variations, and its threats as lines with a move left out. */
function variationsOf({ move, next, threats = [] }: Branch): MoveLine[] {
  const sequels = [...threats, ...next].flatMap(variationsOf);
  return sequels.length === 0 ? [[move]] : sequels.map((sequel) => [move, ...sequel]);
}

/** The author's play, less the cooks that his text may list among it. */
function keptIn({ setting, intended }: SettingSearch, verdict: SettingVerdict): readonly MoveLine[] {
  if (turnsOf(setting).isCooperative) return [...movesOf(intended.setPlay), ...(verdict.intended ?? [])];
  const proved = verdict.intended?.map(([key]) => key.code) ?? [];
  const written = intended.solutions.map(({ move }) => move.code);
  const keys = verdict.status === 'sound' ? proved : [...new Set(written)].slice(0, intended.branching?.[0] ?? 1);
  return intended.solutions.filter(({ move }) => keys.includes(move.code)).flatMap(variationsOf);
}

function foundIn({ setting, play }: SettingSearch): MoveLine[] {
  const refuse = (cause: string) => new InputError(`${cause}: give the intended solution`, setting.location);
  if (play.solutions.length === 0) throw refuse('there is no solution, and none is written');
  if (!turnsOf(setting).isCooperative) return play.solutions.map(({ move }) => [move]);
  if (countLines(play.solutions) > MAX_CHOICES) throw refuse('there are too many solutions to tell which is meant');
  return movesOf(play.solutions);
}

export const isWritten = ({ replay }: SettingVerdict): boolean => replay !== undefined;

/** A key that is refuted can still be played, and so can its variations; any other failure leaves lines unknown. */
function isBroken({ setting, intended }: SettingSearch, { faults }: SettingVerdict): boolean {
  const fails = faults.some(({ kind }) => kind === 'intentionFails' || kind === 'noSolution');
  const slips = intended.slips.some((slip) => isFailure(slip) && slip.part === 'solution');
  return fails && (slips || turnsOf(setting).isCooperative);
}

/**
 * The play to keep in each setting, or nothing if the written solution cannot be played, and must be kept as text.
 * Where none is written, the search must have been complete.
 */
export function keptPlayOf({ searches, verdict: { settings } }: Verification): KeptPlay[] | undefined {
  if (settings.some((verdict, index) => isWritten(verdict) && isBroken(searches[index], verdict))) return undefined;
  return searches.map((search, index) => {
    const kept = isWritten(settings[index]) ? keptIn(search, settings[index]) : [];
    return kept.length > 0 ? { lines: kept, isChoice: false } : { lines: foundIn(search), isChoice: true };
  });
}

/** The text of a solution, from that of each setting. */
export function solutionOf(settings: readonly Setting[], textOf: (setting: Setting, index: number) => string): string {
  const parts = settings.map((setting, index) => ({ letter: setting.letter, text: textOf(setting, index) }));
  return parts
    .filter(({ text }) => text)
    .map(({ letter, text }, index, written) => (letter === written[index - 1]?.letter ? text : `${letter}) ${text}`))
    .join('\n');
}
