import type { MoveCode } from '../board/move.js';
import { quoted } from '../formats/source.js';
import { isFailure } from '../notation/written-play.js';
import { isRefusal } from '../plugin/guard.js';
import { InputError } from '../problem/error.js';
import { linesOf, type Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { isPosition } from '../problem/stipulation.js';
import { settingsOf } from '../problem/twins.js';
import { applyRetro } from '../retro/conventions.js';
import type { Catalogue } from '../rules/condition.js';
import type { Answers } from '../search/division.js';
import { parseSolutionCount } from '../verdict/count.js';
import { type IntendedPlay, readIntention } from '../verdict/intention.js';
import type { SettingVerdict } from '../verdict/verdict.js';
import { prepared, type Verification } from '../verdict/verify.js';
import { type Alteration, alterationsText, altered } from './alterations.js';
import { Games } from './games.js';
import { type KeptPlay, solutionOf } from './kept-play.js';
import { KnownCooks } from './known-cooks.js';
import { adapted, lineText, type MoveLine } from './lines.js';
import { Replayer } from './replayer.js';
import type { WantedPlay } from './wanted-play.js';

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
  /** As `Runner.record`. */
  readonly record?: (setting: Setting, positions: string) => { readonly answers: Answers; keep(): void };
  /** Ends the work early, with what has been found. An `AbortSignal` will do. */
  readonly signal?: { readonly aborted: boolean };
  readonly onTrial?: (progress: TrialProgress) => void;
}

export interface Rejection {
  readonly outcome: 'impossible' | 'playLost' | 'unsound' | 'undecided';
  readonly reason: string;
}

/** An altered problem that replay has nothing against. Its games serve only until the next is screened. */
export interface Screened {
  readonly outcome?: undefined;
  readonly alterations: readonly Alteration[];
  /** With the intention that it is to be judged by. */
  readonly problem: Problem;
  readonly replayers: readonly Replayer[];
  /** By setting: the lines to keep that hold. */
  readonly kept: readonly (readonly MoveLine[])[];
}

export type Trial = Rejection | ({ readonly outcome: 'sound'; readonly problem: Problem } & Verification);

const LOST: Rejection = { outcome: 'playLost', reason: 'the intended play fails' };
const COOKED: Rejection = { outcome: 'unsound', reason: 'a known cook remains' };
const REPEATED: Rejection = { outcome: 'playLost', reason: 'it repeats a known solution' };

const shiftIn = (alterations: readonly Alteration[]): number =>
  alterations.reduce((sum, one) => (one.type === 'shift' ? sum + one.files + 8 * one.ranks : sum), 0);

const codesIn = ({ solutions }: Play): MoveCode[][] =>
  Array.from(linesOf(solutions), (line) => line.map(({ move }) => move.code));

const fails = ({ slips }: IntendedPlay): boolean => slips.some((slip) => isFailure(slip) && slip.part === 'solution');

/** For each solution of a sound setting, whether it is among these lines. */
function areAmong({ intended }: SettingVerdict, lines: readonly MoveLine[], setting: Setting): boolean[] {
  const known = new Set(lines.map((line) => lineText(line, setting)));
  return intended.map((line) => known.has(lineText(line, setting)));
}

/** An error in an altered position, such as a plug-in's, is no reason to pass it over. */
const blaming = (alterations: readonly Alteration[], error: unknown, { location }: Problem): unknown =>
  error instanceof InputError ? new InputError(`${alterationsText(alterations)}: ${error.message}`, location) : error;

/** Tries alterations on one problem. Most fail on replay, and are never searched. */
export class AlterationTester {
  private readonly games: Games[] = [];
  private readonly cooks: KnownCooks[] = [];
  /** The most lines that the declared number allows. */
  private readonly declared: number;

  /** Throws an InputError for a proof game. */
  constructor(
    private readonly problem: Problem,
    private readonly wanted: WantedPlay,
    private readonly options: WorkshopOptions,
    private readonly alter: (problem: Problem, alterations: readonly Alteration[]) => Problem = altered,
  ) {
    const { count } = problem.intention;
    const { branching = [] } = count?.trim() ? parseSolutionCount(count, problem.location) : {};
    this.declared = branching.reduce((product, factor) => product * factor, 1);
    if (wanted.original) this.learn(wanted.original, 0);
    if (
      isPosition(problem.stipulation.goal) ||
      wanted.original?.searches.some(({ setting }) => isPosition(setting.stipulation.goal))
    )
      throw new InputError('a proof game cannot keep its play when its diagram is changed', problem.location);
  }

  /** All that can be told without a search. */
  screen(alterations: readonly Alteration[]): Screened | Rejection {
    const opened = this.open(alterations);
    try {
      return opened.outcome ? opened : this.replay(alterations, opened.problem, opened.replayers);
    } catch (error) {
      throw blaming(alterations, error, this.problem);
    }
  }

  async prove({ alterations, problem, replayers, kept }: Screened): Promise<Trial> {
    const { toKeep = [], toAvoid = [] } = this.wanted;
    const verification = await this.options.verify(problem, {}).catch((error) => {
      throw blaming(alterations, error, this.problem);
    });
    const { status, settings, summary } = verification.verdict;
    this.learn(verification, shiftIn(alterations));
    if (settings.some(({ replay }) => replay === 'fails')) return LOST;
    if (status !== 'sound') {
      const isOpen = status === 'undecided' && settings.some(({ stopped }) => stopped && stopped !== 'settled');
      return { outcome: isOpen ? 'undecided' : 'unsound', reason: summary };
    }
    const among = (lines: readonly MoveLine[], index: number) =>
      areAmong(settings[index], lines, replayers[index].setting);
    if (toKeep.some(({ isChoice }, index) => isChoice && among(kept[index], index).includes(false))) return LOST;
    const avoided = toAvoid.flatMap((line) => [line, adapted(line, alterations)]);
    if (settings.some((_, index) => among(avoided, index).includes(true))) return REPEATED;
    return { outcome: 'sound', problem, ...verification };
  }

  /** The altered problem at its start, or why it cannot be played from. */
  open(alterations: readonly Alteration[]): Pick<Screened, 'outcome' | 'problem' | 'replayers'> | Rejection {
    try {
      const problem = this.alter(this.problem, alterations);
      const replayers: Replayer[] = [];
      for (const [index, setting] of this.settingsOf(problem).entries()) {
        this.games[index] ??= new Games(this.options.catalogue);
        const game = this.games[index].open(setting);
        if (typeof game === 'string') return { outcome: 'impossible', reason: game };
        replayers.push(new Replayer(game, setting));
      }
      return { problem, replayers };
    } catch (error) {
      if (!isRefusal(error)) throw blaming(alterations, error, this.problem);
      return { outcome: 'impossible', reason: error.message };
    }
  }

  /** With the en passant that the original's verdict allowed. */
  private settingsOf(problem: Problem): Setting[] {
    return settingsOf(problem).map((given, index) => {
      const setting = prepared(given, problem);
      const deduced = this.wanted.toKeep && this.wanted.original?.searches[index].setting.options.enPassant;
      if (!deduced) return setting;
      return {
        ...setting,
        options: { ...setting.options, enPassant: [...(given.options.enPassant ?? []), ...deduced] },
      };
    });
  }

  /** Throws an InputError if the entry has a line that leaves every position undecided. */
  private learn({ verdict }: Verification, shift: number): void {
    const [unread] = verdict.unread;
    if (unread)
      throw new InputError(`nothing can be proved sound while ${quoted(unread.text)} is not read`, unread.location);
    for (const [index, setting] of verdict.settings.entries()) {
      this.cooks[index] ??= new KnownCooks();
      this.cooks[index].learn(setting, shift, setting.intention !== 'solution');
    }
  }

  private replay(
    alterations: readonly Alteration[],
    changed: Problem,
    replayers: readonly Replayer[],
  ): Screened | Rejection {
    const { toKeep, toAvoid = [], textAfter } = this.wanted;
    const kept: MoveLine[][] = [];
    let wanted: MoveCode[][][] = [];
    for (const [index, { lines, isChoice }] of toKeep?.entries() ?? []) {
      [kept[index], wanted[index]] = [[], []];
      for (const line of lines.map((one) => adapted(one, alterations))) {
        const codes = replayers[index].exactly(line);
        if (!codes && !isChoice) return LOST;
        if (!codes) continue;
        kept[index].push(line);
        wanted[index].push(codes);
      }
      if (kept[index].length === 0) return LOST;
    }
    const repeats = (replayer: Replayer, line: MoveLine) => replayer.nameOf(replayer.exactly(line) ?? []) !== undefined;
    if (
      replayers.some(
        (replayer) => replayer.proves && toAvoid.some((line) => repeats(replayer, adapted(line, alterations))),
      )
    )
      return REPEATED;

    const { count } = changed.intention;
    const written = (solution?: string): Problem => ({
      ...changed,
      intention: { count: solution ? count : (count ?? '1'), solution },
    });
    let problem = textAfter && written(textAfter(alterations));
    if (problem) {
      const plays = this.read(problem, replayers);
      const [unread] = plays?.[0].unread ?? [];
      if (unread) throw new InputError(unread.message);
      if (plays?.some(fails)) return LOST;
      if (!plays) return { alterations, problem, replayers, kept };
      wanted = plays.map(codesIn);
    }
    const refutes = (replayer: Replayer, index: number) => {
      const lines = wanted[index] ?? [];
      const allowed = Math.max(this.declared, toKeep?.[index].isChoice ? 0 : lines.length);
      return this.cooks[index]?.refute(replayer, shiftIn(alterations), lines, allowed);
    };
    if (replayers.some(refutes)) return COOKED;

    problem ??= written(toKeep && keptText(toKeep, kept, replayers));
    // The reader knows what ends the other kinds of play.
    const isUnproved = toKeep && replayers.some(({ proves }) => !proves);
    return isUnproved && this.read(problem, replayers)?.some(fails) ? LOST : { alterations, problem, replayers, kept };
  }

  /** What the problem's text says. Where the past of a position bears on its rights, that is left to the verdict. */
  private read(problem: Problem, replayers: readonly Replayer[]): readonly IntendedPlay[] | undefined {
    const { catalogue } = this.options;
    if (replayers.some(({ setting, game }) => applyRetro(setting, catalogue, game).setting !== setting))
      return undefined;
    const [settings, games] = [replayers.map(({ setting }) => setting), replayers.map(({ game }) => game)];
    return readIntention(problem, settings, catalogue, games).plays;
  }
}

function keptText(toKeep: readonly KeptPlay[], kept: Screened['kept'], replayers: readonly Replayer[]): string {
  const linesIn = (setting: Setting, index: number) =>
    toKeep[index].isChoice ? '' : kept[index].map((line) => lineText(line, setting)).join('\n');
  return solutionOf(
    replayers.map(({ setting }) => setting),
    linesIn,
  );
}
