import { expect, test } from 'vitest';
import { play } from '../conditions/support.js';

// The positions are made for these tests, and Popeye confirms the answers.

test.each([
  ['a circuit outlasts a promotion', '', 'white Pa7', 'ser-ct2', ['a7-a8=Q 2.Qa8-a7', 'a7-a8=R 2.Ra8-a7']],
  ['a circuit ends by a rebirth of its own', 'AntiCirce', 'white Ra1 black Pa7', 'ct1', ['Ra1*a7[wRa7->a1]']],
  ['which is no circuit by rebirth', 'AntiCirce', 'white Ra1 black Pa7', 'ctr1', []],
  ['a victim is reborn where he began', 'Circe AntiCirce', 'white Ra1 black Pa7', 'ctr1', ['Ra1*a7[wRa7->a1][+bPa7]']],
  ['castling serves an exchange', '', 'white Ke1 Rh1', 'ser-<>3', ['0-0 2.Kg1-h1 3.Rf1-e1', '0-0 2.Rf1-e1 3.Kg1-h1']],
  ['men of two sides make no exchange', 'PWC', 'white Ra1 black Rb1', '<>1', []],
  ['a neutral does', 'PWC', 'white Ra1 neutral Rb1', '<>1', ['Ra1*b1[+nRa1]']],
  ['a kiss needs the only neighbour', '', 'white Ke1 Rh1 Ph2', 'kh21', ['0-0', 'Rh1-g1']],
  ['a kiss follows its man through a rebirth', 'Circe', 'white Ba6 black Rb7', 'kb71', ['Ba6*b7[+bRa8]']],
  ['Chess 81 asks for the last rank', '', 'white Ke1 Rh1', 'c811', ['Rh1-h8 c81']],
  ['where the mover must stay', 'AntiCirce', 'white Ra1 black Sa8', 'c811', []],
])('%s', (_, condition, men, stipulation, lines) => {
  expect(play(condition, men, stipulation)).toEqual(lines);
});

test('like men that have changed places are not taken for the diagram', () => {
  const lines = play('', 'white Ra1 Rb2', 'ser-<>4');
  expect(lines).toContain('Ra1-a2 2.Rb2-b1 3.Rb1-a1 4.Ra2-b2');
  expect(lines).not.toContain('Ra1-a2 2.Rb2-b1 3.Rb1-b2 4.Ra2-a1');
});

test('a kiss needs a man', () => {
  expect(() => play('', 'white Ra1', 'kb41')).toThrow('there is no man on b4 to kiss');
});
