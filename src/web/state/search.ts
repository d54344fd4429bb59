import { bareKey } from '../../formats/everyday/condition-names.js';
import { keyOf, keysOf } from '../../formats/everyday/fold.js';

export interface Searchable {
  readonly name: string;
  readonly definition: string;
  /** Its other names. */
  readonly aliases?: readonly string[];
  /** Further words that find it. */
  readonly keywords?: readonly string[];
}

interface Keys {
  /** Its own name first. */
  readonly names: readonly string[];
  readonly text: string;
}

/** Worked out once, and not at every key that is typed. */
const known = new WeakMap<Searchable, Keys>();

function keysFor(choice: Searchable): Keys {
  const { name, aliases = [], definition, keywords = [] } = choice;
  const keys = known.get(choice) ?? {
    names: keysOf([name, ...aliases]),
    text: keysOf([name, ...definition.split(' '), ...keywords]).join(''),
  };
  known.set(choice, keys);
  return keys;
}

/** Names that are the query come first, then those that begin with it or hold it, then definitions with all its words. */
export function matching<Choice extends Searchable>(choices: readonly Choice[], query: string): Choice[] {
  const [key, words] = [keyOf(query), query.split(/\s+/).map(keyOf)];
  const bare = bareKey(key);
  const tests: ((keys: Keys) => boolean)[] = [
    ({ names }) => names.includes(key),
    ({ names }) => names.some((name) => bareKey(name) === bare),
    ({ names }) => names[0].startsWith(key),
    ({ names }) => names.some((name) => name.startsWith(key)),
    ({ names }) => names.some((name) => name.includes(key)),
    ({ text }) => words.every((word) => text.includes(word)),
  ];
  return [...new Set(tests.flatMap((test) => choices.filter((choice) => test(keysFor(choice)))))];
}
