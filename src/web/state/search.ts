import { bareKey } from '../../formats/everyday/condition-names.js';
import { keyOf } from '../../formats/everyday/fold.js';

export interface Searchable {
  readonly name: string;
  readonly definition: string;
  /** Its other names. */
  readonly aliases?: readonly string[];
  /** Further words that find it. */
  readonly keywords?: readonly string[];
}

/** Names that are the query come first, then those that begin with it or hold it, then definitions with all its words. */
export function matching<Choice extends Searchable>(choices: readonly Choice[], query: string): Choice[] {
  const [key, words] = [keyOf(query), query.split(/\s+/).map(keyOf)];
  const named =
    (test: (name: string) => boolean) =>
    ({ name, aliases = [] }: Choice) =>
      [name, ...aliases].map(keyOf).some(test);
  const tests = [
    named((name) => name === key),
    named((name) => bareKey(name) === bareKey(key)),
    ({ name }: Choice) => keyOf(name).startsWith(key),
    named((name) => name.startsWith(key)),
    named((name) => name.includes(key)),
    ({ name, definition, keywords = [] }: Choice) => {
      const text = [name, ...definition.split(' '), ...keywords].map(keyOf).join('');
      return words.every((word) => text.includes(word));
    },
  ];
  return [...new Set(tests.flatMap((test) => choices.filter(test)))];
}
