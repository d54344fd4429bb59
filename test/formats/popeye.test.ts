import { describe, expect, it } from 'vitest';
import { readJobs } from '../../src/formats/popeye/jobs.js';
import {
  catalogue,
  conditionsOf,
  entriesOf,
  errorsOf,
  essenceOf,
  menOf,
  problemOf,
  stipulationOf,
  twinsOf,
} from './support.js';

const BASE = 'stip h#2 pieces white Ka1 Qb2 black Kh8';
const withBase = (more) => problemOf(`${BASE}\n${more}`);

async function jobsOf(text: string) {
  const jobs = [];
  for await (const job of readJobs(text, { catalogue })) jobs.push(job);
  return jobs;
}

describe('languages', () => {
  const english = problemOf(`BeginProblem
Author Composer A
Pieces White Ka1 Qb2 Rc1 Bd1 Se1 Pa2b3 Gf3 Black Kh8 Black Royal Nh5
Stipulation h#2
Condition Circe RexInclusive Mirror
Option SetPlay MaxSolutions 3
Twin Continued Move a1 b1 Substitute R B
EndProblem`);

  it.each([
    'AnfangProblem\nAutor Composer A\nSteine Weiss Ka1 Db2 Tc1 Ld1 Se1 Ba2b3 Gf3 Schwarz Kh8 Schwarz Koeniglich Nh5\nForderung h#2\nBedingung Circe RexInklusive Spiegel\nOption Satzspiel MaxLoesungen 3\nZwilling Ferner Versetze a1 b1 Ersetze T L\nEndeProblem',
    'auto Composer A\nstei weiß ka1 db2 tc1 ld1 se1 ba2b3 gf3 schw kh8 schw königlich nh5 ford H#2 bed circe rexin spie opti satz maxlö 3 zwil fern verse a1b1 ers t l',
    'debu\naute Composer A\npiec blan Ra1 Db2 Tc1 Fd1 Ce1 Pa2b3 Sf3 noir Rh8 noir royal Nh5 énon h#2\ncond circe rexinclusif malefique\nopti apparent maxsol 3\njume enplus depl a1 b1 remp T F\nfinp',
    'AUTH Composer A\r\nPIEC WHIT KA1 QB2 RC1 BD1 SE1 PA2B3 GF3 BLAC KH8 BLAC ROYA NH5\r\nSTIP H# 2 COND CIRCE REXI MIRR OPTI SET MAXS 3 TWIN CONT MOVE A1 B1 SUBS R B',
  ])('reads the same problem from %#', (text) => expect(essenceOf(problemOf(text))).toEqual(essenceOf(english)));

  it('reads the English original rightly', () => {
    expect(menOf(english)).toBe('bKh8 bRoyalNh5 wBd1 wGf3 wKa1 wPa2 wPb3 wQb2 wRc1 wSe1');
    expect(conditionsOf(english)).toEqual(['Circe RexInclusive Mirror']);
    expect(english.options).toEqual({ setPlay: true, maxSolutions: 3 });
    expect(twinsOf(english)).toEqual(['Continued Move a1 b1 Substitute R B']);
  });

  it('takes a whole command before a condition that it begins', () => {
    expect(menOf(problemOf('debut enonce #1 condition circe pieces blanc Ra1 noir Rh8'))).toBe('bKh8 wKa1');
  });

  it('lets joined files each have their language', () => {
    const text = `begin ${BASE} end\nanfang ford #3 steine weiss Ka1 Tb1 schwarz Kh8 ende`;
    expect(entriesOf(text).map(({ problem }) => menOf(problem))).toEqual(['bKh8 wKa1 wQb2', 'bKh8 wKa1 wRb1']);
  });
});

describe('words', () => {
  it.each([
    ['cond cirse', '2:6 unknown condition "cirse"; did you mean Circe?'],
    ['cond circe rexinklusive', '2:12 unknown condition "rexinklusive"; did you mean RexInclusive?'],
    ['Conditon circe', '2:1 unknown word "Conditon"; did you mean Condition?'],
    ['option setpaly', '2:8 unknown option "setpaly"; did you mean SetPlay?'],
    ['pieces TotalInvisible 2', '2:8 TotalInvisible men are not supported'],
    ['option nosymmetry', '2:8 the option NoSymmetry is not supported'],
    ['option maxsol 0', '2:15 expected a number above 0, not "0"'],
    ['sstip white 5s[#]', '2:1 the command SStipulation is not supported'],
    ['pieces white XXa3', '2:14 unknown piece "XX"'],
    ['pieces white P/Xa3', '2:14 unknown piece "P/X"'],
    ['pieces black Pb2', '2:14 two men on b2'],
    ['pieces white Pa9', '2:14 expected a piece and its squares, such as Sb1 or Pa2b2, not "Pa9"'],
    ['twin move a1', '2:11 expected two squares, not 1'],
    ['twin rotate 45', '2:13 expected one of 90, 180, 270, not "45"'],
    ['stip +', '2:6 "+" is a study, which fairymate does not solve'],
    ['stip #121', '2:6 stipulation "#121": the limit is 120 moves'],
    ['twin move a1 a2\noption try\ncond circe', '4:1 Condition must come before the twins'],
  ])('refuses %j', (more, error) => expect(errorsOf(`${BASE}\n${more}`)).toEqual([error]));

  // Each begins one word that fairymate supports and one of Popeye's that it does not.
  it.each(['cond nor', 'option st', 'cond circe vert'])('never completes %j its own way', (more) => {
    expect(errorsOf(`${BASE}\n${more}`)[0]).toMatch(/ambiguous|not supported/);
  });

  it('tells a shortened keyword from a piece', () => {
    expect(conditionsOf(withBase('cond circe ra anticirce cham q ra q'))).toEqual([
      'Circe Rank',
      'AntiCirce Chameleon Q RA Q',
    ]);
  });

  it('takes the names of a plug-in, without changing what a prefix means to Popeye', () => {
    const added = ['Madness', 'Zanzibar'].map((name) => ({ name, definition: '', parameters: { keywords: ['Wild'] } }));
    const options = { catalogue: { ...catalogue, conditions: [...catalogue.conditions, ...added] } };
    expect(problemOf(`${BASE} cond zanz wi`, options).conditions).toEqual([{ name: 'Zanzibar', parameters: ['Wild'] }]);
    expect(problemOf(`${BASE} cond mad`, options).conditions[0].name).toBe('Madrasi');
  });
});

describe('positions', () => {
  it.each([
    ['48/5gPp/5K1k', 'bGf2 bKh1 bPh2 wKf1 wPg2'],
    ['k.PA=p+g-G3/8/N', 'bGe8 bKa8 nPc8 wGd8 wNa6 wPAb8'],
  ])('reads Forsyth %s', (board, men) => expect(menOf(problemOf(`stip #1 forsyth ${board}`))).toBe(men));

  it('refuses a rank of the wrong length', () => {
    expect(errorsOf('stip #1 forsyth k7/K6/8')).toEqual(['1:17 rank 7 of the position has 7 squares']);
  });

  it.each([
    ['c6', [42]],
    ['c7c6c5', [42]],
    ['c7 c6 c5', [42]],
    ['b7c6d5', [42]],
    ['a6c6e6', [40, 42, 44]],
    ['c1c2c3c4', [10, 18]],
  ])('reads EnPassant %s', (squares, passed) =>
    expect(withBase(`opt enp ${squares}`).options.enPassant).toEqual(passed),
  );

  it('says when EnPassant names a man', () => {
    expect(withBase('opt enp b2').remarks).toEqual([expect.stringContaining('EnPassant b2 has no effect')]);
  });

  it('lets a piece be defined after its use, and locates a wrong definition', () => {
    const problem = problemOf(`${BASE} Xa3\nDefinePiece x mRcpR`);
    expect(problem.ownPieces).toEqual([{ symbol: 'X', definition: 'mRcpR' }]);
    expect(menOf(problem)).toContain('bXa3');
    expect(errorsOf(`${BASE} Xa3\nDefinePiece X ???`)).toEqual([expect.stringMatching(/^2:1 in the definition/)]);
  });
});

describe('files', () => {
  it('loses no problem to a bad one, and keeps its credit', () => {
    const entries = entriesOf(
      `begin ${BASE} next\nauthor Composer B\ncond zzz ${BASE} next ${BASE.replace('2', '3')} end`,
    );
    expect(entries.map(({ problem }) => problem && stipulationOf(problem))).toEqual(['h#2', undefined, 'h#3']);
    expect(entries[1].credit.authors).toEqual(['Composer B']);
  });

  it('takes a title on top, but not a condition or a misspelt command', () => {
    expect(problemOf(`My entry\n\nbegin ${BASE}`).credit.title).toBe('My entry');
    expect(errorsOf(`Circe\n${BASE}`)).toEqual(['1:1 unknown command "Circe"']);
    expect(errorsOf(`Codnition Circe\n${BASE}`)).toEqual(['1:1 unknown command "Codnition"; did you mean Condition?']);
  });

  it.each([
    'remark 2 solutions\nremark 1.Kh7 Qb7\nremark 1.Kg8 Qb8',
    'remark Solutions: 2\n1.Kh7 Qb7\n1.Kg8 Qb8\nend',
    'remark (2 ways)\nend\nSolution:\n1.Kh7 Qb7\n1.Kg8 Qb8',
  ])('finds the intention in %j', (more) => {
    expect(essenceOf(withBase(more)).intention).toEqual({ count: '2', solution: '1.Kh7 Qb7\n1.Kg8 Qb8' });
  });

  it('takes an award or a date in a remark for no intention', () => {
    expect(withBase('remark 1. Preis\nremark 12.3.1988').intention).toEqual({});
  });

  it('reads a problem in a letter', () => {
    const problem = problemOf(`For the tourney\nbegin\n${BASE}\nend\nIt goes so:\n1.Kh7 Qb7`);
    expect([problem.credit.title, problem.intention.solution]).toEqual(['For the tourney', '1.Kh7 Qb7']);
  });

  it('lists a command after the end word as unread', () => {
    expect(withBase('end\ncond circe').unread).toEqual([{ text: 'cond circe', location: { line: 3, column: 1 } }]);
  });

  it('gives fairymate-py the language, remarks and protocol, and stops at the end word', async () => {
    const text = 'anf\nproto out.txt\nbem Hallo\nford #1 steine weiss Ka1 ende\nanf ford #2';
    const [job, ...rest] = await jobsOf(text);
    expect([job.vocabulary.language, job.echoes, job.protocol, rest]).toEqual(['german', ['Hallo'], 'out.txt', []]);
  });

  it('gives fairymate-py the title, and the lines that could change the problem', async () => {
    const [{ entry }] = await jobsOf('For the tourney\nplayed under Madrasi\nbegin stip #1 pieces white Ka1 end');
    const { credit, unread } = entry.problem;
    expect([credit.title, unread.map(({ text }) => text)]).toEqual(['For the tourney', ['played under Madrasi']]);
  });
});
