import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('Madrasi, Madrasi RexInclusive, EiffelChess, Patrouille, Lortap, KoeKo, Isardam'),
  variants('KoeKo Neighbour S, Isardam TypeB, Isardam RexInclusive'),
].flat();
