import { pieceOf } from '../../board/man.js';
import { fileOf, isLight, makeSquare, rankOf, type Square } from '../../board/square.js';
import { groupBy } from '../../problem/group-by.js';
import { kingsField, mateOrStalemateAsGoal } from '../needs.js';
import type { PlayTree } from '../play-tree.js';
import { directionOf } from '../probes.js';
import type { Instance, Theme } from '../theme.js';
import { type Finale, finalesOf } from './finale.js';

type Vector = readonly [files: number, ranks: number];

/** A square as the king sees it, and who holds it from which direction. A blocked one has no holder. */
type Hold = readonly [place: Vector, piece: string, direction: Vector];

function holdsOf({ game, king, checkers, field }: Finale): Hold[] {
  const placeOf = (square: Square): Vector => [fileOf(square) - fileOf(king), rankOf(square) - rankOf(king)];
  const held = (square: Square, guards: readonly Square[]) =>
    guards.map((guard): Hold => {
      const { symbol } = game.army.pieces[pieceOf(game.position.cells[guard])];
      return [placeOf(square), symbol, directionOf(guard, square)];
    });
  return [
    ...held(king, checkers),
    ...field.flatMap(({ square, isBlocked, guards }): Hold[] =>
      isBlocked ? [[placeOf(square), '', [0, 0]]] : held(square, guards),
    ),
  ];
}

/** The board's eight symmetries, as three bits. */
const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

function turned([files, ranks]: Vector, symmetry: number): number {
  const [across, up] = [symmetry & 1 ? -files : files, symmetry & 2 ? -ranks : ranks];
  return symmetry & 4 ? 16 * across + up : 16 * up + across;
}

const patternOf = (holds: readonly Hold[], symmetry: number): string =>
  holds
    .map(([place, piece, direction]) => piece + (256 * turned(place, symmetry) + turned(direction, symmetry)))
    .sort()
    .join();

/** The groups of final positions that echo each other. */
function echoesIn(trees: readonly PlayTree[]): Finale[][] {
  const all = trees.flatMap(finalesOf).map((finale) => ({ finale, holds: holdsOf(finale) }));
  const different = groupBy(all, ({ finale, holds }) => `${finale.king} ${patternOf(holds, 0)}`);
  const firsts = [...different.values()].map(([first]) => first);
  // Most positions differ even in who holds how many squares, which is quicker to see.
  const alike = groupBy(firsts, ({ holds }) =>
    holds
      .map(([, piece]) => piece)
      .sort()
      .join(),
  );
  const patterns = groupBy(
    [...alike.values()].filter(({ length }) => length > 1).flat(),
    ({ holds }) => SYMMETRIES.map((one) => patternOf(holds, one)).sort()[0],
  );
  return [...patterns.values()].filter(({ length }) => length > 1).map((echo) => echo.map(({ finale }) => finale));
}

const instanceOf = (finales: readonly Finale[]): Instance => ({
  text: `the king on ${[...new Set(finales.map(({ king }) => makeSquare(king)))].join(', ')}`,
  lines: finales.map(({ ply, actors }) => [ply, actors]),
});

export const echo: Theme = {
  name: 'echo',
  aliases: ['echo mate', 'echo stalemate', 'Echomatt', 'Echopatt', 'эхо', 'эхо-маты'],
  definition:
    'One mate or stalemate is another one shifted, reflected or turned. Around the king the same squares are blocked, and the others are held by the same kinds of men from the same directions.',
  needs: [mateOrStalemateAsGoal, kingsField],
  find: (trees) => echoesIn(trees).map(instanceOf),
};

export const chameleonEcho: Theme = {
  name: 'chameleon echo',
  aliases: ['chameleon echo mate', 'Chamäleonecho', 'Farbwechselecho', 'écho caméléon', 'хамелеонное эхо'],
  definition: 'An echo in which the king stands on squares of different colours.',
  needs: echo.needs,
  find: (trees) =>
    echoesIn(trees)
      .filter((finales) => new Set(finales.map(({ king }) => isLight(king))).size > 1)
      .map(instanceOf),
};
