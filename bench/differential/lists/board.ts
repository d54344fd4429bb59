import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('GridChess, MonochromChess, BichromChess, BlackEdgeMover, Hole d4e5f1c7'),
  variants('WhiteEdgeMover'),
].flat();
