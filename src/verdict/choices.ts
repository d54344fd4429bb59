import { endsCompelled, type LineShape } from '../notation/line-shape.js';
import { promotionOf } from '../notation/write-move.js';
import type { Move } from '../problem/move.js';
import { type Branch, linesOf } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';

/** A move of help or series play at which the players could have chosen otherwise. */
export interface Choice extends Branch {
  readonly next: readonly Choice[];
  /** One of the forced moves that end the line after it. */
  readonly finish?: Branch;
  /** On the last move: the promotions to rook or bishop that serve as well as this one to queen. */
  readonly alike?: readonly Move[];
}

function withPromotionsMerged(choices: readonly Choice[]): readonly Choice[] {
  const promotes = (choice: Choice, pieces: string) =>
    choice.next.length === 0 && pieces.split('').includes(promotionOf(choice.move)?.piece ?? '');
  let merged = choices;
  for (const queen of choices.filter((choice) => promotes(choice, 'Q'))) {
    const { from, to } = queen.move;
    const attributesOf = ({ move }: Choice) => String(promotionOf(move)?.attributes);
    const lesser = merged.filter(
      (choice) =>
        choice.move.from === from &&
        choice.move.to === to &&
        promotes(choice, 'RB') &&
        attributesOf(choice) === attributesOf(queen),
    );
    const choice = lesser.length > 0 ? { ...queen, alike: lesser.map(({ move }) => move) } : queen;
    merged = merged.flatMap((other) => (other === queen ? choice : lesser.includes(other) ? [] : other));
  }
  return merged;
}

/**
 * The play less what is no choice: the forced moves at the end, and of reciprocal play the second half of its
 * finish. Like the play, it is a graph.
 */
export function choicesOf(
  branches: readonly Branch[],
  shape: LineShape,
  branching: readonly number[] = [],
): readonly Choice[] {
  const reciprocal = shape.ending === 'reciprocal';
  const known = new Map<readonly Branch[], readonly Choice[]>();

  function choice(branch: Branch, depth: number): Choice {
    const [finish] = branch.next;
    if (!finish) return branch as Choice;
    if (endsCompelled(shape) && finish.next.length === 0) return { move: branch.move, next: [], finish };
    return { move: branch.move, next: choices(branch.next, depth + 1) };
  }

  function choices(list: readonly Branch[], depth: number): readonly Choice[] {
    let result = known.get(list);
    if (result) return result;
    const ownGoal = reciprocal ? list.find(({ move, goal }) => goal && move.side === shape.numbered) : undefined;
    result = list.filter((branch) => branch !== ownGoal).map((branch) => choice(branch, depth));
    if ((branching[depth] ?? 1) === 1) result = withPromotionsMerged(result);
    known.set(list, result);
    return result;
  }

  return choices(branches, 0);
}

export const isChoiceOf = ({ move, alike }: Choice, { code }: Move): boolean =>
  move.code === code || (alike?.some((other) => other.code === code) ?? false);

/** What tells solutions apart: whole lines in help and series play, and keys where a side resists. */
export const linesOrKeys = <Node extends Branch & { readonly next: readonly Node[] }>(
  solutions: readonly Node[],
  setting: Setting,
): Iterable<readonly Node[]> => (turnsOf(setting).isCooperative ? linesOf(solutions) : solutions.map((key) => [key]));

/** A line of choices, played to its end. */
export function finished(line: readonly Choice[]): readonly Branch[] {
  const finish = line.at(-1)?.finish;
  return finish ? [...line, finish] : line;
}
