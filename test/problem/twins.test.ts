import { describe, expect, it } from 'vitest';
import { makeSquare } from '../../src/board/square.js';
import { parse } from '../../src/library.js';
import { holesIn } from '../../src/problem/condition-squares.js';
import { makeStipulation } from '../../src/problem/stipulation.js';
import { settingsOf } from '../../src/problem/twins.js';

const DIAGRAM = 'Stipulation h#2\nPieces White Kb1 Rc2 Black Kg6 Neutral Sd5\n';
const settings = (rest: string) => settingsOf(parse(`BeginProblem\n${DIAGRAM}${rest}\nEndProblem`)[0]);
const menOf = ({ men }) =>
  men
    .map((man) => man.colour[0] + man.piece + makeSquare(man.square))
    .sort()
    .join(' ');

describe('a twin', () => {
  it.each([
    ['Move c2 c3', 'bKg6 nSd5 wKb1 wRc3'],
    ['Move c2 d5', 'bKg6 wKb1 wRd5'],
    ['Exchange c2 d5', 'bKg6 nSc2 wKb1 wRd5'],
    ['Remove c2', 'bKg6 nSd5 wKb1'],
    ['Add Black Pa7', 'bKg6 bPa7 nSd5 wKb1 wRc2'],
    ['Add Black Qc2', 'bKg6 bQc2 nSd5 wKb1'],
    ['Substitute R G', 'bKg6 nSd5 wGc2 wKb1'],
    ['Shift a1 b2', 'bKh7 nSe6 wKc2 wRd3'],
    ['Rotate 90', 'bKc7 nSd4 wKh2 wRg3'],
    ['Rotate 180', 'bKb3 nSe4 wKg8 wRf7'],
    ['Rotate 270', 'bKf2 nSe5 wKa7 wRb6'],
    ['Mirror a1<-->h1', 'bKb6 nSe5 wKg1 wRf2'],
    ['Mirror a1<-->a8', 'bKg3 nSd4 wKb8 wRc7'],
    ['Mirror a1<-->h8', 'bKc2 nSd5 wKh7 wRg6'],
    ['Mirror a8<-->h1', 'bKf7 nSe4 wKa2 wRb3'],
    ['PolishType', 'bKb1 bRc2 nSd5 wKg6'],
    ['Move c2 c3 Move c3 c4', 'bKg6 nSd5 wKb1 wRc4'],
  ])('%s', (change, men) => {
    expect(menOf(settings(`Twin ${change}`)[1])).toBe(men);
  });

  it('is made from the diagram unless it is continued', () => {
    const all = settings('Twin Stipulation h=3 Condition Circe\nTwin Continued Remove d5\nTwin Remove c2');
    const summary = all.map((one) =>
      [one.letter, makeStipulation(one.stipulation), one.conditions.length, one.men.length].join(),
    );
    expect(summary).toEqual(['a,h#2,0,4', 'b,h=3,1,4', 'c,h=3,1,3', 'd,h#2,0,3']);
  });

  it.each([
    ['Move c3 c4', 'there is no man on c3 to move'],
    ['Move c2 c2', 'c2 to c2 moves nothing'],
    ['Exchange c2 c4', 'there is no man on c4 to exchange'],
    ['Remove a1', 'there is no man on a1 to remove'],
    ['Substitute Q R', 'there is no Q to substitute'],
    ['Shift a2 a1', 'the man on b1 would leave the board'],
  ])('is refused with its line: %s', (change, cause) => {
    const refusal = { message: expect.stringContaining(cause), location: expect.objectContaining({ line: 4 }) };
    expect(() => settings(`Twin ${change}`)).toThrow(expect.objectContaining(refusal));
  });

  it('is lettered z1 after z', () => {
    expect(
      settings('Twin Remove c2\n'.repeat(27))
        .slice(-3)
        .map(({ letter }) => letter),
    ).toEqual(['z', 'z1', 'z2']);
  });
});

it('does not solve the diagram of a zeroposition', () => {
  const all = settings('ZeroPosition Remove c2\nTwin Remove d5');
  expect(all.map((one) => `${one.letter} ${menOf(one)}`)).toEqual(['a bKg6 nSd5 wKb1', 'b bKg6 wKb1 wRc2']);
});

it('solves both halves of each twin of a duplex, and the second alone of a half duplex', () => {
  const halves = (rest: string) => settings(rest).map(({ letter, swapped }) => [letter, swapped].join());
  expect(halves('Option Duplex\nTwin Remove d5')).toEqual(['a,false', 'a,true', 'b,false', 'b,true']);
  expect(halves('Option HalfDuplex')).toEqual([',true']);
});

describe('a hole', () => {
  it.each([
    ['Rotate 90', 'e6'],
    ['Mirror a1<-->h1', 'c4'],
    ['Shift a1 a2', 'f5'],
    ['Move f4 a8', 'a8'],
    ['Exchange f4 c2', 'c2'],
    ['Move c2 c3', 'f4'],
    ['Condition Circe', 'f4'],
    ['Condition Hole a8', 'f4 a8'],
    ['Condition Circe Twin Continued Rotate 180', 'c5'],
    ['Move c2 f4', ''],
    ['Remove f4', ''],
    ['Condition Orthodox', ''],
  ])('on f4 is, after %s, on %s', (change, holes) => {
    const { conditions } = settings(`Condition Hole f4 Twin ${change}`).at(-1);
    expect(holesIn(conditions).map(makeSquare).join(' ')).toBe(holes);
  });

  it('is not shifted off the board', () => {
    expect(() => settings('Condition Hole a8 Twin Shift a1 a2')).toThrow('the hole on a8 would leave the board');
  });
});
