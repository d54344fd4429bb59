import { describe, expect, test } from 'vitest';
import { makeLongMove } from '../../../src/notation/write-move.js';
import { SharedRefutation } from '../../../src/search/battle/shared-refutation.js';
import { termsOf } from '../../../src/search/battle/terms.js';
import { Context } from '../../../src/search/context.js';
import { searchSetting } from '../../../src/search/search.js';
import { keepsLine, options, settingWith } from './support.js';

/** Which defences a search shares depends on its order of moves, so the key must also outlast every one of them. */
function keepsKey(exception: string, text: string, key: string): void {
  keepsLine(exception, text, key);
  const setting = settingWith(text);
  const { move } = searchSetting(setting, options).solutions.find((branch) => makeLongMove(branch.move) === key);
  const context = new Context(setting, options);
  const { game } = context;
  const terms = termsOf(context);
  const shared = SharedRefutation.of(context, terms);
  const defences = game.moves.take(game.generate(terms.defender));
  const start = game.generate(terms.attacker);
  for (const defence of defences) shared.dropRefuted(start, defence);
  expect(game.moves.take(start)).toContain(move.code);
}

// The positions are made for these tests. Each line rests on one exception that stands beside the pruning's code.

describe('netBoundInBattle', () => {
  test.each([
    ['a series', 'white Kb6 Ph2 black Ka8 stip pser-#5', 'h2-h4 h4-h5 h5-h6 h6-h7 h7-h8=Q'],
    [
      'either side may reach the goal',
      'white Kh1 Pa2 black Kf1 Pg7 stip s#5 option quodlibet cond Hole e1e2f2h2a8',
      'a2-a3',
    ],
  ])('%s', keepsLine);
});

describe('sharedRefutation', () => {
  test.each([
    ['the key prevents castling', 'white Ke6 Qe3 Bh2 black Ke8 Rh8 Ph7 stip #2', 'Qe3-a3'],
    ["a pawn's long step is taken en passant", 'white Kh1 Rh5 Pb5 black Ka5 Pc7 stip #2 cond Hole a4a6b4b6', 'Kh1-g1'],
    ['the attacker mates by castling', 'white Ke1 Rh1 Pa4 black Ka1 Ph7 stip #2 cond Hole a2b2c2d2e2f2g2h2', 'a4-a5'],
    ['a neutral makes the key', 'white Kb6 Rd1 black Ka8 Pe6 neutral Pd5 stip #2', 'nPd5*e6'],
    ['the key promotes', 'white Kc3 Rb1 Pg7 black Ka8 Pe5 stip #2', 'g7-g8=Q'],
    [
      'the key captures en passant',
      'white Kb6 Re4 Pe5 black Ka8 Pd5 Pc3 Pc2 stip #2 option enpassant d7d6d5',
      'e5*d6 ep.',
    ],
    ['the key parries the check that a defence would give', 'white Ka4 Rh7 Qf5 Qc5 black Ka8 Rd6 stip #2', 'Qc5-a5'],
    ['the key takes a man who bars a route', 'white Kh3 Bg1 Qc3 Qe6 black Ka7 Pe3 stip #2', 'Qc3*e3'],
    ["the key's victim returns", 'white Kh1 Bc1 Sd5 black Ka8 Pa3 Ph7 stip #2 cond Circe Hole b8b7a6', 'Bc1*a3[+bPa7]'],
    ['the key makes a battery', 'white Kf3 Rf7 black Kg1 stip #2', 'Kf3-g3'],
    ['the mate is a promotion', 'white Kb6 Pe6 Sh1 black Ka8 Pg7 stip #2', 'e6-e7'],
    [
      'the mate is a capture with side effects',
      'white Kh1 Se5 black Ka8 Ph7 black Homing Pb6 stip #2 cond Hole a7b7b5',
      'Se5-d7',
    ],
  ])('%s', keepsKey);
});

test.each([false, true])('a neutral move that obliges Black to finish is a key, with plain %s', (plain) => {
  const setting = settingWith('white Kd1 black Ka1 neutral OPd2 stipulation semi-r~2');
  const { solutions } = searchSetting(setting, { ...options, plain });
  expect(solutions.map(({ move }) => makeLongMove(move))).toEqual(expect.arrayContaining(['nOPd2-d3', 'nOPd2-d4']));
});
