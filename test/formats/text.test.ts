import { expect, it } from 'vitest';
import { conditionsOf, entriesOf, errorsOf, menOf, problemOf, stipulationOf, twinsOf } from './support.js';

const MEN = 'White: Kh1 Qd4 a2\nBlack: Kh8 Pg7\n';

it('reads a whole message', () => {
  const problem = problemOf(`Subject: my entry

Dear controller,

Composer A & Composer B
A Magazine 1988
1st Prize

White: Kh1 Qd4 a2
Black: Kh8 g7
hm 2½ (3+2) (2 ways) Circe (b) d4-d5

a) 1...Qd8+ 2.Kh7 Qg8+
b) 1...Qd8+

Best regards,
Composer A`);
  expect(problem.credit).toMatchObject({
    authors: ['Composer A', 'Composer B'],
    source: { name: 'A Magazine 1988' },
    award: '1st Prize',
  });
  expect([menOf(problem), stipulationOf(problem), conditionsOf(problem), twinsOf(problem)]).toEqual([
    'bKh8 bPg7 wKh1 wPa2 wQd4',
    'h#2.5',
    ['Circe'],
    ['Move d4 d5'],
  ]);
  expect(problem.intention).toEqual({
    count: '2',
    solution: 'a) 1...Qd8+ 2.Kh7 Qg8+\nb) 1...Qd8+',
    solutionLocation: { line: 13, column: 1 },
  });
});

it.each([
  ['Composer A, A Magazine, March 1977', 'Composer A', 'A Magazine, March 1977'],
  ['A, Composer, A Magazine 1977', 'A, Composer', 'A Magazine 1977'],
  ['A Magazine, March 1977\nby Composer A', 'Composer A', 'A Magazine, March 1977'],
  ['Source: Andernach\nAuthor: =1+1', '=1+1', 'Andernach'],
  ['Composer A\nMatt 1980', 'Composer A', 'Matt 1980'],
  ['=1+1\nOriginal', '=1+1', 'Original'],
  ['<script>alert(1)</script>\nOriginal', '<script>alert(1)</script>', 'Original'],
])('reads the heading %j', (heading, author, name) => {
  expect(problemOf(`${heading}\n${MEN}#2`).credit).toEqual({ authors: [author], source: { name } });
});

it.each([
  'White: Kh1 Ra1 Rb1 Sc1 a2 b2\nBlack: Kh8',
  'White (6): Kh1, Ra1,b1, Ktc1, Pa2, b2.\nBlack: Kh8 (1)',
  'W: Kh1,Ra1b1,Sc1,a2,b2; B: Kh8',
  'White Kh1 Rs a1 b1 Sc1\n  Ps a2 b2\nBlack Kh8',
  'White:\nKing h1, rooks a1 and b1, knight on c1, pawns a2 b2\nBlack:\nKing h8',
  'white: ♔h1 ♖a1 ♖b1 ♘c1 ♙a2 b2 / black: ♚h8',
  '♔h1 ♖a1 ♖b1 ♘c1 ♙a2 b2 - ♚h8',
  '♔h1, ♖a1b1, ♘c1, ♙a2, ♙b2\n♚h8',
  `.......k\n${'........\n'.repeat(5)}PP......\nRRN....K`,
  `8 | . . . . . . . ♚ |\n${[7, 6, 5, 4, 3].map((rank) => `${rank} | . . . . . . . . |\n`).join('')}2 | ♙ ♙ . . . . . . |\n1 | ♖ ♖ ♘ . . . . ♔ |\n a b c d e f g h`,
  'Weiß: Kh1 Ta1 Tb1 Sc1 Ba2 b2\nSchwarz: Kh8',
  'W: Kh1 Ta1 Tb1 Sc1 Ba2 b2\nS: Kh8',
  'Blancs : Rh1 Ta1 Tb1 Cc1 a2 b2\nNoirs : Rh8',
  'FEN: 7k/8/8/8/8/8/PP6/RRN4K w - - 0 1',
])('reads the men of %j', (men) => expect(menOf(problemOf(`${men}\n#2`))).toBe('bKh8 wKh1 wPa2 wPb2 wRa1 wRb1 wSc1'));

it('passes over what a form leaves blank', () => {
  const problem = problemOf(`${MEN}h#2\nFairy elements: none\nTwins: -\nOptions: keine`);
  expect([conditionsOf(problem), twinsOf(problem), problem.unread]).toEqual([[], [], undefined]);
  expect(conditionsOf(problemOf(`${MEN}h#2\nFairy elements: Circe`))).toEqual(['Circe']);
});

it('takes moves in figurines for no lists', () => {
  const problem = problemOf(`${MEN}h#2\n1.♚g8 ♕d5+ 2.\n♚h8 ♕d8#`);
  expect(problem.intention.solution).toContain('♕d8#');
});

it('reads fairy men, and says how it takes a lone N', () => {
  const problem = problemOf('White: Royal Gf3 Nb1\nBlack: Kh8\nNeutral: Pc4\nh#2 (2+1+1n)\nGrasshopper f3');
  expect([menOf(problem), problem.assumptions]).toEqual([
    'bKh8 nPc4 wNb1 wRoyalGf3',
    ['N is read as a nightrider, though nothing in the entry decides it.'],
  ]);
});

it.each(
  Object.entries({
    '#2': [
      'Mate in two',
      '2#',
      'White to play and mate in 2 moves',
      'Twomover',
      'Matt in 2 Zügen',
      '‡2 vv C+',
      'Stipulation: # 2',
    ],
    'h#2': ['hm 2', 'H#2', 'Helpmate in 2', 'Hilfsmatt in 2', 'Mat aidé en 2 coups', '(3+2) h#2'],
    'h#2.5': ['hm 2½', 'h#2½', 'h#2,5', 'h#2.5 2.1.1.1.1'],
    'h=2': ['hp 2', 'Helpstalemate in 2'],
    's#3': ['sm 3', 'Selfmate in 3', 'Selbstmatt in 3 Zügen'],
    'hs#3': ['HS#3', 'Help-selfmate in 3'],
    'ser-s#12': ['Ssm 12', 'ss#12', 'Series-selfmate in 12', 'ser–s#12'],
    'ser-h=11': ['Shp 11', 'ser.h=11', 'Serieshelpstalemate 11'],
    'ser-#8': ['Seriesmate 8', 'sd#8'],
    '2->ser-h#4': ['2->ser-h#4'],
    'semi-r#2': ['semi-r#2'],
    hzg72: ['hzg72'],
  }).flatMap(([notation, lines]) => lines.map((line) => [line, notation])),
)('reads %s as %s', (line, notation) => expect(stipulationOf(problemOf(MEN + line))).toBe(notation));

it.each([
  ['h#2 2 solutions', {}, '2'],
  ['h#2 - 2 solutions in each part, C+ Popeye 4.85', {}, '2'],
  ['h#2\nNumber of solutions: 2\nPieces: 3+2\nNo white king', { noWhiteKing: true }, '2'],
  ['Ssm 12\n1-3.Sc4 4-7e8(B) for Pxc4 mate', {}, undefined],
  ['h#2 2;1;1;1', {}, '2.1.1.1'],
  ['h#3\n4.1.1...', {}, '4.1.1...'],
  ['h#2 0.2.1.1', { whiteToPlay: true }, '0.2.1.1'],
  ['h#2* Duplex', { setPlay: true, duplex: true }, '*'],
  ['h#2, White to play', { whiteToPlay: true }, undefined],
  ['Black to play and mate in 2', { halfDuplex: true }, undefined],
  ['h#2\n1.Kh7 Qd5\nTwo solutions', {}, '2'],
])('reads the terms %j', (line, options, count) => {
  const problem = problemOf(MEN + line);
  expect([problem.options, problem.intention.count]).toEqual([options, count]);
});

it.each([
  ['King-Circe', ['Circe RexInclusive']],
  ['Antipodean Circe (Rex inclusive)', ['AntipodeanCirce RexInclusive']],
  ['Anti-Circe type Cheylan, Andernach chess', ['AntiCirce Cheylan', 'AndernachChess']],
  ['Platzwechselcirce + Take & Make Chess', ['PWC', 'Take&MakeChess']],
])('reads the conditions %s', (line, conditions) =>
  expect(conditionsOf(problemOf(`${MEN}h#2\n${line}`))).toEqual(conditions),
);

it.each([`Circe Mirror\n${MEN}h#2`, `Circe Mirror h#2\n${MEN}`, `${MEN}h#2\n1.Kh7 Qd5\nCirce Mirror`])(
  'finds the condition in %j',
  (text) => expect(conditionsOf(problemOf(text))).toEqual(['Circe Mirror']),
);

it.each([
  ['(b) d4-d6', 'Move d4 d6'],
  ['b) wQd4→d6, –bPg7', 'Move d4 d6 Remove g7'],
  ['b) Kh1<->Pg7', 'Exchange h1 g7'],
  ['b) +bSa1 +wPb2', 'Add Black Sa1 Add White Pb2'],
  ['b) black Rd4', 'Add Black Rd4'],
  ['a) diagram b) rotate 90° h=2', 'Rotate 90 Stipulation h=2'],
  ['+b) shift a2 ==> a3', 'Continued Shift a2 a3'],
  ['b) Mirror Circe', 'Condition MirrorCirce'],
  ['Twin: Move a2 a3', 'Move a2 a3'],
  ['a) 1.Kh7 Qd5\nb) Qd4-d6: 1.Kg8 Qd5', 'Move d4 d6'],
])('reads the twin %j', (line, twin) => expect(twinsOf(problemOf(`${MEN}h#2\n${line}`))).toEqual([twin]));

it.each([
  ['#2 (4+2)', '3:1 the count says 4+2, but the position has 3+2 men'],
  ['#2\nCirse', '4:1 unknown condition "Cirse"; did you mean Circe?'],
  [
    '#2\nAll of the play follows Circe rules.',
    expect.stringMatching(/^4:1 .* stands before the solution and is not understood/),
  ],
  ['#2 check', expect.stringMatching(/^3:1 unknown condition "check"/)],
  ['#2\nModel mates', '4:1 unknown condition "Model"; put "Comment:" before a comment'],
  ['#2\nh#2', expect.stringMatching(/^4:1 two stipulations/)],
  ['#2 b) Rd4-d5', '3:1 the twin speaks of Rd4, but that is a white Q'],
  ['#2 b) +Sa1', expect.stringMatching(/^3:1 say whose man/)],
  ['#2 c) a2-a3', '3:1 expected twin b), not c)'],
  ['#2\nGrasshopper d4', expect.stringMatching(/^4:1 .* does not agree/)],
  ['Neutral: Pa3 b1\n#2', '3:1 "b1" needs its letter: a bare square is a pawn'],
  ['White to play and draw', '3:1 "White to play and draw" is a study, which fairymate does not solve'],
  ['', '1:1 the stipulation is missing'],
])('refuses %j', (line, error) => expect(errorsOf(MEN + line)).toEqual([error]));

it('parts the problems of one message', () => {
  const text = `Composer A\n${MEN}#2\n1.Qd8+\n\nComposer B\n\n${MEN}+\nComposer C\n${MEN}s#3`;
  const found = entriesOf(text).map(({ problem, credit }) => [
    (problem?.credit ?? credit).authors[0],
    problem && stipulationOf(problem),
  ]);
  expect(found).toEqual([
    ['Composer A', '#2'],
    ['Composer B', undefined],
    ['Composer C', 's#3'],
  ]);
});
