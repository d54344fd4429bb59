import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { readSolution } from '../../src/notation/read-solution.js';
import { makeLongMove } from '../../src/notation/write-move.js';
import { settingsOf } from '../../src/problem/twins.js';
import { captures, movesFrom, play } from './support.js';

const AS_BLACK = 'HalfDuplex';

describe('changes of walk', () => {
  test("a protean capturer keeps a pawn's direction, and a Frankfurt one does not", () => {
    const men = 'white Ra1 black Pa5';
    expect(captures('ProteanChess', men)).toEqual(['Ra1*a5=PP']);
    expect(captures('FrankfurtChess', men)).toEqual(['Ra1*a5=P']);
  });

  test("the victim's walk comes before promotion", () => {
    expect(captures('FrankfurtChess', 'white Pb7 black Sc8')).toEqual(['b7*c8=S']);
    expect(captures('FrankfurtChess', 'white Sb6 black Pa8')).toContain('Sb6*a8=P=Q');
  });

  test('a king stays royal, or with RexExclusive as he is', () => {
    expect(captures('FrankfurtChess', 'white Ka1 black Sa2')).toEqual(['Ka1*a2=rS']);
    expect(captures('FrankfurtChess RexExclusive', 'white Ka1 black Sa2')).toEqual(['Ka1*a2']);
  });

  test('only the men marked as protean change', () => {
    expect(captures('', 'white Protean Pa2 white Ph2 black Sb3 Sg3')).toEqual(['h2*g3', 'pPa2*b3=pS']);
  });

  test('Norwegian men take only their like, and a new rook at home may castle', () => {
    expect(captures('NorskSjakk', 'white Ra1 black Ra2 Sb1')).toEqual(['Ra1*a2=B']);
    expect(play('NorskSjakk', 'white Ke1 Bg2', 'ser-002')).toEqual(['Bg2-h1=R 2.0-0=B']);
  });

  test('a line chameleon follows the file, but not the e-file', () => {
    expect(movesFrom('g1', 'LineChameleonChess', 'white Sg1')).toEqual(['Sg1-e2', 'Sg1-f3=B', 'Sg1-h3=R']);
  });

  test('an officer is relegated on its second rank', () => {
    expect(play('RelegationChess', 'white Sa1')).toEqual(['Sa1-b3', 'Sa1-c2=P']);
  });

  test('a substitution is optional, and needs its list', () => {
    expect(play('Football S R', 'white Pa4')).toEqual(['a4-a5', 'a4-a5=R', 'a4-a5=S']);
    expect(() => play('Football', 'white Pa4')).toThrow('Football needs the pieces');
  });

  test('under AntiEinstein only moves without capture change a man', () => {
    expect(play('AntiEinsteinChess', 'white Sa1 black Rb3')).toEqual(['Sa1*b3', 'Sa1-c2=P']);
  });

  test('ChameleonSequence orders the changes of chameleons', () => {
    expect(play('ChameleonSequence S N S', 'white Chameleon Sa1')).toEqual(['cSa1-b3=cN', 'cSa1-c2=cN']);
  });

  test('under Snek the capturer chooses the heir, and the king inherits from a knight', () => {
    expect(captures('SnekChess', 'white Pa2 black Rb3 Bh4h5')).toEqual(['a2*b3[h4=R]', 'a2*b3[h5=R]']);
    expect(captures('SnekChess', 'white Pa2 black Sb3 Kh8 Qh5')).toEqual(['a2*b3[h8=rS]']);
    expect(captures('SnekCircleChess', 'white Pa2 black Sb3 Kh8 Qh5')).toEqual(['a2*b3[h5=S]']);
  });

  test('an influencer makes pawns, and on the last rank its like', () => {
    expect(play('Influencer', 'white Sb5 black Qb8 Rb6')).toContain('Sb5-a7[b8=S][b6=P]');
  });
});

describe('changes of colour', () => {
  test('under Tibet only Black deserts, and only after taking another kind', () => {
    const men = 'white Pa3 Sc3 black Pb4';
    expect(captures('Tibet', men, AS_BLACK)).toEqual(['b4*a3', 'b4*c3=w']);
    expect(captures('Tibet', 'white Pa3 black Sb4')).toEqual(['a3*b4']);
    expect(captures('DoubleTibet', 'white Pa3 black Sb4')).toEqual(['a3*b4=b']);
  });

  test('a volage man changes once, and under Hypervolage every time', () => {
    expect(play('Volage', 'white Pa4', 'h~1', AS_BLACK)).toEqual(['a4-a5=b a5-a4']);
    expect(play('Hypervolage', 'white Pa4', 'h~1', AS_BLACK)).toEqual(['a4-a5=b a5-a4=w']);
    expect(play('', 'white Volage Pa4', 'h~1', AS_BLACK)).toEqual(['vPa4-a5=b a5-a4']);
  });

  test('a traitor turns white unannounced, but the king does not', () => {
    expect(play('TraitorChess', 'black Pa5', 'h~1')).toEqual(['a5-a4 a4-a5']);
    expect(play('TraitorChess', 'black Ka5', 'h~1')).toEqual([]);
  });

  test('a pursuer changes on the square just left', () => {
    expect(play('ChameleonPursuit', 'white Pa4 black Sa5', 'h~1')).toContain('Sa5-b7 a4-a5=b');
  });

  test('half-neutral men go to neutral and back, the rook in castling apart', () => {
    expect(play('', 'white HalfNeutral Pa4', 'h~1', AS_BLACK)).toEqual(['hnPa4-a5=nh nhnPa5-a4=bh']);
    expect(play('', 'white Ke1 white HalfNeutral Rh1')).toContain('0-0');
  });

  test('under Anda a check makes neutral, and a neutral check takes sides', () => {
    expect(play('Anda', 'white Pa3 neutral Pc3 black Kb5', '+1')).toEqual(['a3-a4[=n] +', 'nPc3-c4[=w] +']);
    expect(play('AndaInverse', 'white Pa3 Ph3 black Kb5')).toEqual(['a3-a4 +', 'h3-h4[=n]']);
  });

  test('a magic man changes those whom it sees along a new line', () => {
    const moves = play('', 'white Magic Ra1 black Pa5 Pc4');
    expect(moves).toEqual(expect.arrayContaining(['mRa1-a2', 'mRa1-a4[c4=w]', 'mRa1-c1[c4=w]']));
  });

  test('two new magic lines cancel out', () => {
    expect(play('', 'white Magic Ra4 Ba1 black Pc3 Sc4', '~1', AS_BLACK)).toContain('Sc4-a3[a3=w]');
    expect(play('', 'white Magic Ra4 Ba1 black Pd5', '~1', AS_BLACK)).toEqual(['d5-d4']);
  });

  test('generalised Masand also counts a discovered check', () => {
    const men = 'white Bb1 Sc2 Pa2 black Kh7';
    expect(play('Masand', men)).toContain('Sc2-a3 +');
    expect(play('MasandGeneralised', men)).toContain('Sc2-a3[a2=b] +');
  });
});

describe('Sentinelles', () => {
  test('with ParaSentinelles the side that has more pawns gains none', () => {
    expect(movesFrom('a2', 'Sentinelles ParaSentinelles', 'white Sa2 Pg2')).toContain('Sa2-b4');
    expect(movesFrom('a2', 'Sentinelles ParaSentinelles', 'white Sa2 Pg2 black Pg7')).toContain('Sa2-b4[+wPa2]');
  });

  test('with Berolina only Berolina pawns count, and none is a promotion', () => {
    const moves = play('Sentinelles Berolina MaximumWhite 1', 'white Sa2 Pg7');
    expect(moves).toContain('Sa2-b4[+wBPa2]');
    expect(moves.filter((move) => move.startsWith('g7'))).toHaveLength(4);
  });

  test('a neutral sentinel heeds no limit', () => {
    expect(play('Sentinelles PionNeutre MaximumTotal 1', 'neutral Sa2 Pg2')).toContain('nSa2-b4[+nPa2]');
  });
});

describe('an author may write the changes', () => {
  const read = (condition: string, men: string, text: string) => {
    const input = `BeginProblem stipulation ~1 condition ${condition} pieces ${men} option NoWk NoBk EndProblem`;
    const [{ problem }] = readProblems(input, { catalogue });
    const { outcomes, prose } = readSolution(text, settingsOf(problem), catalogue);
    return [...outcomes[0].steps.map(({ move }) => makeLongMove(move)), ...prose];
  };

  test.each([
    ['Football S R', 'white Pa4', '1.a5', 'a4-a5'],
    ['Football S R', 'white Pa4', '1.a5=R', 'a4-a5=R'],
    ['Football S R', 'white Pa7', '1.a8=Q=S', 'a7-a8=Q=S'],
    ['FrankfurtChess', 'white Sb6 black Pa8', '1.Sxa8=P=R', 'Sb6*a8=P=R'],
    ['AndaInverse', 'white Pa7', '1.a8=B(=n)', 'a7-a8=B[=n]'],
  ])('%s, %s: %s', (condition, men, text, move) => {
    expect(read(condition, men, text)).toEqual([move]);
  });
});
