import type { Argv } from 'yargs';
import { LANGUAGES } from '../../notation/letters.js';
import { repeatable, SOLUTIONS, STRICT_PROMOTIONS, single, withInput, withSearch } from '../options.js';

function builder(yargs: Argv) {
  return withSearch(withInput(yargs))
    .positional('paths', { type: 'string', array: true, describe: "A tourney's --out folder, or any problems" })
    .options({
      ranking: single("The judge's ranking and comments, by number: text, a mail, a Word document or a PDF", String),
      out: { ...repeatable('A file that ends in .html, .tex or .olv; may be repeated'), alias: 'o' },
      to: { choices: ['html', 'latex', 'olv'] as const, describe: 'What to write without --out (default: html)' },
      language: { choices: LANGUAGES, describe: 'Of captions, notation and headings (default: english)' },
      force: { type: 'boolean', describe: 'Overwrite files that exist' },
      solutions: SOLUTIONS,
      'strict-promotions': STRICT_PROMOTIONS,
    });
}

export type AwardArguments = Awaited<ReturnType<typeof builder>['argv']>;

export const award = (yargs: Argv) =>
  yargs.command(
    'award [paths..]',
    "Print a tourney's award, or any problems with their solutions",
    builder,
    async (args) => (await import('../award.js')).runAward(args),
  );
