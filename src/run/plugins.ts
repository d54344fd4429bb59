import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { builtIn } from '../catalogue.js';
import { InputError } from '../problem/error.js';
import type { Catalogue } from '../rules/rule.js';

/**
 * The built-in rules and those of the plug-in files that the user named on the command line.
 * A default export that is a function gets the kit, so that the file works wherever fairymate is installed.
 */
export async function loadCatalogue(files: readonly string[] = []): Promise<Catalogue> {
  let catalogue = builtIn;
  for (const file of files) {
    const [kit, { withPlugin }] = await Promise.all([import('../plugin/kit.js'), import('../plugin/plugin.js')]);
    try {
      if (!existsSync(file)) throw new InputError('no such file');
      const { default: plugin } = await import(pathToFileURL(file).href);
      catalogue = withPlugin(catalogue, typeof plugin === 'function' ? plugin(kit) : plugin, file);
    } catch (error) {
      throw new InputError(`cannot load the plug-in ${file}: ${error instanceof Error ? error.message : error}`);
    }
  }
  return catalogue;
}
