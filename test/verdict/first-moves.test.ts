import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { linesOf } from '../../src/problem/play.js';
import { solveDivided } from '../search/divided.js';
import { search, verdictOf } from './problems.js';

const HELPMATE = 'h#2; Kb5 Rc6 Sf6; Kg4 Qg1';
const COOKED = 'h#2; Kf6 Rg5 Bf4; Kh1 Ra4';
const TWO_KEYS = '#2; Kc6 Rh1; Ka8';

describe('given first moves', () => {
  test('find the solution, and never prove it sound', () => {
    const intention = { solution: '1.Kh4 Rc5 2.Qg3 Rh5#' };
    expect(verdictOf(HELPMATE, intention).status).toBe('sound');
    for (const moves of ['1.Kh4', 'Kg4-h4 Rc6-c5', intention.solution]) {
      const verdict = verdictOf(HELPMATE, intention, { moves });
      expect(verdict).toMatchObject({ status: 'undecided', cPlus: false, complete: false });
      expect(verdict.settings[0]).toMatchObject({ solutions: 1, stopped: 'narrowed' });
    }
  });

  test('do not convict a solution that they leave out', () => {
    const { status, settings } = verdictOf(HELPMATE, { solution: '1.Kh4 Rc5 2.Qg3 Rh5#' }, { moves: '1.Kh3' });
    expect([status, settings[0].solutions]).toEqual(['undecided', 0]);
    expect(verdictOf(COOKED, { solution: '1.Ra2 Be3 2.Rh2 Rg1#' }, { moves: '1.Ra2 Be3' }).status).toBe('undecided');
  });

  test('can show a cook, and only a true one', () => {
    const verdictAfter = (moves: string) => verdictOf(TWO_KEYS, { solution: '1.Kb6!' }, { moves }).summary;
    expect(verdictAfter('1.Kc7')).toBe('cooked');
    expect(verdictAfter('1.Kb6')).toMatch(/narrowed/);
    expect(verdictOf('#2; Kc6 Rh1; Kb8', {}, { moves: '1.Kb6 Ka8' }).settings[0].solutions).toBe(0);
  });

  test('are sought in the twin that can play them', () => {
    const { settings } = verdictOf(`${COOKED}; twin move a4 b4`, {}, { moves: '1.Rb4-b2' });
    expect(settings.map(({ solutions }) => solutions > 0)).toEqual([false, true]);
  });

  test.each([
    ['1.Kh8', /cannot be played: "Kh8"/],
    ['1.Kh4 Rc5 1.Kh3 Rc5', /one line/],
    ['soon', /cannot be played/],
    ['', /cannot be played/],
  ])('%j is refused', (moves, message) => expect(() => verdictOf(HELPMATE, {}, { moves })).toThrow(message));

  test.each(['h#3', 'h=2.5', 'ser-h#4', 'ser-#4'])('keep just the lines of %s that begin so', (stipulation) => {
    const random = new Random(7);
    const codesIn = ({ solutions }) => Array.from(linesOf(solutions), (line) => line.map(({ move }) => move.code));
    for (let compared = 0; compared < 3; ) {
      const { setting } = randomPosition(random, { catalogue, stipulation, men: [2, 3], huddle: 3 });
      const play = search(setting, { enough: 3000 });
      const lines = play.stopped ? [] : codesIn(play);
      if (!(lines[0]?.length >= 4)) continue;
      const firstMoves = random.pick(lines).slice(0, 1 + compared++);
      const narrowed = { ...setting, options: { firstMoves } };
      const expected = lines.filter((line) => firstMoves.every((code, ply) => line[ply] === code));
      expect(codesIn(search(narrowed, { partials: 10_000 }))).toEqual(expected);
      expect(codesIn(solveDivided(narrowed, {}, random).play)).toEqual(expected);
    }
  });
});
