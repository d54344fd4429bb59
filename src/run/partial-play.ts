import { type Branch, countLines, type Play, type StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';

/** A search of a second can find more lines than an hour prints. One that was cut short keeps so many. */
const LINES_KEPT = { cancelled: 1000, otherwise: 20_000 };

/** The play of a search that was stopped before it found anything. */
export const noPlay = (stopped: StopReason): Play => ({ solutions: [], tries: [], setPlay: [], stopped, reached: 0 });

export const solutionsIn = (setting: Setting, { solutions }: Play): number =>
  turnsOf(setting).isCooperative ? countLines(solutions) : solutions.length;

/** It looks at no more of the graph than it keeps. */
function firstLines(branches: readonly Branch[], most: number): readonly Branch[] {
  const counts = new Map<readonly Branch[], number>();
  let room = most;
  const cut = (list: readonly Branch[]): readonly Branch[] => {
    const before = room;
    const count = list.length === 0 ? 1 : (counts.get(list) ?? Number.POSITIVE_INFINITY);
    if (count <= room) {
      room -= count;
      return list;
    }
    const kept: Branch[] = [];
    for (const branch of list) {
      if (room === 0) break;
      const next = cut(branch.next);
      kept.push(next === branch.next ? branch : { ...branch, next });
    }
    if (room === 0) return kept;
    counts.set(list, before - room);
    return list;
  };
  return cut(branches);
}

/** A play that was cut short, with no more lines than can be shown at once. */
export function shortened(setting: Setting, play: Play): Play {
  if (!turnsOf(setting).isCooperative) return play;
  const most = play.stopped === 'cancelled' ? LINES_KEPT.cancelled : LINES_KEPT.otherwise;
  return { ...play, solutions: firstLines(play.solutions, most), setPlay: firstLines(play.setPlay, most) };
}
