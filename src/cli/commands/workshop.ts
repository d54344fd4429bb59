import type { Argv } from 'yargs';
import { parseCount } from '../amounts.js';
import { repeatable, SOLUTIONS, single, withInput, withSearch } from '../options.js';

function builder(yargs: Argv) {
  return withSearch(withInput(yargs)).options({
    solutions: SOLUTIONS,
    intended: single("The intended play, in place of the file's solution", String),
    json: { type: 'boolean', describe: 'Print a line of JSON for each problem' },
  });
}

const FINDS = {
  theme: repeatable('A theme that each find must show, such as "model mate"'),
  'promoted-force': { type: 'boolean', default: true, describe: 'Allow promoted force (or --no-promoted-force)' },
  limit: single('Stop after this many finds', (text) => parseCount('--limit', text)),
  out: { ...single('Write the finds to this file too, such as finds.olv', String), alias: 'o' },
  force: { type: 'boolean', describe: 'Replace that file if it exists' },
} as const;

const LIMITS = {
  changes: { type: 'number', choices: [1, 2], requiresArg: true, describe: 'How many changes to make together' },
  only: repeatable('The only kinds of change and men to touch, such as "add remove" or pawns'),
  add: repeatable('The only men to add, such as pawns or "bP bS"'),
  keep: repeatable('The men that stay as they are, such as "Ka1 b2" or white'),
} as const;

const ANY_PLAY = { type: 'boolean', describe: 'The written solution need not be kept', conflicts: 'intended' } as const;

const findBuilder = (yargs: Argv) => builder(yargs).options(FINDS);
const limitsBuilder = (yargs: Argv) => findBuilder(yargs).options(LIMITS);
const repairBuilder = (yargs: Argv) => limitsBuilder(yargs).option('any-play', ANY_PLAY);
const twinsBuilder = (yargs: Argv) => limitsBuilder(yargs).describe('intended', 'The play that the twin must have');
const placeBuilder = (yargs: Argv) =>
  findBuilder(yargs).options({
    men: {
      ...repeatable('The men to place, such as "wS bP"; one with a square is taken from there'),
      demandOption: true,
    },
    'any-play': ANY_PLAY,
  });

type ArgumentsOf<Builder extends (yargs: Argv) => Argv<unknown>> = Awaited<ReturnType<Builder>['argv']>;
export type WorkshopArguments = ArgumentsOf<typeof builder>;
export type FindArguments = ArgumentsOf<typeof findBuilder>;
export type RepairArguments = ArgumentsOf<typeof repairBuilder>;
export type TwinsArguments = ArgumentsOf<typeof twinsBuilder>;
export type PlaceArguments = ArgumentsOf<typeof placeBuilder>;

export const repair = (yargs: Argv) =>
  yargs.command('repair [paths..]', 'Find small changes that make a problem sound', repairBuilder, async (args) =>
    (await import('../finds.js')).runRepair(args),
  );

export const place = (yargs: Argv) =>
  yargs.command(
    'place [paths..]',
    'Find the squares on which some men make a sound problem',
    placeBuilder,
    async (args) => (await import('../finds.js')).runPlace(args),
  );

export const twins = (yargs: Argv) =>
  yargs.command('twins [paths..]', 'Find sound twins with new play', twinsBuilder, async (args) =>
    (await import('../finds.js')).runTwins(args),
  );

export const economy = (yargs: Argv) =>
  yargs.command(
    'economy [paths..]',
    'Name the men and conditions that a problem can do without',
    builder,
    async (args) => (await import('../workshop.js')).runEconomy(args),
  );
