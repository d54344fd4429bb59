import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'Heffalumps|BiHeffalumps',
    with: 'piece RO|BT|GT|CT|UU|SS|DS|AR|RB|C|BK|BN|RP|HA|RN|M|EA|SW|RM|RE|RW|BM|BE|BW|DG|DK|DB|RA',
    reason: 'popeyeRefuses',
  },
  { rule: 'KoeKo|AntiKoeko|NewKoeko', with: 'AntiCirce', reason: 'popeyeRefuses' },
  { rule: 'KoeKo|AntiKoeko|NewKoeko|Jigger + Circe', with: 'neutral men', reason: 'popeyeRefuses' },
];
