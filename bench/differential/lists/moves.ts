import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('Take&MakeChess, Make&TakeChess, Bicaptures, CastlingChess, BlackChecks'),
  rules('MessignyChess, ExchangeCastling, RoleExchange, AllInChess', { memory: true }),
  rules('SeriesCapture', { men: 5 }),
  variants('Rokagogo, HalfInChess'),
  variants('MessignyChess RexExclusive, RoleExchange 1, MainlyInChess', { memory: true }),
  variants('NormalPawn', { options: 'NullMoves' }),
].flat();
