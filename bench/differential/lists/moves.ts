import { rules, type Trial, variants } from '../trial.js';

/** For the rules under which Popeye's castling is at fault. */
export const NO_CASTLING = { options: 'NoCastling a1h1a8h8' };

export const trials: Trial[] = [
  rules('Take&MakeChess, Make&TakeChess, CastlingChess, BlackChecks'),
  rules('Bicaptures', NO_CASTLING),
  rules('MessignyChess, ExchangeCastling, RoleExchange', { memory: true }),
  rules('AllInChess', { memory: true, ...NO_CASTLING }),
  rules('SeriesCapture', { men: 5 }),
  variants('Rokagogo, Take&MakeChess Absolute'),
  variants('HalfInChess, MainlyInChess', { memory: true, ...NO_CASTLING }),
  variants('MessignyChess RexExclusive, RoleExchange 1', { memory: true }),
  variants('NormalPawn', { options: 'NullMoves' }),
].flat();
