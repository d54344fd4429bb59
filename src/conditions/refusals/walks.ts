import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'AnnanChess',
    with: 'MarsCirce, PhantomChess, ReflectiveKings, WhiteReflectiveKing, BlackReflectiveKing',
    reason: 'unlikePopeye',
  },
  {
    rule: 'TransmutedKings, WhiteTransmutedKing, BlackTransmutedKing, ReflectiveKings, WhiteReflectiveKing, BlackReflectiveKing',
    with: 'AntiCirce, MarsCirce, PhantomChess, Madrasi, EiffelChess, Isardam, Patrouille, Masand, KoeKo, KobulKings, Royal',
    reason: 'unlikePopeye',
  },
  {
    rule: 'TransmutedKings, WhiteTransmutedKing, BlackTransmutedKing',
    with: 'ReflectiveKings, WhiteReflectiveKing, BlackReflectiveKing',
    reason: 'unlikePopeye',
  },
];
