import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'Breton',
    with: 'Circe, AntiCirce, EinsteinChess, ChameleonChess, AndernachChess, AntiAndernachChess, KoeKo, Isardam, Royal, Chameleon, Kamikaze',
    reason: 'unlikePopeye',
  },
  { rule: 'Breton Chromatic PY', with: 'neutral men', reason: 'unlikePopeye' },
  { rule: 'EinsteinChess', with: 'fairy pieces, Sentinelles', reason: 'unlikePopeye' },
  { rule: 'ChameleonChess', with: 'Chameleon', reason: 'unlikePopeye' },
  { rule: 'KobulKings', with: 'Chameleon, Kamikaze', reason: 'unlikePopeye' },
  {
    rule: 'Sentinelles PionNeutre',
    with: 'its PionAdvers|MaximumWhite|MaximumBlack|MaximumTotal',
    reason: 'unlikePopeye',
  },
  {
    rule: 'Masand',
    with: 'neutral men, AntiCirce, MarsCirce, PhantomChess, AnnanChess, Hole, HaanerChess, Patrouille, Lortap, AndernachChess, AntiAndernachChess, KoeKo, Isardam, Madrasi, EiffelChess',
    reason: 'unlikePopeye',
  },
];
