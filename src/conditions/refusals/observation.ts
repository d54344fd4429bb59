import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'Heffalumps|BiHeffalumps',
    with: 'piece RO|BT|GT|CT|UU|SS|DS|AR|RB|C|BK|BN|RP|HA|RN|M|EA|SW|RM|RE|RW|BM|BE|BW|DG|DK|DB|RA',
    reason: 'popeyeRefuses',
  },
  { rule: 'Madrasi, EiffelChess', with: 'Isardam, Patrouille, Lortap, PhantomChess', reason: 'unlikePopeye' },
  { rule: 'EiffelChess', with: 'Madrasi, MarsCirce', reason: 'unlikePopeye' },
  { rule: 'KoeKo', with: 'AntiCirce', reason: 'unlikePopeye' },
  { rule: 'KoeKo + Circe', with: 'neutral men', reason: 'unlikePopeye' },
];
