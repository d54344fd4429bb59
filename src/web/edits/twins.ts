import type { Change, Diagram, Problem, Twin } from '../../problem/problem.js';
import { differenceOf } from './difference.js';
import { withLettersFollowing } from './letters.js';
import { baseOf, diagramOf, made, type PartIndex } from './parts.js';

const allParts = ({ twins }: Problem): PartIndex[] => [...Array(twins.length + 1).keys()];

/** Replaces or adds a twin. One without changes stays, so that the others keep their letters and their tabs. */
export function withTwin(problem: Problem, part: PartIndex, twin: Twin): Problem {
  const after = { ...problem, twins: problem.twins.toSpliced(part - 1, 1, twin) };
  if (part <= problem.twins.length) return after;
  return twin.changes.length > 0 ? withLettersFollowing(problem, after, allParts(problem)) : problem;
}

/** Makes a part into `target`. A twin becomes the difference from its base, and keeps a rotation or the like among `changes`. */
export function withPart(problem: Problem, part: PartIndex, target: Diagram, ...changes: Change[]): Problem {
  const { men, stipulation, conditions } = target;
  if (part === 0) return { ...problem, men, stipulation, conditions };
  const { continued = false, changes: earlier = [] } = problem.twins[part - 1] ?? {};
  const base = diagramOf(problem, baseOf(problem, part));
  return withTwin(problem, part, { continued, changes: differenceOf(base, target, [...earlier, ...changes]) });
}

/** All the changes from an earlier part to a twin, or nothing if the twin is not made from that part. */
function changesFrom(problem: Problem, base: PartIndex, part: PartIndex): Change[] | undefined {
  if (part === base || part === 0) return part === base ? [] : undefined;
  return changesFrom(problem, base, baseOf(problem, part))?.concat(problem.twins[part - 1].changes);
}

/** The twin as it has to be written after another part, to stay the same problem. */
function following(problem: Problem, part: PartIndex, previous: PartIndex): Twin {
  const twin = problem.twins[part - 1];
  if (!twin.continued || previous === part - 1) return twin;
  const base = changesFrom(problem, previous, part) ? previous : 0;
  const changes = changesFrom(problem, base, part) as Change[];
  const from = diagramOf(problem, base);
  const { diagram, fault } = made(from, changes);
  return { continued: base > 0, changes: fault ? changes : differenceOf(from, diagram, changes) };
}

/** Keeps these parts, in this order. Each stays the problem that it was, and keeps its play. */
function withOrder(problem: Problem, order: readonly PartIndex[]): Problem {
  const twins = order.slice(1).map((part, index) => following(problem, part, order[index]));
  const zeroposition = problem.zeroposition && twins.length > 0;
  return withLettersFollowing(problem, { ...problem, twins, zeroposition }, order);
}

export const withoutTwin = (problem: Problem, part: PartIndex): Problem =>
  withOrder(problem, allParts(problem).toSpliced(part, 1));

/** The twin changes places with the one before it. */
export const withTwinRaised = (problem: Problem, part: PartIndex): Problem =>
  withOrder(problem, allParts(problem).toSpliced(part - 1, 2, part, part - 1));

export const withZeroposition = (problem: Problem, zeroposition: boolean): Problem =>
  withLettersFollowing(problem, { ...problem, zeroposition }, allParts(problem));

/** No format has a twin without changes, so such a twin says its stipulation again. */
export function writable(problem: Problem): Problem {
  const twins = problem.twins.map((twin, index): Twin => {
    if (twin.changes.length > 0) return twin;
    return { ...twin, changes: [{ type: 'stipulation', stipulation: diagramOf(problem, index + 1).stipulation }] };
  });
  return { ...problem, twins };
}
