import { describe, expect, test } from 'vitest';
import { Random } from '../../src/plugin/random.js';
import { kindsOf, search, verdictOf } from './problems.js';

const TWO = 'h#2; Ka1 Rc6 Bh1; Ka7 Rg4';
const [FIRST, SECOND] = ['1.Rb4 Rc8 2.Rb6 Ra8#', '1.Rg6 Rc8 2.Rb6 Ra8#'];
const TWINS = 'h#1; Kf7 Rg1; Kh7; twin move g1 g2';
const WAITER = '#2; Kc8 Ra1 Pb6; Ka8 Bb8 Pa7b7';

const plays = new Map();
function outcome(diagram, solution, count?) {
  const once = (setting) => {
    const name = `${diagram} ${setting.letter}`;
    return plays.get(name) ?? plays.set(name, search(setting)).get(name);
  };
  const verdict = verdictOf(diagram, { solution, count }, { search: once });
  const status = verdict.cPlus ? 'C+' : verdict.asRecorded ? 'recorded' : verdict.status;
  return [status, ...new Set(kindsOf(verdict))].join(' ');
}

const SENTENCES = [
  'C+ Popeye 4.87',
  'C+ (WinChloe 3.52, 12.03.2024)',
  '4.87',
  'Rg4 is a cookstopper.',
  'Bh1 and Rc6 exchange functions',
  'Model mates on a8.',
  'Echo with Ra8#',
  'Mates: Ra8#, Rc7#.',
  'No duals.',
  'Cook-free, I hope!',
  'My first version had the cook 1.Kb8',
  'The rook on g4 stops a dual (2...Rc7).',
  '(Rg4 must not stand on g5)',
  'Compare P1234567, where 1.Kb7 Rc1 2.Ka8 Ra1# solves.',
  '1. The king never moves.',
  '2) Both rooks sacrifice nothing, e.g. 1.Rg1+ is idle.',
  '1st Prize, 2.1.1.1',
  'In b) of the old setting 1.Ka8 was the key.',
  'Der Lh1 deckt b7, und nach 1.Tg2? geht nichts mehr.',
  'Rg4 or Rg5',
  'Rb6',
  '5. Mai 2024',
  '3. Platz im Turnier',
  '2.Rb6 is a self-block',
  'Tb6 ist ein Block auf b6.',
  'La tour de g4 va en b6 par deux chemins.',
  'Tras 1.Tg2 no hay mate en a8.',
  'De toren op c6 opent de lijn.',
  'Ладья g4 блокирует поле b6, но не 1.Лg2?',
  'A bástya g4 miatt az 1.Kb8 rossz.',
  'Bb6 zárja a mezőt',
  'Ο πύργος g4 πάει στο b6.',
  '黒のRg4はb6へ行く。',
];

describe('a sentence is no move', () => {
  test.each(SENTENCES)('%s', (sentence) => {
    for (const lines of [
      [sentence, FIRST, SECOND],
      [FIRST, sentence, SECOND],
      [FIRST, SECOND, sentence],
    ]) {
      expect(outcome(TWO, lines.join('\n')), lines.join('\n')).toBe('C+');
    }
    expect(outcome(WAITER, `1.Ra6! zz\n1...bxa6 2.b7#\n${sentence}\n1...B~ 2.Rxa7#`)).toBe('C+');
  });

  test('in any mixture', () => {
    const random = new Random(11);
    for (let round = 0; round < 200; round++) {
      const some = () => Array.from({ length: random.below(3) }, () => random.pick(SENTENCES));
      const text = (lines) =>
        [...lines.flatMap((line) => [...some(), line]), ...some()].join(random.pick(['\n', '\n\n']));
      const [both, one] = [text([FIRST, SECOND]), text([FIRST])];
      expect(outcome(TWO, both), both).toBe('C+');
      expect(outcome(TWO, one), one).toBe('unsound cook');
    }
  });
});

describe('a line inside a sentence is not intended', () => {
  test.each([
    `(not ${SECOND} because the rook is in the way)`,
    `[nicht ${SECOND}]`,
    `Not ${SECOND}`,
    `Not: ${SECOND}`,
    'The block 1.Rg6 does not work.',
    '1.Rg6 does not work.',
    '1.Rg6 fails',
    '1.Rg6 scheitert.',
    '1.Rg6, the other way, is not possible',
    '1.Rg6 túl lassú',
    `${SECOND} does not work.`,
    `Note: ${SECOND} is not possible`,
    `It would be nice if ${SECOND} worked too.`,
    `One might think of ${SECOND}`,
    `One might think of this: ${SECOND}`,
    `Some solvers will look at other blocks, e.g. ${SECOND}`,
    'One might think of 1.Rg6 Rc8\n2.Rb6 Ra8#',
    `I would have liked to go on with\n${SECOND}`,
    `The solution ${SECOND} is gone now.`,
    `${SECOND} was removed`,
    'After 1.Rg6 the mate is an echo.',
    'If 1.Rg6 then Rc8.',
    `Mais pas ${SECOND}`,
    `Нельзя ${SECOND}`,
    `Sajnos az ${SECOND} rossz.`,
  ])('%j', (sentence) => expect(outcome(TWO, `${FIRST}\n${sentence}`)).toBe('unsound cook'));

  test('and the verdict says so', () => {
    const { assumptions } = verdictOf(TWO, { solution: `${FIRST}\nThe block 1.Rg6 does not work.` });
    expect(assumptions).toEqual([expect.stringContaining('inside a sentence')]);
  });

  test('so a solution that is all in a sentence gives no verdict', () => {
    expect(outcome(WAITER, 'I think that White wins by 1.Ra5 here.')).toBe('undecided unread');
  });
});

describe('words that leave open whether a line is meant', () => {
  test.each([
    `Mellékmegfejtés: ${SECOND}`,
    `Also ${SECOND}`,
    `But ${SECOND}`,
    `It used to be\n${SECOND}.`,
    `What follows does not work:\n${SECOND}`,
    `${SECOND} (unintended)`,
    `${SECOND} jó volna, de rossz`,
  ])('%j', (line) => {
    expect(outcome(TWO, `${FIRST}\n${line}`)).toBe('undecided unread');
    expect(outcome(TWO, `${FIRST}\n${line}`, '2')).toBe('C+');
  });
});

test.each(['1.Rb4 Rc8 2.Rb5 Ra8# with a very pretty picture', 'Here comes my long solution: 1.Rb4 Rc8 2.Rb6 Rb8#'])(
  'the only line is the solution, whatever words surround it: %j',
  (solution) => expect(outcome(TWO, solution, '2')).toMatch(/^unsound intentionFails/),
);

describe('headings and notes leave a line as it is', () => {
  test.each([
    `Solutions:\n${FIRST}\n${SECOND}`,
    `Megoldás:\n${FIRST}\n${SECOND}`,
    `Here is the whole play of my problem:\n\n${FIRST}\n${SECOND}`,
    `Solution 1: ${FIRST}\nSolution 2: ${SECOND}`,
    `1. Lösung: ${FIRST}\n2. Lösung: ${SECOND}`,
    `1st solution ${FIRST}; 2nd solution ${SECOND}.`,
    `The solutions are ${FIRST} and ${SECOND}.`,
    `i) ${FIRST} ii) ${SECOND}`,
    `I. ${FIRST}\nII. ${SECOND}`,
    `${FIRST} model mate\n${SECOND} Mustermatt`,
    `${FIRST} - the rook takes the long way\n${SECOND}, and now the other road.`,
    `${FIRST}, un jeu de tours\n${SECOND} - the other way`,
    `${FIRST}. Bh1 guards b7.\n${SECOND} Rb6 blocks.`,
    `${FIRST} (not 2...Rc7+ as the king flees)\n${SECOND} {cookstopper}`,
    `${FIRST}, not 2...Rc7+\n${SECOND} (no dual)`,
    '1.Rb4 (tempo) Rc8 (opens the line) 2.Rb6 (block) Ra8#\n1.Rg6! Rc8 2.Rb6 Ra8#',
    `${FIRST}\n${SECOND}\nTry: 1.Rg5? Rc8 2.Rb5 Ra8#??`,
  ])('%j', (solution) => expect(outcome(TWO, solution)).toBe('C+'));

  test.each([
    `${SECOND} is a cook`,
    `${SECOND} (cook found by computer)`,
    `Cook found by computer: ${SECOND}`,
    `Побочное решение: ${SECOND}`,
  ])('%j records a cook', (line) => expect(outcome(TWO, `${FIRST}\n${line}`)).toBe('recorded cook'));
});

describe('the letters of twins', () => {
  test.each([
    'A: 1.Kh8 Rh1#\nB: 1.Kh8 Rh2#',
    'а) 1.Крh8 Лh1#\nб) 1.Крh8 Лh2#',
    'Twin a) 1.Kh8 Rh1# Twin b) 1.Kh8 Rh2#',
  ])('%j', (solution) => expect(outcome(TWINS, solution)).toBe('C+'));

  test.each([
    `a) ${FIRST}\nb) ${SECOND}`,
    `${FIRST} (b) ${SECOND}`,
    `A: ${FIRST}\nB: ${SECOND}`,
    `${FIRST}\nb) 1.Kb8 Rc1 2.Ka7 Ra1#`,
  ])('%j gives no verdict without a twin', (solution) => expect(outcome(TWO, solution)).toBe('undecided'));

  test('may count variations', () => {
    expect(outcome(WAITER, '1.Ra6!\na) 1...bxa6 2.b7#\nb) 1...Bc7 2.Rxa7#')).toBe('C+');
  });
});
