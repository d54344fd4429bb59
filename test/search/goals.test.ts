import { describe, expect, test } from 'vitest';
import { play, solve } from '../conditions/support.js';

// The positions are made for these tests, and Popeye confirms the answers.

describe('a piece is won', () => {
  test.each([
    ['HaanerChess', 'white Rb2 black Sb6', ['Rb2*b6 %']],
    ['Sentinelles', 'white Rb2 black Sb6', ['Rb2*b6[+wPb2] %']],
    ['Circe', 'white Rb2 black Sb6 Rb8', ['Rb2*b6 %']],
    ['Circe', 'white Rb2 black Sb6', []],
    ['CirceAssassin', 'white Rb2 black Sb6 Rb8', []],
    ['Circe Sentinelles', 'white Rb2 black Sb6 Rb8', ['Rb2*b6[+wPb2] %']],
  ])('unless it is reborn: %s, %s', (condition, men, wins) => {
    expect(play(condition, men, '%1')).toEqual(wins);
  });
});

describe('a king who steps beside the other', () => {
  test('is not mated if he could take him', () => {
    expect(play('', 'white Kf1 black Kh1 Ra4', 'h!#1')).toEqual([]);
  });

  test('is mated if the other is guarded', () => {
    expect(play('', 'white Ke7 black Kf5 white Re5 Bc7', '!#1', 'HalfDuplex')).toEqual(['Kf5-e6 + !#']);
  });

  test('is mated if the rules keep him from taking him', () => {
    expect(play('Madrasi RexInclusive', 'white Kb4 black Kc2 Bf3', 'h!#1')).toContain('Bf3-d5 Kb4-b3 !#');
  });
});

describe('in checkless chess', () => {
  test('a check may reach the goal +', () => {
    expect(play('ChecklessChess', 'white Bg2 black Kg6', '+1')).toEqual(['Bg2-e4 +']);
  });

  test('the other side may still check only to mate', () => {
    const lines = play('ChecklessChess', 'white Ka1 Bg2 black Kg6 Rh8', 'h+1');
    expect(lines).toContain('Rh8-h7 Bg2-e4 +');
    expect(lines.filter((line) => /^\S+ \+/.test(line))).toEqual([]);
  });
});

describe('a neutral king under King-Circe', () => {
  const under = (rest: string) => solve(`condition Circe RexInclusive ${rest}`);

  test('is not mated if the side in check can take him, and have him reborn', () => {
    expect(under('pieces neutral Kh8 white Be8 Rf6 Rh7 black Sg3 Rf8 stipulation h#1')).toEqual([]);
  });

  test('may force a check so', () => {
    expect(under('pieces neutral Ka1 white Qe2 Ra2 Qb3 black Qg7 Rc2 stipulation s+1')).toEqual(['1.Qe2-e8 + !']);
  });
});
