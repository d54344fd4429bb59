import { InputError } from '../problem/error.js';
import type { Verification } from '../verdict/verify.js';
import { ALL_THEMES } from './list.js';
import { parseTheme } from './names.js';
import { lineTo, PlayTree } from './play-tree.js';
import type { ShownTheme, ThemeInstance, ThemeReport } from './report.js';
import type { Instance, Theme } from './theme.js';
import type { PlayOptions } from './virtual-play.js';

export interface ThemeOptions extends PlayOptions {
  /** The themes to look for, by any of their names. All by default. */
  readonly only?: readonly string[];
  /** How many instances of each theme to list. */
  readonly most?: number;
}

const MOST_INSTANCES = 12;

const plain = ({ text, lines }: Instance): ThemeInstance => ({
  text,
  lines: lines.map(([last, squares]) => ({
    setting: last.tree.index,
    phase: last.phase,
    moves: lineTo(last).map(({ move, goal }) => (goal ? { move, goal } : { move })),
    squares: [...new Set(squares)],
  })),
});

function shownIn(trees: readonly PlayTree[], theme: Theme, most: number): ShownTheme | undefined {
  const instances: ThemeInstance[] = [];
  for (const instance of theme.find(trees)) {
    if (instances.length >= most) return { name: theme.name, instances, more: true };
    instances.push(plain(instance));
  }
  return instances.length > 0 ? { name: theme.name, instances, more: false } : undefined;
}

const lackOf = ({ needs }: Theme, tree: PlayTree): string | undefined =>
  needs.map((need) => need(tree)).find((reason) => reason);

/**
 * What a solved problem shows, in the author's solutions or, if he gives none, in all that were found.
 * Throws an InputError if `only` has a name that is no theme's.
 */
export function findThemes({ searches }: Pick<Verification, 'searches'>, options: ThemeOptions): ThemeReport {
  const { most = MOST_INSTANCES } = options;
  const wanted = options.only?.map((name) => parseTheme(name).name);
  const themes = ALL_THEMES.filter(({ name }) => wanted?.includes(name) ?? true);
  let trees: PlayTree[];
  try {
    trees = searches.map((search, index) => new PlayTree(index, search, options));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { shown: [], inapplicable: themes.map(({ name }) => ({ name, reason: error.message })), complete: false };
  }
  const shown: ShownTheme[] = [];
  const inapplicable: { name: string; reason: string }[] = [];
  for (const theme of themes) {
    const lacks = trees.map((tree) => lackOf(theme, tree));
    const fit = trees.filter((_, index) => !lacks[index]);
    const found = fit.length > 0 && shownIn(fit, theme, most);
    if (found) shown.push(found);
    else if (fit.length === 0 && lacks[0]) inapplicable.push({ name: theme.name, reason: lacks[0] });
  }
  return { shown, inapplicable, complete: trees.every((tree) => tree.isComplete) };
}
