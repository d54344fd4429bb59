import type { Square } from '../board/square.js';
import { lineShapeOf } from '../notation/line-shape.js';
import { isNarrowed, widened } from '../problem/narrowing.js';
import type { Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import { applyRetro, type Rights } from '../retro/conventions.js';
import { judgePosition, remarksOnPosition } from '../retro/legality.js';
import type { Catalogue } from '../rules/condition.js';
import { openSetting } from '../rules/open.js';
import { type ClaimProverOptions, ClaimProvers } from './claim-prover.js';
import { parseSolutionCount } from './count.js';
import { firstMovesIn } from './first-moves.js';
import { type IntendedPlay, type IntentionReading, readIntention } from './intention.js';
import { enoughFor, type JudgeOptions, judge } from './judge.js';
import { judgeFully } from './judge-fully.js';
import { judgeInParts, mergedIntention, mergedPlay, type PartSearch } from './judge-parts.js';
import { overallVerdict } from './overall.js';
import type { Verdict } from './verdict.js';

export interface Limits {
  /** The search may stop as `settled` after this many lines or keys, the shortest first. */
  readonly enough?: number;
}

export type Search = (setting: Setting, limits: Limits) => Play | Promise<Play>;

export interface VerifyOptions<Searcher = Search> extends JudgeOptions, ClaimProverOptions {
  readonly search: Searcher;
  /** Awaited now and then while the author's claims are checked. */
  readonly pause?: () => Promise<void>;
  /** Judge the position, and deduce castling and en passant from its possible last moves. On by default. */
  readonly retro?: boolean;
  /** Search only the play that begins with these moves, such as `1.Kh4 Rc5`. Nothing is then proved sound. */
  readonly moves?: string;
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

/** A verification, which yields each search that it needs and is given the play. For a pause it yields nothing. */
type Steps<Result> = Generator<[Setting, Limits] | undefined, Result, Play>;

/** A setting with the options that its verdict needs: variations, and what the number of solutions declares. */
export function prepared(setting: Setting, { intention, location }: Problem): Setting {
  const count = intention.count?.trim() ? parseSolutionCount(intention.count, location) : undefined;
  const { kind, first } = lineShapeOf(setting);
  const options = {
    // What a narrowed search takes for a refutation may be none.
    ...(setting.options.postKeyPlay ? widened(setting.options) : setting.options),
    ...(isNarrowed(setting) && { refutations: undefined }),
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
  const doubt = `${declared} solutions fit only as the total of all parts`;
  return shares && intentions.map((intention, index) => ({ ...intention, branching: [shares[index], ...rest], doubt }));
}

/** A search that stops too soon, on lines that turn out to be no faults, is made again in full. */
function* searchUntilSettled(setting: Setting, intended: IntendedPlay, options: JudgeOptions): Steps<Play> {
  const play = yield [setting, options.all ? {} : { enough: enoughFor(setting, intended) }];
  const isTooSoon = play.stopped === 'settled' && !judge(setting, play, intended, options).settled;
  return isTooSoon ? yield [setting, {}] : play;
}

/** What was searched in one setting, and on which deductions. */
interface Searched {
  readonly setting: Setting;
  readonly play: Play;
  readonly assumptions: readonly string[];
  readonly parts?: readonly PartSearch[];
}

/** Rights that exclude each other are searched part by part, and if that gives no solution, by retro-strategy. */
function* searchSetting(rights: Rights, intended: IntendedPlay, options: JudgeOptions): Steps<Searched> {
  const { setting, remarks, strategy } = rights;
  if (!rights.parts)
    return { setting, assumptions: remarks, play: yield* searchUntilSettled(setting, intended, options) };
  const parts: PartSearch[] = [];
  for (const part of rights.parts) {
    const play = yield [part.setting, {}];
    if (strategy && play.solutions.length === 0 && !play.stopped) {
      const play = yield* searchUntilSettled(strategy.setting, intended, options);
      return { setting: strategy.setting, play, assumptions: [...remarks, strategy.remark] };
    }
    parts.push({ ...part, play });
  }
  return { setting, play: mergedPlay(parts), assumptions: remarks, parts };
}

function narrowedTo(moves: string, settings: readonly Setting[], catalogue: Catalogue): Setting[] {
  const withRights = settings.map((setting) => applyRetro(setting, catalogue).setting);
  return firstMovesIn(moves, withRights, catalogue).map((firstMoves, index) => {
    const { setPlay, refutations, ...options } = settings[index].options;
    return { ...settings[index], options: { ...options, firstMoves } };
  });
}

/** The settings to search, with what is deduced of each. A bad twin is refused before any is searched. */
function settingsFor(problem: Problem, { catalogue, retro = true, moves }: VerifyOptions<unknown>) {
  const settings = settingsOf(problem).map((given) => prepared(given, problem));
  return (moves === undefined ? settings : narrowedTo(moves, settings, catalogue)).map((setting) => {
    const { game } = openSetting(setting, catalogue);
    const rights: Rights = retro ? applyRetro(setting, catalogue, game) : { setting, remarks: [] };
    const remarks = retro ? remarksOnPosition(judgePosition(setting, catalogue, game), setting) : [];
    return { rights, remarks, game: rights.setting === setting ? game : undefined };
  });
}

/** The author's play in each setting. */
function intentionIn(problem: Problem, opened: ReturnType<typeof settingsFor>, catalogue: Catalogue): IntentionReading {
  const settings = opened.map(({ rights }) => rights.setting);
  const inParts = opened.some(({ rights }) => rights.parts);
  const games = opened.map(({ game }) => game);
  const reading = readIntention(problem, settings, catalogue, games, inParts);
  const plays = reading.plays.map((play, index) => {
    const { options, ...setting } = settings[index];
    if (!opened[index].rights.parts || (options.enPassant?.length ?? 0) < 2) return play;
    const readWith = (passed: Square) =>
      readIntention(
        problem,
        settings.with(index, { ...setting, options: { ...options, enPassant: [passed] } }),
        catalogue,
        [],
        true,
      );
    return mergedIntention((options.enPassant ?? []).map((passed) => readWith(passed).plays[index]));
  });
  return { ...reading, plays };
}

function* verification(problem: Problem, options: VerifyOptions<unknown>): Steps<Verification> {
  const opened = settingsFor(problem, options);
  const reading = intentionIn(problem, opened, options.catalogue);
  const found: Searched[] = [];
  for (const [index, { rights }] of opened.entries()) {
    found.push(yield* searchSetting(rights, reading.plays[index], options));
  }
  const plays = found.map(({ play }) => play);
  const intentions = sharedOut(reading.plays, plays) ?? reading.plays;
  const claimProvers = new ClaimProvers(options);
  const judged = yield* claimProvers.attend(() =>
    found.map(({ setting, play, assumptions, parts }, index) => {
      const intention = intentions[index];
      const own = parts
        ? judgeInParts(setting, play, parts, intention, options, claimProvers)
        : judgeFully(setting, play, intention, options, claimProvers);
      return {
        ...own,
        setting,
        play,
        remarks: opened[index].remarks,
        assumptions: [...assumptions, ...(own.assumptions ?? [])],
      };
    }),
  );
  const searches = judged.map(({ setting, play, intended }) => ({ setting, play, intended }));
  return { verdict: overallVerdict(problem, judged, reading), searches };
}

/** Searches every setting of a problem and judges it. Throws an InputError if one cannot be played from. */
export async function verifyProblem(problem: Problem, options: VerifyOptions): Promise<Verification> {
  const steps = verification(problem, options);
  let step = steps.next();
  while (!step.done) {
    if (!step.value) await options.pause?.();
    step = step.value ? steps.next(await options.search(...step.value)) : steps.next();
  }
  return step.value;
}

/** As `verifyProblem`, with a search that answers at once. */
export function verifyProblemSync(
  problem: Problem,
  options: VerifyOptions<(setting: Setting, limits: Limits) => Play>,
): Verification {
  const steps = verification(problem, options);
  let step = steps.next();
  while (!step.done) step = step.value ? steps.next(options.search(...step.value)) : steps.next();
  return step.value;
}
