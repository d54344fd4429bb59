import { counted, grouped } from '../problem/wording.js';
import type { Find, FindReport } from './position-search.js';

/** What a composer may hold against a find: `promoted force`, `2 flaws`. */
export function notesOn({ promotedForce, verdict: { flawCount } }: Find): string[] {
  return [...(promotedForce ? ['promoted force'] : []), ...(flawCount > 0 ? [counted(flawCount, 'flaw')] : [])];
}

/** `3 repairs among the first 33 of 777 changes.` */
export function endingOf({ finds, tested, total, undecided }: FindReport, noun: string, among: string): string {
  const tried = `${tested < total ? `the first ${grouped(tested)} of ` : ''}${counted(total, among)}`;
  const open = undecided > 0 ? ` The search of ${grouped(undecided)} of them ended too soon to tell.` : '';
  return `${finds.length > 0 ? counted(finds.length, noun) : `No ${noun}`} among ${tried}.${open}`;
}
