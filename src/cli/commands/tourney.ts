import type { Argv } from 'yargs';
import { ENCODING, repeatable, STRICT_PROMOTIONS, single, withPlugins, withSearch } from '../options.js';

function builder(yargs: Argv) {
  return withSearch(withPlugins(yargs))
    .positional('folder', { type: 'string', demandOption: true, describe: 'The entries, in any formats' })
    .options({
      out: { ...single('The folder for the report, the packet and its key', String), alias: 'o', demandOption: true },
      rules: single("The tourney's rules (default: tourney.yaml in the folder, if it is there)", String),
      decisions: single("The controller's decisions (default: decisions.yaml in the folder, if it is there)", String),
      'leave-out': {
        ...repeatable('Entries that the judge does not get'),
        choices: ['unsound', 'ineligible'] as const,
      },
      against: repeatable('A collection, file or folder, to search for duplicates'),
      encoding: ENCODING,
      all: { type: 'boolean', describe: 'Search unsound entries to the end too' },
      'strict-promotions': STRICT_PROMOTIONS,
    });
}

export type TourneyArguments = Awaited<ReturnType<typeof builder>['argv']>;

export const tourney = (yargs: Argv) =>
  yargs.command('tourney <folder>', "Check a tourney's entries and make the judge's packet", builder, async (args) =>
    (await import('../tourney.js')).runTourney(args),
  );
