import type { PlayTree, Ply } from './play-tree.js';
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

/** In battle play: the defences that are met, for each position of the solutions and at the start of other phases. */
export function defenceSetsOf(tree: PlayTree): (readonly Ply[])[] {
  const later = tree.content.filter((ply) => ply.depth > 0 && !tree.isDefence(ply));
  const sets = [
    ...tree.phases.map(({ defences }) => defences),
    ...later.map(({ next }) => next.filter((ply) => tree.isDefence(ply))),
  ];
  return sets.map((defences) => defences.filter(({ next }) => next.length > 0)).filter(({ length }) => length > 1);
}

/** The moves of all the solutions of help and series play, which stand beside each other as variations do. */
export const helpMovesOf = (trees: readonly PlayTree[]): Ply[] =>
  trees.flatMap((tree) => (tree.turns.isCooperative ? tree.content : []));

/** The line of a defence goes on to its answer. */
export const withAnswer = (ply: Ply): Ply => (ply.tree.isDefence(ply) && ply.next[0]) || ply;
