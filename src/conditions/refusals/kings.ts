import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  { rule: 'LosingChess, ExtinctionChess', with: 'Royal', reason: 'popeyeRefuses' },
  { rule: 'RoyalDynasty', with: 'Royal', reason: 'contradictory' },
  { rule: 'RoyalDynasty, Bicolores', with: 'neutral men', reason: 'popeyeRefuses' },
  { rule: 'LosingChess', with: 'goal mate|check|mateOrStalemate', reason: 'popeyeRefuses' },
];
