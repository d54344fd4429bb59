import { InputError } from '../problem/error.js';
import { ORTHODOX_SYMBOLS } from '../rules/army.js';
import type { Catalogue, Condition } from '../rules/condition.js';
import type { Piece } from '../rules/piece.js';
import { Guard } from './guard.js';

/** What a plug-in file exports by default. */
export interface Plugin {
  readonly pieces?: readonly Piece[];
  readonly conditions?: readonly Condition[];
  readonly attributes?: readonly Condition[];
}

const LISTS = ['pieces', 'conditions', 'attributes'];
const matches = (text: unknown, form: RegExp): boolean => typeof text === 'string' && form.test(text);

function faultOfPiece(piece: Partial<Piece> | null): string | undefined {
  if (!matches(piece?.symbol, /^[A-Z0-9][A-Z0-9]$|^[A-Z]$/)) return 'needs a symbol of one or two capitals or digits';
  if (!matches(piece?.name, /\S/) || !matches(piece?.definition, /\S/)) return 'needs a name and a definition';
  const hasGaits = Array.isArray(piece?.gaits) && piece.gaits.every((gait) => typeof gait?.routes === 'function');
  return hasGaits ? undefined : 'needs a list of gaits';
}

function faultOfCondition(condition: Partial<Condition> | null): string | undefined {
  if (!matches(condition?.name, /^#?[A-Za-z]\S*$/)) return 'needs a name of one word';
  if (!matches(condition?.definition, /\S/)) return 'needs a definition';
  return typeof condition?.create === 'function' ? undefined : 'needs a function "create"';
}

/** The rules that came from plug-ins, which may hide a built-in rule but not each other. */
const pluggedIn = new WeakSet<Piece | Condition>();

function extended<Item extends Piece | Condition>(
  kind: string,
  known: readonly Item[] = [],
  added: readonly Item[] = [],
  faultOf: (item: Item) => string | undefined,
  guarded: (item: Item, hidden?: Item) => Item,
): Item[] {
  const wordOf = (item: Item) => ('symbol' in item ? item.symbol : item.name);
  const all = [...known];
  for (const [index, item] of added.entries()) {
    const fault = faultOf(item);
    if (fault) throw new InputError(`${kind} number ${index + 1} ${fault}`);
    const place = all.findIndex((other) => wordOf(other).toLowerCase() === wordOf(item).toLowerCase());
    const hidden = place < 0 ? undefined : all[place];
    if (hidden && (pluggedIn.has(hidden) || ('symbol' in hidden && ORTHODOX_SYMBOLS.includes(hidden.symbol)))) {
      throw new InputError(`there is already a ${kind} ${wordOf(item)}`);
    }
    const own = guarded(item, hidden);
    pluggedIn.add(own);
    all[hidden ? place : all.length] = own;
  }
  return all;
}

/**
 * A catalogue with a plug-in's rules after its own, or in place of the built-in ones that have their names.
 * Errors name the plug-in by its `file`. Throws an InputError if a rule is malformed or its name cannot be taken.
 */
export function withPlugin(catalogue: Catalogue, plugin: Plugin, file?: string): Catalogue {
  const entries = Object.entries(plugin ?? {});
  if (entries.length === 0 || entries.some(([key, list]) => !LISTS.includes(key) || !Array.isArray(list))) {
    throw new InputError('a plug-in must export by default an object with lists of pieces, conditions or attributes');
  }
  const guard = (name: string) => new Guard(`${name} of ${file ? `the plug-in ${file}` : 'a plug-in'}`);
  const piece = (own: Piece) => guard(`the ${own.name}`).piece(own);
  // The rules that exclude the hidden one exclude this one too, however it is spelt.
  const condition = (own: Condition, hidden?: Condition) => ({
    ...guard(own.name).condition(own),
    family: own.family ?? hidden?.family ?? hidden?.name,
    hides: hidden !== undefined,
  });
  return {
    ...catalogue,
    pieces: extended('piece', catalogue.pieces, plugin.pieces, faultOfPiece, piece),
    conditions: extended('condition', catalogue.conditions, plugin.conditions, faultOfCondition, condition),
    attributes: extended('kind of man', catalogue.attributes, plugin.attributes, faultOfCondition, condition),
  };
}
