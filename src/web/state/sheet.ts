import { conditionText, pieceCount, stipulationText } from '../../diagram/caption.js';
import { composersText } from '../../formats/credit.js';
import type { Content } from '../documents/content.js';
import { BLANK } from './samples.js';

export interface Closing {
  /** In milliseconds. The sheets that were closed together share it. */
  readonly at: number;
  readonly cause: 'collection' | 'problem' | 'undo' | 'overwritten';
}

export type Sheet = Content & {
  readonly id: string;
  readonly collection: string;
  /** Sorts the sheets of a collection. */
  readonly order: number;
  /** A closed sheet is out of view, and stays stored until the user deletes it for good. */
  readonly closed?: Closing;
};

/** Sheets by id as they are to be; `undefined` removes one. Editing, undo, storage and other tabs all speak in these. */
export type Revision = ReadonlyMap<string, Sheet | undefined>;

export const revisionOf = (sheets: readonly Sheet[]): Revision => new Map(sheets.map((sheet) => [sheet.id, sheet]));

/** `randomUUID` is missing where the page is served without TLS. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function nameOf(content: Content, nameless = 'Untitled'): string {
  const { credit } = content.problem ?? content;
  return composersText(credit) || credit?.title || nameless;
}

/** `h#2 (4+3) Circe`. */
export const kindOf = ({ problem }: Content): string =>
  problem
    ? [stipulationText(problem), pieceCount(problem.men), ...problem.conditions.map(conditionText)].join(' ')
    : '';

export const isSameContent = (a: Content, b: Content | undefined): boolean =>
  JSON.stringify(a.problem ?? a.errors) === JSON.stringify(b?.problem ?? b?.errors);

/** An empty board is not worth keeping. */
export const closed = (sheet: Sheet, closing: Closing): Sheet | undefined =>
  isSameContent(sheet, { problem: BLANK }) ? undefined : { ...sheet, closed: closing };
