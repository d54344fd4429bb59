import { expect, test } from 'vitest';
import { verdictOf } from '../verdict/problems.js';

test.each(['ser-hr#2', 'pser-hr#2', 'phser-hr=2'])('%s gets no verdict, as Popeye does not know it', (text) => {
  expect(() => verdictOf(`${text}; Kg6 Ra1; Kg8 Pa7`)).toThrow(`${text} is not supported`);
});

test('in help-reflex play Black mates', () => {
  expect(verdictOf('hr#1; Kh1; Kg3 Rb8', { solution: '1.Kg1 Rb1#' })).toMatchObject({ status: 'sound', cPlus: true });
});
