import { describe, expect, test } from 'vitest';
import { captures, movesFrom, play } from './support.js';

describe('borrowed walks', () => {
  test('the types of Annan say whether kings lend and borrow', () => {
    const men = 'white Sc2 Kc3 Pc4';
    const lends = (type: string) => play(`AnnanChess ${type}`, men).includes('c4-b5');
    const borrows = (type: string) => play(`AnnanChess ${type}`, men).includes('Kc3-a4');
    const types = ['TypeA', 'TypeB', 'TypeC', 'TypeD'];
    expect(types.map(lends)).toEqual([true, false, true, false]);
    expect(types.map(borrows)).toEqual([true, true, false, false]);
    expect(() => play('NannaChess TypeB TypeC', men)).toThrow('only one of');
  });

  test('a king castles only while he walks as a king', () => {
    expect(play('NannaChess', 'white Ke1 Rh1 Ph2', '001')).toEqual(['0-0']);
    expect(play('NannaChess', 'white Ke1 Rh1 Pe2', '001')).toEqual([]);
    expect(play('PointReflection', 'white Ke1 Rh1 Sa8', '001')).toEqual([]);
  });

  test('a man between two enemies has both their walks', () => {
    expect(movesFrom('b1', 'CheekToCheek', 'white Qb1 black FEa1 Sc1')).toEqual(
      ['a2', 'a3', 'c2', 'c3', 'd2'].map((square) => `Qb1-${square}`),
    );
  });

  test('a pawn promotes by a borrowed walk, and an officer that walks as a pawn does not', () => {
    expect(play('FaceToFace', 'white Pa6 black Sa7')).toContain('a6-b8=Q');
    expect(movesFrom('a7', 'BackToBack', 'white Sa7 black Pa6')).toEqual(['Sa7-a8']);
  });

  test('only an Annan man paralyses by its borrowed walk', () => {
    expect(movesFrom('h5', 'AnnanChess Madrasi', 'white Rh5 black Sa5 Ra6')).toEqual([]);
    expect(movesFrom('h5', 'FaceToFace Madrasi', 'white Rh5 Ra4 black Sa5')).toContain('Rh5*a5');
  });

  test('a man takes the walk of whoever stands on its home square', () => {
    expect(movesFrom('a3', 'PowerTransfer', 'white Ra3 black FEa1')).toEqual(['Ra3-b2', 'Ra3-b4']);
    expect(movesFrom('a8', 'PowerTransfer', 'white Ka8 Se1')).toContain('Ka8-a7');
    expect(movesFrom('a8', 'PowerTransfer RexInclusive', 'white Ka8 Se1')).toEqual(['Ka8-b6', 'Ka8-c7']);
  });

  test('Bolero changes either the moves or the captures', () => {
    const men = 'white Rb1 black Pb5 Pc3';
    expect(play('Bolero', men)).toEqual(['Rb1*b5', 'Rb1-a3', 'Rb1-d2']);
    expect(captures('BoleroInverse', men)).toEqual(['Rb1*c3']);
  });
});

describe('kings in check', () => {
  const CHECKED = 'white Ka1 black Rh1';

  test('a vaulting king keeps his own walk, unless he is transmuting', () => {
    expect(play('VaultingKings S', CHECKED)).toEqual(['Ka1-a2', 'Ka1-b2', 'Ka1-b3', 'Ka1-c2']);
    expect(play('VaultingKings Transmuting S', CHECKED)).toEqual(['Ka1-b3', 'Ka1-c2']);
    expect(play('VaultingKings', `${CHECKED} white Pb2`)).toContain('Ka1-c3');
  });

  test('a super-transmuting king must move, and chooses among his checkers', () => {
    const moves = play('WhiteSuperTransmutingKing', 'white Ka1 Sg3 black Rh1 Qc3');
    expect(moves.filter((move) => move.startsWith('Ka1-a2'))).toEqual(['Ka1-a2=Q', 'Ka1-a2=R']);
    expect(moves.filter((move) => move.startsWith('S'))).toEqual([]);
  });

  test('a transmuted king paralyses nobody', () => {
    expect(play('TransmutedKings Madrasi', 'white Ka1 Pa2 Pb2 black Rh1')).toEqual(['Ka1*h1']);
  });
});
