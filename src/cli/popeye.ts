import { appendFileSync } from 'node:fs';
import { type Job, readJobs } from '../formats/popeye/read.js';
import { InputError } from '../problem/error.js';
import type { Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import type { Refusal } from '../report/outcome.js';
import { PopeyePage } from '../report/popeye-page.js';
import { foundLines } from '../report/verdict.js';
import { inOrder } from '../run/batch.js';
import { faultFinder } from '../run/check.js';
import { breathe } from '../run/inline.js';
import type { Runner } from '../run/runner.js';
import { systemErrorText } from '../run/system-error.js';
import { openSetting } from '../search/open.js';
import { DEFAULT_MEMORY } from '../search/table.js';
import { verifyProblemSync } from '../verdict/verify.js';
import { VERSION } from '../version.js';
import { complain, guarded, notify, write } from './output.js';
import { type PopeyeFlags, parsePopeyeFlags } from './popeye-flags.js';
import { readText } from './text-file.js';
import { withRunner } from './with-runner.js';

/** A front end that pipes its problem in may leave the pipe open. */
const endsInput = (chunk: string): boolean => /(^|\n)[ \t]*(endp|endep|finp)[a-z]*\s*$/i.test(chunk.slice(-200));

/** Standard output, and from a Protocol line on, the file that it names too. */
class Transcript {
  private protocol?: string;
  private readonly banner: string[];

  constructor({ memory = DEFAULT_MEMORY, regression }: PopeyeFlags) {
    const size = `${Math.round(memory / 2 ** 20)} MB`;
    this.banner = regression ? [] : [`fairymate v${VERSION}, standing in for Popeye v4.104 (${size})`];
  }

  start(): Promise<void> {
    return this.print(this.banner);
  }

  copyTo({ protocol }: Job, { location }: Problem): void {
    if (protocol === undefined || protocol === this.protocol) return;
    try {
      appendFileSync(protocol, this.banner.map((line) => `${line}\n`).join(''));
      this.protocol = protocol;
    } catch (error) {
      complain(new InputError(`cannot write the protocol ${protocol}: ${systemErrorText(error)}`, location));
    }
  }

  print(lines: Iterable<string>): Promise<void> {
    return write(lines, '\n', (chunk) => this.protocol && appendFileSync(this.protocol, chunk));
  }
}

/** A problem whose settings are being searched, one after another. */
interface Begun {
  readonly job: Job;
  readonly problem: Problem;
  readonly settings: readonly Setting[];
  readonly plays: readonly Promise<Play>[];
  readonly start: number;
}

/** A problem is not solved at all if one of its twins is wrong. */
function begin(job: Job, runner: Runner): Begun | Refusal {
  const { problem, errors } = job.entry;
  if (errors) return { errors };
  try {
    const settings = settingsOf(problem);
    for (const setting of settings) openSetting(setting, runner.catalogue);
    const search = runner.searcher(faultFinder(problem, { catalogue: runner.catalogue, retro: false }));
    const plays: Promise<Play>[] = [];
    for (const setting of settings) {
      // The pause lets what is known be printed first. A failure is thrown when its turn comes.
      const play = Promise.resolve(plays.at(-1))
        .then(breathe)
        .then(() => search(setting, {}));
      play.catch(() => {});
      plays.push(play);
    }
    return { job, problem, settings, plays, start: Date.now() };
  } catch (error) {
    if (error instanceof InputError) return { errors: [error] };
    throw error;
  }
}

async function report(begun: Begun, transcript: Transcript, { regression }: PopeyeFlags): Promise<void> {
  const { job, problem, settings, start } = begun;
  const page = new PopeyePage(
    problem,
    settings,
    job.vocabulary,
    regression ? undefined : () => (Date.now() - start) / 1000,
  );
  transcript.copyTo(job, problem);
  await transcript.print([...job.echoes, ...page.opening()]);
  const plays: Play[] = [];
  for (const [index, setting] of settings.entries()) {
    plays.push(await begun.plays[index]);
    await transcript.print(page.setting(setting, plays[index]));
  }
  await transcript.print(page.closing(plays));
  const found = plays.values();
  const search = () => found.next().value as Play;
  const judged = verifyProblemSync(problem, { catalogue: job.vocabulary.catalogue, retro: false, search });
  for (const line of foundLines(judged)) notify(line);
}

guarded(async () => {
  const flags = parsePopeyeFlags(process.argv.slice(2));
  const text = await readText(flags.file, endsInput);
  await withRunner(flags, async (runner) => {
    const file = flags.file ?? 'stdin';
    const jobs = [...readJobs(text, { file, catalogue: runner.catalogue })];
    if (jobs.length === 0) throw new InputError('there is no problem here', { file, line: 1, column: 1 });
    const transcript = new Transcript(flags);
    await transcript.start();
    for await (const begun of inOrder(
      jobs,
      () => runner.width,
      async (job) => begin(job, runner),
    )) {
      if ('errors' in begun) begun.errors.forEach(complain);
      else await report(begun, transcript, flags);
      if (runner.cancelled) break;
    }
  });
});
