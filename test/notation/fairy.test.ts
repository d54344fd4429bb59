import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { LANGUAGES } from '../../src/notation/letters.js';
import { makeSolution } from '../../src/notation/write-solution.js';
import { countLines } from '../../src/problem/play.js';
import { settingsOf } from '../../src/problem/twins.js';
import { readIntention } from '../../src/verdict/intention.js';

// The positions are made up, to show one way of writing each.
test.each([
  ['stip ~1 cond SeriesCapture opt NoWk NoBk pieces white Pg7 black Rh8', '1.g7*h8=S-g6 !'],
  ['stip h~1 cond SeriesCapture opt NoWk NoBk pieces white Pb5 black Pc7 Pd7', '1.c7-c5 b5*c6 ep.*d7'],
  ['stip ~1 cond SeriesCapture Circe opt NoWk NoBk pieces white Ra1 black Pa4 Pd4', '1.Ra1*a4[+bPa7]*d4[+bPd7]-d1 !'],
  ['stip ~1 cond SuperCirce pieces white Ka3 Pg4 black Kh8 Pf5', '1.g4*f5[+bPh1=S] !'],
  ['stip #2 cond LostPieces pieces white Ke6 Re4 Pe7 black Ke8 Ph5', '1.Re4-h4[-bPh5] ! threat:[-wPe7]\n  2.Rh4-h8 #'],
  ['stip 2->ser-s#1 pieces white Ka1 Rc4 black Ka3 Pa2 Pb3 Pg7', '1.g7-g6 2.g6-g5 Rc4-g4 3.b3-b2 #'],
])('under "%s", Popeye\'s %j and its short forms are read', (input, solution) => {
  const [{ problem }] = readProblems(`begin\n${input}\nend`, { catalogue });
  const [setting] = settingsOf(problem);
  const read = (text) => readIntention({ intention: { solution: text } }, [setting], catalogue).plays[0];
  const play = read(solution);
  for (const again of [
    play,
    ...LANGUAGES.map((language) => read(makeSolution(play, setting, { catalogue, language }))),
  ]) {
    expect(again.slips.map(({ reason }) => reason)).toEqual([]);
    expect(countLines(again.solutions)).toBe(1);
  }
});
