import type { Refusal } from '../../kit/index.js';

const TOO_FAIRY_FOR_IMITATORS =
  `AH AO AR B1 B2 B3 BK BL BN BO BP BS BT C CG CP CR CY DB DG DK DO DR DS DU EE EK EN F FA GE GF
  GL GT GY HA HC KA KL KO L LB LE LH LI LN LO LR LS MG MH ML MM MP MS NA ND NL O OA OH PA PO PP QN QQ RA RB RK RL RN RO RP RT
  S1 S2 S3 S4 SA SC SE SH SI SK SO SP SS ST TH TR UU VA ZE`.split(/\s+/);

export const refusals: readonly Refusal[] = [
  { rule: 'MonochromChess', with: 'BichromChess', reason: 'contradictory' },
  { rule: 'Imitator', with: `piece ${TOO_FAIRY_FOR_IMITATORS.join('|')}`, reason: 'popeyeRefuses' },
  { rule: 'MagicSquares', with: 'neutral men', reason: 'popeyeRefuses' },
  { rule: 'SingleBox !Type2|Type3', with: 'fairy pieces', reason: 'popeyeRefuses' },
  {
    rule: 'DarkSide',
    with: 'neutral men',
    reason: 'popeyeInconsistent',
    example: 'A neutral rook that Black moves from a4 to a3 becomes black there, on the white half of the board.',
  },
];
