import { JSON_VERSION, outcomeJson } from '../report/json.js';
import { isRefusal, type Outcome, type StatusCounts } from '../report/outcome.js';
import { briefReport, fullReport, type Look, tallyText } from '../report/terminal.js';
import { VERSION } from '../version.js';
import { paintFor, print, write } from './output.js';

/** Prints each problem as soon as it is done. */
export interface Printer {
  add(outcome: Outcome): Promise<void>;
  end(tally: StatusCounts, interrupted: boolean): Promise<void>;
}

function* after(first: Iterable<string>, second: Iterable<string>): Generator<string> {
  yield* first;
  yield* second;
}

export function textPrinter(look: Omit<Look, 'paint'>, brief = false): Printer {
  const paint = paintFor(process.stdout);
  const divider = brief ? [] : ['', paint('─'.repeat(60), 'dim'), ''];
  let printed = false;
  return {
    async add(outcome) {
      if (isRefusal(outcome)) return;
      await print(
        after(printed ? divider : [], brief ? briefReport(outcome, paint) : fullReport(outcome, { ...look, paint })),
      );
      printed = true;
    },
    async end(tally, interrupted) {
      if (tally.total > 1) await print([...(printed ? divider : []), tallyText(tally, paint)]);
      if (interrupted) await print([paint('Interrupted: the run is incomplete.', 'doubtful')]);
    },
  };
}

export function jsonPrinter(): Printer {
  let opening = `{"version":${JSON_VERSION},"program":"fairymate ${VERSION}","problems":[`;
  return {
    async add(outcome) {
      await write(after([opening || ',', '\n'], outcomeJson(outcome)));
      opening = '';
    },
    end: (tally, interrupted) => print([opening, `],"summary":${JSON.stringify(tally)},"interrupted":${interrupted}}`]),
  };
}
