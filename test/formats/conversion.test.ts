import { expect, it } from 'vitest';
import { writeProblems } from '../../src/formats/write.js';
import { Random } from '../../src/plugin/random.js';
import { catalogue, essenceOf, problemOf, unreadOf, verdictOf } from './support.js';

/** Made for this test: in each, a right to castle or to capture en passant decides the verdict. */
const POSITIONS = [
  ['8/8/8/8/8/8/1R6/k3K2R w', ['K -', '- -'], 1],
  ['1k6/8/8/8/8/8/2R5/R3K3 w', ['Q -', '- -'], 1],
  ['4k2r/8/4K3/8/8/8/1B6/1R6 w', ['k -', '- -'], 2],
  ['r3k3/8/4K3/8/8/8/8/7R w', ['q -', '- -'], 2],
  ['6r1/8/8/8/8/4k3/8/R3K3 b', ['Q -', '- -'], 2],
  ['7k/5K1p/7P/3pP3/8/8/1B6/8 w', ['- d6', '- -'], 2],
  ['8/8/2K5/k1PpP3/8/8/8/1R6 w', ['- d6', '- -'], 2],
];
const NAMES = ['Composer A', 'Smith; John', 'Čomposer, Ж', 'A "B" C', 'A & B', 'a\\b {c}'];
const TEXTS = [
  ...NAMES,
  'Circe Review',
  'Mate in 3',
  '#12',
  '1.Ra5 was the game',
  '2 solutions',
  'b) Ka1-a2',
  '50%; [%x]',
];
const TARGETS = ['olv', 'popeye', 'pgn', 'epd'];

function randomProblem(random) {
  const [board, rights, moves] = random.pick(POSITIONS);
  const fen = `${board} ${random.pick(rights)}`;
  const read = problemOf(
    random.pick([
      `${fen} dm ${moves};`,
      `${fen} bm #-1;`,
      `[FEN "${fen} 0 1"]\n[Termination "mate in ${moves}"]\n*`,
      `${fen} 0 1 #${moves}`,
      `${fen} 0 1 h#1* 2 solutions`,
      `[FEN "${fen} 0 1"]\n[Stipulation "#${moves}"]\n[Fairy "Madrasi"]\n*`,
    ]),
  );
  const some = (texts, most) => Array.from({ length: random.between(1, most) }, () => random.pick(texts));
  const credit = {
    authors: some(NAMES, 3),
    source: { name: random.pick(TEXTS), date: random.pick(['1988', '1988-04-01', '1965-1967']) },
    award: random.pick(NAMES),
    comments: some(TEXTS, 14),
    keywords: some(TEXTS, 2),
  };
  // Only an edit gives a game's rights to another stipulation.
  return { ...read, credit, ...(random.chance(0.2) && { stipulation: { ...read.stipulation, exact: true } }) };
}

function gistOf(problem) {
  const { status, summary } = verdictOf(problem);
  const { credit, men, options, intention, assumptions } = essenceOf(problem);
  return { status, summary, credit, men, options, intention, assumptions, unread: unreadOf(problem) };
}

it('changes neither a verdict nor a credit on any way through the formats', () => {
  const random = new Random(12);
  const statuses = new Set();
  for (let round = 0; round < 80; round++) {
    let problem = randomProblem(random);
    const gist = gistOf(problem);
    statuses.add(gist.status);
    for (let step = 0; step < 4; step++) {
      const language = random.pick(['english', 'german', 'french']);
      const text = writeProblems([problem], { format: random.pick(TARGETS), language, catalogue });
      problem = problemOf(text);
      expect(gistOf(problem), text).toEqual(gist);
    }
  }
  expect([...statuses].sort()).toEqual(['sound', 'undecided', 'unsound']);
});

it.each(TARGETS)("keeps a game's right to castle in %s, where a problem would have lost it", (format) => {
  const statusOf = (problem) => verdictOf(problem).status;
  const game = problemOf('4k2r/8/4K3/8/8/8/1B6/1R6 w k - dm 2;');
  const { rightsGiven, ...options } = game.options;
  expect(statusOf({ ...game, options })).not.toBe(statusOf(game));
  expect(statusOf(problemOf(writeProblems([game], { format, catalogue })))).toBe(statusOf(game));
});

it('refuses to write a bare FEN for an entry with an unread line', () => {
  const problem = problemOf('7k/8/8/8/8/8/8/K6R w - - dm 2; rules "Madrasi";');
  expect(() => writeProblems([problem], { format: 'fen', catalogue })).toThrow(/"rules Madrasi", which was not read/);
});
