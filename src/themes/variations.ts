import type { Ply } from './play-tree.js';
import { promotionsOf } from './promotions.js';

/** The same in every phase for one man's move to one square, wherever he sets out and whether or not he captures. */
export function identityOf(ply: Ply): string {
  const promotees = ply.move.effects.length > 1 ? promotionsOf(ply).map(({ becomes }) => becomes.piece) : [];
  return `${ply.move.man.piece} ${ply.mover} ${ply.move.to} ${promotees}`;
}

/** The attacker's only answer to a defence. */
export const answerTo = ({ next }: Ply): Ply | undefined =>
  next.length === 1 && !next[0].isDual ? next[0] : undefined;

/** Each of these defences has one answer, and no two have the same. */
export function areMetApart(defences: readonly Ply[]): boolean {
  const answers = defences.flatMap((defence) => answerTo(defence) ?? []);
  return new Set(answers.map(identityOf)).size === defences.length;
}
