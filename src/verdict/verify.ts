import { courseOf } from '../notation/course.js';
import type { Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import { applyRetro } from '../retro/conventions.js';
import { judgePosition, remarksOnPosition } from '../retro/legality.js';
import type { Catalogue } from '../rules/rule.js';
import { openSetting } from '../search/open.js';
import { parseCount } from './count.js';
import { type IntendedPlay, readIntention } from './intention.js';
import { enoughFor, isSettled, type JudgeOptions, judge } from './judge.js';
import { overallVerdict } from './overall.js';
import { withRefutations } from './refute.js';
import type { Verdict } from './verdict.js';

export interface Limits {
  /** The search may stop as `settled` after this many lines or keys, the shortest first. */
  readonly enough?: number;
}

export type Search = (setting: Setting, limits: Limits) => Play | Promise<Play>;

export interface VerifyOptions<Searcher = Search> extends JudgeOptions {
  readonly catalogue: Catalogue;
  readonly search: Searcher;
  /** Judge the position, and deduce castling and en passant from its possible last moves. On by default. */
  readonly retro?: boolean;
}

export interface SettingSearch {
  readonly setting: Setting;
  readonly play: Play;
  readonly intended: IntendedPlay;
}

export interface Verification {
  readonly verdict: Verdict;
  /** What was searched, found and intended, in the order of `verdict.settings`. */
  readonly searches: readonly SettingSearch[];
}

/** A verification, which yields each search that it needs and is given the play. */
type Steps<Result> = Generator<[Setting, Limits], Result, Play>;

/** A setting with the options that its verdict needs: variations, and what the number of solutions declares. */
function prepared(setting: Setting, { intention, location }: Problem): Setting {
  const count = intention.count?.trim() ? parseCount(intention.count, location) : undefined;
  const { kind, first } = courseOf(setting);
  const options = {
    ...setting.options,
    ...(kind === 'battle' && { variations: true }),
    ...(kind !== 'battle' && count?.setPlay && { setPlay: true }),
    ...(kind === 'help' && first === 0 && count?.otherSideStarts && { whiteToPlay: true }),
  };
  return { ...setting, options };
}

const firstMovesOf = ({ solutions }: Play): number => new Set(solutions.map(({ move }) => move.code)).size;

/** The intentions with a declared number shared out, if it fits only as the total of the written or the found play. */
function sharedOut(intentions: readonly IntendedPlay[], plays: readonly Play[]): IntendedPlay[] | undefined {
  const [declared, ...rest] = intentions[0].branching ?? [];
  if (plays.length === 1 || plays.every((play) => firstMovesOf(play) >= declared)) return undefined;
  const isTotal = (numbers: number[]) => !numbers.includes(0) && numbers.reduce((sum, one) => sum + one) === declared;
  const found = plays.map((play) => (play.stopped ? 0 : firstMovesOf(play)));
  const shares = [intentions.map(firstMovesOf), found].find(isTotal);
  return shares && intentions.map((intention, index) => ({ ...intention, branching: [shares[index], ...rest] }));
}

/** A search that stops too soon, on lines that turn out to be no faults, is made again in full. */
function* searchUntilSettled(setting: Setting, intended: IntendedPlay, options: JudgeOptions): Steps<Play> {
  const play = yield [setting, options.all ? {} : { enough: enoughFor(setting, intended) }];
  const isTooSoon = play.stopped === 'settled' && !isSettled(judge(setting, play, intended, options));
  return isTooSoon ? yield [setting, {}] : play;
}

/** The settings to search, with what is deduced of each. A bad twin is refused before any is searched. */
function settingsFor(problem: Problem, { catalogue, retro = true }: VerifyOptions<unknown>) {
  return settingsOf(problem).map((given) => {
    const setting = prepared(given, problem);
    const { game } = openSetting(setting, catalogue);
    if (!retro) return { setting, remarks: [], assumptions: [], game };
    const deduced = applyRetro(setting, catalogue, game);
    const remarks = remarksOnPosition(judgePosition(setting, catalogue, game), setting);
    return {
      setting: deduced.setting,
      remarks,
      assumptions: deduced.remarks,
      game: deduced.setting === setting ? game : undefined,
    };
  });
}

function* verification(problem: Problem, options: VerifyOptions<unknown>): Steps<Verification> {
  const { catalogue } = options;
  const parts = settingsFor(problem, options);
  const settings = parts.map(({ setting }) => setting);
  const reading = readIntention(
    problem,
    settings,
    catalogue,
    parts.map(({ game }) => game),
  );
  const plays: Play[] = [];
  for (const [index, setting] of settings.entries()) {
    plays.push(yield* searchUntilSettled(setting, reading.plays[index], options));
  }
  const shared = sharedOut(reading.plays, plays);
  const intentions = shared ?? reading.plays;
  const searches = settings.map((setting, index) => ({ setting, play: plays[index], intended: intentions[index] }));
  const total = 'The declared number of solutions fits only as the total of all parts, and is taken so.';
  const judged = searches.map(({ setting, play, intended }, index) => ({
    ...parts[index],
    intended,
    verdict: judge(setting, withRefutations(play, intended.solutions, setting, catalogue), intended, options),
  }));
  return {
    verdict: overallVerdict(problem, judged, shared ? { ...reading, assumptions: [total] } : reading),
    searches,
  };
}

/** Searches every setting of a problem and judges it. Throws an InputError if one cannot be played from. */
export async function verifyProblem(problem: Problem, options: VerifyOptions): Promise<Verification> {
  const steps = verification(problem, options);
  let step = steps.next();
  while (!step.done) step = steps.next(await options.search(...step.value));
  return step.value;
}

/** As `verifyProblem`, with a search that answers at once. */
export function verifyProblemSync(
  problem: Problem,
  options: VerifyOptions<(setting: Setting, limits: Limits) => Play>,
): Verification {
  const steps = verification(problem, options);
  let step = steps.next();
  while (!step.done) step = steps.next(options.search(...step.value));
  return step.value;
}
