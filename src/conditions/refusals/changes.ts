import type { Refusal } from '../../kit/index.js';
import { BORROWED_WALKS, unlike } from './partners.js';

export const refusals: readonly Refusal[] = [
  { rule: 'EinsteinChess', with: 'fairy pieces', reason: 'popeyeRefuses' },
  { rule: 'Masand, Magic', with: 'neutral men', reason: 'popeyeRefuses' },
  { rule: 'Masand, Magic', with: `${BORROWED_WALKS}|Bolero|BoleroInverse`, reason: 'popeyeRefuses' },
  {
    rule: 'GhostChess|HauntedChess',
    with: 'AndernachChess|DarkSide|EinsteinChess|HalfNeutral|MagicSquares|Tibet',
    reason: 'popeyeInconsistent',
    example:
      'Under Andernach chess, with white Ra1 Pa6 and black Ra5, 1.Rxa5=b Rxa6 turns the ghost on a5 and not the rook.',
  },
  {
    rule: 'Masand',
    with: 'HaanerChess',
    reason: 'popeyeInconsistent',
    example: 'With white Bc1 and black Ka5 it gives the hole a colour, in 1.Bd2[c1=w]+.',
  },
  {
    rule: 'Kamikaze',
    with: 'FrankfurtChess|ProteanChess|Protean',
    reason: 'popeyeInconsistent',
    example: 'With a white kamikaze Re8 and black Qc8, 1.Rxc8 leaves a queen of no colour on c8.',
  },
  unlike('Breton Chromatic PY', 'neutral men', 'Anda'),
  unlike('Breton Chromatic', 'NorskSjakk', 'LineChameleonChess'),
  unlike('Breton PY', 'GhostChess|HauntedChess'),
  unlike('Masand|Magic|Anda', 'Take&MakeChess Absolute'),
  unlike('VolageChess', 'Circe|AntiCirce Turncoats'),
  { rule: 'Magic', with: 'piece BK|BN|RB', reason: 'popeyeRefuses' },
  unlike('Magic', 'piece SA|FA|LO', 'ArgentinianChess'),
  unlike('Hypervolage', 'AntiCirce'),
  unlike('Magic', 'PADChess Strict'),
];
