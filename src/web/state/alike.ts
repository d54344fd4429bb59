import { signOf } from '../../notation/write-line.js';
import { makeLongMove } from '../../notation/write-move.js';
import type { Branch } from '../../problem/play.js';

/** A move, with the others that lead to the same play: `1...Sa3/Sb4 2.Qc1#`. */
export interface Alike extends Branch {
  readonly others?: readonly Branch[];
}

export type Grouping = (branches: readonly Branch[]) => readonly Alike[];

export const eachAlone: Grouping = (branches) => branches;

/** Transposed lines share their lists, so each list is numbered once. */
export function bySequel(): Grouping {
  const known = new WeakMap<readonly Branch[], number>();
  const numbers = new Map<string, number>();
  const numberOf = (branches: readonly Branch[] = []): number => {
    if (!known.has(branches)) {
      const text = branches.map((one) => makeLongMove(one.move) + signOf(one) + sequelOf(one)).join();
      numbers.set(text, numbers.get(text) ?? numbers.size);
      known.set(branches, numbers.get(text) as number);
    }
    return known.get(branches) as number;
  };
  const sequelOf = ({ threats, next, refutations, zugzwang }: Branch): string =>
    `(${[threats, next, refutations].map(numberOf)}${zugzwang ? '-' : ''})`;
  return (branches) => {
    const groups = new Map<string, Branch[]>();
    for (const branch of branches) groups.set(sequelOf(branch), [...(groups.get(sequelOf(branch)) ?? []), branch]);
    return Array.from(groups.values(), ([first, ...others]) => ({ ...first, others }));
  };
}
