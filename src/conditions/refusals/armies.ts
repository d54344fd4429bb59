import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  { rule: 'Leofamily', with: 'piece Q|R|B|S', reason: 'popeyeRefuses' },
  { rule: 'CavalierMajeur', with: 'piece S', reason: 'popeyeRefuses' },
  { rule: 'piece O|F', with: 'neutral men', reason: 'popeyeRefuses' },
];
