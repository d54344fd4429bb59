import { keyOf } from '../formats/everyday/fold.js';
import { suggestion } from '../formats/near-miss.js';
import { InputError } from '../problem/error.js';
import { ALL_THEMES } from './list.js';
import type { Theme } from './theme.js';

export type NamedTheme = Pick<Theme, 'name' | 'aliases' | 'definition'>;

export const THEMES: readonly NamedTheme[] = ALL_THEMES.map(({ name, aliases, definition }) => ({
  name,
  aliases,
  definition,
}));

/** `Model mates`, `model-mate` and `the model mate theme` have one key. */
const singularKey = (name: string): string =>
  keyOf(name.replace(/^\s*(?:the|an?)\s|(?:^|\b)th[eè]m[ea]s?\b/gi, '').replace(/e?s\b|e\b/gi, ''));

/** The theme that a name means, as people write it: `AUW`, `model mates`, `Zilahi theme`, `Nowotny`. */
export function themeNamed(name: string): NamedTheme | undefined {
  const key = singularKey(name);
  return THEMES.find((theme) => [theme.name, ...theme.aliases].some((known) => singularKey(known) === key));
}

/** The same, but throws an InputError that suggests a name. */
export function parseTheme(name: string): NamedTheme {
  const theme = themeNamed(name);
  if (theme) return theme;
  const names = THEMES.flatMap((known) => [known.name, ...known.aliases]);
  const advice = suggestion(name.trim(), names) || '; "fairymate themes --list" names them all';
  throw new InputError(`unknown theme "${name}"${advice}`);
}
