import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { applyRetro } from '../../src/retro/conventions.js';
import { kindsOf, settingOf, verdictOf } from '../verdict/problems.js';

// These positions were made for the tests.
/** If Black may castle, his last move was b7-b5. */
const PASSANT = 'Kc5 Pa5a6 Sc6; Ke8 Ra8 Pb5';
/** Black's last move was one of two double steps. */
const TWO_STEPS = 'ep1; Ke5 Pc5g5c6e6g6 Sb8; Ka8 Pa7b7d5f5';
/** Black has just moved his king or one of his rooks. */
const WINGS = '#2; Ke6 Qe5; Ke8 Ra8h8 Pa7c7g7h7';
/** If White may castle, the rook on d4 is promoted, and has driven Black's king or rook from home. */
const SIDES = 'Ke1 Ra1d4 Pe2f2g2h2e6; Ke8 Rh8 Pa7b7c7e7g7h6';

const outcome = (verdict) => [
  verdict.cPlus ? 'C+' : verdict.status,
  ...kindsOf(verdict).filter((kind) => !/Dual/.test(kind)),
];

describe('rights that exclude each other', () => {
  test.each([
    [`#2; ${PASSANT}`, ['Black may castle long and White may capture en passant on b6', 'Black may not castle long']],
    [TWO_STEPS, ['White may capture en passant on d6', 'White may capture en passant on f6']],
    [
      WINGS,
      ['Black may castle long and Black may not castle short', 'Black may not castle long and Black may castle short'],
    ],
    [
      `#2; ${SIDES}`,
      ['White may castle long and Black may not castle short', 'White may not castle long and Black may castle short'],
    ],
    [WINGS.replace('h7', 'h6'), undefined],
    [`#2; ${SIDES.replace('d4', '').replace('g7', 'g6')}`, undefined],
  ])('in %s make the parts %j', (diagram, premises) => {
    expect(applyRetro(settingOf(diagram), builtIn).parts?.map(({ premise }) => premise)).toEqual(premises);
  });

  test.each([
    [WINGS, {}, ['sound']],
    [WINGS, { solution: '1.Qxc7!\n1.Qxg7!' }, ['C+']],
    [WINGS, { solution: 'a) 1.Qxc7!\nb) 1.Qxg7!', count: '2' }, ['C+']],
    [WINGS, { solution: '1.Qxc7? 0-0!\n1.Qxc7!\n1.Qxg7!' }, ['C+']],
    [WINGS, { solution: '1.Qxc7? Kf8!\n1.Qxc7!\n1.Qxg7!' }, ['sound', 'wrongLine']],
    [WINGS, { solution: '1.Qxc7!' }, ['sound']],
    [WINGS, { solution: '1.Qe4!' }, ['unsound', 'intentionFails', 'cook']],
    [WINGS.replace('Qe5', 'Qc3'), {}, ['unsound', 'cook', 'cook']],
    [TWO_STEPS, { solution: '1.cxd6 e.p.!\n1.gxf6 e.p.!' }, ['C+']],
    [`ep1; ${PASSANT}`, {}, ['unsound', 'noSolution']],
  ])('%s with %j is judged part by part', (diagram, intention, expected) => {
    const verdict = verdictOf(diagram, intention);
    expect(outcome(verdict)).toEqual(expected);
    expect(verdict.assumptions).toEqual([expect.stringContaining('partial retro-analysis')]);
  });

  test('the verdict names the key of each part', () => {
    expect(verdictOf(WINGS).assumptions[0]).toMatch(
      /may not castle short: 1\.Qe5\*c7\. If .* may castle short: 1\.Qe5\*g7\.$/,
    );
  });

  test('where a part has no solution, the castling that is played first is allowed', () => {
    expect(verdictOf(`#2; ${SIDES}`, { solution: '1.Rad1? 0-0!\n1.0-0-0! (2.Rd8#)' })).toMatchObject({
      cPlus: true,
      assumptions: [expect.stringContaining('retro-strategy')],
    });
  });
});
