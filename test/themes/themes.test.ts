import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeSquare } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { noPlay } from '../../src/run/partial-play.js';
import { findThemes } from '../../src/themes/find.js';
import { parseTheme, THEMES, themeNamed } from '../../src/themes/names.js';
import { themeLineText } from '../../src/themes/text.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';
import { problemOf, search } from '../verdict/problems.js';

/** The positions are made for these tests, and few are sound. So given lines are only replayed, unless `searched`. */
function reportOf(text: string, solution?: string, { searched = !solution, ...options } = {}) {
  const problem = problemOf(text, { solution });
  const result = verifyProblemSync(problem, { catalogue, search: searched ? search : () => noPlay('time') });
  expect(result.searches.flatMap(({ intended }) => [...intended.slips, ...intended.unread])).toEqual([]);
  const report = findThemes(result, { catalogue, ...options });
  const linesOf = (theme: string) =>
    report.shown
      .find(({ name }) => name === theme)
      ?.instances[0].lines.map((line) => themeLineText(line, result.searches[line.setting].setting));
  return { ...report, names: report.shown.map(({ name }) => name), linesOf };
}

const CROSSING = 'Kb2 Ra1 Rc1 Bg3 Sa4; Ka8 Pa7 Pb7 Rh6 Bh3';
const KNIGHTS_BEHIND = '#4; Ka1 Sd4 Sf4 Pd5 Pa2 Pb2; Kh8 Rd8 Bb8';
const MANY_MATES = '#2; Kb6 Rc1 Rd1 Re1 Rf1 Pa2 Pb2; Ka8 Ph5 Pg5';
const WHITE_PAWN = 'h~1; Ka1 Pe2; Ka8 Sd3 Sf3';
const BLACK_PAWN = 'h~1; Ka1 Pd6 Pf6; Kh8 Pe7';

/** A theme, a problem and its lines. */
type Case = [string, string, string?];

const SHOWN: Case[] = [
  ['model mate', '#1; Kb6 Rc1; Ka8 Ph4'],
  ['model mate', '#1; Kh3 Rc2 Bh1; Ka8 Pa7 Bb7'],
  ['model mate', '#1; Kh1 Qa4; Kd8; condition Circe', '1.Qd7#'],
  ['model mate', '#1; Kb6 Rc1 Bh2; Ka8 Bg3; condition Madrasi'],
  ['model mate', '#1; Kc1 Ga5; Ka1 Pa2 Ga4', '1.Ga3#'],
  ['ideal mate', '#1; Kb6 Rc1; Ka8'],
  ['model stalemate', '=1; Kb6 Rh1; Ka8 Bb8', '1.Rh8='],
  ['ideal stalemate', '=1; Kc7 Pb5; Ka8', '1.b6='],
  ['pin mate', '#1; Kb6 Rc2 Bh1; Ka8 Bb7', '1.Rc8#'],
  ['pin stalemate', '=1; Kb6 Rh1; Ka8 Bb8', '1.Rh8='],
  ['echo', '#1; Kb6 Rh2; Ka8; twin rotate 180'],
  ['chameleon echo', '#1; Kb6 Rh2; Ka8; twin mirror a1<-->h1'],
  ['switchback', 'ser-~2; Ka1 Rh1; Kc8', '1.Rh2 2.Rh1'],
  ['switchback', 'ser-~3; Ka1 Rh1; Kc8', '1.Rh5 2.Rh3 3.Rh1'],
  ['switchback', 'h~1; Kh3 Qd4; Kc8 Pe5; condition Circe', '1.exd4 Qxd4'],
  ['exchange of places', 'ser-~2; Ka2 Rg4; Kc8 Sg5; condition Circe Parrain', '1.Rxg5 2.Ka1'],
  ['round trip', 'ser-~3; Ka1 Qh1; Kb8', '1.Qh3 2.Qf1 3.Qh1'],
  ['exchange of places', 'ser-~4; Ka1 Rb1; Kh8', '1.Rb2 2.Kb1 3.Ra2 4.Ra1'],
  ['Umnov', 'h~1; Ka1 Rh1; Kc8 Sh5', '1.Sf6 Rh5'],
  ['Excelsior', 'ser-~5; Ka1 Ph2; Kc5', '1.h4 2.h5 3.h6 4.h7 5.h8=S'],
  ['Allumwandlung', 'h~2; Kd4 Pa7 Pb7; Kf6 Pg2 Ph2', '1.g1=R a8=Q 2.h1=B b8=S'],
  ['Phoenix', 'h~1; Ka1 Sh4 Pb7; Kh5', '1.Kxh4 b8=S'],
  ['Zilahi', 'h#1; Kb6 Rc1 Rd2; Ka8 Sb3', '1.Sxc1 Rd8#\n1.Sxd2 Rc8#'],
  ['self-block', 'h#1; Kh1 Rc1; Ka8 Pa7 Sc5', '1.Sb7 Rc8#'],
  ['sacrifice', 'h~1; Ka1 Rh1; Kc8 Sf6', '1.Sh5 Rxh5'],
  ['tempo move', 'h#1; Kb6 Rc1; Ka8 Ph5', '1.h4 Rc8#'],
  ['flight-giving key', '#2; Kb6 Rh1; Ka8', '1.Kc5!'],
  ['changed mates', '#2; Kc3 Ph4 Pb5 Pd4 Rf5; Kd1'],
  ['transferred mates', '#2; Ka3 Rb4 Pd3 Re2; Ka1 Bb1'],
  [
    'Zagoruiko',
    MANY_MATES,
    '1...h4 2.Rc8#\n1...g4 2.Rd8#\n1.a3?\n1...h4 2.Rd8#\n1...g4 2.Re8#\n1.b3!\n1...h4 2.Re8#\n1...g4 2.Rf8#',
  ],
  ['star flights', 'h~1; Ka1; Ke5', '1.Kd4 Kb1\n1.Kd6 Kb1\n1.Kf4 Kb1\n1.Kf6 Kb1'],
  ['Albino', WHITE_PAWN, '1.Kb8 e3\n1.Kb7 e4\n1.Ka7 exd3\n1.Kb8 exf3'],
  ['Pickaninny', BLACK_PAWN, '1.e6 Kb1\n1.e5 Kb1\n1.exd6 Kb1\n1.exf6 Kb1'],
  ['Grimshaw', `h#1; ${CROSSING}`, '1.Re6 Rc8#\n1.Be6 Sb6#'],
  ['Grimshaw', `#2; ${CROSSING}`],
  ['Novotny', `#2; Pe5 ${CROSSING}`, '1.e6!'],
  ['Novotny', KNIGHTS_BEHIND, '1.d6!\n1...Bxd6 2.a3 (3.Sf5)\n1...Rxd6 2.b3 (3.Sg6+)'],
  ['correction', '#2; Kf7 Pc5 Pf5 Rc7 Qh7; Kd8 Rb4'],
];

/** Each lacks one thing that the definition asks for. */
const ABSENT: [why: string, ...Case][] = [
  [
    'no line leads to the man who threatens',
    'Novotny',
    KNIGHTS_BEHIND,
    '1.d6!\n1...Bxd6 2.a3 (3.b4)\n1...Rxd6 2.b3 (3.Sg6+)',
  ],
  ['an officer is idle', 'model mate', '#1; Kb6 Rc1 Sh1; Ka8'],
  ['a square is guarded twice', 'model mate', '#1; Kb6 Qc1; Ka8', '1.Qc8#'],
  ['a blocked square is guarded', 'model mate', '#1; Ka6 Rc1; Ka8 Pa7', '1.Rc8#'],
  ['the check is double', 'model mate', '#1; Kb6 Rc6 Bh1; Ka8', '1.Rc8#'],
  ['an officer only closes a line', 'model mate', '#1; Kb6 Rc1 Se6; Ka8 Bh3', '1.Rc8#'],
  ['a pawn is idle', 'ideal mate', '#1; Kb6 Rc1; Ka8 Ph4'],
  ['the pinned man could not parry', 'pin mate', '#1; Kb6 Rc2 Ra1; Ka8 Pa5', '1.Rc8#'],
  ['the mate is the same', 'echo', '#1; Kb6 Rc1 Rd1; Ka8'],
  ['the king keeps his colour', 'chameleon echo', '#1; Kb6 Rh2; Ka8; twin rotate 180'],
  ['another man returns', 'switchback', 'ser-~2; Ka1 Rh1 Rg1; Kc8', '1.Rh2 2.Rgh1'],
  ['the way is one line', 'round trip', 'ser-~3; Ka1 Rh1; Kc8', '1.Rh5 2.Rh3 3.Rh1'],
  ['the pawn starts too late', 'Excelsior', 'ser-~5; Ka1 Ph3; Kc5', '1.h4 2.h5 3.h6 4.h7 5.h8=S'],
  ['a promotion is repeated', 'Allumwandlung', 'h~2; Kd4 Pa7 Pb7; Kf6 Pg2 Ph2', '1.g1=R a8=R 2.h1=B b8=S'],
  ['another kind is made', 'Phoenix', 'h~1; Ka1 Sh4 Pb7; Kh5', '1.Kxh4 b8=B'],
  ['there is one line', 'Zilahi', 'h#1; Kb6 Rc1 Rd2; Ka8 Sb3', '1.Sxc1 Rd8#'],
  ['the square is guarded anyway', 'self-block', 'h#1; Kb6 Rc1; Ka8 Sc5', '1.Sb7 Rc8#'],
  ['it is an exchange', 'sacrifice', 'h~1; Ka1 Rh1 Sh5; Kc8 Sf6', '1.Sxh5 Rxh5'],
  ['the move blocks', 'tempo move', 'h#1; Kh1 Rc1; Ka8 Pa7 Sc5', '1.Sb7 Rc8#'],
  ['the key only takes flights', 'flight-giving key', '#2; Kc5 Rh1; Ka8', '1.Kb6!'],
  [
    'there are two phases',
    'Zagoruiko',
    MANY_MATES,
    '1...h4 2.Rc8#\n1...g4 2.Rd8#\n1.b3!\n1...h4 2.Re8#\n1...g4 2.Rf8#',
  ],
  ['a move is missing', 'Albino', WHITE_PAWN, '1.Kb8 e3\n1.Kb7 e4\n1.Ka7 exd3'],
  ['one man interferes', 'Grimshaw', `h#1; ${CROSSING}`, '1.Re6 Rc8#'],
];

describe('a theme is found', () => {
  test.each(SHOWN)('%s in %s', (theme, text, solution) => {
    expect(reportOf(text, solution).names).toContain(theme);
  });

  test('for each theme there is', () => {
    expect(new Set(SHOWN.map(([theme]) => theme))).toEqual(new Set(THEMES.map(({ name }) => name)));
  });

  test('with its lines and squares', () => {
    const report = reportOf(`#2; ${CROSSING}`);
    expect(report.linesOf('Grimshaw')?.join()).toMatch(/Bh3-e6 2.Sa4-b6#.*Rh6-e6 2.Rc1-c8#/);
    const [instance] = report.shown.filter(({ name }) => name === 'Grimshaw')[0].instances;
    expect(instance.lines[0].squares.map(makeSquare).sort()).toEqual(['e6', 'h3', 'h6']);
  });
});

test.each(ABSENT)('where %s there is no %s', (_, theme, text, solution) => {
  const { names, inapplicable } = reportOf(text, solution, { tries: false });
  expect([...names, ...inapplicable.map(({ name }) => name)]).not.toContain(theme);
});

describe('the play that counts', () => {
  const COOKED = 'h#1; Kb6 Rc1 Rd2; Ka8 Sb3';

  test('is all that is found, or else only what the author gives', () => {
    expect(reportOf(COOKED).names).toContain('Zilahi');
    expect(reportOf(COOKED, '1.Sxc1 Rd8#', { searched: true }).names).not.toContain('Zilahi');
  });

  test('has one promotion where queen and rook both mate', () => {
    const text = 'h#1; Kb6 Pc7 Pg3; Ka8 Ph2';
    expect(reportOf(text, '1.h1=S c8=Q#\n1.h1=S c8=R#\n1.h1=B c8=Q#', { searched: true }).names).not.toContain(
      'Allumwandlung',
    );
  });

  test('is not complete after a stopped search, unless the author gives it all', () => {
    expect(reportOf('h#1; Kb6 Rc1; Kb8', '1.Ka8 Rc8#').complete).toBe(true);
    expect(reportOf('#2; Kb6 Rh1; Ka8', '1.Kc5!').complete).toBe(false);
    expect(reportOf('h#1; Kb6 Rc1; Kb8', undefined, { searched: false }).complete).toBe(false);
  });

  test('is listed up to a limit', () => {
    const [theme] = reportOf('h#1; Kb6 Rc1; Ka8 Ph7', undefined, { only: ['tempo'], most: 1 }).shown;
    expect([theme.name, theme.instances.length, theme.more]).toEqual(['tempo move', 1, true]);
  });
});

test.each([
  ['model mate', '#1; Ka1 Pa2 Pb2 Bb1; Kh8 Ph7 Pg7 Bg8; condition SAT', 'its own kind of check'],
  ['model mate', '=1; Kc7 Pb5; Ka8', 'needs mate'],
  ['changed mates', 'h#1; Kb6 Rc1; Kb8', 'needs direct, self or reflex play'],
  ['tempo move', '#1; Kb6 Rc1; Ka8', 'needs help or series play'],
])('%s says that it does not apply to %s', (theme, text, reason) => {
  expect(reportOf(text).inapplicable.find(({ name }) => name === theme)?.reason).toContain(reason);
});

test('the manual has every definition', () => {
  const manual = readFileSync('docs/themes.md', 'utf8');
  expect(THEMES.filter(({ definition }) => !manual.includes(definition))).toEqual([]);
});

describe('names', () => {
  test.each([
    ['AUW', 'Allumwandlung'],
    [' Model-Mates ', 'model mate'],
    ['the Zilahi theme', 'Zilahi'],
    ['Nowotny-Thema', 'Novotny'],
    ['selfblocks', 'self-block'],
    ['echoes', 'echo'],
    ['Chamaeleonecho', 'chameleon echo'],
    ['changed mate', 'changed mates'],
    ['Active sacrifices', 'sacrifice'],
    ['star flight', 'star flights'],
    ['Phoenix', 'Phoenix'],
    ['PHÖNIX', 'Phoenix'],
    ['тема Загоруйко', 'Zagoruiko'],
  ])('%s is %s', (typed, name) => expect(themeNamed(typed)?.name).toBe(name));

  test('no name is that of two themes', () => {
    for (const { name, aliases } of THEMES)
      for (const one of [name, ...aliases]) expect(themeNamed(one)?.name).toBe(name);
  });

  test('an unknown one is refused, with a suggestion', () => {
    expect(() => parseTheme('Grimshow')).toThrow('did you mean Grimshaw?');
    for (const name of ['', 'theme', 'Lacny']) expect(() => parseTheme(name)).toThrow('unknown theme');
  });
});
