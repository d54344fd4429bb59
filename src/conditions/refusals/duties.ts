import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  { rule: 'ChecklessChess + reciprocal play', with: 'goal check', reason: 'unlikePopeye' },
];
