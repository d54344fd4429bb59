import { stipulationText } from '../diagram/caption.js';
import { composersText } from '../formats/credit.js';
import { InputError } from '../problem/error.js';
import type { Problem } from '../problem/problem.js';
import { locationText, printable } from '../report/text.js';
import { verdictText } from '../report/verdict.js';
import { checkProblem } from '../run/check.js';
import type { Verdict } from '../verdict/verdict.js';
import { economyOf, type Saving } from '../workshop/economy.js';
import type { WorkshopOptions } from '../workshop/trials.js';
import type { WorkshopArguments } from './commands/workshop.js';
import { EXIT, gravestOf } from './exit.js';
import { readEntries } from './input.js';
import { complain, paintFor, print } from './output.js';
import { withRunner } from './with-runner.js';

const JSON_VERSION = 1;

const paint = paintFor(process.stdout);

export function headingOf(problem: Problem, verdict?: Verdict): string {
  const { location, credit } = problem;
  const name = [location && locationText(location), composersText(credit), stipulationText(problem)];
  return `${paint(printable(name.filter(Boolean).join('  ')), 'bold')}${verdict ? `  ${verdictText(verdict, paint)}` : ''}`;
}

export function printJson({ location }: Problem, verdict: Verdict | undefined, fields: object): Promise<void> {
  const { status, summary } = verdict ?? {};
  return print([JSON.stringify({ version: JSON_VERSION, location, status, summary, ...fields })]);
}

/** Works on each problem of the input in turn. The work returns its exit status. */
export function forEachProblem(
  args: WorkshopArguments,
  work: (problem: Problem, options: WorkshopOptions) => Promise<number>,
) {
  return withRunner(args, async (runner) => {
    const options: WorkshopOptions = {
      catalogue: runner.catalogue,
      verify: (problem, { all }) => checkProblem(problem, runner, { all }),
      width: () => runner.width,
      record: (setting, positions) => runner.record(setting, positions),
      signal: {
        get aborted() {
          return runner.cancelled;
        },
      },
    };
    const statuses = new Set<number>();
    for await (const { problem, errors = [] } of readEntries(args, runner.catalogue)) {
      const faults = [...errors];
      try {
        const written = args.intended === undefined ? problem?.intention : { solution: args.intended };
        const count = problem?.intention.count ?? args.solutions;
        if (problem) statuses.add(await work({ ...problem, intention: { ...written, count } }, options));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error.location ? error : new InputError(error.message, problem?.location));
      }
      faults.forEach(complain);
      if (faults.length > 0) statuses.add(EXIT.badInput);
      if (runner.cancelled) break;
    }
    process.exitCode = gravestOf(statuses);
  });
}

function economyLines(savings: readonly Saving[], complete: boolean): string[] {
  const width = Math.max(...savings.map(({ text }) => text.length));
  const finding = (saving: Saving) => {
    if (saving.outcome === 'sound') return paint('not needed', 'doubtful');
    return `${saving.outcome === 'undecided' ? 'undecided' : 'needed'}${paint(`; without it: ${saving.reason}`, 'dim')}`;
  };
  const spare = savings.filter(({ outcome }) => outcome === 'sound').map(({ text }) => text);
  const none = complete ? 'Every man and condition is needed.' : 'Nothing was found spare, but not all was decided.';
  return [
    ...savings.map((saving) => `  ${saving.text.padEnd(width)}  ${finding(saving)}`),
    spare.length > 0 ? `It can do without ${spare.length > 1 ? 'any one of ' : ''}${spare.join(', ')}.` : none,
  ];
}

export function runEconomy(args: WorkshopArguments): Promise<void> {
  return forEachProblem(args, async (problem, options) => {
    const { verdict, savings, complete } = await economyOf(problem, options);
    if (args.json) {
      await printJson(problem, verdict, { without: savings.map(({ text, outcome }) => ({ text, outcome })), complete });
    } else {
      const lines =
        verdict.status === 'sound' ? economyLines(savings, complete) : ['Only a sound problem can be examined.'];
      await print([headingOf(problem, verdict), ...lines]);
    }
    return verdict.status === 'unsound' ? EXIT.unsound : complete ? EXIT.ok : EXIT.undecided;
  });
}
