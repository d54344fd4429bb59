import { makeSquare } from '../../board/square.js';
import { finalesOf } from '../final/finale.js';
import { kingsField, mateOrStalemateAsGoal } from '../needs.js';
import { lineTo } from '../play-tree.js';
import { distinct, type Instance, type Theme } from '../theme.js';

export const selfBlock: Theme = {
  name: 'self-block',
  aliases: ['Selbstblock', 'Blockung', 'auto-blocage', 'блокирование'],
  definition:
    'A side moves a man to a square that its king could otherwise flee to in the final position, and leaves him there.',
  needs: [mateOrStalemateAsGoal, kingsField],
  find: distinct(function* (tree): Generator<Instance> {
    for (const { ply: last, side, king, field } of finalesOf(tree)) {
      for (const { square, isBlocked, guards } of field) {
        if (!isBlocked || guards.length > 0) continue;
        const block = lineTo(last).findLast(({ mover }) => mover === last.origins[square]);
        if (block?.side !== side || block.arrival !== square) continue;
        const man = tree.manAfter(last, square);
        yield { text: `${tree.nameOf(man)} blocks ${makeSquare(square)}`, lines: [[last, [square, king]]] };
      }
    }
  }),
};
