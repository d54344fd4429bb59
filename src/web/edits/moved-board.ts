import { makeSquare, NO_SQUARE, parseSquare, type Square } from '../../board/square.js';
import { builtIn } from '../../catalogue.js';
import { InputError } from '../../problem/error.js';
import type { PlacedMan } from '../../problem/man.js';
import type { Change, ConditionUse, Problem } from '../../problem/problem.js';
import type { Goal, Stipulation } from '../../problem/stipulation.js';
import { applyChange, type Motion, squareAfter } from '../../problem/twins.js';
import { isMotion, seenAfter } from './motions.js';
import { withSolutionMoved } from './moved-solution.js';
import { diagramOf, handedOn, type PartIndex } from './parts.js';
import { withPart } from './twins.js';

/** Throws an InputError for a square that leaves the board. */
type Mapping = (square: Square) => Square;

const mappingOf =
  (motion: Motion, owner: string): Mapping =>
  (square) => {
    const there = squareAfter(motion, square);
    if (there !== NO_SQUARE) return there;
    throw new InputError(`${owner} names ${makeSquare(square)}, which would leave the board`);
  };

const movedMen = (men: readonly PlacedMan[], map: Mapping): PlacedMan[] =>
  men.map((man) => ({ ...man, square: map(man.square) }));

/** The lines of a grid stay, as the home squares of Circe do. */
function movedConditions(conditions: readonly ConditionUse[], map: Mapping): ConditionUse[] {
  const movedWord = (word: string) => {
    const square = parseSquare(word);
    return square === undefined ? word : makeSquare(map(square));
  };
  return conditions.map((use) =>
    builtIn.conditions.find(({ name }) => name === use.name)?.parameters?.squares
      ? { ...use, parameters: use.parameters.map(movedWord) }
      : use,
  );
}

function movedStipulation(stipulation: Stipulation, map: Mapping): Stipulation {
  const moved = (goal: Goal) => (goal.square === undefined ? goal : { ...goal, square: map(goal.square) });
  const { goal, otherGoal } = stipulation;
  return { ...stipulation, goal: moved(goal), ...(otherGoal && { otherGoal: moved(otherGoal) }) };
}

function movedChange(change: Exclude<Change, Motion>, map: Mapping): Change {
  if ('from' in change) return { ...change, from: map(change.from), to: map(change.to) };
  if (change.type === 'remove') return { ...change, squares: change.squares.map(map) };
  if (change.type === 'add') return { ...change, men: movedMen(change.men, map) };
  if (change.type === 'condition') return { ...change, conditions: movedConditions(change.conditions, map) };
  return change.type === 'stipulation' ? { ...change, stipulation: movedStipulation(change.stipulation, map) } : change;
}

/**
 * A twin of a mirrored diagram is the old twin mirrored, so it may have to turn the other way.
 * A twin of a shifted diagram turns as it did, and so it is itself shifted in another direction.
 */
function follow(changes: readonly Change[], inBase: Motion): [Change[], Motion] {
  let motion = inBase;
  const news = changes.map((change) => {
    if (!isMotion(change)) return movedChange(change, mappingOf(motion, 'a twin'));
    if (motion.type !== 'shift') return seenAfter(motion, change);
    if (change.type !== 'shift') motion = seenAfter(change, motion);
    return change;
  });
  return [news, motion];
}

function movedDiagram(problem: Problem, motion: Motion): Problem {
  const { stipulation, conditions, start, options } = problem;
  const { men } = applyChange(problem, motion);
  const [inStart, inOption] = [mappingOf(motion, 'position A'), mappingOf(motion, 'an option')];
  return {
    ...problem,
    men,
    stipulation: movedStipulation(stipulation, mappingOf(motion, 'the stipulation')),
    conditions: movedConditions(conditions, mappingOf(motion, 'a condition')),
    ...(start && {
      start: { men: movedMen(start.men, inStart), ...(start.imitators && { imitators: start.imitators.map(inStart) }) },
    }),
    options: {
      ...options,
      ...(options.noCastling && { noCastling: options.noCastling.map(inOption) }),
      ...(options.enPassant && { enPassant: options.enPassant.map(inOption) }),
    },
  };
}

/** Shifts, mirrors or rotates a part, with the twins that are made from it, and the play of them all. */
export function withBoardMoved(problem: Problem, part: PartIndex, motion: Motion): Problem {
  const moved =
    part === 0
      ? movedDiagram(problem, motion)
      : withPart(problem, part, applyChange(diagramOf(problem, part), motion), motion);
  if (part > problem.twins.length) return moved;
  const [after, byPart] = handedOn(moved, part, motion, follow);
  return withSolutionMoved(problem, after, byPart);
}
