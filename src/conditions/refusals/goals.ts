import type { Refusal } from '../../kit/index.js';

const ASKING_ORIGINS = 'goal circuit|circuitByRebirth|exchange|exchangeByRebirth|kiss';

export const refusals: readonly Refusal[] = [
  // It is not remembered who a man is while he waits off the board, or when the board is turned over.
  {
    rule: 'GhostChess|HauntedChess|RoleExchange, Circe|AntiCirce Volcanic|Parachute',
    with: ASKING_ORIGINS,
    reason: 'unlikePopeye',
  },
];
