import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'Take&MakeChess',
    with: 'AntiCirce, Sentinelles, KoeKo, GridChess, MonochromChess, BichromChess, WhiteEdgeMover, BlackEdgeMover, NoCapture, NoWhiteCapture, NoBlackCapture',
    reason: 'unlikePopeye',
  },
];
