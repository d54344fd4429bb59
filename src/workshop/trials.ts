import { makeSolution } from '../notation/write-solution.js';
import { InputError, type Location } from '../problem/error.js';
import type { Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { isPosition } from '../problem/stipulation.js';
import { settingsOf } from '../problem/twins.js';
import type { Catalogue } from '../rules/rule.js';
import { inOrder } from '../run/batch.js';
import type { SettingVerdict, Verdict } from '../verdict/verdict.js';
import { type Verification, verifyProblemSync } from '../verdict/verify.js';
import { adaptedSolution, withoutFalseLines, withSquaresAdapted } from './adapt-solution.js';
import { type Alteration, altered } from './alterations.js';
import { isWritten, type KeptPlay, keptPlayOf, solutionOf } from './kept-play.js';
import { adapted, isProvedByReplay, lineText, type MoveLine, replayerOf, uncaptured } from './lines.js';
import { rewritten } from './restate.js';
import { SolutionText } from './solution-text.js';

export interface TrialProgress {
  readonly tested: number;
  readonly total: number;
}

export interface WorkshopOptions {
  readonly catalogue: Catalogue;
  /** As `verifyProblem`, on any thread. With `all`, the search goes to the end. */
  readonly verify: (problem: Problem, options: { readonly all?: boolean }) => Promise<Verification>;
  /** How many problems to verify at once. */
  readonly width?: () => number;
  /** Ends the work early, with what has been found. An `AbortSignal` will do. */
  readonly signal?: { readonly aborted: boolean };
  readonly onTrial?: (progress: TrialProgress) => void;
}

/** What comes of an alteration. */
export type Trial = { readonly alteration: Alteration } & (
  | { readonly outcome: 'sound'; readonly problem: Problem; readonly verdict: Verdict }
  | { readonly outcome: 'impossible' | 'playLost' | 'unsound' | 'undecided'; readonly reason: string }
);

const UNSEARCHED: Play = { solutions: [], tries: [], setPlay: [], stopped: 'cancelled' };
/** In milliseconds: how long to work before a page may paint, or Ctrl-C be heard. */
const BREATH = 30;

function cooksIn({ searches, verdict }: Verification): MoveLine[][] {
  return verdict.settings.map(({ faults }, index) => {
    const { setting } = searches[index];
    const cooks = faults.filter(({ kind }) => kind === 'cook' || kind === 'dual' || kind === 'shortSolution');
    return isProvedByReplay(setting) ? cooks.map(({ line }) => uncaptured(line)) : [];
  });
}

/** Whether all the solutions of a sound setting are among these lines. */
function isAmong({ intended = [] }: SettingVerdict, lines: readonly MoveLine[], setting: Setting): boolean {
  const known = new Set(lines.map((line) => lineText(line, setting)));
  return intended.every((line) => known.has(lineText(line, setting)));
}

/** Tries alterations on one problem. Most fail on replay, and are never searched. */
export class AlterationTester {
  private readonly settings: readonly Setting[];
  private readonly verdict: Verdict;
  private readonly text: SolutionText;
  /** By setting. Without it, the text of the solution is all that there is to go by. */
  private readonly toKeep?: readonly KeptPlay[];
  private readonly cooks: readonly (readonly MoveLine[])[];

  private constructor(
    private readonly problem: Problem,
    original: Verification,
    private readonly options: WorkshopOptions,
  ) {
    this.settings = original.searches.map(({ setting }) => setting);
    this.verdict = original.verdict;
    this.text = new SolutionText(problem.intention.solution ?? '', { ...options, problem, settings: this.settings });
    // A repair that loses a capture changes the play; but a sound problem's victim may well be a man too many.
    const isSound = original.verdict.status === 'sound';
    this.toKeep = keptPlayOf(original)?.map((kept) =>
      isSound ? { ...kept, lines: kept.lines.map(uncaptured) } : kept,
    );
    this.cooks = cooksIn(original).map((cooks, index) => (this.toKeep?.[index].isChoice === false ? cooks : []));
  }

  /** Throws an InputError if there is no telling what play is to be kept. */
  static async open(problem: Problem, original: Verification, options: WorkshopOptions): Promise<AlterationTester> {
    if (original.searches.some(({ setting }) => isPosition(setting.stipulation.goal)))
      throw new InputError('a proof game cannot keep its play when its diagram is changed');
    const isEnough = original.verdict.settings.every((verdict) => isWritten(verdict) || !verdict.stopped);
    return new AlterationTester(problem, isEnough ? original : await options.verify(problem, { all: true }), options);
  }

  /** The trials in the order of the alterations, until the signal ends them. */
  async *tryAll(alterations: readonly Alteration[]): AsyncGenerator<Trial> {
    const { width = () => 1, signal, onTrial } = this.options;
    let tested = 0;
    let breathed = Date.now();
    for await (const trial of inOrder(alterations, width, (alteration) => this.try(alteration))) {
      if (signal?.aborted) return;
      onTrial?.({ tested: ++tested, total: alterations.length });
      yield trial;
      if (Date.now() - breathed < BREATH) continue;
      await new Promise((resolve) => setTimeout(resolve));
      breathed = Date.now();
    }
  }

  private async try(alteration: Alteration): Promise<Trial> {
    try {
      return await this.test(alteration);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { alteration, outcome: 'impossible', reason: error.message };
    }
  }

  private async test(alteration: Alteration): Promise<Trial> {
    const { toKeep = [], cooks, options } = this;
    const lost: Trial = { alteration, outcome: 'playLost', reason: 'the intended play fails' };
    const changed = altered(this.problem, alteration);
    const settings = this.settingsAfter(changed);
    const replayers = settings.map((setting) => replayerOf(setting, options.catalogue));
    const holding = (lines: readonly MoveLine[], index: number) =>
      lines.map((line) => adapted(line, alteration) ?? []).filter((line) => line.length > 0 && replayers[index](line));

    const kept = toKeep.map(({ lines }, index) => holding(lines, index));
    if (toKeep.some(({ lines, isChoice }, index) => kept[index].length < (isChoice ? 1 : lines.length))) return lost;
    if (cooks.flatMap(holding).length > 0) return { alteration, outcome: 'unsound', reason: 'a known cook remains' };

    const { count } = changed.intention;
    const linesOf = (setting: Setting, index: number) =>
      toKeep[index].isChoice ? '' : kept[index].map((line) => lineText(line, setting)).join('\n');
    const solution = this.toKeep ? solutionOf(settings, linesOf) : withSquaresAdapted(this.text, alteration);
    const problem = { ...changed, intention: { count, solution } };
    if (solution && !this.holdsAsWritten(problem)) return lost;

    const verification = await options.verify(problem, {});
    const { verdict } = verification;
    if (verdict.status !== 'sound') {
      const isOpen =
        verdict.status === 'undecided' && verdict.settings.some(({ stopped }) => stopped && stopped !== 'settled');
      return { alteration, outcome: isOpen ? 'undecided' : 'unsound', reason: verdict.summary };
    }
    const isNew = ({ isChoice }: KeptPlay, index: number) =>
      isChoice && !isAmong(verdict.settings[index], kept[index], settings[index]);
    if (toKeep.some(isNew)) return lost;
    return { alteration, outcome: 'sound', ...this.presented(changed, alteration, verification) };
  }

  /** With the first moves that the original's verdict allowed: White's, or en passant. */
  private settingsAfter(changed: Problem): Setting[] {
    return settingsOf(changed).map((setting, index) => {
      const { whiteToPlay, enPassant = [] } = this.settings[index].options;
      const own = setting.options;
      return { ...setting, options: { ...own, whiteToPlay, enPassant: [...(own.enPassant ?? []), ...enPassant] } };
    });
  }

  /** Verifies with these plays in place of a search; with none, that only reads and replays the solution. */
  private judged(problem: Problem, plays: Play[] = []): Verification {
    return verifyProblemSync(problem, { catalogue: this.options.catalogue, search: () => plays.shift() ?? UNSEARCHED });
  }

  /** Slower than a replayer, but it knows what ends each kind of play, and what the last move allows. */
  private holdsAsWritten(problem: Problem): boolean {
    return this.judged(problem).verdict.settings.every(({ replay }) => replay !== 'fails');
  }

  /** A sound problem with the author's own text, of which only the lines that the alteration touches are changed. */
  private presented(problem: Problem, alteration: Alteration, { searches }: Verification) {
    const { catalogue } = this.options;
    const settings = searches.map(({ setting }) => setting);
    const judge = (solution: string, solutionLocation?: Location) => {
      const judged = {
        ...problem,
        intention: { ...problem.intention, solution: solution || undefined, solutionLocation },
      };
      const plays = searches.map(({ play }) => play);
      return { problem: judged, verdict: this.judged(judged, plays).verdict };
    };
    const context = { problem, settings, catalogue };
    const text = withoutFalseLines(
      adaptedSolution(this.text, alteration, context),
      (solution, start) => judge(solution, start).verdict,
      this.verdict,
    );
    const own = judge(text.text);
    if (own.verdict.status === 'sound') return own;
    return judge(rewritten(text, (setting, index) => makeSolution(searches[index].intended, setting, this.options)));
  }
}
