import { opponentOf } from '../../board/man.js';
import { makeSquare, NO_SQUARE } from '../../board/square.js';
import { groupBy } from '../../problem/group-by.js';
import type { Ply } from '../play-tree.js';
import type { Theme } from '../theme.js';
import { defenceSetsOf, helpMovesOf } from '../variations.js';
import { areUnlike, cutsBy } from './interference.js';

/** What one move allows by closing the line of the man who makes the other. */
const exploitOf = (one: Ply, other: Ply): Ply | undefined =>
  cutsBy(one, opponentOf(one.side), ({ origins }) => origins[one.arrival] === one.mover).find(
    ({ man }) => man === other.mover,
  )?.exploit;

export const grimshaw: Theme = {
  name: 'Grimshaw',
  aliases: ['Grimshaw interference', 'Гримшоу', 'перекрытие Гримшоу'],
  definition:
    "Two men of one side move on lines of different kinds, which cross. Each in turn goes to the crossing, and so allows a move that the other would have spoilt: by parrying its check or its threat of mate, by capturing its man or the one who carries out its threat, or by a pin. A pawn's double step is a line.",
  needs: [],
  *find(trees) {
    const seen = new Set<string>();
    for (const moves of [...trees.flatMap(defenceSetsOf), helpMovesOf(trees)]) {
      const quiet = moves.filter(
        ({ victim, arrival, move }) => victim === NO_SQUARE && arrival !== NO_SQUARE && move.man.piece !== 'K',
      );
      for (const [crossing, arrivals] of groupBy(quiet, ({ arrival }) => arrival)) {
        const men = [...groupBy(arrivals, ({ move }) => move.code).values()].map(([first]) => first);
        for (const [index, one] of men.entries()) {
          for (const other of men.slice(index + 1)) {
            const squares = [crossing, one.move.from, other.move.from];
            const name = squares.toSorted().join();
            if (one.side !== other.side || seen.has(name) || !areUnlike(one.move.from, other.move.from, crossing))
              continue;
            const first = exploitOf(one, other);
            const second = first && exploitOf(other, one);
            if (!second) continue;
            seen.add(name);
            yield { text: `on ${makeSquare(crossing)}`, lines: [first, second].map((exploit) => [exploit, squares]) };
          }
        }
      }
    }
  },
};
