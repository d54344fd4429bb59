import { makeSquare, rankOf } from '../../board/square.js';
import { groupBy } from '../../problem/group-by.js';
import type { Side } from '../../problem/man.js';
import type { PlayTree, Ply } from '../play-tree.js';
import type { Theme } from '../theme.js';
import { areMetApart, defenceSetsOf, helpMovesOf, withAnswer } from '../variations.js';

const SECOND_RANKS = { white: 1, black: 6 };

/** The attacker's moves in the variations of the solutions, in each other phase, and as tries and keys. */
function attackSetsOf(tree: PlayTree): Ply[][] {
  const answers = tree.phases.map(({ defences }) =>
    defences.flatMap(({ next }) => next).filter(({ isDual }) => !isDual),
  );
  const later = tree.content.filter((ply) => ply.previous && !tree.isDefence(ply));
  return tree.turns.isCooperative ? [] : [later, ...answers, tree.phases.flatMap(({ key }) => key ?? [])];
}

const fourMovesOf = (side: Side): Theme['find'] =>
  function* (trees) {
    const isFromHome = ({ move, tree }: Ply) =>
      move.side === side && rankOf(move.from) === SECOND_RANKS[side] && tree.pieceOf(move.man)?.pawn;
    const seen = new Set<number>();
    for (const moves of [...trees.flatMap(defenceSetsOf), ...trees.flatMap(attackSetsOf), helpMovesOf(trees)]) {
      for (const [home, steps] of groupBy(moves.filter(isFromHome), ({ move }) => move.from)) {
        const four = [...groupBy(steps, ({ move }) => move.to).values()].map(([first]) => first);
        if (four.length < 4 || seen.has(home) || (four[0].tree.isDefence(four[0]) && !areMetApart(four))) continue;
        seen.add(home);
        const squares = [home, ...four.map(({ move }) => move.to)];
        yield { text: `of the pawn ${makeSquare(home)}`, lines: four.map((step) => [withAnswer(step), squares]) };
      }
    }
  };

export const albino: Theme = {
  name: 'Albino',
  aliases: ['альбино'],
  definition:
    'A white pawn on its second rank makes four different moves: in variations, as tries and key, or in the lines of help play. If they are defences, each has an answer of its own.',
  needs: [],
  find: fourMovesOf('white'),
};

export const pickaninny: Theme = {
  name: 'Pickaninny',
  aliases: ['black Albino', 'пикенинни'],
  definition: 'The same as an Albino, by a black pawn.',
  needs: [],
  find: fourMovesOf('black'),
};
