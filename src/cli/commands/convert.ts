import type { Argv } from 'yargs';
import { TARGETS } from '../../formats/targets.js';
import { LANGUAGES } from '../../notation/letters.js';
import { single, withInput } from '../options.js';

function builder(yargs: Argv) {
  return withInput(yargs).options({
    to: { choices: TARGETS, describe: 'The format to write; by default that of the name after --out' },
    out: { ...single('The file to write, in place of standard output', String), alias: 'o' },
    force: { type: 'boolean', describe: 'Replace that file if it exists' },
    compact: { type: 'boolean', describe: "Rewrite the author's solution in the notation of magazines" },
    language: { choices: LANGUAGES, describe: "Of Popeye's words and of --compact (default: english)" },
  });
}

export type ConvertArguments = Awaited<ReturnType<typeof builder>['argv']>;

export const convert = (yargs: Argv) =>
  yargs.command('convert [paths..]', 'Write problems in another format', builder, async (args) =>
    (await import('../convert.js')).runConvert(args),
  );
