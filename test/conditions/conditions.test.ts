import { describe, expect, test } from 'vitest';
import { captures, movesFrom, play } from './support.js';

const EN_PASSANT = 'EnPassant d7d6d5';

describe('what a capture does', () => {
  test.each([
    ['MirrorCirce', 'white Ra1 black Sa5', 'Ra1*a5[+bSg1]'],
    ['FileCirce', 'white Ra1 black Sa5', 'Ra1*a5[+bSa8]'],
    ['Circe Rank', 'white Ra1 black Sa5', 'Ra1*a5[+bSg5]'],
    ['SymmetryCirce', 'white Ra1 black Sa5', 'Ra1*a5[+bSh4]'],
    ['DiametralCirce', 'white Ra1 black Sa5', 'Ra1*a5[+bSg1]'],
    ['VerticalMirrorCirce', 'white Ra1 black Sa5', 'Ra1*a5[+bSg8]'],
    ['PWC', 'white Ra1 black Sa5', 'Ra1*a5[+bSa1]'],
    ['EquipollentsCirce', 'white Ra1 black Sa4', 'Ra1*a4[+bSa7]'],
    ['EquipollentsCirce', 'white Ra1 black Sa5', 'Ra1*a5'],
    ['CouscousCirce', 'white Rb5 black Sa5', 'Rb5*a5[+bSa1]'],
    ['CirceClone', 'white Ra1 black Sa5', 'Ra1*a5[+bRh8]'],
    ['ChameleonCirce', 'white Ra1 black Sa5', 'Ra1*a5[+bBf8]'],
    ['ChameleonCirce S N S', 'white Rb5 black Sa5', 'Rb5*a5[+bNa1]'],
    ['CirceTurncoats', 'white Ra1 black Sa5', 'Ra1*a5[+bSb8=w]'],
    ['CirceDoubleAgents', 'white Ra1 black Sa5', 'Ra1*a5[+bSg1=w]'],
    ['CirceAssassin', 'white Ra1 black Sa5 Bb8', 'Ra1*a5[+bSb8]'],
    ['CirceTake&Make', 'white Rh5 black Pa5', 'Rh5*a5[+bPa4]'],
    ['AntiCirce', 'white Rb5 black Sa5', 'Rb5*a5[wRa5->a1]'],
    ['AntiCirce', 'white Ra5 black Sa1', 'Ra5*a1[wRa1->a1]'],
    ['AntiCirce Chameleon', 'white Rb5 black Sa5', 'Rb5*a5[wRa5->Qd1]'],
    ['AntiCirce', 'white Lb2 black Sc3', 'Lb2*c3-d4[wLd4->c8]'],
    ['MarsCirce', 'white Rh8 black Sa5', 'Rh8-a1*a5'],
    ['AndernachChess', 'white Ra1 black Sa5', 'Ra1*a5=b'],
    ['Take&MakeChess', 'white Ra1 black Pa5', 'Ra1*a5-a4'],
    ['EinsteinChess', 'white Ra1 black Sa5', 'Ra1*a5=Q'],
    ['KobulKings', 'white Ra1 black Sa5 Kh8', 'Ra1*a5[h8=rS]'],
    ['Breton', 'white Ra1 Sh1 black Sa5', 'Ra1*a5[-wSh1]'],
    ['Breton Adverse Chromatic', 'white Ra1 black Sa5h8', 'Ra1*a5[h8=w]'],
    ['Sentinelles', 'white Ra2 black Sa5', 'Ra2*a5[+wPa2]'],
    ['', 'white Kamikaze Ra1 black Sa5', 'kRa1*a5[-wkRa5]'],
    ['Circe', 'white Kamikaze Rb5 black Sa5', 'kRb5*a5[wkRa5->a1][+bSb8]'],
    ['', 'white Chameleon Ra1 black Sa5', 'cRa1*a5=cQ'],
    ['EinsteinChess Circe', 'white Rb5 black Sa5', 'Rb5*a5=Q[+bSb8]'],
    ['Circe AndernachChess AntiCirce', 'white Rb5 black Sa5', 'Rb5*a5[wRa5->a1=b][+bSb8]'],
  ])('%s: %s', (condition, men, capture) => expect(captures(condition, men)).toEqual([capture]));

  test('a threat is parried if Breton removes another man, but not if it recolours another', () => {
    const continuations = (condition: string) =>
      play(condition, 'white Pe2b5 black Sc3 Bf3', 'x2', 'HalfDuplex Variations Try');
    expect(continuations('Breton Adverse')).toContain('2.Bf3*e2[-wPb6] x');
    expect(continuations('Breton Adverse Chromatic')).toContain('2.Bf3*e2[b5=b] x');
    expect(continuations('Breton Adverse Chromatic')).not.toContain('2.Bf3*e2[b6=b] x');
  });

  test.each([
    ['Circe Strict', 'white Ra1 black Sa5 Bb8'],
    ['AntiCirce', 'white Rb5 Sa1 black Sa5'],
    ['AntiCirce Cheylan', 'white Ra5 black Sa1'],
    ['MarsCirce', 'white Rh8 Ba1 black Sa5h5'],
    ['Take&MakeChess', 'white Ra8 black Pa5a4'],
    ['NoCapture', 'white Ra1 black Sa5'],
    ['Patrouille', 'white Ra1 black Sa5'],
    ['Lortap', 'white Ra1 Sc2 black Sa5'],
    ['Madrasi', 'white Ra1 black Ra5'],
    ['EiffelChess', 'white Ra1 black Sa5 Bd4'],
    ['CirceAssassin', 'white Kb8 Ra1 black Sa5'],
  ])('%s forbids it: %s', (condition, men) => expect(captures(condition, men)).toEqual([]));
});

describe('what is a check', () => {
  test.each([
    ['AntiCirce', 'white Rb2 black Kc8', 'white Rb2 black Kc8 Ph1', 'Rb2-c2 +'],
    ['Madrasi', 'white Rb2 black Kc8', 'white Rb2 black Kc8 Rc1', 'Rb2-c2 +'],
    ['Patrouille', 'white Rb2 Sa1 black Kc8', 'white Rb2 black Kc8', 'Rb2-c2 +'],
    ['KoeKo', 'white Rb2 Pd2 black Kc8 Pb7', 'white Rb2 Pd2 black Kc8', 'Rb2-c2 +'],
    ['Isardam', 'white Rb2 black Kc8', 'white Rb2 black Kc8 Rh8', 'Rb2-c2 +'],
    ['GridChess', 'white Ra6 black Kc8', 'white Ra6 black Kc5', 'Ra6-c6 +'],
    ['CirceAssassin', 'white Rd2 black Kb8 Sc5', 'white Rd2 black Ka8 Sc5', 'Rd2-c2 +'],
  ])('%s', (condition, checking, harmless, check) => {
    expect(play(condition, checking, '+1')).toContain(check);
    expect(play(condition, harmless, '+1')).not.toContain(check);
  });

  test.each(['NoCapture', 'Take&MakeChess', 'WhiteMustCapture', 'Isardam TypeB'])('%s leaves checks alone', (rule) => {
    expect(play(rule, 'white Rb2 black Kc8 Rh8', '+1')).toContain('Rb2-c2 +');
  });

  test('a transmuted or reflective king attacks with his borrowed walk', () => {
    for (const condition of ['WhiteTransmutedKing', 'ReflectiveKings']) {
      expect(play(condition, 'white Kb5 black Kb2 Qd6 Be7', '+1', 'HalfDuplex')).toEqual(['Qd6-b4 +']);
    }
  });

  test('a royal pawn may not offer itself en passant', () => {
    expect(play('', 'white Royal Pe2 black Pd4')).toEqual([]);
  });
});

describe('which moves there are', () => {
  test.each([
    ['WhiteMaximummer', 'white Ra2 Bc1', ['Bc1-h6']],
    ['WhiteMaximummer', 'white Ke1 Rh1 Ph2 black Ph3', ['0-0']],
    ['WhiteMinimummer', 'white Ra1 Bh1', ['Ra1-a2', 'Ra1-b1']],
    ['WhiteMustCapture', 'white Ra1 black Sa5', ['Ra1*a5']],
    ['AlphabeticChess', 'white Pa4b3c2 black Pa5', ['b3-b4']],
    ['WhiteUltraSchachZwang', 'white Ra1 black Kh8', ['Ra1-a8 +', 'Ra1-h1 +']],
    ['KoeKo', 'white Sa1 black Pd2', ['Sa1-c2']],
    ['GridChess', 'white Kb1', ['Kb1-c1', 'Kb1-c2']],
    ['MonochromChess', 'white Ka1', ['Ka1-b2']],
    ['BichromChess', 'white Ka1', ['Ka1-a2', 'Ka1-b1']],
    ['WhiteEdgeMover', 'white Sc2', ['Sc2-a1', 'Sc2-a3', 'Sc2-e1']],
    ['Hole a3c1', 'white Ra1', ['Ra1-a2', 'Ra1-b1']],
    ['Hole a3 Hole c1', 'white Ga1 black Pb2', ['Ga1-c3']],
    ['PromOnly S G', 'white Pa7', ['a7-a8=G', 'a7-a8=S']],
    ['EinsteinChess', 'white Pa1h7', ['a1-a2', 'a1-a3', 'a1-a4', 'h7-h8']],
    ['Isardam', 'white Pd2 black Pe4', []],
    ['WhiteTransmutedKing', 'white Ka1 black Sb3', ['Ka1*b3', 'Ka1-c2']],
    ['WhiteReflectiveKing', 'white Ka1 black Sb3', ['Ka1*b3', 'Ka1-a2', 'Ka1-b1', 'Ka1-b2', 'Ka1-c2']],
    ['PhantomChess', 'white Pa5', ['a5-a2-a3', 'a5-a2-a4', 'a5-a6']],
    ['AntiAndernachChess', 'white Pa5', ['a5-a6=b']],
    ['ChameleonChess', 'white Sa1', ['Sa1-b3=B', 'Sa1-c2=B']],
  ])('%s: %s', (condition, men, moves) => expect(play(condition, men)).toEqual(moves));

  test('under Annan a man walks as the one behind it', () => {
    expect(movesFrom('a2', 'AnnanChess', 'white Ra2 Sa1')).toEqual(['Ra2-b4', 'Ra2-c1', 'Ra2-c3']);
  });

  test('under Haan a man cannot go back', () => {
    expect(play('HaanerChess', 'white Ra1', 'ser-za12')).toEqual([]);
  });

  test('under Masand a checking man recolours what it attacks', () => {
    expect(play('Masand', 'white Rb1 Sa8 black Kh8', '+1')).toContain('Rb1-b8[a8=b] +');
  });

  test('under Parrain the victim returns after the next move', () => {
    expect(play('ParrainCirce', 'white Ra1 black Sa4 Ph7', 'h~1', 'HalfDuplex')).toContain('Ra1*a4 h7-h5[+bSa2]');
  });

  test('under Diagram Circe a man returns to where it began', () => {
    expect(play('DiagramCirce', 'white Ra1 black Sc5', 'hx1')).toContain('Sc5-a4 Ra1*a4[+bSc5] x');
  });

  test('a capturer reaches a target square late in a series', () => {
    expect(play('MarsCirce Diagram', 'white Ph6 black Pg4', 'ser-zg43')).toEqual(['h6-h7 2.h7-h8=S 3.Sh8-h6*g4 z']);
  });

  test('a rook that assassinates an unmoved rook may castle', () => {
    expect(play('CirceAssassin', 'white Ra1 black Ke8 Rh8a3', 'h001', 'HalfDuplex')).toContain('Ra1*a3[+bRh8] 0-0');
  });

  test('a dragon takes en passant by its pawn move only', () => {
    expect(play('', 'white DRe5e4 black Pd7', 'hep1')).toEqual(['d7-d5 DRe5*d6 ep.']);
  });

  test('Royal holds for the first piece after it', () => {
    expect(play('', 'white Royal Sa1 Ph2')).toEqual(['h2-h3', 'h2-h4', 'rSa1-b3', 'rSa1-c2']);
  });

  test('a triple step before the diagram may be taken on either square passed', () => {
    expect(captures('EinsteinChess', 'white Pa5c6 black Pb5', 'EnPassant b8b7b6b5')).toEqual([
      'a5*b6 ep.=S',
      'c6*b7 ep.=S',
    ]);
  });

  test('a hole is no hurdle for the second part of a capture either', () => {
    expect(captures('Take&MakeChess Hole a6', 'white Ra1 black Ga4 Pc4')).toEqual(['Ra1*a4-d4']);
  });

  test('under Super Circe the capturer chooses any empty square, or none', () => {
    expect(captures('SuperCirce', 'white Ra1 black Sa5')).toHaveLength(64);
  });

  test('under Take&Make a pawn does not end on its first rank, and promotes where it ends', () => {
    expect(captures('Take&MakeChess', 'white Pa2 black Sb3')).not.toContain('a2*b3-c1');
    expect(captures('Take&MakeChess', 'white Pa7 black Sb8')).toEqual(['a7*b8-a6', 'a7*b8-c6', 'a7*b8-d7']);
    expect(captures('Take&MakeChess', 'white Pa5 black Sb6')).toContain('a5*b6-c8=Q');
  });

  test('under Anticirce en passant is a capture like any other', () => {
    expect(captures('AntiCirce', 'white Pe5 black Pd5', EN_PASSANT)).toEqual(['e5*d6 ep.[wPd6->d2]']);
  });

  test('a checkless check must mate', () => {
    const checks = play('ChecklessChess', 'white Kg6 Ra1 black Kh8').filter((move) => /[+#]/.test(move));
    expect(checks).toEqual(['Ra1-a8 +']);
  });

  test('a side that must check is stalemated if it cannot, but mated only as usual', () => {
    expect(play('BlackUltraSchachZwang', 'white Ka1 black Kh8', '=1')).toHaveLength(3);
    expect(play('BlackUltraSchachZwang', 'white Ka1 Rb2 black Kh8', '#1')).toEqual([]);
  });

  test('Maximummer binds the defender, and changes sides in a duplex', () => {
    expect(play('Maximummer', 'white Ra2 black Rh7', 'h~1').every((line) => line.startsWith('Rh7-a7'))).toBe(true);
    expect(
      play('Maximummer', 'white Ra2 black Rh7', 'h~1', 'HalfDuplex').every((line) => line.startsWith('Ra2-h2')),
    ).toBe(true);
  });
});

describe('what is refused by name', () => {
  test.each([
    ['Circe MirrorCirce', 'white Ra1', 'Circe together with MirrorCirce'],
    ['Circe File Symmetry', 'white Ra1', 'Circe File together with Symmetry'],
    ['WhiteMaximummer AlphabeticChess', 'white Ra1', 'WhiteMaximummer together with AlphabeticChess'],
    ['MarsCirce Clone', 'white Ra1', 'MarsCirce together with Clone'],
    ['EinsteinChess', 'white Ga1', 'EinsteinChess together with fairy pieces'],
    ['Masand', 'neutral Ra1', 'Masand together with neutral men'],
    ['Hole a1', 'white Ra1', 'a man stands on the hole a1'],
    ['PromOnly K', 'white Pa7', 'neither king nor pawn'],
    ['Sentinelles MaximumWhite', 'white Ra1', 'MaximumWhite needs a number'],
  ])('%s: %s', (condition, men, message) => expect(() => play(condition, men)).toThrow(message));
});
