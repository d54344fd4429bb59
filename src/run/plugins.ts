import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { builtIn } from '../catalogue.js';
import { InputError } from '../problem/error.js';
import type { Catalogue } from '../rules/condition.js';

/** The built-in rules and those of the plug-in files that the user named on the command line. */
export async function loadCatalogue(files: readonly string[] = []): Promise<Catalogue> {
  let catalogue = builtIn;
  for (const file of files) {
    const [{ pluginIn }, { withPlugin }] = await Promise.all([
      import('../plugin/module.js'),
      import('../plugin/plugin.js'),
    ]);
    try {
      if (!existsSync(file)) throw new InputError('no such file');
      const exported = await import(pathToFileURL(file).href);
      catalogue = withPlugin(catalogue, pluginIn(exported, catalogue), file);
    } catch (error) {
      throw new InputError(`cannot load the plug-in ${file}: ${error instanceof Error ? error.message : error}`);
    }
  }
  return catalogue;
}
