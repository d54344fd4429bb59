import { describe, expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { makeCommands } from '../../src/formats/popeye/write.js';
import { readProblems } from '../../src/formats/read.js';
import { Random } from '../../src/plugin/random.js';
import { searchSetting } from '../../src/search/search.js';
import { solve } from '../conditions/support.js';
import { kindsOf, problemOf, verdictOf } from '../verdict/problems.js';
import { solveDivided } from './divided.js';
import { settingOf } from './support.js';

const SELF = 'pieces white Kb2 Sc3 Rh5 Rd8 black Kg3 stipulation sx3';
const ROOK = 'pieces white Kc3 Rd4 black Ka2 Ph5';

describe('the answers that Popeye confirmed', () => {
  it.each([
    [`${SELF} option Threat 2`, '1.Rd8-d3 + ! / 1.Rh5-h3 + ! / 1.Sc3-e4 + !'],
    [`${SELF} option MaxFlightsquares 1`, ''],
    [`${SELF} option NonTrivial 0 1`, '1.Rd8-f8 !'],
    [`${SELF} option NonTrivial 2 0`, '1.Rd8-f8 !'],
    [`pieces white Kh5 Pd6 Rf6 black Kg8 Pd7 stipulation #2 option Threat 1`, ''],
    [
      `pieces white Ka1 Pb2 black Kh8 Pa4 stipulation hx1.5 option GoalIsEnd`,
      '1...Ka1-a2 2.a4-a3 Ka2*a3 x / 1...Ka1-a2 2.a4-a3 b2*a3 x / 1...Ka1-b1 2.a4-a3 b2*a3 x / 1...b2-b3 2.Kh8-g7 b3*a4 x / 1...b2-b3 2.Kh8-g8 b3*a4 x / 1...b2-b3 2.Kh8-h7 b3*a4 x',
    ],
    [
      `pieces white Kb6 Pc5 black Ka8 Bd6 stipulation hx1 option KeepMatingPiece`,
      '1.Bd6-c7 + Kb6*c7 x / 1.Ka8-b8 c5*d6 x',
    ],
  ])('%s', (text, answer) => expect(solve(text).join(' / ')).toBe(answer));
});

describe('the other options', () => {
  const lostBy = (option: string, text: string) => {
    const kept = solve(`${text} option ${option}`);
    return solve(text).filter((line) => !kept.includes(line));
  };

  it('CastlingMutuallyExclusive lets only the first side castle', () => {
    const text = 'pieces white Ke1 Ra1 black Ke8 Rh8 stipulation h001';
    expect(lostBy('CastlingMutuallyExclusive a1h8', text)).toEqual(['1.0-0 0-0-0']);
    expect(lostBy('CastlingMutuallyExclusive h1h8', text)).toEqual([]);
  });

  it('GoalIsEnd ends the play at a capture by the wrong side', () => {
    expect(lostBy('GoalIsEnd', 'pieces white Ka2 Pb3 black Kh8 Pa4 stipulation hx1')).toEqual(['1.a4*b3 + Ka2*b3 x']);
  });

  it('TrivialTriesAvoid leaves out checks', () => {
    const lost = lostBy('TrivialTriesAvoid', 'pieces white Kc6 Rb1 black Ka8 stipulation #2 option Try');
    expect(lost).toContain('1.Rb1-a1 + ?');
  });

  it('MatesIn1 lists a defence that reaches the goal at once', () => {
    const text = `${SELF} option Variations NoThreat`;
    expect(solve(text)).not.toContain('1...Kg3*h3 x');
    expect(solve(`${text} MatesIn1`)).toContain('1...Kg3*h3 x');
  });
});

describe('a narrowed search', () => {
  it.each([
    `${SELF} option NonTrivial 2 0 Variations`,
    `${ROOK} stipulation #6 option NonTrivial 1 1 Variations`,
    `${ROOK} stipulation #6 option NonTrivial 1 2`,
    `${ROOK} stipulation #5 option Threat 3 MaxFlightsquares 2 Try`,
    `${ROOK} stipulation h#3 option StartMoveNumber 2 UpToMoveNumber 3`,
  ])('finds the same in units and without prunings: %s', (text) => {
    const setting = settingOf(text);
    const play = searchSetting(setting, { catalogue });
    expect(play.stopped).toBe('narrowed');
    expect(play.solutions).not.toEqual([]);
    expect(solveDivided(setting, {}, new Random(1)).play).toEqual(play);
    expect(searchSetting(setting, { catalogue, plain: true })).toEqual(play);
  });

  it.each(['#4', 'h#2', 'ser-h#3'])('shares out the first moves of %s, through the twins', (stipulation) => {
    const under = (options: string) => solve(`${ROOK} stipulation ${stipulation} ${options} twin move d4 e5`);
    for (const number of [2, 6, 25]) {
      const parts = [`option UpToMoveNumber ${number}`, `option StartMoveNumber ${number + 1}`].map(under);
      expect([...new Set(parts.flat())].sort()).toEqual(under(''));
    }
    expect(under('option UpToMoveNumber 1').length).toBeLessThan(under('').length);
  });
});

describe('the verdict on a narrowed search', () => {
  const ONE_KEY = '#2; Kc6 Rb1; Ka8';
  const TWO_WAITING_KEYS = '#2; Kh5 Pd6 Rf6; Kg8 Pd7';

  it('is not sound, though the intention is all that is found', () => {
    expect(verdictOf(ONE_KEY, { solution: '1.Kc7' })).toMatchObject({ status: 'sound', cPlus: true });
    for (const option of ['Threat 1', 'MaxFlightsquares 8', 'NonTrivial 9 0', 'KeepMatingPiece', 'StartMoveNumber 1'])
      expect(verdictOf(`${ONE_KEY}; option ${option}`, { solution: '1.Kc7' }), option).toMatchObject({
        status: 'undecided',
        summary: 'search incomplete: narrowed by an option',
        cPlus: false,
        complete: false,
      });
  });

  it('holds nothing against a key that it has left out', () => {
    const verdict = verdictOf(`${TWO_WAITING_KEYS}; option Threat 1 Try`, { solution: '1.Kg6', count: '1' });
    expect([verdict.status, kindsOf(verdict)]).toEqual(['undecided', []]);
  });

  it('shows a cook', () => {
    expect(verdictOf(`${TWO_WAITING_KEYS}; option MaxFlightsquares 1`, { solution: '1.Kg6' }).summary).toBe('cooked');
  });

  it('is complete where the option has no effect', () => {
    expect(verdictOf('h#1; Kc7 Rb1; Ka8; option Threat 1').complete).toBe(true);
  });
});

describe('in a file', () => {
  it('the options are kept', () => {
    const options = `Threat 0 MaxFlightsquares 0 NonTrivial 2 1 KeepMatingPiece StartMoveNumber 3 UpToMoveNumber 9
      GoalIsEnd MatesIn1 TrivialTriesAvoid CastlingMutuallyExclusive h8a1 CastlingMutuallyExclusive h1a8`;
    const problem = problemOf(`#2; Kc6 Rb1; Ka8; option ${options}`);
    expect(Object.keys(problem.options)).toHaveLength(10);
    expect(readProblems(makeCommands(problem, { catalogue }), { catalogue })[0].problem.options).toEqual(
      problem.options,
    );
  });

  it('LaTeX commands do not cost the problem', () => {
    const commands = 'LaTeX out.tex\nLaTeXPieces G 1 Grasshopper\nN 2 Nightrider\nOption Variations';
    expect(solve(`pieces white Kc6 Rb1 black Ka8 stipulation #2\n${commands}`)).toContain('2.Rb1-a1 #');
  });
});
