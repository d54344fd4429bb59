import { describe, expect, test } from 'vitest';
import { captures, movesFrom, play } from './support.js';

const AS_BLACK = 'HalfDuplex';

describe('who may move', () => {
  test('a functionary needs an attacker, who need not be attacked itself', () => {
    expect(play('FunctionaryChess', 'white Pa2 Ph2 black Ra8')).toEqual(['a2-a3', 'a2-a4']);
    expect(play('', 'white Functionary Pa2 white Ph7 black Rb8', 'za31')).toEqual([]);
  });

  test('a paralysed man is no attacker for a functionary', () => {
    expect(movesFrom('a2', 'FunctionaryChess', 'white Pa2 Rh8 black Ra8')).toHaveLength(2);
    expect(movesFrom('a2', 'FunctionaryChess Madrasi', 'white Pa2 Rh8 black Ra8')).toEqual([]);
  });

  test('under UltraPatrol only a guarded man moves', () => {
    expect(play('UltraPatrol', 'white Pa2 Pb3')).toEqual(['b3-b4']);
  });

  test('in central chess support runs from the king through any number of men', () => {
    const men = 'white Ka1 Pb2 Pc3 Pd4 Pg5 Ph6';
    expect(movesFrom('d4', 'CentralChess', men)).toEqual(['d4-d5']);
    expect(movesFrom('h6', 'CentralChess', men)).toEqual([]);
  });

  test('Disparate bars the kind that has just moved, kings too', () => {
    expect(play('Disparate', 'white Sa1 black Sa8 Ph6', 'h~1')).toEqual(['h6-h5 Sa1-b3', 'h6-h5 Sa1-c2']);
    expect(play('Disparate', 'white Ka1 black Ka3', '+1')).toEqual(['Ka1-a2 +', 'Ka1-b2 +']);
  });

  test('under Immobilio a man on its own home square is stuck, and pieces may be named', () => {
    expect(play('Immobilio', 'white Pe2 Ph3')).toEqual(['h3-h4']);
    expect(play('Immobilio S', 'white Pe2 Sb1')).toEqual(['e2-e3', 'e2-e4']);
  });

  test('partial paralysis takes only the moves that the attacker has too', () => {
    expect(movesFrom('h8', 'PartialParalysis', 'white Qh8 black Rh1 Pf6')).toEqual(['Qh8*f6', 'Qh8-g7']);
  });

  test('under TransmissionMenace a pawn that is attacked also moves as its attacker', () => {
    expect(play('TransmissionMenace', 'white Pa3 black Sb5')).toEqual(['a3*b5', 'a3-a4', 'a3-b1', 'a3-c2', 'a3-c4']);
  });
});

describe('who may capture', () => {
  test('SuperGuards spares the guarded man, and AntiGuards the other', () => {
    const men = 'white Pd4 black Pc5 Pe5 Pf6';
    expect(captures('SuperGuards', men)).toEqual(['d4*c5']);
    expect(captures('AntiGuards', men)).toEqual(['d4*e5']);
  });

  test('an uncapturable man is not captured', () => {
    expect(captures('', 'white Pd4 black Pc5 black Uncapturable Pe5')).toEqual(['d4*c5']);
  });

  test('provocation needs an attacker, and a patrol man a guard', () => {
    expect(captures('ProvocationChess', 'white Ra1 Rh1 black Ra8 Sh8')).toEqual(['Ra1*a8']);
    expect(captures('', 'white Patrol Pa2 Pg3 white Ph2 black Sb3 Sf4')).toEqual(['pPg3*f4']);
  });

  test('woozles of different kinds stop each other, and heffalumps only along their line', () => {
    const men = 'white Ra2 Qa1 black Pa7 Pf2';
    expect(captures('Woozles', men)).toEqual([]);
    expect(captures('Heffalumps', men)).toEqual(['Ra2*f2']);
  });

  test('with RexExclusive a king neither is stopped nor stops', () => {
    expect(captures('Woozles RexExclusive', 'white Ka1 Ra2 black Pa7')).toEqual(['Ra2*a7']);
    expect(captures('Woozles', 'white Ka1 Ra2 black Pa7')).toEqual([]);
  });

  test('MultiCaptures needs two attacks, and may bind one side', () => {
    expect(captures('MultiCaptures', 'white Pe5 Pg5 black Pf6 Pd6')).toEqual(['e5*f6', 'g5*f6']);
    expect(captures('MultiCaptures White', 'white Pe5 black Pf6', AS_BLACK)).toEqual(['f6*e5']);
  });

  test('a capture by two attackers averts mate under MultiCaptures', () => {
    expect(play('MultiCaptures Black', 'white Qc5 black Ke8 Sd7', '#1')).not.toContain('Qc5-f8 #');
  });

  test('CAST counts lines of attack, and a rose has two to its neighbour', () => {
    expect(captures('CASTChess', 'white Ra1 Rh2 black Pa3 Sc1 Ph7')).toEqual(['Rh2*h7']);
    expect(captures('CASTChess Inverse', 'white ROa1 black Pb3')).toEqual(['ROa1*b3']);
  });

  test('under PAD the second capture costs the capturer, and Strict forbids it', () => {
    const men = 'neutral Pa2 black Pb3 white Pc2';
    expect(play('PADChess', men, 'h~1', AS_BLACK)).toContain('nPa2*b3 nPb3*c2[-nPc2]');
    expect(play('PADChess Strict', men, 'h~1', AS_BLACK).join()).not.toContain('nPb3*c2');
  });
});

describe('where a move may end', () => {
  test('contact is required, forbidden or kept', () => {
    const men = 'white Sa1 black Pc4';
    expect(play('KoeKo', men)).toEqual(['Sa1-b3']);
    expect(play('AntiKoeko', men)).toEqual(['Sa1-c2']);
    expect(play('NewKoeko', men)).toEqual(['Sa1-c2']);
    expect(play('NewKoeko', `${men} Pa2`)).toEqual(['Sa1-b3']);
    expect(play('KoeKo Neighbour DA', men)).toEqual(['Sa1-c2']);
    expect(play('', 'white Jigger Sa1 black Pc4')).toEqual(['jSa1-b3']);
  });

  test('Leffie forbids the paralysis of Eiffel chess', () => {
    expect(play('Leffie', 'white Pa2 black Sb5')).toEqual(['a2-a3']);
  });
});

describe('mate', () => {
  test('a side with no move at all is stalemated among paralysing men, even in check', () => {
    const men = 'white Rb1 white Paralysing Sc7 black Ka8';
    expect(play('', men, '#1')).toEqual([]);
    expect(play('', men, '=1')).toContain('Rb1-a1 =');
  });

  test('a paralysing man neither captures nor checks', () => {
    expect(play('', 'white Paralysing Ra1 black Pa2 Kh8', '+1')).toEqual([]);
    expect(captures('', 'white Paralysing Ra1 black Pa2')).toEqual([]);
  });

  test('under AMU the mating man must have had exactly one attacker', () => {
    const men = 'white Kg6 Ra1 black Kg8';
    expect(play('AMU', men, '#1')).toEqual([]);
    expect(play('AMU', `${men} Sc2`, '#1')).toEqual(['Ra1-a8 #']);
    expect(play('AMU', `${men} Sc2 Pb2`, '#1')).toEqual([]);
  });
});
