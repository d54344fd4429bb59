import type { Refusal } from '../../kit/index.js';
import { ALL_IN, MARS, MUMMERS, ofSides, unlike } from './partners.js';

const FOLLOWERS = 'FollowMyLeader|SynchronMover|AntiSynchronMover';
const PRIORITIES = `Maximummer|Minimummer|MustCapture|AlphabeticChess|ForcedSquare|ConsequentForcedSquare|${FOLLOWERS}|MaxDister|MinDister`;
const OF_BOTH = 'AlphabeticChess|DuellistChess|LosingChess';
const ANY_PRIORITY = `Maximummer|${ofSides(PRIORITIES)}|${OF_BOTH}`;

const ultra = (side: string): string =>
  `${ofSides('Maximummer|Minimummer|MustCapture', [side])} Ultra, ${side}ConsequentForcedSquare`;
const ANY_ULTRA = `Maximummer Ultra, ${ultra('White')}, ${ultra('Black')}`;

export const refusals: readonly Refusal[] = [
  { rule: 'ChecklessChess + reciprocal play', with: 'goal check', reason: 'unlikePopeye' },
  ...['White', 'Black'].map(
    (side): Refusal => ({
      rule: ultra(side),
      with: `${ofSides(`${PRIORITIES}|SuperTransmutingKing`, [side])}|${OF_BOTH}`,
      reason: 'popeyeRefuses',
    }),
  ),
  { rule: 'Maximummer Ultra', with: `${ofSides(PRIORITIES, ['Black'])}|${OF_BOTH}`, reason: 'popeyeRefuses' },
  { rule: ultra('Black'), with: 'Maximummer', reason: 'popeyeRefuses' },
  { rule: ANY_ULTRA, with: 'neutral men, HalfNeutral', reason: 'popeyeRefuses' },
  { rule: `${ANY_PRIORITY}|BackHome`, with: 'SeriesCapture', reason: 'popeyeRefuses' },
  {
    rule: `${ANY_ULTRA}, BackHome, BGL`,
    with: 'Take&MakeChess',
    reason: 'popeyeInconsistent',
    example:
      'Under WhiteMaximummer Ultra, with white Qa3 and black Ke3 Pd6, it plays 1.Kf3 Qxf3-g2, which captures a king.',
  },
  {
    rule: 'BGL',
    with: MARS,
    reason: 'popeyeInconsistent',
    example: 'It measures a capture from the square of rebirth, and a check from where the man stands.',
  },
  {
    rule: ALL_IN,
    with: `Maximummer|${ofSides(PRIORITIES)}|AlphabeticChess|DuellistChess`,
    reason: 'popeyeInconsistent',
    example: 'It ignores the duty: under WhiteMaximummer a lone pawn on a2 may go to a3.',
  },
  { rule: 'Maximummer Ultra', with: ofSides('Maximummer'), reason: 'popeyeRefuses' },
  unlike(`${MUMMERS}|${ofSides('MustCapture')} Exact`, 'Pepo'),
  { rule: 'BlackSuperTransmutingKing', with: 'BlackMaximummer', reason: 'popeyeRefuses' },

  unlike('DuellistChess + ChecklessChess', 'goal check'),
  unlike('ChecklessChess + Circe Parrain|ContraParrain|LastMove', 'neutral men'),
  unlike('FuddledMen', 'Bul|Dob'),
];
