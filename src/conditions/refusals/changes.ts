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
  {
    rule: 'Breton',
    with: 'Circe, AntiCirce, EinsteinChess, ChameleonChess, AndernachChess, AntiAndernachChess, KoeKo, Isardam, Royal, Chameleon, Kamikaze',
    reason: 'unlikePopeye',
  },
  { rule: 'EinsteinChess', with: 'Sentinelles', reason: 'unlikePopeye' },
  { rule: 'ChameleonChess', with: 'Chameleon', reason: 'unlikePopeye' },
  { rule: 'KobulKings', with: 'Chameleon, Kamikaze', reason: 'unlikePopeye' },
  {
    rule: 'Masand',
    with: 'AntiCirce, MarsCirce, PhantomChess, AnnanChess, Hole, HaanerChess, Patrouille, Lortap, AndernachChess, AntiAndernachChess, KoeKo, Isardam, Madrasi, EiffelChess',
    reason: 'unlikePopeye',
  },
];
