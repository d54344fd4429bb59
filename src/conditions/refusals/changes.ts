import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  { rule: 'EinsteinChess', with: 'fairy pieces', reason: 'popeyeRefuses' },
  { rule: 'Masand, Magic', with: 'neutral men', reason: 'popeyeRefuses' },
  {
    rule: 'SnekChess',
    with: 'fairy pieces',
    reason: 'popeyeCrashes',
    example: 'With white Pa2 and black Kf8 Gb3, Popeye crashes on a2xb3.',
  },
  { rule: 'Breton Chromatic PY', with: 'neutral men', reason: 'unlikePopeye' },
];
