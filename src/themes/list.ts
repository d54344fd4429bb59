import { allumwandlung } from './moves/allumwandlung.js';
import { umnov } from './moves/umnov.js';
import type { Theme } from './theme.js';

/** In the order in which they are reported. */
export const ALL_THEMES: readonly Theme[] = [umnov, allumwandlung];
