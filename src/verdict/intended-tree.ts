import type { LineMove } from '../notation/write-line.js';
import { countExactly } from '../problem/play.js';
import { type Choice, isChoiceOf } from './choices.js';

/** The lines of help or series play that count as intended, with those that share moves joined. */
export class IntendedTree {
  /** By move code. */
  readonly next = new Map<number, IntendedTree>();

  /**
   * Adds a line unless it branches where `limit` leaves no room, and says whether it did.
   * The found play tells which promotions count as one.
   */
  add(line: readonly LineMove[], found: readonly Choice[], limit: (depth: number) => number): boolean {
    let tree: IntendedTree = this;
    let choices = found;
    for (const [depth, { move }] of line.entries()) {
      const choice = choices.find((other) => isChoiceOf(other, move));
      const { code } = choice?.move ?? move;
      const next = tree.next.get(code) ?? new IntendedTree();
      if (!tree.next.has(code) && tree.next.size >= limit(depth)) return false;
      tree.next.set(code, next);
      [tree, choices] = [next, choice?.next ?? []];
    }
    return true;
  }

  /** Where the author leaves room, takes found moves as his: first those with the fewest duals, and no cook of his. */
  fill(found: readonly Choice[], wanted: (depth: number) => number, cooks?: IntendedTree, depth = 0): void {
    const room = wanted(depth) - this.next.size;
    const free = room > 0 ? found.filter(({ move }) => !this.next.has(move.code) && !cooks?.next.has(move.code)) : [];
    if (free.length > room) free.sort((a, b) => Number(countChoicesAfter(a) - countChoicesAfter(b)));
    for (const { move } of free.slice(0, room)) this.next.set(move.code, new IntendedTree());
    for (const { move, next } of found)
      this.next.get(move.code)?.fill(next, wanted, cooks?.next.get(move.code), depth + 1);
  }

  /** Whether some move after the first has a rival. */
  get branches(): boolean {
    return [...this.next.values()].some((tree) => tree.next.size > 1 || tree.branches);
  }

  /** Whether it holds every line that begins with these choices. A line that is left unfinished holds all its ends. */
  holds([choice, ...rest]: readonly Choice[]): boolean {
    const tree = this.next.get(choice.move.code);
    if (!tree || tree.next.size === 0) return tree !== undefined;
    return rest.length > 0 ? tree.holds(rest) : choice.next.every((next) => tree.holds([next]));
  }
}

const counts = new WeakMap<readonly Choice[], bigint>();

export const countChoices = (choices: readonly Choice[]): bigint => countExactly(choices, counts);
export const countChoicesAfter = (choice: Choice): bigint => countChoices(choice.next) || 1n;

/** The index of the first move of a line that the found play lacks, or -1. */
export function firstMissing(line: readonly LineMove[], found: readonly Choice[]): number {
  let choices = found;
  return line.findIndex(({ move }) => {
    const same = choices.filter((choice) => isChoiceOf(choice, move));
    choices = same.flatMap(({ next }) => next);
    return same.length === 0;
  });
}
