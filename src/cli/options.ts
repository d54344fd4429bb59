import type { Argv } from 'yargs';
import { FORMATS } from '../formats/read.js';
import { parseCount, parseDuration, parseMemory } from './amounts.js';
import { parseEncoding } from './text-file.js';

/** An option with one value. */
export const single = <Value>(describe: string, parse: (text: string) => Value) =>
  ({ type: 'string', requiresArg: true, describe, coerce: parse }) as const;

/** An option that may be given again and again, with one value each time. */
export const repeatable = (describe: string) => ({ type: 'string', array: true, nargs: 1, describe }) as const;

/** For `loadCatalogue(args.plugin)`. */
export function withPlugins<Known>(yargs: Argv<Known>) {
  return yargs.option('plugin', repeatable('Load conditions and pieces from a JavaScript file'));
}

export const SOLUTIONS = single('The intended solutions, as 2 or 2.1.1.1, where the file does not say', String);
export const STRICT_PROMOTIONS = {
  type: 'boolean',
  describe: 'A choice of Q/R or Q/B on the last move of help play is a fault',
} as const;

export const ENCODING = single('The encoding of text files, such as windows-1251', (label) =>
  parseEncoding('--encoding', label),
);

const ONE_LINER = {
  fen: single('The position; N is the knight', String),
  stipulation: single('Such as h#2; also for positions in files that have none', String),
  condition: repeatable('Such as circe'),
  option: repeatable("One of Popeye's options, such as try or setplay"),
  twin: repeatable('Such as "move a1 a2"'),
};

/** For `readEntries(args, catalogue)`, in a command declared with `[paths..]`. */
export function withInput<Known>(yargs: Argv<Known>) {
  return withPlugins(yargs)
    .positional('paths', { type: 'string', array: true, describe: 'Files and folders; standard input if none' })
    .options({
      recursive: { type: 'boolean', alias: 'r', describe: 'Read subfolders too' },
      format: { choices: FORMATS, describe: 'The format of the input, if it is not to be recognised' },
      encoding: ENCODING,
    })
    .options(ONE_LINER)
    .group(Object.keys(ONE_LINER), 'A problem on the command line, or additions to those of files:');
}

export const SEARCH_OPTIONS = {
  'max-time': single('Time for each problem: 30, 90s, 10m, 2h', (text) => parseDuration('--max-time', text)),
  memory: single('Memory for the whole process (default 1G)', (text) => parseMemory('--memory', text)),
  threads: single('Threads to search on (default: every core)', (text) => parseCount('--threads', text)),
  plain: { type: 'boolean', describe: 'Search without pruning, as a second opinion' },
  checkpoint: single('The file in which a long run saves itself (or --no-checkpoint)', (file) => file),
  redis: single('Share the search with the workers at this Redis URL', String),
} as const;

/** For `withRunner(args, ...)`. */
export function withSearch<Known>(yargs: Argv<Known>) {
  return yargs.options(SEARCH_OPTIONS).group(Object.keys(SEARCH_OPTIONS), 'Search:');
}
