import type { Location } from '../../problem/error.js';
import type { Problem } from '../../problem/problem.js';
import { isCaveat, makeCaveats, readCaveat } from '../caveats.js';
import { sourceOf } from '../credit.js';
import type { Draft } from '../draft.js';
import { keyOf, valueUnder } from './keys.js';
import { type Node, pairsOf, proseOf } from './yaml.js';

const SOURCE_PARTS = new Map([
  ['source', 'name'],
  ['name', 'name'],
  ['date', 'date'],
  ['issue', 'issue'],
  ['problemid', 'number'],
  ['source-id', 'number'],
  ['number', 'number'],
]);

function dateOf(node: Node): string {
  if (!node.isMap) return proseOf(node);
  const parts = ['year', 'month', 'day'].map((part) => proseOf(valueUnder(node, part))).filter(Boolean);
  return parts.map((part) => part.padStart(2, '0')).join('-');
}

const partOf = (key: string, node: Node): string =>
  (key === 'date' ? dateOf(node) : proseOf(node)).replace(/\s+/g, ' ').trim();

/** What a problem has no field for becomes a comment, which every format can hold. */
function noteOther(draft: Draft, key: string, node: Node): void {
  if (partOf(key, node)) draft.note('comments', `${key}: ${partOf(key, node)}`);
}

/** Reads the map of today's files, or one of the keys `source`, `date` and `source-id` of old ones. */
export function readSource(draft: Draft, key: string, node: Node): void {
  const { credit } = draft;
  const part = SOURCE_PARTS.get(key);
  if (key === 'source' && node.isMap) for (const [name, value] of pairsOf(node)) readSource(draft, keyOf(name), value);
  else if (!part) noteOther(draft, key, node);
  else if (partOf(key, node)) credit.source = sourceOf({ ...credit.source, [part]: partOf(key, node) });
}

/** The tourney as it stands after the distinction. YACPDB's `ditto` means that it is the source's own. */
export function tourneyOf(award: Node | undefined): string {
  const tourney = valueUnder(award, 'tourney');
  if (!tourney?.isMap) return proseOf(tourney).replace(/^ditto$/, '');
  const parts = pairsOf(tourney).map(([key, part]) => [keyOf(key), partOf(keyOf(key), part)]);
  const nameFirst = parts.sort(([a], [b]) => Number(b === 'name') - Number(a === 'name'));
  return nameFirst.flatMap(([, text]) => text || []).join(', ');
}

export function readAward(draft: Draft, node: Node): void {
  draft.addAward(proseOf(node.isMap ? valueUnder(node, 'distinction') : node));
  draft.addAward(tourneyOf(node));
  for (const [key, part] of pairsOf(node))
    if (!['distinction', 'tourney'].includes(keyOf(key))) noteOther(draft, keyOf(key), part);
}

/** All that is written among the comments, unless a key says it: YACPDB's schema has no title and no star of set play. */
export function commentsOf(problem: Pick<Problem, 'credit'> & Partial<Problem>): string[] {
  const { credit, intention } = problem;
  return [
    ...(credit.comments ?? []),
    ...(credit.title ? [`Title: ${credit.title}`] : []),
    ...(intention?.count?.includes('*') ? [`Solutions: ${intention.count}`] : []),
    ...makeCaveats(problem),
  ];
}

export function readComment(draft: Draft, text: string, location: Location): void {
  const title = /^Title: (.+)$/.exec(text)?.[1];
  const count = /^Solutions: ([\d.]*\*)$/.exec(text)?.[1];
  if (isCaveat(text)) readCaveat(draft, text, location);
  else if (title) draft.addTitle(title);
  else if (count) draft.intention.count = count;
  else draft.note('comments', text);
}
