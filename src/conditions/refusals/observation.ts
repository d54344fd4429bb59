import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  { rule: 'Madrasi, EiffelChess', with: 'Isardam, Patrouille, Lortap, PhantomChess', reason: 'unlikePopeye' },
  { rule: 'EiffelChess', with: 'Madrasi, MarsCirce', reason: 'unlikePopeye' },
  { rule: 'KoeKo', with: 'AntiCirce', reason: 'unlikePopeye' },
  { rule: 'KoeKo + Circe', with: 'neutral men', reason: 'unlikePopeye' },
];
