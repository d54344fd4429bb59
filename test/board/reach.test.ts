import { expect, test } from 'vitest';
import { Bitboard } from '../../src/board/bitboard.js';
import { Reach } from '../../src/board/reach.js';
import { pieces } from '../../src/pieces/index.js';
import { Random } from '../../src/plugin/random.js';

const SQUARES = [...Array(64).keys()];

test.each(pieces)('the tables of the $name agree with its routes', ({ gaits }) => {
  const random = new Random(1);
  const reach = new Reach(gaits);
  for (const from of SQUARES) {
    const routes = gaits.flatMap((gait) => gait.routes(from));
    const targetsOf = (some) => SQUARES.filter((square) => some.some(({ to, victim = to }) => victim === square));
    const [found, expected] = [[reach.aims[from].squares()], [targetsOf(routes)]];
    for (const density of [0.1, 0.3, 0.6]) {
      const full = new Set(SQUARES.filter((square) => square !== from && random.chance(density)));
      const men = Bitboard.of(full);
      const open = targetsOf(
        routes.filter(
          ({ empty = [], hurdles = [] }) => !empty.some((s) => full.has(s)) && hurdles.every((s) => full.has(s)),
        ),
      );
      found.push(
        reach.scan(from, men).squares(),
        SQUARES.filter((to) => reach.openRoute(from, to, men)),
      );
      expected.push(open, open);
    }
    expect(found.join('|')).toBe(expected.join('|'));
  }
});
