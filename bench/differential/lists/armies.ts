import type { Trial } from '../trial.js';

export const trials: Trial[] = [].flat();
