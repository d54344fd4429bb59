import { rules, type Trial } from '../trial.js';

export const trials: Trial[] = [rules('Take&MakeChess')].flat();
