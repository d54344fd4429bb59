import type { Changes } from './promises.js';
import type { Rule } from './rule.js';

function changesOf({
  changes,
  promises = {},
  upheaval,
  exceptions,
  rebirthSquare,
  effects,
  moveKind,
}: Rule): Changes | undefined {
  if (changes || moveKind) return changes;
  if (exceptions && upheaval?.victimReturns !== 'later') return undefined;
  if (promises.plainQuietMoves && promises.plainCaptures && !exceptions) return { others: rebirthSquare ? 1 : 0 };
  if (!effects) return { moverChanges: true };
  if (!promises.plainQuietMoves || !upheaval) return undefined;
  return { moverChanges: true, moverDeserts: upheaval.capturerDeserts, others: upheaval.victimReturns ? 1 : 0 };
}

/** So it is with plain moves, and where a rule only changes the walks. */
function takesOnlyVictim(
  { promises = {}, effects, moveKind, generate }: Rule,
  { moverChanges, moverDeserts, recolours, others }: Changes,
): boolean {
  if (recolours) return false;
  if (promises.plainQuietMoves && promises.plainCaptures) return true;
  return (!moverChanges && !moverDeserts && !others) || !(effects ?? moveKind ?? generate);
}

/** The most that a move does to the board under all the rules. Undefined if one of them does not tell. */
export function changesUnder(rules: readonly Rule[]): Changes | undefined {
  const all = rules.map(changesOf);
  if (!all.every((changes) => changes !== undefined)) return undefined;
  const steps = all.flatMap(({ allowsStep }) => allowsStep ?? []);
  const recolours = all.some((changes) => changes.recolours);
  const moverDeserts = recolours || all.some((changes) => changes.moverDeserts);
  return {
    ...(steps.length > 0 && { allowsStep: (from, to) => steps.every((allows) => allows(from, to)) }),
    takesOnlyVictim: rules.every((rule, index) => all[index].takesOnlyVictim ?? takesOnlyVictim(rule, all[index])),
    kingsStray: all.some((changes) => changes.kingsStray),
    moverChanges: moverDeserts || all.some((changes) => changes.moverChanges),
    moverDeserts,
    recolours,
    others: all.reduce((sum, { others = 0 }) => sum + others, 0),
  };
}
