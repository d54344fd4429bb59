import type { Refusal } from '../../kit/index.js';
import { BORROWED_WALKS, unlike } from './partners.js';

export const refusals: readonly Refusal[] = [
  { rule: 'EinsteinChess', with: 'fairy pieces', reason: 'popeyeRefuses' },
  { rule: 'Masand, Magic', with: 'neutral men', reason: 'popeyeRefuses' },
  { rule: 'Masand, Magic', with: `${BORROWED_WALKS}|Bolero|BoleroInverse`, reason: 'popeyeRefuses' },
  unlike('Breton Chromatic PY', 'neutral men', 'Anda'),
  unlike('Masand|Magic|Anda', 'Take&MakeChess Absolute'),
  unlike('VolageChess', 'Circe|AntiCirce Turncoats'),
  { rule: 'Magic', with: 'piece BK|BN|RB', reason: 'popeyeRefuses' },
  unlike('Magic', 'piece SA', 'ArgentinianChess'),
  unlike('Hypervolage', 'AntiCirce'),
];
