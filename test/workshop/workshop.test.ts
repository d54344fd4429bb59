import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/problem/error.js';
import { verifyProblem } from '../../src/verdict/verify.js';
import { alterationText, altered } from '../../src/workshop/alterations.js';
import { Changes } from '../../src/workshop/candidates.js';
import { economyOf } from '../../src/workshop/economy.js';
import { Limits } from '../../src/workshop/limits.js';
import { repairProblem } from '../../src/workshop/repair.js';
import { COOKED_CIRCE, COOKED_HELPMATE, COOKED_TWO_MOVER, HELPMATE, means, problemOf } from '../tourney/entries.js';

const repair = (fields, options = {}) => repairProblem(problemOf(fields), { ...means, ...options });
const texts = ({ repairs }) => repairs.map(({ text }) => text);

describe('repair', () => {
  test('finds what a search of every added man finds, with far fewer searches', async () => {
    const problem = problemOf(COOKED_HELPMATE);
    const expected = [];
    const changes = new Changes(problem, means.catalogue, new Limits({}, problem, means.catalogue));
    for (const [alteration] of changes.singles(problem)) {
      if (alteration.type !== 'add' || !['P', 'S'].includes(alteration.man.piece)) continue;
      const verification = await means.verify(altered(problem, [alteration])).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
      const isLegal = !verification?.verdict.remarks.some((remark) => remark.includes('Illegal'));
      if (verification?.verdict.status === 'sound' && isLegal) expected.push(alterationText(alteration));
    }
    let searched = 0;
    const report = await repair(COOKED_HELPMATE, {
      verify: (one, options) => ++searched && means.verify(one, options),
    });
    expect(expected.length).toBeGreaterThan(0);
    expect(texts(report).filter((text) => /^add .[PS]/.test(text))).toEqual(expected);
    expect(searched).toBeLessThan(report.total / 4);
  });

  test.each([
    ['a Circe helpmate', COOKED_CIRCE],
    ['a two-mover', COOKED_TWO_MOVER],
    [
      'a two-mover whose text lists its cook',
      { ...COOKED_TWO_MOVER, solution: '1.Qd2-c2! (2.Sb3#) 1.Sa5-c4! (2.Qb2#)' },
    ],
    [
      'a helpmate with only a number of solutions',
      { ...COOKED_HELPMATE, solution: undefined, 'intended-solutions': '1' },
    ],
    [
      'twins',
      { ...COOKED_HELPMATE, twins: { b: 'Move a4 b4' }, solution: 'a) 1.Ra2 Be3 2.Rh2 Rg1# b) 1.Rb2 Be3 2.Rh2 Rg1#' },
    ],
  ])('gives sound problems for %s, the most economical first', async (_, fields) => {
    const { repairs } = await repair(fields, { limit: 4 });
    expect(repairs.length).toBeGreaterThan(0);
    for (const { problem } of repairs) expect((await means.verify(problem)).verdict.status).toBe('sound');
    const sizes = repairs.map(({ problem }) => problem.men.length);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  });

  test('keeps the written twin, where the other has no solution written', async () => {
    const twins = { b: 'Move a4 b4' };
    const { repairs } = await repair(
      { ...COOKED_HELPMATE, twins, solution: `a) ${COOKED_HELPMATE.solution}`, 'intended-solutions': '1' },
      { limit: 3 },
    );
    expect(repairs).toHaveLength(3);
    for (const { problem } of repairs) expect(problem.intention.solution).toMatch(/^a\) 1\.R\w2 Be3 2\.Rh2 Rg1#$/);
  });

  test('keeps the captures of the intended play', async () => {
    expect(texts(await repair(COOKED_CIRCE, { limit: 1 }))).not.toContain('remove bBe5');
  });

  test('shifts the solution and the twins with the board', async () => {
    const problem = problemOf({ ...HELPMATE, twins: { b: 'Move g1 a1' } });
    expect(altered(problem, [{ type: 'shift', files: 0, ranks: 1 }]).twins[0].changes).toEqual([
      { type: 'move', from: 14, to: 8 },
    ]);
    const offTheEdge = { white: 'Ka5 Rb6 Se6', black: 'Kf4 Qf1', stipulation: 'h#2', solution: '1.Kg4 Rb5 2.Qf3 Rg5#' };
    const { repairs } = await repair(offTheEdge, { limit: 3 });
    expect(repairs.find(({ text }) => text === 'shift the board 1 right').problem.intention.solution).toBe(
      HELPMATE.solution,
    );
  });

  test('mends a solution that fails', async () => {
    expect(texts(await repair({ ...HELPMATE, white: 'Kb5 Rc6 Sf7' }, { limit: 3 }))).toContain('move wSf7 to f6');
  });

  test('leaves a sound problem alone, and refuses one with no play to keep', async () => {
    expect(await repair(HELPMATE)).toMatchObject({ verdict: { status: 'sound' }, repairs: [], tested: 0 });
    await expect(repair({ white: 'Ka1', black: 'Kh8', stipulation: 'h#2' })).rejects.toThrow(/none is written/);
  });

  test('reports progress, and stops at a signal', async () => {
    const controller = new AbortController();
    const onTrial = ({ tested }) => tested === 5 && controller.abort();
    expect(await repair(COOKED_HELPMATE, { signal: controller.signal, onTrial })).toMatchObject({ tested: 5 });
  });

  test('never takes an unfinished search for a repair', async () => {
    const problem = problemOf(COOKED_CIRCE);
    const search = () => ({ solutions: [], tries: [], setPlay: [], stopped: 'time' });
    const verify = (one) => (one === problem ? means.verify(one) : verifyProblem(one, { ...means, search }));
    const { repairs, undecided } = await repairProblem(problem, { ...means, verify });
    expect(repairs).toEqual([]);
    expect(undecided).toBeGreaterThan(0);
  });
});

describe("the author's text", () => {
  const solutionAfter = async (fields, text) => {
    const found = text.startsWith('without')
      ? (await economyOf(problemOf(fields), means)).savings.find((one) => `without ${one.text}` === text)
      : (await repair(fields, { limit: 12 })).repairs.find((one) => one.text === text);
    expect((await means.verify(found.problem)).verdict).toMatchObject({ status: 'sound', cPlus: true });
    return found.problem.intention.solution;
  };

  test('keeps as a comment the try that needs a spare man', async () => {
    const lines = ['Try: 1.Rh7? {waits} e3!', 'Try: 1.Rg1? Kb8!', '1.Rh8#! {at once}'];
    const fields = { white: 'Kb6 Rh1', black: 'Ka8 Pe4', stipulation: '#1', solution: lines.join('\n') };
    expect(await solutionAfter(fields, 'without bPe4')).toBe(
      ['{No longer holds: Try: 1.Rh7?} {waits} {No longer holds: e3!}', ...lines.slice(1)].join('\n'),
    );
  });

  test('changes only the move whose rebirth is gone', async () => {
    const fields = { white: 'Kb6 Rh1', black: 'Ka8 Sh8', stipulation: '#1', options: ['AntipodeanCirce'] };
    expect(await solutionAfter({ ...fields, solution: '1.Rxh8(Sd4)#! {first}' }, 'without AntipodeanCirce')).toBe(
      '1.Rxh8#! {first}',
    );
  });

  test.each([
    ['1.Qd2-c2! {quiet} (2.Sb3#)', '1.Qd3-c2! {quiet} (2.Sb3#)'],
    ['1.Ddc2! (2.Sb3#) {deutsch}', '1.Ddc2! (2.Sb3#) {deutsch}'],
    ['1.D2c2! (2.Sb3#) {deutsch}', '1.Dd3-c2! (2.Sb3#) {deutsch}'],
    ['1.Qc2! (2.Sb3#)\n1.Sc4! (2.Qb2#) {cook}', '1.Qc2! (2.Sb3#)\n{No longer holds: 1.Sc4! (2.Qb2#) cook}'],
    ['1.Qc2! (2.Sb3#)\n1.Sc4! (2.Qb2#)', '1.Qc2! (2.Sb3#)\n{No longer holds: 1.Sc4! (2.Qb2#)}'],
  ])('follows a man who is moved in %j', async (solution, expected) => {
    expect(await solutionAfter({ ...COOKED_TWO_MOVER, solution }, 'move wQd2 to d3')).toBe(expected);
  });

  test('is shifted with the board, but for its comments', async () => {
    const solution = '1.Kg4 Rb5 {from b6} 2.Qf3 Rg5#';
    const offTheEdge = { white: 'Ka5 Rb6 Se6', black: 'Kf4 Qf1', stipulation: 'h#2', solution };
    expect(await solutionAfter(offTheEdge, 'shift the board 1 right')).toBe('1.Kh4 Rc5 {from b6} 2.Qg3 Rh5#');
  });
});

describe('economy', () => {
  const outcomes = async (fields) => {
    const { savings } = await economyOf(problemOf(fields), means);
    return Object.fromEntries(savings.map(({ text, outcome }) => [text, outcome]));
  };

  test.each([HELPMATE.solution, undefined])('names an idle man and an idle condition, given %s', async (solution) => {
    expect(await outcomes({ ...HELPMATE, black: 'Kg4 Qg1 Pa7', options: ['Circe'], solution })).toEqual({
      wRc6: 'playLost',
      wSf6: 'playLost',
      bQg1: 'playLost',
      bPa7: 'sound',
      Circe: 'sound',
    });
  });

  test('a man that only stops a cook is needed', async () => {
    expect(await outcomes({ ...COOKED_HELPMATE, black: 'Kh1 Ra4 Sd1' })).toMatchObject({ bSd1: 'unsound' });
  });

  test('an unsound problem is not examined', async () => {
    expect(await outcomes(COOKED_HELPMATE)).toEqual({});
  });
});
