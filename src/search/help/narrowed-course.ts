import type { Context } from '../context.js';
import { deadEndTest, firstMovesLeftOut } from '../dead-ends.js';
import { type Course, DEAD_END } from './course.js';

/** The course, with the dead ends that the options add. */
export function narrowedCourse(context: Context, course: Course): Course {
  const { game } = context;
  const isDeadEnd = deadEndTest(context);
  const leftOut = firstMovesLeftOut(context);
  if (!isDeadEnd && leftOut.size === 0) return course;
  return {
    sideAt: (stage) => course.sideAt(stage),
    usuallyAfter: (stage) => course.usuallyAfter(stage),
    mayFinishAt: (stage) => course.mayFinishAt(stage),
    movesOf: (side, stage) => course.movesOf(side, stage),
    after(stage, shorten) {
      // With `shorten` the answer enters the table, where it would also stand for a later return to the diagram.
      const isLeftOut = game.ply === 1 && !shorten && leftOut.has(game.lastMove);
      return isLeftOut || isDeadEnd?.() ? DEAD_END : course.after(stage, shorten);
    },
  };
}
