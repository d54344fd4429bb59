import type { PopeyeProblem } from '../formats/popeye/jobs.js';
import { InputError } from '../problem/error.js';
import { countLines, type Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import { PopeyePage } from '../report/popeye-page.js';
import { foundLines } from '../report/verdict.js';
import { openSetting } from '../rules/open.js';
import { withoutPromises } from '../rules/rulebook.js';
import { breathe } from '../run/breathe.js';
import { faultFinder } from '../run/check.js';
import type { Runner } from '../run/runner.js';
import { verifyProblemSync } from '../verdict/verify.js';
import { Backlog } from './backlog.js';
import { complain, notify } from './output.js';
import type { PopeyeFlags } from './popeye-flags.js';
import type { Transcript } from './transcript.js';

/** Solves problems, several at once if there are threads for it, and prints them in their order. */
export class StandIn {
  private readonly showsTimes: boolean;
  /** Settles once all problems begun so far are printed. After Ctrl-C it gives false, and no more are. */
  private turn = Promise.resolve(true);

  constructor(
    private readonly runner: Runner,
    private readonly transcript: Transcript,
    { regression }: PopeyeFlags,
  ) {
    this.showsTimes = !regression;
  }

  take(job: PopeyeProblem): Promise<boolean> {
    this.turn = this.answer(job, new Backlog(this.turn)).then(() => !this.runner.cancelled);
    return this.turn;
  }

  /** A problem is not solved at all if one of its twins is wrong. */
  private async answer(job: PopeyeProblem, backlog: Backlog): Promise<void> {
    const { problem, errors } = job.entry;
    if (errors) return backlog.finish(() => errors.forEach(complain));
    let settings: Setting[];
    try {
      settings = settingsOf(problem);
      for (const setting of settings) openSetting(setting, this.runner.catalogue);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return backlog.finish(() => complain(error));
    }
    const found = (await this.solve(job, problem, settings, backlog)).values();
    const search = () => found.next().value as Play;
    const { catalogue } = job.vocabulary;
    const rules = this.runner.options.plain ? withoutPromises(catalogue) : catalogue;
    const judged = verifyProblemSync(problem, { catalogue: rules, retro: false, search });
    return backlog.finish(() => [...foundLines(judged)].forEach(notify));
  }

  private async solve(
    job: PopeyeProblem,
    problem: Problem,
    settings: readonly Setting[],
    backlog: Backlog,
  ): Promise<Play[]> {
    const { runner, transcript } = this;
    const start = Date.now();
    const clock = this.showsTimes ? () => (Date.now() - start) / 1000 : undefined;
    const page = new PopeyePage(problem, settings, job.vocabulary, clock);
    const print = (lines: Iterable<string>, size = 1) => backlog.add(() => transcript.print(lines), size);
    const findFaults = faultFinder(problem, { catalogue: runner.catalogue, retro: false });
    const onFound = (setting: Setting, part: Play) => print(page.part(setting, part), countLines(part.solutions));
    const search = runner.searcher({ findFaults, onFound, turn: backlog.turn });
    await backlog.add(() => transcript.copyTo(job.protocol, problem.location));
    await print([...job.echoes, ...page.opening()]);
    const plays: Play[] = [];
    for (const setting of settings) {
      await print(page.heading(setting));
      await breathe();
      const play = await search(setting, {});
      await print(page.ending(play));
      plays.push(play);
    }
    await print(page.closing(plays));
    return plays;
  }
}
