import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('NoCapture, BlackUltraSchachZwang, ChecklessChess, BlackMaximummer, WhiteMinimummer'),
  rules('WhiteMustCapture, AlphabeticChess'),
  variants(`NoWhiteCapture, NoBlackCapture, UltraSchachZwang, WhiteUltraSchachZwang, Maximummer, WhiteMaximummer,
    BlackMinimummer, BlackMustCapture, WhiteAlphabeticChess, BlackAlphabeticChess`),
  rules('WhiteMaximummer Ultra, BlackForcedSquare @@@@@@, WhiteConsequentForcedSquare @@@, ExclusiveChess, BGL 7.5 6'),
  rules('WhiteFollowMyLeader, BlackSynchronMover, DuellistChess, BackHome', { memory: true }),
  // In a line of help play Popeye marks the attack of a fuddled man as a check.
  rules('FuddledMen', { memory: true, neutrals: false, stipulations: ['x2', '+2', 'sx2'] }),
  rules('WhiteMaxDister &&'),
  variants(`WhiteMaximummer Exact, BlackMaximummer Ultra, BlackMinimummer Ultra, WhiteMinimummer Exact, Maximummer Ultra,
    WhiteMustCapture Ultra, BlackMustCapture Exact, WhiteForcedSquare @@@@@@, BlackConsequentForcedSquare @@@, BGL 9,
    BGL - 4, BlackMaxDister &&, WhiteMinDister &&, BlackMinDister &&, Dummy`),
  variants('BlackFollowMyLeader, WhiteSynchronMover, WhiteAntiSynchronMover, BlackAntiSynchronMover', { memory: true }),
].flat();
