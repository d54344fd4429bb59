import { InputError } from '../../problem/error.js';
import type { Change, Diagram, Problem } from '../../problem/problem.js';
import { applyChange, twinLetter } from '../../problem/twins.js';

/** 0 is the diagram, 1 the first twin, and one past the last twin a twin yet to be made. */
export type PartIndex = number;

export interface Part {
  /** Of a twin that cannot be made, it has the changes that can. */
  readonly diagram: Diagram;
  /** Why the twin cannot be made. */
  readonly fault?: string;
}

export function made(base: Diagram, changes: readonly Change[]): Part {
  let part: Part = { diagram: base };
  for (const change of changes) {
    try {
      part = { ...part, diagram: applyChange(part.diagram, change) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      part = { ...part, fault: part.fault ?? error.message };
    }
  }
  return part;
}

/** The part that a twin is made from. */
export const baseOf = ({ twins }: Problem, part: PartIndex): PartIndex => (twins[part - 1]?.continued ? part - 1 : 0);

/** The diagram, and then each twin. */
export function partsOf(problem: Problem): Part[] {
  const parts: Part[] = [{ diagram: problem }];
  for (const { changes } of problem.twins) parts.push(made(parts[baseOf(problem, parts.length)].diagram, changes));
  return parts;
}

export const diagramOf = (problem: Problem, part: PartIndex): Diagram => partsOf(problem)[part]?.diagram ?? problem;

export const letterOf = ({ zeroposition }: Problem, part: PartIndex): string => twinLetter(part - Number(zeroposition));

/** The part that has a letter such as `b` or `z1`, or would have it. */
export function partLettered({ zeroposition }: Problem, letter = 'a'): PartIndex {
  return (letter.length > 1 ? 25 + Number(letter.slice(1)) : letter.charCodeAt(0) - 97) + Number(zeroposition);
}

/**
 * Hands something that has happened to one part on to the twins that are made from it. `follow` rewrites a twin's
 * changes, and says what has then happened to that twin, if anything.
 */
export function handedOn<Event>(
  problem: Problem,
  part: PartIndex,
  event: Event,
  follow: (changes: readonly Change[], event: Event) => [changes: Change[], event: Event | undefined],
): [problem: Problem, byPart: (Event | undefined)[]] {
  const events: (Event | undefined)[] = [];
  events[part] = event;
  const twins = problem.twins.map((twin, index) => {
    const inBase = index < part ? undefined : events[baseOf(problem, index + 1)];
    if (inBase === undefined) return twin;
    const [changes, own] = follow(twin.changes, inBase);
    events[index + 1] = own;
    return { ...twin, changes };
  });
  return [{ ...problem, twins }, events];
}
