import type { Argv } from 'yargs';
import { LANGUAGES } from '../../notation/letters.js';
import type { Entry } from '../../problem/problem.js';
import { isRefusal, type Outcome, StatusCounts } from '../../report/outcome.js';
import { NOTATIONS } from '../../report/terminal.js';
import { inOrder } from '../../run/batch.js';
import type { Runner } from '../../run/runner.js';
import { EXIT } from '../exit.js';
import { readEntries } from '../input.js';
import { SOLUTIONS, STRICT_PROMOTIONS, single, withInput, withSearch } from '../options.js';
import { outcomeOf } from '../outcome-of.js';
import { notify, refuse } from '../output.js';
import { PrintLimit } from '../print-limit.js';
import { jsonPrinter, textPrinter } from '../printer.js';
import { withRunner } from '../with-runner.js';

function builder(yargs: Argv) {
  return withSearch(withInput(yargs)).options({
    solutions: SOLUTIONS,
    moves: single('Search only the play that begins so, as in "1.Kh4 Rc5"; never proves soundness', String),
    all: { type: 'boolean', describe: 'Search to the end, and list every fault' },
    'strict-promotions': STRICT_PROMOTIONS,
    retro: {
      type: 'boolean',
      default: true,
      describe: 'Deduce castling and en passant from the last move (or --no-retro)',
    },
    notation: { choices: NOTATIONS, describe: "Popeye's long notation, or the compact one of magazines" },
    language: { choices: LANGUAGES, describe: 'The language of the moves' },
    brief: { type: 'boolean', describe: 'Print only verdicts and faults' },
    json: { type: 'boolean', describe: 'Print JSON', conflicts: 'brief' },
  });
}

type Arguments = Awaited<ReturnType<typeof builder>['argv']>;

/** With the milliseconds that are left for printing it. */
async function timedOutcomeOf(
  entry: Entry,
  runner: Runner,
  args: Arguments,
  whole: boolean,
): Promise<[Outcome, number]> {
  let left = 0;
  const onTimeLeft = (milliseconds: number) => {
    left = milliseconds;
  };
  return [await outcomeOf(entry, runner, { ...args, whole, countsOnly: args.brief, onTimeLeft }), left];
}

function exitStatus(tally: StatusCounts, complete: boolean, judging: boolean): number {
  if (tally.refused > 0) return EXIT.badInput;
  if (!judging) return complete ? EXIT.ok : EXIT.undecided;
  if (tally.unsound > 0) return EXIT.unsound;
  return tally.undecided > 0 ? EXIT.undecided : EXIT.ok;
}

function check(args: Arguments, judging: boolean): Promise<void> {
  return withRunner(args, async (runner) => {
    const { notation, language } = args;
    const printer = args.json
      ? jsonPrinter()
      : textPrinter({ catalogue: runner.catalogue, notation, language }, args.brief);
    const tally = new StatusCounts();
    let complete = true;
    let isPrinted = true;
    const outcomes = inOrder(
      readEntries(args, runner.catalogue),
      () => runner.width,
      (entry) => timedOutcomeOf(entry, runner, args, !judging),
    );
    for await (const [outcome, milliseconds] of outcomes) {
      const limit = new PrintLimit(milliseconds);
      if (isRefusal(outcome)) refuse(outcome);
      else complete &&= outcome.verdict.complete;
      tally.add(outcome);
      await printer.add(isRefusal(outcome) ? outcome : limit.of(outcome));
      if (limit.isReached) notify('Out of time: not all of the play was printed.');
      isPrinted &&= !limit.isReached;
      if (runner.cancelled) break;
    }
    await printer.end(tally, runner.cancelled || !isPrinted);
    process.exitCode = exitStatus(tally, complete && isPrinted, judging);
  });
}

export const solve = (yargs: Argv) =>
  yargs.command('solve [paths..]', 'Find all the play of problems', builder, (args) => check(args, false));

export const verify = (yargs: Argv) =>
  yargs.command('verify [paths..]', 'Prove problems sound, or show their faults', builder, (args) => check(args, true));
