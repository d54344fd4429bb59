import { makeSquare } from '../../board/square.js';
import { captureOf } from '../../notation/write-move.js';
import { lineTo } from '../play-tree.js';
import { promotionsOf } from '../promotions.js';
import { inEachMove, type Theme } from '../theme.js';

export const phoenix: Theme = {
  name: 'Phoenix',
  aliases: ['Phönix', 'Phénix', 'феникс'],
  definition:
    "An officer is captured, and later a pawn of its colour promotes to its kind. In battle play only the attacker's promotions count.",
  needs: [],
  find: inEachMove((last) => {
    if (!last.previous || last.tree.isDefence(last)) return undefined;
    for (const { becomes, square } of promotionsOf(last)) {
      const lost = lineTo(last.previous)
        .map(({ move }) => captureOf(move))
        .find((capture) => capture?.man.piece === becomes.piece && capture.man.colour === becomes.colour);
      if (!lost) continue;
      const text = `${last.tree.nameOf(becomes)} is taken on ${makeSquare(lost.square)} and made anew on ${makeSquare(square)}`;
      return [text, [lost.square, square]];
    }
    return undefined;
  }),
};
