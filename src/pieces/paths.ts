import { fileOf, NO_SQUARE, rankOf, type Square, shifted } from '../board/square.js';

/** Files to the right and ranks forward. */
export type Vector = readonly [number, number];

/** The paths that lead from a square, each with its squares in order. */
export type Paths = (from: Square) => readonly (readonly Square[])[];

/** A vector with all its reflections and turns. */
export function allWays(x: number, y: number): Vector[] {
  if (x === 0 || y === 0) return quarterTurns(x + y, 0);
  return Math.abs(x) === Math.abs(y) ? quarterTurns(x, y) : [...quarterTurns(x, y), ...quarterTurns(y, x)];
}

/** A negative zero would make V8 hold every square that follows from it as a fraction. */
const quarterTurns = (x: number, y: number): Vector[] => [
  [x, y],
  [0 - y, x],
  [0 - x, 0 - y],
  [y, 0 - x],
];

export const vectorTo = (from: Square, to: Square): Vector => [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];

export function isQueenLine(from: Square, to: Square): boolean {
  const [x, y] = vectorTo(from, to);
  return x * y === 0 || Math.abs(x) === Math.abs(y);
}

/** The eight directions of some steps, in order round the compass. */
export function compass(...ways: Vector[]): Vector[] {
  return ways.sort((a, b) => Math.atan2(a[1], a[0]) - Math.atan2(b[1], b[0]));
}

/** The squares along a step, as far as the edge, or the first few. */
export function rayFrom(from: Square, step: Vector, limit = 7): Square[] {
  const room = Math.min(limit, stepsWithin(fileOf(from), step[0]), stepsWithin(rankOf(from), step[1]));
  const stride = step[0] + 8 * step[1];
  const ray: Square[] = [];
  for (let count = 1; count <= room; count++) ray.push(from + count * stride);
  return ray;
}

const stepsWithin = (place: number, step: number): number => (step === 0 ? 7 : (step > 0 ? 7 - place : -place) / step);

/** Follows the steps that `next` names until it names none, the board ends or the path meets itself. */
function pathFrom(from: Square, next: (count: number, at: Square) => Vector | undefined): Square[] {
  const path = [from];
  for (let step = next(0, from); step; step = next(path.length - 1, path[path.length - 1])) {
    const to = shifted(path[path.length - 1], ...step);
    if (to === NO_SQUARE || to === from) break;
    path.push(to);
  }
  return path.slice(1);
}

/** Paths that take two steps by turns: every pair of an `a` step and a `b` step that adds up to a `sum` step. */
export function alternating(a: Vector, b: Vector, [x, y]: Vector): Paths {
  const fits = (p: Vector, q: Vector) => allWays(x, y).some(([i, j]) => p[0] + q[0] === i && p[1] + q[1] === j);
  let pairs: Vector[][] | undefined;
  return (from) => {
    pairs ??= allWays(...a).flatMap((p) => allWays(...b).flatMap((q) => (fits(p, q) ? [[p, q]] : [])));
    return pairs.map((pair) => pathFrom(from, (count) => pair[count % 2]));
  };
}

/** Knight steps round a circle, either way. */
export const circles: Paths = (from) => {
  const steps = compass(...allWays(1, 2));
  return [1, 7].flatMap((turn) =>
    steps.map((_, first) => pathFrom(from, (count) => steps[(first + turn * count) % 8])),
  );
};

/** A knight's step, and then steps of two squares the way of its longer leg. */
export const knightThenStraight: Paths = (from) =>
  allWays(1, 2).map(([x, y]) => pathFrom(from, (count) => (count === 0 ? [x, y] : [x - (x % 2), y - (y % 2)])));

const leaves = (place: number, step: number) => place + step < 0 || place + step > 7;

/** Diagonals that are reflected once by the rim, between two edge squares. A corner ends them. */
export const offTheRim: Paths = (from) =>
  allWays(1, 1).map(([x, y]) => {
    let turned = false;
    return pathFrom(from, (_, at) => {
      const [byFile, byRank] = [leaves(fileOf(at), x), leaves(rankOf(at), y)];
      if (turned || byFile === byRank) return [x, y];
      turned = true;
      [x, y] = byFile ? [-x, y] : [x, -y];
      return byFile ? [0, y] : [x, 0];
    });
  });

/** Diagonals that are reflected at the edge squares, up to so many times. A corner ends them. */
export function reflected(times: number): Paths {
  return (from) =>
    allWays(1, 1).map(([x, y]) => {
      let left = times;
      return pathFrom(from, (count, at) => {
        const [byFile, byRank] = [leaves(fileOf(at), x), leaves(rankOf(at), y)];
        if (count === 0 || byFile === byRank) return [x, y];
        [x, y] = byFile ? [-x, y] : [x, -y];
        return left-- > 0 ? [x, y] : undefined;
      });
    });
}
