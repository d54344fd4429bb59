import { makeSquare } from '../board/square.js';
import { makeLongMove } from '../notation/write-move.js';
import { errorJson } from '../report/json.js';
import { isRefusal, type Result } from '../report/outcome.js';
import { briefReport } from '../report/terminal.js';
import { printable } from '../report/text.js';
import { inOrder } from '../run/batch.js';
import { findThemes } from '../themes/find.js';
import { parseTheme, THEMES } from '../themes/names.js';
import type { ThemeLine, ThemeReport } from '../themes/report.js';
import { INCOMPLETE, inapplicableText, themeLineText } from '../themes/text.js';
import type { ThemesArguments } from './commands/themes.js';
import { EXIT, gravestOf } from './exit.js';
import { readEntries } from './input.js';
import { outcomeOf } from './outcome-of.js';
import { paintFor, print, refuse } from './output.js';
import { withRunner } from './with-runner.js';

const JSON_VERSION = 1;
const LISTED_INSTANCES = 3;

const paint = paintFor(process.stdout);

function* shownLines({ searches }: Result, { shown }: ThemeReport): Generator<string> {
  for (const { name, instances, more } of shown) {
    for (const { text, lines } of instances) {
      yield `  ${paint(name, 'key')}: ${printable(text)}`;
      for (const line of lines) yield `    ${printable(themeLineText(line, searches[line.setting].setting))}`;
    }
    if (more) yield paint(`  ${name}: --all lists more`, 'dim');
  }
}

/** Of the themes that are not shown, only those that were asked for are named. */
function* reportLines(result: Result, report: ThemeReport, wanted: readonly string[], brief = false) {
  const { shown, inapplicable, complete } = report;
  yield briefReport(result, paint)[0];
  if (!brief) yield* shownLines(result, report);
  else if (shown.length > 0) yield `  ${shown.map(({ name }) => name).join(', ')}`;
  for (const name of wanted.filter((name) => !shown.some((theme) => theme.name === name))) {
    const reason = inapplicable.find((theme) => theme.name === name)?.reason;
    yield `  ${paint(name, 'doubtful')}: ${reason ? `does not apply, as ${reason}` : complete ? 'not shown' : 'not found'}`;
  }
  if (wanted.length === 0) {
    if (shown.length === 0) yield '  No theme was found.';
    if (!brief) yield* inapplicableText(inapplicable).map((text) => paint(`  ${text}`, 'dim'));
  }
  if (!complete) yield `  ${paint(INCOMPLETE, 'doubtful')}`;
}

function jsonOf({ problem, verdict, searches }: Result, { shown, ...rest }: ThemeReport): object {
  const lineJson = ({ setting, phase, moves, squares }: ThemeLine) => {
    const { letter, swapped } = searches[setting].setting;
    return {
      letter,
      swapped,
      phase,
      moves: moves.map(({ move }) => makeLongMove(move)),
      squares: squares.map(makeSquare),
    };
  };
  const themes = shown.map((theme) => ({
    ...theme,
    instances: theme.instances.map(({ text, lines }) => ({ text, lines: lines.map(lineJson) })),
  }));
  return { location: problem.location, status: verdict.status, summary: verdict.summary, shown: themes, ...rest };
}

function statusOf({ shown, inapplicable, complete }: ThemeReport, wanted: readonly string[]): number {
  if (wanted.length === 0) return complete ? EXIT.ok : EXIT.undecided;
  if (shown.length === wanted.length) return EXIT.ok;
  return complete || inapplicable.length > 0 ? EXIT.unsound : EXIT.undecided;
}

export async function runThemes(args: ThemesArguments): Promise<void> {
  const wanted = [...new Set(args.theme?.map((name) => parseTheme(name).name))];
  if (args.list) {
    const themes = THEMES.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
    return print(
      themes.map((theme) => (args.json ? JSON.stringify(theme) : `${paint(theme.name, 'bold')}: ${theme.definition}`)),
    );
  }
  const most = args.all ? Number.POSITIVE_INFINITY : args.brief ? 1 : LISTED_INSTANCES;
  const printJson = (fields: object) => print([JSON.stringify({ version: JSON_VERSION, ...fields })]);
  return withRunner(args, async (runner) => {
    const statuses = new Set<number>();
    const outcomes = inOrder(
      readEntries(args, runner.catalogue),
      () => runner.width,
      (entry) => outcomeOf(entry, runner, { solutions: args.solutions, whole: args.all }),
    );
    for await (const outcome of outcomes) {
      if (isRefusal(outcome)) {
        refuse(outcome);
        statuses.add(EXIT.badInput);
        if (args.json) await printJson({ status: 'refused', errors: outcome.errors.map(errorJson) });
        continue;
      }
      const report = findThemes(outcome, { catalogue: runner.catalogue, only: args.theme, tries: args.tries, most });
      statuses.add(statusOf(report, wanted));
      await (args.json ? printJson(jsonOf(outcome, report)) : print(reportLines(outcome, report, wanted, args.brief)));
      if (runner.cancelled) break;
    }
    process.exitCode = gravestOf(statuses);
  });
}
