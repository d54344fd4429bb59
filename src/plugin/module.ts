import type { Catalogue, Condition } from '../rules/condition.js';
import * as kit from './kit.js';
import type { Plugin } from './plugin.js';

/** A plug-in, or a function that makes one from the kit, so that its file works wherever fairymate is installed. */
export type PluginSource = Plugin | ((parts: typeof kit) => Plugin);

export const pluginFrom = (source: PluginSource): Plugin => (typeof source === 'function' ? source(kit) : source);

const isCondition = (value: unknown): value is Condition => typeof (value as Condition | null)?.create === 'function';

/** The default export of a file. Without one, the rules that it exports by name, as a built-in condition's file does. */
export function pluginIn(exports: Record<string, unknown>, { attributes = [] }: Catalogue): Plugin {
  if ('default' in exports) return pluginFrom(exports.default as PluginSource);
  if ('attributes' in exports || 'pieces' in exports) return { ...exports };
  const rules = Object.values(exports).flat().filter(isCondition);
  const isAttribute = (rule: Condition) => attributes.some(({ name }) => name === rule.name);
  if (rules.length === 0) return {};
  return { conditions: rules.filter((rule) => !isAttribute(rule)), attributes: rules.filter(isAttribute) };
}
