import type { Credit } from '../problem/problem.js';
import { FAULT_KINDS } from './findings.js';
import type { FaultKind } from './verdict.js';

/** A keyword that records a fault: which faults it accounts for, and of which there must be one. */
interface Record {
  readonly keyword: RegExp;
  readonly needs: readonly FaultKind[];
  readonly covers?: readonly FaultKind[];
}

export const EXTRA_LINES: readonly FaultKind[] = ['cook', 'dual', 'shortSolution'];

const RECORDS: readonly Record[] = [
  { keyword: /^(?:unsound|incorrect|inkorrekt)$/i, needs: FAULT_KINDS },
  { keyword: /^(?:cook(?:s|ed)?|nebenlösig|démoli)$/i, needs: EXTRA_LINES },
  { keyword: /^dual(?:s|ed|led|ized)?$/i, needs: ['dual'] },
  { keyword: /^short ?(?:solution|mate)s?$/i, needs: ['shortSolution'], covers: [...EXTRA_LINES, 'wrongCount'] },
  { keyword: /^(?:no solution|unsolvable|insoluble|unlösbar)$/i, needs: ['noSolution', 'intentionFails'] },
];

const recordsOf = (keywords: readonly string[]): Record[] =>
  RECORDS.filter(({ keyword }) => keywords.some((word) => keyword.test(word.trim())));

/** The kinds of fault that keywords account for, in a setting that has these. */
export const excusedBy = (keywords: readonly string[], found: readonly FaultKind[]): FaultKind[] =>
  recordsOf(keywords)
    .filter(({ needs }) => needs.some((kind) => found.includes(kind)))
    .flatMap(({ needs, covers = needs }) => covers);

/** The keywords that call a problem unsound. A dual need not make it so. */
export const recordedFaults = ({ keywords = [] }: Credit): string[] =>
  keywords.filter((word) => recordsOf([word]).some(({ needs }) => needs.length > 1 || needs[0] !== 'dual'));
