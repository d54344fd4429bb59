import { expect } from 'vitest';
import { makeLongMove } from '../../../src/notation/write-move.js';
import { linesOf } from '../../../src/problem/play.js';
import { searchSetting } from '../../../src/search/search.js';
import { PositionTable } from '../../../src/search/table.js';
import { settingOf } from '../support.js';
import { catalogue } from '../unusual-rules.js';

export const options = { catalogue, table: new PositionTable(1 << 20) };

export const settingWith = (text: string) => settingOf(`pieces ${text}`, catalogue);

export function linesIn(text: string, more = {}): string[] {
  const { solutions } = searchSetting(settingWith(text), { ...options, ...more });
  return [...linesOf(solutions)].map((line) => line.map(({ move }) => makeLongMove(move)).join(' ')).sort();
}

/**
 * The line is a solution, and the pruned search finds just what the plain one does. Targets take over from the net
 * bound once they are enumerated, so it searches both with and without enumerating them at once.
 */
export function keepsLine(_exception: string, text: string, line: string): void {
  const pruned = linesIn(text);
  expect(pruned).toContain(line);
  expect(pruned).toEqual(linesIn(text, { plain: true }));
  expect(linesIn(text, { partials: 1e6 })).toEqual(pruned);
}
