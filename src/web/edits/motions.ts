import { fileOf, NO_SQUARE, rankOf, type Square, squareAt } from '../../board/square.js';
import type { Change } from '../../problem/problem.js';
import { type Motion, squareAfter } from '../../problem/twins.js';

const TURNS: readonly Motion[] = [
  ...([90, 180, 270] as const).map((degrees): Motion => ({ type: 'rotate', degrees })),
  ...(['a1<-->h1', 'a1<-->a8', 'a1<-->h8', 'a8<-->h1'] as const).map((mirror): Motion => ({ type: 'mirror', mirror })),
];

/** Each rotation and reflection takes b1 to another square. */
const PROBE = squareAt(1, 0);

export const isMotion = (change: Change): change is Motion => ['shift', 'rotate', 'mirror'].includes(change.type);

/** The rotation or reflection that takes one of b1's images to another. There is none if they are the same. */
const turnFrom = (from: Square, to: Square): Motion | undefined => TURNS.find((turn) => squareAfter(turn, from) === to);

/** What a motion is on a board that is rotated or mirrored: a shift to the left becomes one to the right. */
export function seenAfter(turn: Motion, motion: Motion): Motion {
  if (motion.type === 'shift')
    return { ...motion, from: squareAfter(turn, motion.from), to: squareAfter(turn, motion.to) };
  return turnFrom(squareAfter(turn, PROBE), squareAfter(turn, squareAfter(motion, PROBE))) as Motion;
}

/** Two changes as one or none, if they are of a kind. */
function joined(first: Change, second: Change): Change[] | undefined {
  if (first.type === 'polish' && second.type === 'polish') return [];
  if (!isMotion(first) || !isMotion(second)) return undefined;
  if (first.type !== 'shift' && second.type !== 'shift') {
    const turn = turnFrom(PROBE, squareAfter(second, squareAfter(first, PROBE)));
    return turn ? [turn] : [];
  }
  if (first.type !== 'shift' || second.type !== 'shift') return undefined;
  const [files, ranks] = [fileOf, rankOf].map((of) => of(first.to) - of(first.from) + of(second.to) - of(second.from));
  const from = squareAt(Math.max(0, -files), Math.max(0, -ranks));
  const to = squareAt(Math.max(0, files), Math.max(0, ranks));
  if (from === NO_SQUARE || to === NO_SQUARE) return undefined;
  return from === to ? [] : [{ type: 'shift', from, to }];
}

/** The changes that name no single man, each run of a kind as one. */
export function wholeBoardChanges(changes: readonly Change[]): Change[] {
  const kept: Change[] = [];
  for (const change of changes.filter((one) => isMotion(one) || one.type === 'polish' || one.type === 'substitute')) {
    const both = kept.length > 0 && joined(kept[kept.length - 1], change);
    if (both) kept.splice(-1, 1, ...both);
    else kept.push(change);
  }
  return kept;
}
