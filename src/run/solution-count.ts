import { lineShapeOf } from '../notation/line-shape.js';
import { type Branch, countExactly } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { choicesOf } from '../verdict/choices.js';

/** How many solutions some lines of help or series play are, as a verdict counts them. */
export const countSolutions = (setting: Setting, branches: readonly Branch[]): bigint =>
  countExactly(choicesOf(branches, lineShapeOf(setting)));
