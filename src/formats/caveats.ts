import type { Location } from '../problem/error.js';
import type { Problem } from '../problem/problem.js';
import type { Draft } from './draft.js';

// No format has a field for what a verdict rests on, so it is written as comments that are read back.

const RIGHTS_GIVEN = 'Castling and en passant: as given';
const LABEL = /^\s*(unread|assumed):/i;

export type Caveats = Partial<Pick<Problem, 'options' | 'assumptions' | 'unread'>>;

/** One line each. */
export function makeCaveats({ options, assumptions = [], unread = [] }: Caveats): string[] {
  return [
    ...(options?.rightsGiven ? [RIGHTS_GIVEN] : []),
    ...assumptions.map((assumption) => `Assumed: ${assumption}`),
    ...unread.map(({ text }) => `Unread: ${text}`),
  ].map((line) => line.replace(/\s+/g, ' '));
}

const givesRights = (line: string): boolean => line.trim().toLowerCase() === RIGHTS_GIVEN.toLowerCase();

export const isCaveat = (line: string): boolean => LABEL.test(line) || givesRights(line);

/** Reads a line for which `isCaveat` holds. */
export function readCaveat(draft: Draft, line: string, location: Location | undefined): void {
  const text = line.replace(LABEL, '').trim();
  if (givesRights(line)) draft.options = { ...draft.options, rightsGiven: true };
  else if (/^\s*assumed/i.test(line)) draft.assume(text);
  else draft.addUnread(text, location);
}
