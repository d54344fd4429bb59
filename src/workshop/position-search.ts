import { manText } from '../diagram/caption.js';
import { solutionLines } from '../notation/write-solution.js';
import { InputError } from '../problem/error.js';
import type { Problem, Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { inOrder } from '../run/batch.js';
import { breathe } from '../run/breathe.js';
import type { Verdict } from '../verdict/verdict.js';
import { type Alteration, alterationsText } from './alterations.js';
import { type Blemishes, blemishesOf, bringsPromotedForce } from './blemishes.js';
import type { Candidates } from './candidates.js';
import { halvesOf } from './pairs.js';
import { Progress } from './progress.js';
import { AlterationTester, type Screened, type Trial, type WorkshopOptions } from './trials.js';
import type { Solved, WantedPlay } from './wanted-play.js';
import { WantedThemes } from './wanted-themes.js';

/** A position that is sound, and has the wanted play and themes. */
export interface Find {
  readonly alterations: readonly Alteration[];
  /** `add bPa5`. */
  readonly text: string;
  /** With a solution that holds in it. */
  readonly problem: Problem;
  readonly verdict: Verdict;
  /** It brings promoted force, which the original has not. */
  readonly promotedForce: boolean;
  /** Where any play would do: its solutions, or its keys with their threats. */
  readonly play?: readonly string[];
}

export interface FindOptions extends WorkshopOptions {
  /** The themes that each find must show, by any of their names. */
  readonly themes?: readonly string[];
  /** False leaves out the positions that bring promoted force. */
  readonly promotedForce?: boolean;
  /** Stop after this many finds. */
  readonly limit?: number;
  /** Hears of each find as it is made, in the final order. */
  readonly onFind?: (find: Find) => void;
}

export interface FindReport {
  readonly finds: readonly Find[];
  /** The positions that were tried, of how many, and those whose search ended too soon to tell. */
  readonly tested: number;
  readonly total: number;
  readonly undecided: number;
}

export const NOTHING_TRIED: FindReport = { finds: [], tested: 0, total: 0, undecided: 0 };

/** What is sought, and among which positions. */
export interface Quest {
  readonly problem: Problem;
  readonly candidates: Candidates;
  readonly wanted: WantedPlay;
  /** All else that the candidates and the wanted play depend on. It tells one search from another in a checkpoint. */
  readonly terms: unknown;
  /** By setting of a candidate: the one whose blemishes it may have too. */
  readonly before: readonly Setting[];
  readonly alter?: (problem: Problem, alterations: readonly Alteration[]) => Problem;
  /** A pair of changes is left out if one of them is a find by itself. */
  readonly isOfChanges: boolean;
}

/** The candidates before `end` are rejected, but for the last if it is `screened`. */
interface Stretch {
  readonly end: number;
  readonly screened?: Screened;
  readonly promotedForce?: boolean;
}

/** In milliseconds: how long to replay before a page may paint, or Ctrl-C be heard. */
const BREATH = 30;

const positionOf = ({ searches }: Solved): string =>
  searches.map(({ setting }) => setting.men.map(manText).sort().join()).join(' ');

class PositionSearch {
  private readonly tester: AlterationTester;
  private readonly themes: WantedThemes;
  private readonly before: readonly Blemishes[];
  private readonly progress = new Progress();
  private readonly finds: Find[] = [];
  private readonly texts = new Set<string>();
  /** Two pairs of changes may lead to one position. */
  private readonly positions = new Set<string>();
  private undecided = 0;
  private isBegun = false;

  constructor(
    private readonly quest: Quest,
    private readonly options: FindOptions,
  ) {
    const { limit = 1, themes = [], catalogue } = options;
    if (!(limit >= 1)) throw new InputError(`the limit of finds must be 1 or more, not ${limit}`);
    this.tester = new AlterationTester(quest.problem, quest.wanted, options, quest.alter);
    this.themes = new WantedThemes(themes, catalogue);
    this.before = quest.before.map((setting) => blemishesOf(setting, catalogue));
  }

  async run(): Promise<FindReport> {
    const { width = () => 1, limit = Number.POSITIVE_INFINITY, signal, onTrial } = this.options;
    const total = this.quest.candidates.length;
    const prove = async (stretch: Stretch) => ({
      ...stretch,
      trial: stretch.screened && (await this.tester.prove(stretch.screened)),
    });
    let tested = 0;
    for await (const { end, trial, ...stretch } of inOrder(this.stretches(), width, prove)) {
      while (tested < end && !signal?.aborted) {
        tested++;
        onTrial?.({ tested, total });
      }
      if (tested < end) break;
      this.progress.note(end, trial !== undefined && this.weigh(trial, stretch));
      if (this.finds.length >= limit) break;
    }
    return { finds: this.finds, tested, total, undecided: this.undecided };
  }

  private async *stretches(): AsyncGenerator<Stretch> {
    let breathed = Date.now();
    let end = 0;
    for (const alterations of this.quest.candidates) {
      if (!this.isBegun) this.begin(alterations);
      const isOpen = !this.progress.isRejected(end++) && !this.isNeedless(alterations);
      const survivor = isOpen && this.screen(alterations);
      if (survivor) yield { end, ...survivor };
      if (Date.now() - breathed < BREATH) continue;
      if (!survivor) yield { end };
      await breathe();
      breathed = Date.now();
    }
    yield { end };
  }

  /** The first position that can be played from stands for all. */
  private begin(alterations: readonly Alteration[]): void {
    const opened = this.tester.open(alterations);
    if (opened.outcome) return;
    const { problem, terms, candidates } = this.quest;
    const { record, promotedForce, limit } = this.options;
    const { location, credit, original, intention, ...substance } = problem;
    const settings = opened.replayers.map(({ setting }) => setting);
    this.isBegun = true;
    this.themes.refuseIdle(opened.problem);
    const name = [
      substance,
      intention.count,
      intention.solution,
      terms,
      candidates.length,
      this.themes.names,
      promotedForce,
      // A run that ends at its limit must not clear the checkpoint of a longer one.
      limit,
    ];
    this.progress.resume(
      record?.(
        settings[0],
        JSON.stringify(name, (key, value) => (key === 'location' ? undefined : value)),
      ),
    );
  }

  private isNeedless(alterations: readonly Alteration[]): boolean {
    return this.quest.isOfChanges && this.texts.size > 0 && halvesOf(alterations).some((text) => this.texts.has(text));
  }

  private screen(alterations: readonly Alteration[]): Omit<Stretch, 'end'> | undefined {
    const screened = this.tester.screen(alterations);
    if (screened.outcome) return undefined;
    const after = screened.replayers.map(({ setting, game }) => blemishesOf(setting, this.options.catalogue, game));
    if (after.some(({ isIllegal }, index) => isIllegal && !this.before[index]?.isIllegal)) return undefined;
    const promotedForce = after.some((one, index) => bringsPromotedForce(one, this.before[index]));
    return promotedForce && this.options.promotedForce === false ? undefined : { screened, promotedForce };
  }

  /** Lists a find. Says whether a run that carries on must try the position again. */
  private weigh(trial: Trial, { screened, promotedForce = false }: Omit<Stretch, 'end'>): boolean {
    const { alterations } = screened as Screened;
    if (this.isNeedless(alterations)) return false;
    if (trial.outcome !== 'sound') return trial.outcome === 'undecided' && ++this.undecided > 0;
    if (this.positions.has(positionOf(trial))) return false;
    const { wanted } = this.quest;
    const solved = wanted.present(trial, alterations);
    const shows = solved.verdict.status === 'sound' && this.themes.areShownBy(solved, trial.searches.length);
    if (!shows) return shows === undefined && ++this.undecided > 0;
    const { problem, verdict } = solved;
    const play = wanted.toKeep || wanted.textAfter ? {} : { play: this.playOf(trial) };
    const find = { alterations, text: alterationsText(alterations), problem, verdict, promotedForce, ...play };
    this.positions.add(positionOf(trial));
    this.texts.add(find.text);
    this.finds.push(find);
    this.options.onFind?.(find);
    return true;
  }

  private playOf({ searches }: Solved): string[] {
    return searches.flatMap(({ setting, play: { solutions } }) => {
      const shown = turnsOf(setting).isCooperative ? solutions : solutions.map((key) => ({ ...key, next: [] }));
      return [...solutionLines({ solutions: shown, tries: [], setPlay: [] }, setting, this.options)];
    });
  }
}

/**
 * Tries every candidate: by replay first, and what is left by a complete search. One that makes a legal position illegal
 * is no find. Throws an InputError if a plug-in fails in any of them.
 */
export const searchPositions = (quest: Quest, options: FindOptions): Promise<FindReport> =>
  new PositionSearch(quest, options).run();
