import type { Gait, Route } from '../board/route.js';
import type { Piece } from '../rules/piece.js';
import { anyRoutes, piece, untangled } from './gaits.js';
import { bishopHop, grasshopper, hamster, rookHop } from './hoppers.js';
import { allWays, rayFrom, type Vector } from './paths.js';

/** Approaches a hurdle by steps of (x, 1), and leaves it by one of the steps that `turns` gives for that direction. */
function bending(x: number, turns: (way: Vector) => readonly Vector[]): Gait {
  return anyRoutes((from) =>
    allWays(x, 1).flatMap((way) => {
      const steps = turns(way);
      return rayFrom(from, way).flatMap((hurdle, index, ray) =>
        steps
          .flatMap((step) => rayFrom(hurdle, step, 1))
          .map((to) => ({ to, empty: ray.slice(0, index), hurdles: [hurdle] })),
      );
    }),
  );
}

/** Of some steps, the two that turn from a direction by about so many degrees. */
function turningBy(degrees: number, steps: () => Vector[]): (way: Vector) => Vector[] {
  const angle = ([x, y]: Vector, [i, j]: Vector) =>
    (Math.abs(Math.atan2(x * j - y * i, x * i + y * j)) * 180) / Math.PI;
  return (way) => steps().filter((step) => Math.abs(angle(way, step) - degrees) < 10);
}

const onQueenLines = (turns: (way: Vector) => readonly Vector[]) => [bending(0, turns), bending(1, turns)];
const kingSteps = () => [...allWays(0, 1), ...allWays(1, 1)];

const [moose, eagle, sparrow] = [45, 90, 135].map((degrees) => onQueenLines(turningBy(degrees, kingSteps)));
const scarabeus = onQueenLines(turningBy(22.5, () => allWays(1, 2)));

/** Two hops, the first of which ends on an empty square. */
function twice(...gaits: Gait[]): Gait[] {
  const hops = (from: number): Required<Omit<Route, 'victim'>>[] =>
    gaits.flatMap((gait) => gait.routes(from)).map(({ to, empty = [], hurdles = [] }) => ({ to, empty, hurdles }));
  return untangled((from) =>
    hops(from).flatMap((first) =>
      hops(first.to).map(({ to, empty, hurdles }) => ({
        to,
        empty: [...first.empty, first.to, ...empty],
        hurdles: [...first.hurdles, ...hurdles],
      })),
    ),
  );
}

export const bentHoppers: readonly Piece[] = [
  piece('M', 'moose', 'A grasshopper that turns by 45 degrees over the hurdle.', moose),
  piece('EA', 'eagle', 'A grasshopper that turns by 90 degrees over the hurdle.', eagle),
  piece('SW', 'sparrow', 'A grasshopper that turns by 135 degrees over the hurdle.', sparrow),
  piece(
    'SC',
    'scarabeus',
    'A grasshopper that leaves the hurdle by one of the two knight steps nearest to its line.',
    scarabeus,
  ),
  piece('RM', 'rook moose', 'A moose that sets out along a rank or file.', moose[0]),
  piece('RE', 'rook eagle', 'An eagle that sets out along a rank or file.', eagle[0]),
  piece('RW', 'rook sparrow', 'A sparrow that sets out along a rank or file.', sparrow[0]),
  piece('BM', 'bishop moose', 'A moose that sets out along a diagonal.', moose[1]),
  piece('BE', 'bishop eagle', 'An eagle that sets out along a diagonal.', eagle[1]),
  piece('BW', 'bishop sparrow', 'A sparrow that sets out along a diagonal.', sparrow[1]),
  piece(
    'MG',
    'marguerite',
    'Grasshopper, moose, eagle, sparrow and hamster.',
    grasshopper,
    moose,
    eagle,
    sparrow,
    hamster,
  ),
  piece('DG', 'double grasshopper', 'Two grasshopper hops, the first to an empty square.', twice(...grasshopper)),
  piece('DK', 'double rookhopper', 'Two rookhopper hops, the first to an empty square.', twice(rookHop)),
  piece('DB', 'double bishophopper', 'Two bishophopper hops, the first to an empty square.', twice(bishopHop)),
];
