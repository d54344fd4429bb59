import type { Argv } from 'yargs';
import { loadCatalogue } from '../../run/plugins.js';
import { withPlugins } from '../options.js';
import { writeText } from '../write-text.js';

function builder(yargs: Argv) {
  return withPlugins(yargs)
    .positional('name', {
      type: 'string',
      array: true,
      describe: 'A condition, a piece or a goal, by its name or its symbol',
    })
    .option('markdown', { type: 'boolean', describe: 'Print a page of Markdown' });
}

export const rules = (yargs: Argv) =>
  yargs.command('rules [name..]', 'Explain the conditions, pieces and goals', builder, async (args) => {
    const { chaptersOf } = await import('../../reference/articles.js');
    const { chaptersOn } = await import('../../reference/look-up.js');
    const { makeRulesPage, makeRulesText } = await import('../../reference/write.js');
    const all = chaptersOf(await loadCatalogue(args.plugin));
    const chapters = args.name?.length ? chaptersOn(args.name.join(' '), all) : all;
    await writeText(args.markdown ? makeRulesPage(chapters) : makeRulesText(chapters));
  });
