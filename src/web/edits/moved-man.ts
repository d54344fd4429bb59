import { makeSquare, NO_SQUARE, type Square } from '../../board/square.js';
import { lineShapeOf } from '../../notation/line-shape.js';
import type { Change, Problem } from '../../problem/problem.js';
import { isPosition } from '../../problem/stipulation.js';
import { squareAfter } from '../../problem/twins.js';
import { isMotion } from './motions.js';
import { diagramOf, handedOn, type PartIndex } from './parts.js';
import { type Section, sectionsIn, solutionOf, spliced, withSolution } from './solution.js';

/** Who stood on one square now stands on another. */
export interface Relocation {
  readonly from: Square;
  readonly to: Square;
}

/** One change of a twin, and what is left of the relocation after it. A man who replaces the other goes with him. */
function followed(change: Change, relocation: Relocation): [Change, Relocation | undefined] {
  const { from, to } = relocation;
  const at = (square: Square) => (square === from ? to : square);
  if (isMotion(change)) {
    const moved = { from: squareAfter(change, from), to: squareAfter(change, to) };
    return [change, moved.from === NO_SQUARE || moved.to === NO_SQUARE ? undefined : moved];
  }
  switch (change.type) {
    case 'move':
      return [{ ...change, from: at(change.from) }, [change.from, change.to].includes(from) ? undefined : relocation];
    case 'exchange':
      return [{ ...change, from: at(change.from), to: at(change.to) }, relocation];
    case 'remove':
      return [{ ...change, squares: change.squares.map(at) }, change.squares.includes(from) ? undefined : relocation];
    case 'add':
      return [{ ...change, men: change.men.map((man) => ({ ...man, square: at(man.square) })) }, relocation];
    default:
      return [change, relocation];
  }
}

function follow(changes: readonly Change[], inBase: Relocation): [Change[], Relocation | undefined] {
  let relocation: Relocation | undefined = inBase;
  const news = changes.map((change) => {
    if (relocation) [change, relocation] = followed(change, relocation);
    return change;
  });
  return [news, relocation];
}

/** The moves in long notation that leave the square before anybody else has come there in their line. */
function departures(problem: Problem, { tokens, part }: Section, { from, to }: Relocation) {
  const diagram = diagramOf(problem, part);
  // The play of a proof game ends in the diagram.
  if (isPosition(diagram.stipulation.goal)) return [];
  const { first } = lineShapeOf({ ...diagram, swapped: false });
  const [old, now] = [from, to].map(makeSquare);
  let hasLeft = false;
  return tokens.flatMap((token) => {
    if (token.type === 'number' && 2 * (token.from - 1) + Number(token.second) <= first) hasLeft = false;
    if (token.type !== 'move') return [];
    const words = solutionOf(problem).slice(token.at, token.end);
    const [{ squares }] = token.moves;
    const leaves = !hasLeft && squares.length > 1 && squares[0] === from;
    hasLeft ||= (leaves ? words.replace(old, '') : words).includes(old);
    return leaves ? { ...token, words: words.replace(old, now) } : [];
  });
}

/** After a man was moved in one part: the twins that speak of him, and his written moves, follow him. */
export function withManFollowed(problem: Problem, part: PartIndex, relocation: Relocation): Problem {
  const [after, byPart] = handedOn(problem, part, relocation, follow);
  const news = sectionsIn(after).flatMap((section) => {
    const own = byPart[section.part];
    return own ? departures(after, section, own) : [];
  });
  return withSolution(after, spliced(solutionOf(after), news));
}
