import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [{ rule: 'MonochromChess', with: 'BichromChess', reason: 'contradictory' }];
