import { afterEach, describe, expect, it } from 'vitest';
import { parse } from '../../src/library.js';
import { sparingStandIns } from '../../src/web/engine/stand-ins.js';
import { bySequel } from '../../src/web/state/alike.js';
import { isCompact, labelsOf } from '../../src/web/state/notation.js';
import { tested } from './support.js';

const P = 'pieces white Kb6 Rc1 black Kb8 stipulation h#1';
const MORPHY = 'pieces white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7 stipulation #2';

const of = (text, solution?) => ({ ...parse(text)[0], intention: { solution } });
const textOf = (row) => labelsOf(row, row.first).slice(row.first).join(' ');

afterEach(() => {
  isCompact.value = false;
});

describe('the rows', () => {
  it('give the tries and the set play that are typed, though none were searched for', () => {
    const { rows } = tested(of(MORPHY, 'Set: 1...B~ 2.Rxa7#\n1.Ra5? but 1...a6!\n1.Ra6!'));
    const texts = rows.map((row) => `${row.id.includes('as written') ? 'written ' : ''}${textOf(row)}`);
    expect(texts).toEqual(
      expect.arrayContaining(['written 1...Bb8-c7 2.Ra1*a7#', 'written 1.Ra1-a5?', 'written 1...a7-a6!']),
    );
  });

  it('in compact notation join the defences that lead to the same mate', () => {
    isCompact.value = true;
    const { rows } = tested(of(MORPHY), bySequel());
    expect(rows.map((row) => [textOf(row), row.line[row.first].others?.length ?? 0]).sort()).toEqual([
      [expect.stringMatching(/^1...B.. 2.Rxa7#$/), 5],
      ['1...bxa6 2.b7#', 0],
      ['1.Ra6!', 0],
    ]);
  });

  it('in compact notation say which of two men moves, also in set play', () => {
    isCompact.value = true;
    const { rows } = tested(of('pieces white Kb6 Rc1 Rc7 black Ka8 Ph7 stipulation h+1 option SetPlay'));
    expect(rows.map(textOf)).toEqual(expect.arrayContaining(['1...Rc8+', '1...Ra7+']));
    expect(tested(of('pieces white Kb6 Rc1 Rh1 black Ke8 stipulation +1')).rows.map(textOf)).toContain('1.Rce1+!');
  });

  it('show every short solution in red', () => {
    const { rows } = tested(of(P.replace('h#1', 'h#4')));
    const short = rows.filter(({ line }) => line.length < 8);
    expect(short.length).toBeGreaterThan(10);
    expect(short.filter(({ tone }) => tone !== 'unsound')).toEqual([]);
  });
});

describe('a solution beside a line that fails', () => {
  it.each([
    [MORPHY, '1.Ra5!'],
    [MORPHY, '1.Rb6!'],
    [P, '1.Ka8 Rc7#'],
    [P, '1.Ka7 Rc8#'],
  ])('is no cook in %s with %s, and can be taken', (text, solution) => {
    const { verdict, rows } = tested(of(text, solution));
    expect(sparingStandIns(verdict).summary).toBe("author's solution fails");
    expect(rows.filter(({ tag }) => tag === 'cook' || tag === 'dual')).toEqual([]);
    expect(rows.filter(({ offer }) => offer === 'take')).toHaveLength(1);
  });

  it('is a cook if there are more than he gives', () => {
    const { verdict } = tested(of('pieces white Kb6 Rg1h2 black Ka8 stipulation #1', '1.Rg7!'));
    expect(sparingStandIns(verdict).summary).toBe("author's solution fails, cooked");
  });
});
