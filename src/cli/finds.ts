import { writeProblems } from '../formats/write.js';
import type { Problem } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import { printable } from '../report/text.js';
import type { Verdict } from '../verdict/verdict.js';
import { endingOf, notesOn } from '../workshop/find-text.js';
import { placeMen } from '../workshop/place.js';
import type { Find, FindOptions, FindReport } from '../workshop/position-search.js';
import { repairProblem } from '../workshop/repair.js';
import { findTwins } from '../workshop/twins.js';
import type { FindArguments, PlaceArguments, RepairArguments, TwinsArguments } from './commands/workshop.js';
import { targetOf } from './convert.js';
import { EXIT } from './exit.js';
import { paintFor, print, showStatus } from './output.js';
import { refuseToReplace, saveText } from './text-file.js';
import { forEachProblem, headingOf, printJson } from './workshop.js';

const paint = paintFor(process.stdout);

function findLine(find: Find): string {
  const notes = notesOn(find).join(', ');
  const play = find.play ? `  ${find.play.join('; ')}` : '';
  return `  ${printable(find.text + play)}${notes && paint(`  (${notes})`, 'dim')}`;
}

const findJson = ({ text, promotedForce, problem }: Find) => ({
  change: text,
  promotedForce,
  solution: problem.intention.solution,
});

/** What a command makes of one problem. */
interface Ending {
  readonly report: FindReport;
  readonly verdict?: Verdict;
  /** Where nothing was tried: why, and the exit status. */
  readonly idle?: readonly [reason: string, status: number];
}

type Options = FindOptions & { readonly onVerdict: (verdict?: Verdict) => void };

const statusOf = ({ finds, tested, total, undecided }: FindReport): number =>
  finds.length > 0 ? EXIT.ok : tested === total && undecided === 0 ? EXIT.unsound : EXIT.undecided;

const withChangeNoted = ({ problem, text }: Find): Problem => ({
  ...problem,
  credit: { ...problem.credit, comments: [...(problem.credit.comments ?? []), `Found by fairymate: ${text}`] },
});

/** Finds are printed as they come, for a long problem may take hours. */
function find(
  args: FindArguments,
  [noun, among]: [string, string],
  search: (problem: Problem, options: Options) => Promise<Ending>,
): Promise<void> {
  const { out, force, json, limit, theme: themes, promotedForce } = args;
  const format = out === undefined ? undefined : targetOf(out, 'end the name after --out in .olv, .inp or .pgn');
  if (out !== undefined && !force) refuseToReplace(out);
  const say = (line: string) => json || print([line]);
  const found: Problem[] = [];
  let isSaved = false;
  return forEachProblem(args, async (problem, means) => {
    let shown = -1;
    const earlier = found.length;
    const options: Options = {
      ...{ ...means, limit, themes, promotedForce },
      onVerdict: (verdict) => say(headingOf(problem, verdict)),
      onFind(one) {
        if (out) found.push(withChangeNoted(one));
        say(findLine(one));
      },
      onTrial({ tested, total }) {
        const share = Math.floor((1000 * tested) / total) / 10;
        if (process.stderr.isTTY && share !== shown)
          showStatus(`${share.toFixed(1)}% of ${counted(total, among)} tried`);
        shown = share;
      },
    };
    try {
      const { report, verdict, idle } = await search(problem, options);
      const { finds, ...counts } = report;
      await say(idle?.[0] ?? endingOf(report, noun, among));
      if (json) await printJson(problem, verdict, { [`${noun}s`]: finds.map(findJson), ...counts });
      return idle?.[1] ?? statusOf(report);
    } finally {
      if (out && format && found.length > earlier) {
        saveText(out, writeProblems(found, { format, catalogue: means.catalogue }), force || isSaved);
        isSaved = true;
      }
    }
  });
}

const limitsOf = ({ changes, only, add, keep }: TwinsArguments) => ({
  changes,
  only: only?.join(),
  add: add?.join(),
  keep: keep?.join(),
});

function whyNoRepair({ status, complete }: Verdict): Ending['idle'] {
  if (status === 'sound') return ['It needs no repair.', EXIT.ok];
  const advice = complete ? ': say what is meant with --intended or --solutions' : '';
  return [`It is not proved unsound${advice}.`, EXIT.undecided];
}

export const runRepair = (args: RepairArguments): Promise<void> =>
  find(args, ['repair', 'change'], async (problem, options) => {
    const own = { ...options, ...limitsOf(args), anyPlay: args.anyPlay, onRepair: options.onFind };
    const { verdict, needsRepair, repairs: finds, ...counts } = await repairProblem(problem, own);
    return { report: { finds, ...counts }, verdict, idle: needsRepair ? undefined : whyNoRepair(verdict) };
  });

export const runPlace = (args: PlaceArguments): Promise<void> =>
  find(args, ['setting', 'placing'], async (problem, options) => {
    options.onVerdict();
    return { report: await placeMen(problem, args.men.join(), { ...options, anyPlay: args.anyPlay }) };
  });

export const runTwins = (args: TwinsArguments): Promise<void> =>
  find({ ...args, intended: undefined }, ['twin', 'change'], async (problem, options) => {
    const { verdict, ...report } = await findTwins(problem, { ...options, ...limitsOf(args), intended: args.intended });
    const status = verdict.status === 'unsound' ? EXIT.unsound : EXIT.undecided;
    return {
      report,
      verdict,
      idle: verdict.status === 'sound' ? undefined : ['Only a sound problem can be given twins.', status],
    };
  });
