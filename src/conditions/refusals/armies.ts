import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [];
