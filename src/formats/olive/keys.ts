import { type Node, proseOf } from './yaml.js';

/** The parts of a problem, by their keys in today's Olive, in the order of writing. `title`, `pieces` and `position-a` are our own. */
export const FIELDS = [
  ...(['authors', 'title', 'source', 'award', 'pieces', 'position-a', 'algebraic', 'stipulation'] as const),
  ...(['options', 'twins', 'intended-solutions', 'solution', 'keywords', 'comments'] as const),
];

export type OliveField = (typeof FIELDS)[number];

/** Further keys that Olive or YACPDB know, and the field that they belong to. */
const KNOWN = new Map<string, OliveField>([
  ...FIELDS.map((field) => [field, field] as const),
  ['date', 'source'],
  ['source-id', 'source'],
  ['distinction', 'award'],
  ['legend', 'algebraic'],
]);

/** Keys that people type, and that Olive passes over. */
const TYPED = new Map<string, OliveField>([
  ['author', 'authors'],
  ['comment', 'comments'],
  ['keyword', 'keywords'],
  ['conditions', 'options'],
]);

/** A key without its case, and with one kind of dash. */
export const keyOf = (key: Node): string =>
  proseOf(key)
    .toLowerCase()
    .replace(/[\u2010-\u2015_ ]/g, '-');

export const fieldOf = (key: string): OliveField | undefined => KNOWN.get(key) ?? TYPED.get(key);

export const isOlivesKey = ({ text = '' }: Node): boolean => KNOWN.has(text);

export const valueUnder = (map: Node | undefined, key: string): Node | undefined =>
  map?.isMap ? map.items?.find((_, index, items) => index % 2 === 1 && keyOf(items[index - 1]) === key) : undefined;
