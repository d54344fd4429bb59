import { makeSquare, NO_SQUARE } from '../../board/square.js';
import { captureOf } from '../../notation/write-move.js';
import { lineTo } from '../play-tree.js';
import { inEachMove, type Theme } from '../theme.js';

export const sacrifice: Theme = {
  name: 'sacrifice',
  aliases: ['active sacrifice', 'Opfer', 'жертва'],
  definition:
    "A man moves to a square, and the other side captures him there. It is none if he has gone there by capturing his like, or is a pawn that has captured. In battle play only the attacker's men count.",
  needs: [],
  find: inEachMove((last) => {
    const capture = last.victim === NO_SQUARE ? undefined : captureOf(last.move);
    const offer = capture && lineTo(last).findLast(({ mover }) => mover === last.victim);
    if (!offer || offer.side === last.side || offer.arrival !== capture.square || last.tree.isDefence(offer))
      return undefined;
    const gain = captureOf(offer.move)?.man;
    if (gain && (gain.piece === capture.man.piece || last.tree.pieceOf(capture.man)?.pawn)) return undefined;
    return [`${last.tree.nameOf(capture.man)} is given up on ${makeSquare(capture.square)}`, [capture.square]];
  }),
};
