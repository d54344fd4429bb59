import { readSolution } from '../../notation/read-solution.js';
import { isFailure } from '../../notation/written-play.js';
import { InputError } from '../../problem/error.js';
import type { Entry, Problem, UnreadLine } from '../../problem/problem.js';
import { settingsOf } from '../../problem/twins.js';
import type { Catalogue } from '../../rules/rule.js';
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

/** The entry in each way to read it, the usual one first. */
function readingsOf(read: (reading: Reading) => Entry): Omit<Candidate, 'faults'>[] {
  const waiting = [new Map<string, number>()];
  return Array.from({ length: MAX_READINGS }).flatMap((_, index) => {
    const picks = waiting[index];
    if (!picks) return [];
    const reading = new Reading(picks);
    const entry = read(reading);
    const settled = new Map(picks);
    for (const [topic, { ways }] of reading.doubts) {
      if (settled.has(topic)) continue;
      for (let pick = 1; pick < ways; pick++) waiting.push(new Map(settled).set(topic, pick));
      settled.set(topic, 0);
    }
    return [{ entry, reading }];
  });
}

const gistOf = ({ problem }: Entry): string => JSON.stringify([problem?.men, problem?.conditions, problem?.twins]);

const isPlainChess = ({ men, conditions }: Problem): boolean =>
  conditions.length === 0 &&
  men.every(({ piece, colour, attributes }) => isOrthodox(piece) && colour !== 'neutral' && !attributes);

/**
 * Reads an entry in the way in which the author's own lines hold, and says which that is. If they hold as well with
 * a fairy piece as with an orthodox one that they never move, the `position` is unread.
 */
export function bestReading(read: (reading: Reading) => Entry, position: UnreadLine, catalogue: Catalogue): Entry {
  const readings = readingsOf(read);
  if (readings.length === 1) return readings[0].entry;
  const [usual, ...others] = readings.map((one): Candidate => ({ ...one, faults: faultsOf(one.entry, catalogue) }));
  // A rule of the format gives way only to lines that all hold otherwise.
  const breaksRule = ({ reading }: Candidate) =>
    [...reading.doubts].some(
      ([topic, { pick }]) => pick > 0 && usual.reading.doubts.has(topic) && !usual.reading.doubts.get(topic)?.statement,
    );
  const candidates = [usual, ...others.filter((one) => !breaksRule(one) || (one.faults === 0 && usual.faults > 0))];
  const least = Math.min(...candidates.map(({ faults }) => faults));
  const tied = candidates.filter(({ faults }) => faults === least);
  const plain = tied.find(({ entry }) => entry.problem && isPlainChess(entry.problem));
  const letters = [...tied[0].reading.doubts.values()].flatMap(({ letter }) => letter ?? []);
  const solution = tied[0].entry.problem?.intention.solution ?? '';
  const isMoved =
    least === 0 && letters.every((letter) => new RegExp(`${letter}[a-h1-8]?[-x:*]?[a-h][1-8]`).test(solution));
  const { entry, reading } = plain && letters.length > 0 && isMoved ? plain : tied[0];
  const { problem } = entry;
  if (!problem) return entry;
  const isOpen = tied.some((one) => gistOf(one.entry) !== gistOf(entry)) && !(plain?.entry === entry && isMoved);
  const isByLines = !isOpen && candidates.some(({ faults }) => faults > least && Number.isFinite(faults));
  const reason = isOpen ? ', though nothing in the entry decides it' : isByLines ? ", as the author's lines show" : '';
  const stated = new Set(reading.statements.map((statement) => `${statement}.`));
  const assumptions = problem.assumptions?.map((one) => (stated.has(one) ? `${one.slice(0, -1)}${reason}.` : one));
  const isUnread = isOpen && plain !== undefined && letters.length > 0;
  return {
    problem: {
      ...problem,
      ...(assumptions && { assumptions }),
      ...(isUnread && {
        unread: [...(problem.unread ?? []), position],
        remarks: [
          ...(problem.remarks ?? []),
          `to say what ${letters[0]} is, add a line such as "N = nightrider" or "N = knight"`,
        ],
      }),
    },
  };
}
