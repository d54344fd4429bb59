import type { Argv } from 'yargs';
import { repeatable, SOLUTIONS, withInput, withSearch } from '../options.js';

function builder(yargs: Argv) {
  return withSearch(withInput(yargs)).options({
    theme: repeatable('Look only for this theme, such as "model mate" or AUW'),
    solutions: SOLUTIONS,
    tries: {
      type: 'boolean',
      default: true,
      describe: 'Find the tries of a two-mover that gives none (or --no-tries)',
    },
    all: { type: 'boolean', describe: 'Search to the end, and list every instance of a theme' },
    brief: { type: 'boolean', describe: 'Print only the names of the themes' },
    json: { type: 'boolean', describe: 'Print a line of JSON for each problem', conflicts: 'brief' },
    list: { type: 'boolean', describe: 'Print the themes and their definitions, and read no problem' },
  });
}

export type ThemesArguments = Awaited<ReturnType<typeof builder>['argv']>;

export const themes = (yargs: Argv) =>
  yargs.command('themes [paths..]', 'Name the themes that problems show', builder, async (args) =>
    (await import('../themes.js')).runThemes(args),
  );
