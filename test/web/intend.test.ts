import { describe, expect, it } from 'vitest';
import { parse } from '../../src/library.js';
import { lineShapeOf } from '../../src/notation/line-shape.js';
import { makeLine } from '../../src/notation/write-line.js';
import { intend } from '../../src/web/state/intend.js';
import { tested } from './support.js';

const CIRCE = 'pieces white Kb2 Rc6 Gc2 Bd3 black Ka7 Ra6 Pf4 neutral Pe4 condition Circe stipulation h#2';
const [FIRST, SECOND] = ['1.Ka7-a8 Bd3*e4[+nPe7] 2.Ra6-a7 Rc6-c8#', '1.Ka7-b8 Bd3*a6[+bRa8] 2.Ra8-a7 Rc6-c8#'];
const TWO_KEYS = 'pieces white Kb6 Rg1h2 black Ka8 stipulation #1';

const textOf = ({ setting, line }) => makeLine(lineShapeOf(setting), line);
const problemOf = (text, intention = {}) => ({ ...parse(text)[0], intention });

function page(problem) {
  const { verdict, searches, rows } = tested(problem);
  return {
    problem,
    verdict,
    rows,
    tagged: rows.filter(({ tag }) => tag).map((row) => `${row.tag} ${textOf(row)}`),
    star(text, letter?) {
      const row = rows.find((one) => one.offer && one.setting.letter === letter && textOf(one).startsWith(text));
      return page(intend(problem, searches, row));
    },
  };
}

describe('the star beside a line', () => {
  it('takes it as intended, so that the others are cooks until they are taken too', () => {
    const one = page(problemOf(CIRCE)).star(SECOND);
    expect(one.tagged).toEqual([`intended ${SECOND}`, `cook ${FIRST}`]);
    const both = one.star(FIRST);
    expect(both.verdict.status).toBe('sound');
    expect(both.star(SECOND).tagged).toEqual([`intended ${FIRST}`, `cook ${SECOND}`]);
  });

  it('respects a declared number', () => {
    const { tagged } = page(problemOf(CIRCE, { count: '1', solution: FIRST })).star(SECOND);
    expect(tagged).toEqual([`intended ${SECOND}`, `cook ${FIRST}`]);
  });

  it('replaces a written line that fails', () => {
    expect(page(problemOf(CIRCE, { solution: '1.Kb8 Be2 2.Ra7 Rc8#' })).star(FIRST).problem.intention.solution).toBe(
      FIRST,
    );
  });

  it("keeps the author's own words when a line only joins them", () => {
    const solution = '1.Ka8 Bxe4 {a battery} 2.Ra7 Rc8#';
    const { problem, verdict } = page(problemOf(CIRCE, { solution })).star(SECOND);
    expect([problem.intention.solution, verdict.status]).toEqual([`${solution}\n${SECOND}`, 'sound']);
  });

  it('leaves the text of other twins alone', () => {
    const twinned = `${CIRCE} twin move b2 b3 twin move b2 b1`;
    const given = problemOf(twinned, { solution: 'a) 1.Ka8 Bxe4 2.Ra7 Rc8# {mine}\nc) 1.Kd4 {fails}' });
    const { problem, verdict } = page(given).star(FIRST, 'b');
    expect(problem.intention.solution).toBe(`${given.intention.solution}\nb) ${FIRST}`);
    expect(verdict.settings.map(({ replay }) => replay)).toEqual(['holds', 'holds', 'fails']);
  });

  it('exchanges the key in direct play', () => {
    const { tagged } = page(problemOf(TWO_KEYS, { solution: '1.Rg8#' })).star('1.Rh2-h8');
    expect(tagged).toEqual(['intended 1.Rh2-h8#', 'cook 1.Rg1-g8#']);
  });
});

describe('the star beside a key', () => {
  const MORPHY = 'pieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 stipulation #2';
  const starred = (text, solution, move) => page(problemOf(text, { solution })).star(move).problem.intention.solution;
  const REST = ['Set play: 1...a5 2.Rxa5+ {too slow}', 'Try: 1.Ra5? zz but 1...a6!'];

  it.each([
    ['magazine', '1.Ra6! zz {the sacrifice}\n1...bxa6 2.b7#\n1...B~ 2.Rxa7#', '{the sacrifice}'],
    ['Popeye', '1.Ra1-a6 ! zugzwang.\n  1...b7*a6\n    2.b6-b7 # {model}', '    {model}'],
    ['one-line', '1.Ra6! (zz) bxa6 2.b7#, 1...Bc7/Bd6 2.Rxa7#; {all}', '{all}'],
    ['faulty', '1.Ra6! 1...Kb7 2.Rh6 Ka8 {wrong}', '{wrong}'],
  ])('drops it and its variations from a %s text, and nothing else', (_, key, left) => {
    expect(starred(MORPHY, [...REST, key].join('\n'), '1.Ra1-a6')).toBe([...REST, left].join('\n'));
  });

  it('takes it again beside the tries and the set play', () => {
    expect(starred(MORPHY, REST.join('\n'), '1.Ra1-a6')).toBe([...REST, '1.Ra1-a6!'].join('\n'));
  });

  it.each([
    ['the old key', '1.Rg7? {waits}\n1.Rg8#! {quick}\n1.Rh7?', '1.Rg7? {waits}\n1.Rh2-h8#!\n{quick}\n1.Rh7?'],
    ['a key that cannot be played', '1.Rg7? {waits}\n1.Ra8#!', '1.Rg7? {waits}\n1.Rh2-h8#!'],
    ['its own try', '1.Rh8?\n1.Rg7?\n1.Rg8#!', '1.Rg7?\n1.Rh2-h8#!'],
    ['a Russian key', '1.Лg7?\n1.Лg8#!', '1.Лg7?\n1.♖h2-h8#!'],
    ['a German key', '1.Tg7?\n1.Tg8#!', '1.Tg7?\n1.Th2-h8#!'],
  ])('puts a new key in the place of %s', (_, before, after) => {
    expect(starred(TWO_KEYS, before, '1.Rh2-h8')).toBe(after);
  });
});

describe('the star beside a line of help play', () => {
  const starred = (solution, line) => page(problemOf(CIRCE, { solution })).star(line).problem.intention.solution;

  it('drops that line alone', () => {
    const rest = 'Try: 1.Kb7 Bb1 2.Ka8 Rc8+? {no mate}\n1.Ka8 Bxe4 2.Ra7 Rc8# {first}';
    expect(starred(`${rest}\n1.Kb8 Bxa6 2.Ra7 Rc8# {second}`, SECOND)).toBe(`${rest}\n{second}`);
  });

  it('does not put a line under a heading of cooks', () => {
    const { tagged } = page(problemOf(CIRCE, { solution: 'Cook: 1.Ka8 Bxe4 2.Ra7 Rc8#' })).star(SECOND);
    expect(tagged).toContain(`intended ${SECOND}`);
  });

  it('keeps as a comment a text that a numbered line cannot join', () => {
    const { problem, verdict } = page(problemOf(CIRCE, { solution: 'Ka8 Bxe4 Ra7 Rc8#' })).star(SECOND);
    expect([problem.intention.solution, verdict.status]).toEqual([
      expect.stringContaining('Ka8 Bxe4 Ra7 Rc8#'),
      'sound',
    ]);
  });
});

describe('the star beside a twin', () => {
  it('leaves the tries of every twin, and the words that tell the twins', () => {
    const solution = 'a) 1.Rg7? {waits}\n1.Rg8#!\nb) Rg1-f1\n1.Rf7?\n1.Rf8#!';
    const { problem } = page(problemOf(`${TWO_KEYS} twin move g1 f1`, { solution })).star('1.Rh2-h8', 'b');
    expect(problem.intention.solution).toBe(solution.replace('1.Rf8#!', '1.Rh2-h8#!'));
  });
});

describe('the rows of battle play', () => {
  it('give each variation with the moves that lead to it', () => {
    const { rows } = page(problemOf('pieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 stipulation #2'));
    const variation = rows.find((row) => textOf(row).includes('b7*a6'));
    expect([textOf(variation), variation.first]).toEqual(['1.Ra1-a6 b7*a6 2.b6-b7#', 1]);
    expect(rows.find(({ note }) => note).note).toBe('zugzwang');
  });
});
