import type { Refusal } from '../../kit/index.js';
import { MARS, ROYAL_SQUARES, unlike } from './partners.js';

const SWAPS = 'WhiteOscillatingKings|BlackOscillatingKings|SwappingKings';
const COMMON_KINGS = 'RoyalDynasty|LosingChess|ExtinctionChess';

export const refusals: readonly Refusal[] = [
  { rule: 'LosingChess, ExtinctionChess', with: 'Royal', reason: 'popeyeRefuses' },
  { rule: COMMON_KINGS, with: 'Circe RexInclusive', reason: 'popeyeRefuses' },
  { rule: COMMON_KINGS, with: SWAPS, reason: 'popeyeRefuses' },
  { rule: 'LosingChess', with: 'WhiteSuperTransmutingKing|BlackSuperTransmutingKing', reason: 'popeyeRefuses' },
  { rule: 'RepublicanChess', with: 'Masand', reason: 'popeyeRefuses' },
  { rule: 'RoyalDynasty', with: 'Royal', reason: 'contradictory' },
  { rule: COMMON_KINGS, with: `${COMMON_KINGS}|RepublicanChess|${ROYAL_SQUARES}`, reason: 'contradictory' },
  { rule: 'SwappingKings', with: SWAPS, reason: 'contradictory' },
  { rule: 'RoyalDynasty, Bicolores', with: 'neutral men, HalfNeutral', reason: 'popeyeRefuses' },
  { rule: 'Bicolores', with: `${MARS}, Circe Assassin`, reason: 'popeyeRefuses' },
  { rule: 'VogtlaenderChess', with: 'Isardam|BrunnerChess', reason: 'popeyeRefuses' },
  {
    rule: 'Royal',
    with: 'VaultingKings|WhiteVaultingKing|BlackVaultingKing',
    reason: 'popeyeRefuses',
  },
  {
    rule: 'BrunnerChess',
    with: 'Take&MakeChess',
    reason: 'popeyeInconsistent',
    example: 'With white Ke7 Pe5 and black Kc7 it plays 1.Kd6+ Kxd6-c5, which captures a king.',
  },
  unlike('StrictSAT', 'piece DG'),
];
