import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { lineShapeOf } from '../../src/notation/line-shape.js';
import { MAX_TOKENS } from '../../src/notation/tokens.js';
import { makeLine } from '../../src/notation/write-line.js';
import { Random } from '../../src/plugin/random.js';
import { linesOf } from '../../src/problem/play.js';
import { settingsOf } from '../../src/problem/twins.js';
import { readIntention } from '../../src/verdict/intention.js';
import { problemOf, search, verdictOf } from '../verdict/problems.js';

function read(diagram: string, solution: string) {
  const problem = problemOf(diagram, { solution });
  const settings = settingsOf(problem);
  const { plays, remarks, assumptions } = readIntention(problem, settings, builtIn);
  const written = (steps, index = 0) => [...linesOf(steps)].map((line) => makeLine(lineShapeOf(settings[index]), line));
  return {
    ...plays[0],
    remarks: [...remarks, ...assumptions],
    written,
    lines: written(plays[0].solutions),
    bySetting: plays.map((play, index) => written(play.solutions, index)),
    reasons: plays.flatMap(({ slips }) => slips.map(({ reason }) => reason)),
  };
}

const holds = (lines: string[]) => ({ lines, reasons: [], remarks: [] });

const SET = 'h#2; Kc4 Rb8 Se2; Kc2 Rd2';
const CIRCE = 'h#2; Kb7 Rg3 Be6; Ka2 Re3 Pa6; condition circe';
const PROMOTION = 'h#1; Kg6 Pa7; Kg8';
const THREE = '#3; Kf5 Ra2 Bb3; Kh4 Ph6';

describe('one line, however it is written', () => {
  test.each([
    '1.Kd1 Kc3 2.Rxe2 Rb1#',
    '1.Kc2-d1 Kc4-c3   2.Rd2*e2 Rb8-b1 #',
    '1. Kc2–d1 Kc4—c3 2. Rd2×e2 Rb8−b1‡',
    '1.Kd1 Kc3 2.T:e2 Tb1 matt',
    '1.Kd1 Kc3 2.Te2: Tb1#',
    '1.Rd1 Rc3 2.Txe2 Tb1 mat',
    '1.Крd1 Крс3 2.Л:е2 Лb1×',
    '1.Kpd1 Kpc3 2.Лхе2 Лb1 мат',
    '1.Rd1 Rc3 2.T×é2 Tb1‡',
    '1.Rd1 Rç3 2.T×é2 Tb1‡',
    '1.Rç2-d1 Rç4-ç3 2.T×é2 Tb1‡',
    '1.Kd1 Kc3 2.Wxe2 Wb1#',
    '1.♚d1 ♔c3 2.♜xe2 ♖︎b1#',
    '1.KD1 KC3 2.RXE2 RB1#',
    '1.kd1 kc3 2.rxe2 rb1#',
    '\uFEFF1.\u00A0Kd1\tKc3\r\n2.\u00A0Rxe2\tRb1#\r\n',
    '1 Kd1 Kc3 2 R x e2 Rb1 mate',
    '1Kd1 Kc3 2Rxe2 Rb1#',
    '1.Kd1, Kc3; 2.Rxe2, Rb1#.',
    'Kd1 Kc3 Rxe2 Rb1#',
    'c2d1 c4c3 d2e2 b8b1',
    '1... Kd1 2. Kc3 Rxe2 3. Rb1# 1-0',
    'Solution: I) 1.Kd1! {a quiet move} Kc3 (a) 2.Re2[B] Rb1+',
    '"1.Kd1\n1...Kc3\n2.Rxe2\n2…Rb1#"',
  ])('%j', (text) => expect(read(SET, text)).toMatchObject(holds(['1.Kc2-d1 Kc4-c3 2.Rd2*e2 Rb8-b1#'])));

  test.each(['a8=R#', 'a8R#', 'a8(R)#', 'a8/R#', 'a7-a8=R #', 'a8T#', 'a8=♖#', 'Pa8=r#'])('promotion %s', (move) => {
    expect(read(PROMOTION, `1.Kh8 ${move}`)).toMatchObject(holds(['1.Kg8-h8 a7-a8=R#']));
  });

  test.each(['', '(Ra8)', ' (Ra8)', '[+bRa8]', ' [+bRa8]', '(a8)', '(+Ra8)', '(bRa8)', '(R->a8)', '{Ra8}'])(
    'rebirth %j',
    (note) => {
      const line = '1.Re3-b3+ Rg3*b3[+bRa8] 2.Ka2-a1 Rb3-b1#';
      expect(read(CIRCE, `1.Rb3+ Rxb3${note} 2.Ka1 Rb1#`)).toMatchObject(holds([line]));
    },
  );

  test.each(['[+bPa1=R]', '[+sBa1=T]', '(a1=T)'])('a promotion on rebirth alone tells the language: %s', (note) => {
    const { lines, reasons } = read('ser-x1; Kd4; Kh7 Pe5; condition AntipodeanCirce', `1.Kxe5${note}`);
    expect([lines, reasons]).toEqual([[expect.stringContaining('=R')], []]);
  });

  test.each(['0-0', 'O-O', 'o-o', 'OO', '0–0', 'Ke1-g1'])('castling %s', (move) => {
    expect(read('#2; Ke1 Rh1a1; Kh5 Ph3', `1.${move}!`)).toMatchObject(holds(['1.0-0']));
  });

  test.each(['exd6 e.p.', 'e5*d6 ep.', 'ed', 'exd6ep', 'ed6', 'e:d6(e.p.)'])('en passant %s', (move) => {
    expect(read('#2; Ka1 Pe5; Kh8 Pd5; option enpassant d7d6d5', `1.${move}`)).toMatchObject(holds(['1.e5*d6 ep.']));
  });

  test.each(['Sbd2', 'Nbd2', 'S1d2', 'Ktbd2', 'Cbd2', 'bSd2', '♘bd2'])('the knight in %s', (move) => {
    expect(read('#2; Ka1 Sb1f3; Kh8', `1.${move}`)).toMatchObject(holds(['1.Sb1-d2']));
  });

  test.each([
    ['1.d1=Dn Ch3 2.Ré3 Té6‡', []],
    ['1.Pnd1=Dn Ch3 2.Re3 Te6++', []],
    ['1.nBd1=nD Sh3 2.Ke3 Te6#', []],
    ['1.d1нФ Кh3 2.Кре3 Ле6#', []],
    ['1.d1D Ph3 2.Ke3 Te6 mat', [expect.stringContaining('Dutch letters, as it fails with German')]],
  ])('the neutral promotion in %s', (text, remarks) => {
    expect(read('h#2; Ka7 Rb6 Sf4; Ke4 Sb4 neutral Pd2', text)).toMatchObject({
      ...holds(['1.nPd2-d1=nQ Sf4-h3 2.Ke4-e3 Rb6-e6#']),
      remarks,
    });
  });

  test.each(['Ac3', 'Сс3', 'Gc3', 'Lc3'])('the bishop in %s', (move) => {
    expect(read('#2; Ka1 Bd2 Pc2; Kh7', `1.${move}`)).toMatchObject(holds(['1.Bd2-c3']));
  });

  test('a slip in English is not rescued by a rare language', () => {
    expect(read(SET, '1.Kd1 Kc3 2.Bxe2 Bb1#').reasons).toEqual(['Black has no bishop']);
  });

  test.each([
    ['a8=R', '=R#'],
    ['a8=cR', '=R=c#'],
    ['a7-a8=R=c', '=R=c#'],
    ['a8=cT', '=R=c#'],
  ])('%s beside a chameleon', (move, end) => {
    const diagram = 'h#1; Kg6 Pa7 white chameleon Sa1; Kg8';
    expect(read(diagram, `1.Kh8 ${move}#`)).toMatchObject(holds([`1.Kg8-h8 a7-a8${end}`]));
  });

  test.each([
    ['#2; Ka1 WEd4; Kh8', '1.WAd5', '1.WEd4-d5'],
    ['ser-#2; Ka1 Pf7; Kh5; condition AntiAndernach', '1.f8=Q(b)', '1.f7-f8=Q=b'],
    ['ser-!=1; Ka8 Pa6; Kc8', '1.a7-auto=', '1.a6-a7'],
  ])('in %s a magazine may print %s', (diagram, text, line) => {
    expect(read(diagram, text)).toMatchObject(holds([line]));
  });

  test('letters that are English too are read as French only with a remark', () => {
    expect(read(PROMOTION, '1.Rh8')).toMatchObject({
      lines: ['1.Kg8-h8'],
      remarks: [expect.stringContaining('French')],
    });
  });

  test('N is the nightrider if one is on the board', () => {
    expect(read('#2; Ka1 Sb1 Nf3; Kh8', '1.Nd2').lines).toEqual(['1.Nf3-d2']);
  });

  test('case tells a pawn from a piece, and in one case only the play does', () => {
    const diagram = '#3; Ka1 Bd2 Pb2; Kh8 Pc3';
    expect(read(diagram, '1.bxc3 Kg8').lines).toEqual(['1.b2*c3 Kh8-g8']);
    expect(read(diagram, '1.Bxc3+ Kg8').lines).toEqual(['1.Bd2*c3+ Kh8-g8']);
    expect(read(diagram, '1.BXC3 KG8 2.BF6').lines).toEqual(['1.Bd2*c3+ Kh8-g8 2.Bc3-f6']);
    expect(read('#2; Ka1 Qe1 Pd4; Kh7 Pe5', '1.Dxe5').lines).toEqual(['1.Qe1*e5']);
  });

  test('a neutral is named by its n where the side has a like man', () => {
    const diagram = '#2; Ka1 Sb1; Kh8 neutral Sf3';
    expect(read(diagram, '1.nSd2').lines).toEqual(['1.nSf3-d2']);
    expect(read(diagram, '1.Sd2').lines).toEqual(['1.Sb1-d2']);
  });

  test.each(['1...Ra1 2.Kh6 Rh1#', '1.- Ra1 2.Kh6 Rh1#', '1.Ra1 Kh6 2.Rh1#', '0...Ra1 1.Kh6 Rh1#'])(
    'half %s',
    (text) => {
      expect(read('h#1.5; Kf6 Rg1; Kh7', text)).toMatchObject(holds(['1...Rg1-a1 2.Kh7-h6 Ra1-h1#']));
    },
  );
});

describe('the shape of a solution', () => {
  test('threats, variations and alternatives', () => {
    const play = read(THREE, '1.Kf4! threat: 2.Rh2#\n1...Kh3 2.Be6+ Kh4 3.Rh2#\n1...Kh5 2.Rg2/a6, Bf7+ (2.Ra1? Kg6!)');
    expect(play.reasons).toEqual([]);
    expect(play.written(play.solutions[0].threats)).toEqual(['1.Ra2-h2#']);
    expect(play.lines).toEqual([
      '1.Kf5-f4 Kh4-h3 2.Bb3-e6+ Kh3-h4 3.Ra2-h2#',
      '1.Kf5-f4 Kh4-h5 2.Ra2-g2',
      '1.Kf5-f4 Kh4-h5 2.Ra2-a6',
      '1.Kf5-f4 Kh4-h5 2.Bb3-f7+',
    ]);
  });

  test.each(['(2.Rh2#)', '[2.Rh2#]', '~ 2.Rh2#', '(>2.Rh2)', '(thr. Rh2#)', 'droht 2.Th2#', '(Rh2#)', '2.Rh2#'])(
    'the threat %s',
    (threat) => {
      const { solutions, reasons } = read(THREE, `1.Kf4! ${threat}\n1...Kh3`);
      expect(reasons).toEqual([]);
      expect([solutions[0].threats?.length, solutions[0].next.length]).toEqual([1, 1]);
    },
  );

  test('a random move stands for those moves that its continuation meets', () => {
    const { lines, reasons } = read('#2; Kb3 Qb8 Be8; Ka5 Pd7', '1.Qb7! zz 1...d~ 2.Qb5#');
    expect(reasons).toEqual([]);
    expect(lines.sort()).toEqual(['1.Qb8-b7 d7-d5 2.Qb7-b5#', '1.Qb8-b7 d7-d6 2.Qb7-b5#']);
  });

  test('tries and set play are not the solution', () => {
    const play = read(THREE, '1...h5 2.Rg2\n1.Ra1? but 1...Kg3!\n1.Rb2 but Kg3!\n1.Rc2 Kg3\n1.Kf4!');
    expect(play).toMatchObject(holds(['1.Kf5-f4']));
    expect([play.tries.length, play.setPlay.length, play.tries[1].refutations?.length]).toEqual([3, 1, 1]);
  });

  test('variations in the brackets of PGN', () => {
    expect(read(THREE, '1. Kf4 $1 Kh3 (1... Kh5 2. Rg2) 2. Be6+ *').lines).toEqual([
      '1.Kf5-f4 Kh4-h3 2.Bb3-e6+',
      '1.Kf5-f4 Kh4-h5 2.Ra2-g2',
    ]);
  });

  test("where White starts, set play may be numbered from Black's first move", () => {
    const play = read('h#1.5; Kf7 Rg1; Kh7', '1.Kh8 Rh1#\n1...Ra1 2.Kh8 Rh1#');
    expect([play.lines.length, play.setPlay.length, play.reasons]).toEqual([1, 1, []]);
  });

  test('a line that lacks its first move is set play or a branch, whichever holds', () => {
    const set = read(SET, '1.Kd1 Kc3 2.Rxe2 Rb1#\n1...Sd4+ 2.Kd1 Rb1#');
    expect([set.lines.length, set.setPlay.length, set.reasons]).toEqual([1, 1, []]);
    const branch = read('h#2; Kd7 Rf7 Be3; Kd2 Rc2', '1.Ke1 Rg7 2.Re2 Rg1#\n1...Rh7 2.Re2 Rh1#');
    expect([branch.lines.length, branch.setPlay.length, branch.reasons]).toEqual([2, 0, []]);
  });

  test.each([
    'a) 1.Kh8 Rh1# b) 1.Kh8 Rh2#',
    '1.Kh8 Rh1#\n(b) g1-g2: 1.Kh8 Rh2#',
    'B) wRg1-->g2\n1.Kh8 Rh2#\nA) diagram\n1.Kh8 Rh1#',
    '1.Kh8 Rh1# 1.Kh8 Rh2#',
    '(a) 1 Kh8 Rh1 mate (b) g1-g2 1 Kh8 Rh2 mate',
    'a) 1.Kh8 Rh1#\nb) Kh8 Rh2#',
  ])('twins in %j', (text) => {
    const { bySetting, reasons } = read('h#1; Kf7 Rg1; Kh7; twin move g1 g2', text);
    expect([bySetting, reasons]).toEqual([[['1.Kh7-h8 Rg1-h1#'], ['1.Kh7-h8 Rg2-h2#']], []]);
  });

  test('each line of a duplex goes to its half', () => {
    const { bySetting } = read('h#1; Kf7 Rg1; Kh7; option duplex', '1.Ke6 Kh8?\n1.Ra1\n1.Kh8 Rh1#');
    expect(bySetting).toEqual([['1.Kh7-h8 Rg1-h1#'], ['1.Rg1-a1']]);
  });
});

describe('series shorthand', () => {
  test.each([
    '1-3.Kh7 Rh1#',
    '3.Kh7 Rh1#',
    '1.-3.Kh4-h7 Rh1#',
    '1-3Kh7 for Rh1 mate',
    '1.Kh5 ... 3.Kh7 Rh1#',
    'Kh5 Kh6 Kh7 Rh1#',
  ])('%s', (text) => {
    expect(read('ser-h#3; Kf7 Rg1; Kh4', text)).toMatchObject(holds(['1.Kh4-h5 2.Kh5-h6 3.Kh6-h7 Rg1-h1#']));
  });

  test('a series-selfmate in 34, reconstructed after M. Tomasevic', () => {
    const { lines, reasons } = read(
      'ser-s#34; Kh7 Qh5 Rf4 Se1 Pe4f2f3h4; Kb4 Pb5',
      '1-3.Sc4 4-7e8(B) 8-9.Bc2 10-13.Kd3 14.Re4 15-19.f8=R 20-21.Rfe3 22-26.f8=R 27-28.Rfd2 29.Qe2 30-33.h8=B 34.Bd4 bxc4#',
    );
    expect(reasons.filter((reason) => !reason.includes('second path'))).toEqual([]);
    expect(lines).toEqual([expect.stringMatching(/7\.e7-e8=B .* 34\.Bh8-d4 b5\*c4#$/)]);
  });
});

describe('a line that fails', () => {
  test.each([
    [SET, '1.Kd1 Kc3 2.Rxe2 Rb2#', 'it is not mate, as Black is not in check'],
    [SET, '1.Kd1 Kb3 2.Rxe2 Rd8#', 'it is not mate, as Black can play'],
    [SET, '1.Kd3', 'the king would be in check from the king on c4'],
    [SET, '1.Qd1', 'Black has no queen'],
    ['#2; Ke1 Pf5; Kh8 Pg5', '1.fxg6 e.p.', 'en passant needs proof that the pawn on g5 has just made a double step'],
    [SET, '1.Ra3', 'the rook on d2 cannot reach a3'],
    [SET, '1.Ra2-a3', 'no black man stands on a2'],
    [SET, '1.Kd2', "the rook on d2 is Black's own"],
    [SET, '1.Kd1 Rb1+ 2.Rxe2', 'it leaves the king in check from the rook on b1'],
    [SET, '1.Kd1 Kc3 2.Rxe2 Rb2 3.Ke1', 'it is not mate'],
    ['#2; Ke1 Be2; Kh8 Re7', '1.Bd3', 'it exposes the king to the rook on e7'],
    ['#2; Ke1 Rh1; Ka8 Rf7', '1.0-0', 'the king may not castle through or into check'],
    ['h#2; Ka7 Qh5; Kd4 Rh8; condition circe', '1.Rxh5', 'the rebirth on d1 checks the king'],
    ['h#2; Kh3 Qa5 Gc1; Ke1 Ra8 Pd2; condition circe', '1.Rxa5', 'the rebirth on d1'],
    ['ser-#3; Kg4 Ra1; Kh8', '1.Ra8 2.Kg5', 'it checks before the end of the series'],
    ['ser-#3; Kg4 Ra1; Kh8', '1-2.Kb7', 'no man gets there in 2 moves'],
    ['s#1; Kh1 Qa8 Ph2; Kf1 Qg3 Bh3 Be1 Pe2f2', '1.Qa1', 'it forces nothing'],
    [PROMOTION, '1.Kh8 a8=K#', 'a pawn cannot become K here'],
    [CIRCE, '1.Rb3+ Rxb3(Rh8) 2.Ka1 Rb1#', 'the move is Rg3*b3[+bRa8]'],
  ])('%s: %s', (diagram, text, reason) => {
    expect(read(diagram, text).reasons).toEqual([expect.stringContaining(reason)]);
  });

  test('is reported at its move, in the file', () => {
    const intention = { solution: '1.Kd1 Kc3\n2.Rxe3 Rb1#', solutionLocation: { file: 'a.olv', line: 7, column: 3 } };
    expect(verdictOf(SET, intention).settings[0].faults).toMatchObject([
      {
        kind: 'intentionFails',
        message: "The author's line fails at 2.Rxe3 after 1.Kc2-d1 Kc4-c3: the rook on d2 cannot reach e3.",
        leavesAt: 2,
        location: { file: 'a.olv', line: 8, column: 5 },
      },
    ]);
  });
});

describe('text that cannot be read', () => {
  test.each(['1.Kd1 Kc9 2.Rxe2 Rb1#', '1.K-Q8 K-B3', 'the king goes home', 'a) 1.Kd1 Kc3 2.RxS Rb1#'])(
    'leaves %j undecided',
    (solution) => {
      const { status, settings } = verdictOf(SET, { solution });
      expect([status, settings[0].flaws[0].kind]).toEqual(['undecided', 'unread']);
    },
  );

  test.each(['None', '{to follow}'])('%j is no solution at all', (solution) => {
    expect(verdictOf(SET, { solution }).settings).toMatchObject([{ status: 'sound', intention: 'none' }]);
  });

  test('prose is named in a remark', () => {
    const { lines, remarks } = read(SET, '1.Kd1 Kc3 2.Rxe2 Rb1#\nA block on e2, with no dual.\n好');
    expect(lines).toHaveLength(1);
    expect(remarks).toEqual(['In the solution, taken as comment: "A block on e2, with no dual. 好".']);
  });

  test('a part for a twin that the problem lacks', () => {
    const verdict = verdictOf('h#1; Kf7 Rg1; Kh7; twin move g1 g2', { solution: 'a) 1.Kh8 Rh1# c) 1.Kh8 Rh3#' });
    expect(verdict.status).toBe('undecided');
    expect(verdict.unread).toEqual([{ text: 'c) 1.Kh8: the problem has no such twin' }]);
  });

  test('too long a text, and too many open moves, are refused', () => {
    expect(read(SET, '1.Kd1 '.repeat(MAX_TOKENS)).unread[0].message).toContain('the limit is');
    expect(read('h#4; Ka1 Qd4; Kh7 Qf5', '1.~ ~ 2.~ ~ 3.~ ~ 4.~ ~').unread[0].message).toContain('too many moves open');
  });

  test('deep nesting and long runs end in a verdict', () => {
    for (const part of ['(', '(Kd1', 'Kd1? ', '{', 'a)', '1.', 'Kd1/', '1.Kd1 cook ']) {
      for (const diagram of [SET, THREE])
        expect(verdictOf(diagram, { solution: part.repeat(2000) }).settings).toHaveLength(1);
    }
  });

  test('any jumble of parts ends in a verdict', () => {
    const random = new Random(3);
    const plays = new Map();
    const searchOnce = (diagram) => (setting) => plays.get(diagram) ?? plays.set(diagram, search(setting)).get(diagram);
    const parts =
      '1. 1... 2. 2... 3. 0. 1-3. 9-999. Kd1 Kc3 Rxe2 Rb1# Kf4! Kh5 Rh2# Kh6 a8=Q ~ R~ ( ) [ ] { } / , ? but cook b) (Ra8) \n 0-0 ed x'.split(
        ' ',
      );
    for (let round = 0; round < 400; round++) {
      const solution = Array.from({ length: 1 + random.below(14) }, () => random.pick(parts)).join(
        random.pick([' ', ' ', '']),
      );
      const diagram = random.pick([
        SET,
        CIRCE,
        'ser-h#3; Kf7 Rg1; Kh4',
        '#2; Kf5 Ra2 Bb3; Kh4 Ph6',
        '1->ser-h#2; Kf7 Rg1; Kh5',
      ]);
      expect(
        JSON.stringify(verdictOf(diagram, { solution }, { search: searchOnce(diagram), retro: false })),
        solution,
      ).not.toContain('undefined');
    }
  });
});
