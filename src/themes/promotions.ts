import { SIDES } from '../board/man.js';
import type { Effect } from '../problem/move.js';
import type { Ply } from './play-tree.js';

export type Promotion = Extract<Effect, { type: 'change' }>;

/** The promotions of a move, on arrival or on rebirth. A pawn that a rule changes in mid-board has not promoted. */
export function promotionsOf({ move, tree }: Ply): Promotion[] {
  const { army } = tree;
  return move.effects.filter(
    (effect): effect is Promotion =>
      effect.type === 'change' &&
      tree.pieceOf(effect.man)?.pawn !== undefined &&
      effect.becomes.piece !== effect.man.piece &&
      SIDES.some((side) => army.walkAs(army.indexOf(effect.man.piece), side).promotionSquares.has(effect.square)),
  );
}
