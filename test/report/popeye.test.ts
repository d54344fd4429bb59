import { expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { vocabularyOf } from '../../src/formats/popeye/vocabulary.js';
import { parse } from '../../src/library.js';
import { settingsOf } from '../../src/problem/twins.js';
import { painted, unpainted } from '../../src/report/paint.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { twinHeadings } from '../../src/report/popeye-twin.js';
import { progressText } from '../../src/report/progress.js';
import { terminalBoard } from '../../src/report/terminal-board.js';
import { searchSetting } from '../../src/search/search.js';

const problemOf = (text: string) => parse(`BeginProblem ${text} EndProblem`)[0];

// Popeye 4.104 prints each of these lines for the same input.
it.each([
  ['stip h#1 pieces white Kb6 Rc1 black Kb8', '  1.Kb8-a8 Rc1-c8 #'],
  ['stip h#1.5 pieces white Kb6 Rc1 black Kb8', '  1...Rc1-d1   2.Kb8-a8 Rd1-d8 #'],
  ['stip h#1 opti set pieces white Kb6 Rc1 black Ka8', '  1...Rc1-c8 #'],
  ['stip h#1.5 opti set pieces white Kb6 Rc1 black Kb8', '  1...  ...  2.Kb8-a8 Rc1-c8 #'],
  ['stip h#1 opti halfduplex pieces black Kb6 Rc1 white Kb8', '  1.Kb8-a8 Rc1-c8 #'],
  ['stip ser-h#2 pieces white Kb6 Rd1 black Kc8', '  1.Kc8-b8   2.Kb8-a8 Rd1-d8 #'],
  ['stip 1->ser-h#2 pieces white Kb6 Re2 black Kc8', '  1.Re2-e1   1.Kc8-b8   2.Kb8-a8 Re1-e8 #'],
  ['stip 1->ser-h#1 pieces white Kb6 Re2 black Kb8', '  1.Re2-e1 Kb8-a8   2.Re1-e8 #'],
  ['stip hx0.5 cond circe pieces white Kb6 Rc1 black Ka8 Sc8', '  1...Rc1*c8[+bSg8] + x'],
  ['stip ~1 pieces white Kb6 Rc1 black Kh8', '   1.Rc1-c8 + !'],
  ['stip #2 opti try var pieces white Kc6 Rb1 black Ka8', '   1.Rb1-b2 ? zugzwang.\n    but\n      1...Ka8-a7 !'],
  ['stip #2 opti postkey var pieces white Kc7 Rh8 black Ka8', ' +\n      1...Ka8-a7\n        refutes.'],
])('writes the play of %s', (text, lines) => {
  const [setting] = settingsOf(problemOf(text));
  expect(`\n${[...popeyePlay(setting, searchSetting(setting, { catalogue }))].join('\n')}\n`).toContain(`\n${lines}\n`);
});

it('heads twins as Popeye does', () => {
  const twins = [
    'move a2 h5',
    'cont add black Rb1 Sg4 stip h=1',
    'exch b1 a2 remove h5',
    'subst R Q rotate 90 cond circe',
  ];
  const problem = problemOf(`stip h#1 pieces white Kb6 Rb1 Pa2 black Ka8 Sh5 twin ${twins.join(' twin ')}`);
  expect([...twinHeadings(problem, settingsOf(problem), vocabularyOf('english', catalogue)).values()]).toEqual([
    'a)',
    'b) -bSh5  wPa2-->h5',
    '+c) bRb1  +bSg4  h=1',
    'd) wRb1<-->wPa2  -bSh5',
    'e) R ==> Q  rotate 90  Circe',
  ]);
});

it('keeps the files of the board in line, whatever stands on them', () => {
  const { men } = problemOf('stip h#1 pieces white Ka1 PAb1 black Kd1 Ge1 neutral Pf1 NHg1');
  expect([...terminalBoard({ men }, [], unpainted)][7]).toBe('  1  K  PA .  k  g =P =NH .');
  expect([...terminalBoard({ men }, [], painted)][7].split(/.\[[\d;]+m/).join('')).toBe(
    '  1  ♚  PA    ♚  G  ♟\uFE0E  NH   ',
  );
});

it('fits the progress bar to the terminal', () => {
  const [setting] = settingsOf(problemOf('stip h#6 pieces white Ka1 black Ka8'));
  const progress = { setting, share: 0.5, secondsLeft: 185, solutions: 2 };
  expect(progressText(progress, 9, 45, unpainted)).toBe('━━━━━───── 50%  h#6  2 solutions  3 min left');
  expect(progressText(progress, 9, 20, unpainted)).toHaveLength(19);
});
