import { describe, expect, it } from 'vitest';
import { conditionKeyed, everydayNamesOf } from '../../src/formats/everyday/condition-names.js';
import { keyOf } from '../../src/formats/everyday/fold.js';
import { MEN, PLAY } from './letters.js';
import {
  catalogue,
  conditionsOf,
  errorsOf,
  menOf,
  problemOf,
  stipulationOf,
  twinsOf,
  unreadOf,
  verdictOf,
} from './support.js';

it.each([
  'Белые: Крf7, Лd2, п. а3 (3).\nЧерные: Крh7, п.а4 (2).\nКооперативный мат в 1 ход. Одно решение.\nРешение: 1.Крh8 Лh2#',
  'Blancas: Rf7, Td2, Pa3\nNegras: Rh7, Pa4\nMate ayudado en 1\nSolución:\n1.Rh8 Th2#',
  'Wit: Kf7, Td2, pion a3\nZwart: Kh7, a4\nHelpmat in 1 zet\nOplossing: 1.Kh8 Th2#',
  'B : Rf7 Td2 Pa3\nN : Rh7 Pa4\nh‡1\n1.Rh8 Th2‡',
  'wKf7, wTd2, wBa3\nsKh7, sBa4\nHilfsmatt in einem Zug\n1.Kh8 Th2#',
  'wKf7 wRd2 wPa3 bKh7 bPa4 h#1: 1.Kh8 Rh2#',
  'White: Kf7 Td2 Ba3\nBlack: Kh7 Ba4\nh#1\n1.Kh8 Th2#',
  `${MEN}FEN: 8/5K1k/8/8/p7/P7/3R4/8\nh#1\n${PLAY}`,
  `${MEN}h#1\n${PLAY}Black Pa4 blocks the pawn.`,
])('reads %j', (text) => {
  const problem = problemOf(text);
  expect([menOf(problem), stipulationOf(problem), verdictOf(problem).status]).toEqual([
    'bKh7 bPa4 wKf7 wPa3 wRd2',
    'h#1',
    'sound',
  ]);
  expect(problem.intention.solution).toMatch(/^1\./);
});

it.each([
  ['Blancs : Ré1\nNoirs : Ré8\nNeutres : Dn é4', 'bKe8 nQe4 wKe1'],
  ['White: Ke1 nPd2\nBlack: Ke8 rGa1', 'bKe8 bRoyalGa1 nPd2 wKe1'],
  ['Weiß: Ke1, Ta1, h1, Sb3, c3, Bd2, e2\nSchwarz: Ke8', 'bKe8 wKe1 wPd2 wPe2 wRa1 wRh1 wSb3 wSc3'],
  ['White: Ke1 half-neutral Pe2\nBlack: Ke8 hnSa8', 'bHalfNeutralSa8 bKe8 wHalfNeutralPe2 wKe1'],
  ['White: Ke1 hurdle-colour-changing grasshopper e2\nBlack: Ke8', 'bKe8 wHurdleColourChangingGe2 wKe1'],
  ['White: Ke1 B2d4 R/Ba1\nBlack: Ke8 Scarabée h4', 'bKe8 bSCh4 wB2d4 wKe1 wR/Ba1'],
  ['wKe1 wG2d4 wRO/Ba1 bKe8', 'bKe8 wG2d4 wKe1 wRO/Ba1'],
  ['Wit: Ke1, Pb1, Lc1\nZwart: Ke8', 'bKe8 wBc1 wKe1 wSb1'],
])('reads the men of %j', (men, expected) => expect(menOf(problemOf(`${men}\nh#2`))).toBe(expected));

it('refuses lists and a FEN that differ', () => {
  expect(errorsOf(`${MEN}8/5K1k/8/8/p7/P7/3R3p/8\nh#1`)).toEqual(['1:1 the lists and the FEN differ on h2']);
});

describe('a legend', () => {
  it.each([
    ['White: Ke1 Nh1\nBlack: Ke8\nh#2\nNachtreiter h1', 'wNh1'],
    ['White: Ke1 Ch1\nBlack: Ke8\nh#2 (2+1) Camel', 'wCAh1'],
    ['White: Ke1 Xh1\nBlack: Ke8\nh#2\nh1: сверчок', 'wGh1'],
    ['Weiß: Ke1 Lh1\nSchwarz: Ke8\nh#2\nL = Lion', 'wLIh1'],
    ['White: Ke1 Lh1\nBlack: Ke8\nh#2\nLion (L): hops to any square beyond its hurdle.', 'wLIh1'],
    ['White: Ke1 CAh1\nBlack: Ke8\nh#2\nChameleon Camel h1', 'wChameleonCAh1'],
    ['Sauterelle h1\n4k3/8/8/8/8/8/8/4K2Q\nh#2', 'wGh1'],
    ['4k3/8/8/8/8/8/8/4K2(R1)\nh#2\nPao', 'wPAh1'],
    ['4k3/8/8/8/8/8/8/4K2N\nh#2\nN = nightrider', 'wNh1'],
    ['4k3/8/8/8/8/8/8/4K2R\nh#2\nNeutral: Rh1', 'nRh1'],
  ])('names the man in %j', (text, man) => {
    const problem = problemOf(text);
    expect([menOf(problem).split(' ').toSorted(), problem.assumptions, problem.unread]).toEqual([
      ['bKe8', 'wKe1', man].toSorted(),
      undefined,
      undefined,
    ]);
  });

  it("gives the solution the legend's letters", () => {
    const problem = problemOf('White: Kf7 Rd2 Pa3 Lb2\nBlack: Kh7 Pa4\n#1\nL = Lion\n1.Lf2? Kh8\n1.Rh2#');
    expect(problem.intention.solution).toBe('1.LIf2? Kh8\n1.Rh2#');
  });

  it('is unread, away from the diagram, where it contradicts the lists', () => {
    expect(unreadOf(problemOf(`Grasshopper d2\n${MEN}h#1`))).toEqual(['Grasshopper d2']);
  });
});

describe('of two readings', () => {
  const withN = (play) => problemOf(`White: Kf7 Bc1 Na1\nBlack: Kh8 Ph7\n#1\n${play}`);

  it("the author's lines choose the knight", () => {
    const problem = problemOf('White: Kf8 Ng5\nBlack: Kh8 Ph7 Pa7\nh#1\n1.a6 Nf7#');
    expect([menOf(problem), problem.assumptions]).toEqual([
      'bKh8 bPa7 bPh7 wKf8 wSg5',
      ["N is read as a knight, as the author's lines show."],
    ]);
  });

  it('or the nightrider', () => {
    const problem = withN('1.Ne3? h6!\n1.Bb2#');
    expect(problem.assumptions).toEqual(["N is read as a nightrider, as the author's lines show."]);
  });

  it('neither is taken for granted in a position that is orthodox but for it', () => {
    const problem = withN('1.Bb2#');
    expect([unreadOf(problem), verdictOf(problem).status]).toEqual([['White: Kf7 Bc1 Na1'], 'undecided']);
  });

  it.each([
    ['1.Lh3', 'wBf1'],
    ['1.Lf8', 'wLIf1'],
  ])('%s makes L a %s', (play, man) => {
    expect(menOf(problemOf(`White: Kf7 Lf1\nBlack: Kh8 Pa7\n#3\n${play}`))).toContain(man);
  });

  it('a capturer that moves on makes Circe Take&Make two conditions', () => {
    const problem = problemOf('White: Ka1 Rd1\nBlack: Kh8 Sd4\n#3 Circe Take & Make\n1.Rd1xd4-e6[+bSb8]');
    expect([conditionsOf(problem), problem.assumptions]).toEqual([
      ['Circe', 'Take&MakeChess'],
      ["Circe Take&Make is read as two conditions, as the author's lines show."],
    ]);
  });

  it('the usual one is stated where nothing decides', () => {
    const { assumptions } = problemOf(`${MEN}h#1 b) Rd2-c2 Circe`);
    expect(assumptions).toEqual(['Circe is read as part of the last twin, though nothing in the entry decides it.']);
  });
});

it.each([
  ['Take and Make', ['Take&MakeChess']],
  ['Sentinels; Madrasi RI', ['Sentinelles', 'Madrasi RexInclusive']],
  ['Köko, Weißer Längstzüger', ['KoeKo', 'WhiteMaximummer']],
  ['Doppellängstzüger', ['WhiteMaximummer', 'BlackMaximummer']],
  ['Circé échange, Échecs Einstein', ['PWC', 'EinsteinChess']],
  ['Circe + Take & Make', ['Circe', 'Take&MakeChess']],
  ['Anticircé, type Cheylan', ['AntiCirce Cheylan']],
  ['Transmuted Kings', ['TransmutedKings']],
  ['Цирце', ['Circe']],
  ['Functionary chess', ['FunctionaryChess']],
  ['Imitators on d4, e5', ['Imitator d4e5']],
  ['Cases magiques c4, Circé', ['MagicSquares c4', 'Circe']],
  ['Republican chess, type II', ['RepublicanChess Type2']],
  ['Conditions: none', []],
])('reads the conditions %s', (line, conditions) =>
  expect(conditionsOf(problemOf(`${MEN}h#1\n${line}`))).toEqual(conditions),
);

it('reads every attribute, in a list and in a legend', () => {
  for (const { name } of catalogue.attributes) {
    const alice = name.startsWith('Alice') ? ' Alice chess' : '';
    const king = name === 'Royal' ? '' : 'Kf7';
    for (const text of [`${name} Gd2\nBlack: Kh7\nh#1${alice}`, `Gd2\nBlack: Kh7\nh#1${alice}\n${name} d2`])
      expect(menOf(problemOf(`White: ${king} ${text}`)), text).toContain(`w${name}Gd2`);
  }
});

it('reads every name of every condition', () => {
  for (const { name } of catalogue.conditions.filter(
    ({ name, parameters }) => !parameters?.squares && !['PromOnly', 'Dummy'].includes(name),
  )) {
    for (const alias of everydayNamesOf(name)) {
      const words = conditionKeyed(keyOf(alias)).words.toLowerCase();
      expect(
        conditionsOf(problemOf(`${MEN}h#1\n${alias}`))
          .join(' ')
          .toLowerCase(),
        alias,
      ).toBe(words);
    }
  }
});

it.each([
  [`${MEN}h#1 Rifle chess`, 'the condition Rifle chess is not supported'],
  [`${MEN}h#1\nSchießschach`, 'the condition Schießschach is not supported'],
  ['White: Ke1 Uh1\nBlack: Ke8\nh#1 Unicorn h1', 'the piece "Unicorn" is not supported'],
  ['begin pieces white Ke1 black Ke8 stip h#1 cond Madrasi Mirror end', 'Madrasi Mirror is not supported'],
  ['begin pieces white Ke1 black Ke8 TotalInvisible 2 stip h#1 end', 'TotalInvisible men are not supported'],
])('calls what it lacks not supported in %j', (text, error) =>
  expect(errorsOf(text)).toEqual([expect.stringContaining(error)]),
);

describe('twins', () => {
  it.each([
    ['B: Rd2-c2', ['Move d2 c2']],
    ['A: Diagram\nB: +wPb2', ['Add White Pb2']],
    ['Zeroposition: a) Rd2-c2 b) Rd2-b2', ['Move d2 c2', 'Move d2 b2']],
    ['b) Rd2=Q c) wRd2→bGd2 d) without the pawn a4', ['Add White Qd2', 'Add Black Gd2', 'Remove a4']],
    ['б) Rd2→с2', ['Move d2 c2']],
  ])('are read from %j', (lines, twins) => expect(twinsOf(problemOf(`${MEN}h#1\n${lines}`))).toEqual(twins));

  it('have the letters of the lists', () => {
    const problem = problemOf('Weiß: Kf7 Td2\nSchwarz: Kh7\nh#1 b) Td2 nach c2 c) +sBa4');
    expect(twinsOf(problem)).toEqual(['Move d2 c2', 'Add Black Pa4']);
  });

  it('must agree where the solution repeats them', () => {
    const unread = (twin) => unreadOf(problemOf(`${MEN}h#1 b) Rd2-c2\na) ${PLAY}b) ${twin}: ${PLAY}`));
    expect([unread('wRd2-->c2'), unread('Rd2-b2')]).toEqual([[], ['b) Rd2-b2']]);
  });

  it('cannot be left out where the solution has a part b)', () => {
    expect(verdictOf(problemOf(`${MEN}h#1\na) ${PLAY}b) ${PLAY}`)).status).toBe('undecided');
  });
});

it('takes no choice of moves for a FEN', () => {
  const play = '1.Rd1? Kh8!\n1...Ra1/Rb1/Rc1/Rd1/Re1/Rf1/Rg1 2.Rh2#';
  expect(problemOf(`${MEN}#2\n${play}`).intention.solution).toBe(play);
});

it('takes an option that Olive sends as a condition', () => {
  const problem = problemOf('begin pieces white Ke1 black Ke8 stip #1 condition Circe Variations Madrasi end');
  expect([conditionsOf(problem), problem.options]).toEqual([['Circe', 'Madrasi'], { variations: true }]);
});
