import { fileOf, makeSquare, rankOf } from '../../board/square.js';
import { groupBy } from '../../problem/group-by.js';
import type { Ply } from '../play-tree.js';
import type { Theme } from '../theme.js';
import { defenceSetsOf, helpMovesOf, withAnswer } from '../variations.js';

const isDiagonalStep = ({ move: { man, from, to } }: Ply): boolean =>
  man.piece === 'K' && Math.abs((fileOf(to) - fileOf(from)) * (rankOf(to) - rankOf(from))) === 1;

export const starFlights: Theme = {
  name: 'star flights',
  aliases: ['star', 'king star', 'king star flight', 'Sternflucht', 'étoile du roi', 'звёздочка короля'],
  definition:
    'A king goes from one square to each of its four diagonal neighbours: as defences in one position, or in the lines of help play.',
  needs: [],
  *find(trees) {
    const seen = new Set<string>();
    for (const moves of [...trees.flatMap(defenceSetsOf), helpMovesOf(trees)]) {
      for (const [name, steps] of groupBy(moves.filter(isDiagonalStep), ({ move }) => `${move.side} ${move.from}`)) {
        const star = [...groupBy(steps, ({ move }) => move.to).values()].map(([first]) => first);
        if (star.length < 4 || seen.has(name)) continue;
        seen.add(name);
        const [{ tree, move }] = star;
        const squares = star.map((step) => step.move.to);
        const text = `of ${tree.nameOf(move.man)} from ${makeSquare(move.from)}`;
        yield { text, lines: star.map((step) => [withAnswer(step), squares]) };
      }
    }
  },
};
