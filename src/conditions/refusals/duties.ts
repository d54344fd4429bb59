import type { Refusal } from '../../kit/index.js';

/** Every way to give a side a priority among its moves. It may have only one. */
const priorities = (side: string): string =>
  'Maximummer Minimummer MustCapture AlphabeticChess ForcedSquare ConsequentForcedSquare FollowMyLeader SynchronMover AntiSynchronMover MaxDister MinDister'
    .split(' ')
    .map((name) => side + name)
    .concat('AlphabeticChess', 'DuellistChess', 'LosingChess')
    .join('|');
const ultra = (side: string): string =>
  `${side}Maximummer|${side}Minimummer|${side}MustCapture Ultra, ${side}ConsequentForcedSquare`;

export const refusals: readonly Refusal[] = [
  { rule: 'ChecklessChess + reciprocal play', with: 'goal check', reason: 'unlikePopeye' },
  ...['White', 'Black'].map(
    (side): Refusal => ({ rule: ultra(side), with: priorities(side), reason: 'popeyeRefuses' }),
  ),
  { rule: `Maximummer Ultra, ${ultra('White')}, ${ultra('Black')}`, with: 'neutral men', reason: 'popeyeRefuses' },
];
