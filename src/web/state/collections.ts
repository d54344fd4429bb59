import { computed } from '@preact/signals';
import type { Content } from '../documents/content.js';
import { BLANK } from './samples.js';
import { type Closing, closed, newId, revisionOf, type Sheet } from './sheet.js';
import { desk } from './workbench.js';

export const DRAFTS = 'Drafts';

export function sheetsOf(contents: readonly Content[], collection: string): Sheet[] {
  const first = (desk.all.value.at(-1)?.order ?? 0) + 1;
  const stem = newId();
  return contents.map((content, index) => ({ ...content, id: `${stem}-${index}`, collection, order: first + index }));
}

/** A file that is opened again leaves the edits of its first copy alone. */
export function unusedName(name: string): string {
  let unused = name;
  for (let copy = 2; unused === DRAFTS || desk.collections.value.includes(unused); copy++) unused = `${name} (${copy})`;
  return unused;
}

/** Puts sheets at the end of a collection, and shows the first of them. */
export function add(contents: readonly Content[], collection = desk.current.value?.collection ?? DRAFTS): void {
  const sheets = sheetsOf(contents, collection);
  desk.revise(revisionOf(sheets), { show: sheets[0].id });
}

/** The desk is never left empty. */
function close(sheets: readonly Sheet[], cause: Closing['cause']): void {
  const closing = { at: Date.now(), cause };
  const gone = new Map(sheets.map((sheet) => [sheet.id, closed(sheet, closing)]));
  const left = desk.collection.value.filter(({ id }) => !gone.has(id));
  const neighbour = left.find(({ order }) => order > sheets[0].order) ?? left.at(-1);
  const blank = gone.size === desk.sheets.value.length ? sheetsOf([{ problem: BLANK }], DRAFTS) : [];
  desk.revise(new Map([...gone, ...revisionOf(blank)]), { show: neighbour?.id });
}

export const closeCollection = (): void => close(desk.collection.value, 'collection');
export const closeProblem = (sheet: Sheet): void => close([sheet], 'problem');

/** Sheets of one collection that were closed together. */
export interface Closed extends Closing {
  readonly sheets: Sheet[];
}

/** The latest first. */
export const closedWork = computed(() => {
  const groups = new Map<string, Closed>();
  for (const sheet of desk.all.value) {
    if (!sheet.closed) continue;
    const key = `${sheet.closed.at} ${sheet.closed.cause} ${sheet.collection}`;
    const group = groups.get(key) ?? { ...sheet.closed, sheets: [] };
    groups.set(key, group);
    group.sheets.push(sheet);
  }
  return [...groups.values()].sort((a, b) => b.at - a.at);
});

/** A problem returns to its collection. A collection stays apart from another that has taken its name. */
export function reopen({ sheets, cause }: Closed): void {
  const [{ id, collection: name }] = sheets;
  const isWhole = cause === 'collection' || (cause === 'undo' && sheets.length > 1);
  const collection = isWhole && name !== DRAFTS ? unusedName(name) : name;
  desk.revise(revisionOf(sheets.map(({ closed, ...sheet }) => ({ ...sheet, collection }))), { show: id });
}

export function deleteForGood({ sheets }: Closed): void {
  desk.revise(new Map(sheets.map(({ id }) => [id, undefined])));
}
