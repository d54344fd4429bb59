import { readSolution } from '../../notation/read-solution.js';
import { isFailure } from '../../notation/written-play.js';
import { InputError } from '../../problem/error.js';
import type { Entry, Problem, UnreadLine } from '../../problem/problem.js';
import { settingsOf } from '../../problem/twins.js';
import type { Catalogue } from '../../rules/condition.js';
import { isOrthodox } from '../everyday/piece-names.js';
import { Reading } from '../reading.js';

const MAX_READINGS = 12;

interface Candidate {
  readonly entry: Entry;
  readonly reading: Reading;
  /** How many of the author's moves do not hold. */
  readonly faults: number;
}

function faultsOf({ problem }: Entry, catalogue: Catalogue): number {
  if (!problem) return Number.POSITIVE_INFINITY;
  try {
    const { outcomes, unread } = readSolution(problem.intention.solution ?? '', settingsOf(problem), catalogue);
    return unread.length + outcomes.flatMap(({ slips }) => slips).filter(isFailure).length;
  } catch (error) {
    if (error instanceof InputError) return Number.POSITIVE_INFINITY;
    throw error;
  }
}

/**
 * The entry in each way to read it, the usual one first. A rule of the format, which needs no statement, is questioned
 * only if the author's lines fail under it.
 */
function candidatesOf(read: (reading: Reading) => Entry, catalogue: Catalogue): Candidate[] {
  const candidates: Candidate[] = [];
  const waiting = [new Map<string, number>()];
  for (const picks of waiting) {
    const reading = new Reading(picks);
    const entry = read(reading);
    const isAlone = waiting.length === 1 && reading.doubts.size === 0;
    if (candidates.push({ entry, reading, faults: isAlone ? 0 : faultsOf(entry, catalogue) }) === MAX_READINGS) break;
    const settled = new Map(picks);
    for (const [topic, { ways, statement }] of reading.doubts) {
      if (settled.has(topic) || (!statement && candidates[0].faults === 0)) continue;
      for (let pick = 1; pick < ways; pick++) waiting.push(new Map(settled).set(topic, pick));
      settled.set(topic, 0);
    }
  }
  return candidates;
}

const gistOf = ({ problem }: Entry): string => JSON.stringify([problem?.men, problem?.conditions, problem?.twins]);

const isPlainChess = ({ men, conditions }: Problem): boolean =>
  conditions.length === 0 &&
  men.every(({ piece, colour, attributes }) => isOrthodox(piece) && colour !== 'neutral' && !attributes);

/** The readings in which the fewest of the author's moves fail. A rule of the format gives way only to lines that all hold. */
function bestOf([usual, ...others]: readonly Candidate[]): Candidate[] {
  const isRule = (topic: string) => usual.reading.doubts.has(topic) && !usual.reading.doubts.get(topic)?.statement;
  const breaksRule = ({ reading }: Candidate) =>
    [...reading.doubts].some(([topic, { pick }]) => pick > 0 && isRule(topic));
  const candidates = [usual, ...others.filter((one) => !breaksRule(one) || one.faults === 0)];
  const least = Math.min(...candidates.map(({ faults }) => faults));
  return candidates.filter(({ faults }) => faults === least);
}

const lettersOf = ({ reading }: Candidate): string[] =>
  [...reading.doubts.values()].flatMap(({ letter }) => letter ?? []);

/** Whether the author moves each man whose letter is in doubt. */
function isMoved(candidate: Candidate): boolean {
  const solution = candidate.entry.problem?.intention.solution ?? '';
  const moves = (letter: string) => new RegExp(`${letter}[a-h]?[1-8]?[-x:*]?[a-h][1-8]`).test(solution);
  return candidate.faults === 0 && lettersOf(candidate).every(moves);
}

function withReason({ reading }: Candidate, problem: Problem, reason: string): Problem {
  const stated = new Set(reading.statements.map((statement) => `${statement}.`));
  const assumptions = problem.assumptions?.map((one) => (stated.has(one) ? `${one.slice(0, -1)}${reason}.` : one));
  return { ...problem, ...(assumptions && { assumptions }) };
}

/**
 * Reads an entry in the way in which the author's own lines hold, and says which that is. Where they hold alike with
 * a fairy piece and in plain chess, it is plain chess if they move that man, and else the `position` is unread.
 */
export function bestReading(read: (reading: Reading) => Entry, position: UnreadLine, catalogue: Catalogue): Entry {
  const candidates = candidatesOf(read, catalogue);
  if (candidates.length === 1) return candidates[0].entry;
  const tied = bestOf(candidates);
  const plain = tied.find((one) => lettersOf(one).length > 0 && one.entry.problem && isPlainChess(one.entry.problem));
  const isPlain = plain !== undefined && isMoved(plain);
  const best = isPlain ? plain : tied[0];
  const { problem } = best.entry;
  if (!problem) return best.entry;
  if (isPlain || tied.every(({ entry }) => gistOf(entry) === gistOf(best.entry))) {
    const isByLines = isPlain || candidates.some(({ faults }) => faults > best.faults && Number.isFinite(faults));
    return { problem: withReason(best, problem, isByLines ? ", as the author's lines show" : '') };
  }
  const open = withReason(best, problem, ', though nothing in the entry decides it');
  if (!plain) return { problem: open };
  const remedy = `to say what ${lettersOf(plain)[0]} is, add a line such as "N = knight" or "L = lion"`;
  return {
    problem: { ...open, unread: [...(open.unread ?? []), position], remarks: [...(open.remarks ?? []), remedy] },
  };
}
