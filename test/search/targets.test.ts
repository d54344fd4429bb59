import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { countLines } from '../../src/problem/play.js';
import { searchSetting } from '../../src/search/search.js';
import { Assignment, WIDTH } from '../../src/search/targets/assignment.js';
import { followPlantedSolutions } from './planted.js';
import { settingOf } from './support.js';

test('an assignment is the cheapest, and its dual values bound every cost', () => {
  const random = new Random(1);
  const assignment = new Assignment();
  const { costs, ofTask, ofMan } = assignment;
  for (let round = 0; round < 300; round++) {
    const men = random.between(1, 6);
    const tasks = random.between(0, men);
    const cells = Array.from({ length: tasks * men }, (_, cell) => [Math.floor(cell / men), cell % men]);
    for (const [task, man] of cells) costs[WIDTH * task + man] = random.between(-3, 9);
    const cheapest = (task: number, idle: number[]) =>
      task === tasks
        ? 0
        : Math.min(...idle.map((man, at) => costs[WIDTH * task + man] + cheapest(task + 1, idle.toSpliced(at, 1))));
    expect(assignment.solve(tasks, men)).toBe(cheapest(0, [...Array(men).keys()]));
    for (const [task, man] of cells) expect(ofTask[task] + ofMan[man]).toBeLessThanOrEqual(costs[WIDTH * task + man]);
  }
});

test('no pruning cuts off the known solution of a long problem', () => {
  const { lost, prunings } = followPlantedSolutions(new Random(1), 100);
  expect(lost).toEqual([]);
  expect(prunings['partial targets'].fired).toBeGreaterThan(0);
});

// The positions are made for these tests.
describe('the targets keep the play of the unpruned search', () => {
  test.each([
    ['a man who steps aside and returns', 'white Kc1 Sd4 black Ka1 Ba2 Pa3 Pb3 Pa4 stip ser-h#6'],
    ['pawns that wait for each other', 'white Kc2 Rh7 black Ka1 Pg7g6g5 stip ser-h#5'],
    ['a king who must first take a guard', 'white Kc1 Sc3 Sd4 black Kb4 Pa3 Pb5 stip ser-h#7'],
    ['men of one kind who share out their places', 'white Kc2 black Ka1 Pa3a4a5 Bb8 stip ser-h=7'],
    ['a pin in place of blocks', 'white Kb6 Rh1 black Ka8 Bg3 stip h=2.5'],
    ['a capture en passant in the diagram', 'white Kc2 Pb4 black Ka1 Pa4 stip h=2 option enpassant b2b3b4'],
    ['a place that only rebirth reaches', 'white Kb6 Rg1 black Ka8 Sg3 stip h#2.5 condition Circe'],
  ])('%s', (_, text) => {
    const setting = settingOf(`pieces ${text}`);
    const lines = (options) => countLines(searchSetting(setting, { catalogue, ...options }).solutions);
    expect(lines({ plain: true })).toBeGreaterThan(0);
    expect(lines({ partials: 1e6 })).toBe(lines({ plain: true }));
  });
});
