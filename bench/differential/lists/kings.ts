import { rules, type Trial } from '../trial.js';

export const trials: Trial[] = [rules('men Royal')].flat();
