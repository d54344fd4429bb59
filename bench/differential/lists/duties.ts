import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('NoCapture, BlackUltraSchachZwang, ChecklessChess, BlackMaximummer, WhiteMinimummer'),
  rules('WhiteMustCapture, AlphabeticChess'),
  variants(`NoWhiteCapture, NoBlackCapture, UltraSchachZwang, WhiteUltraSchachZwang, Maximummer, WhiteMaximummer,
    BlackMinimummer, BlackMustCapture, WhiteAlphabeticChess, BlackAlphabeticChess`),
].flat();
