import { rules, type Trial, variants } from '../trial.js';
import { NO_CASTLING } from './moves.js';

const ULTRA = { ...NO_CASTLING, neutrals: false } as const;

export const trials: Trial[] = [
  rules('NoCapture, BlackUltraSchachZwang, ChecklessChess, BlackMaximummer, WhiteMinimummer'),
  rules('WhiteMustCapture, AlphabeticChess'),
  variants(`NoWhiteCapture, NoBlackCapture, UltraSchachZwang, WhiteUltraSchachZwang, Maximummer, WhiteMaximummer,
    BlackMinimummer, BlackMustCapture, WhiteAlphabeticChess, BlackAlphabeticChess`),
  rules('WhiteMaximummer Ultra, WhiteConsequentForcedSquare @@@', ULTRA),
  rules('BlackForcedSquare @@@@@@, ExclusiveChess, BGL 7.5 6'),
  rules('WhiteFollowMyLeader, BlackSynchronMover, DuellistChess', { memory: true }),
  rules('BackHome', { memory: true, ...NO_CASTLING }),
  // In a line of help play Popeye marks the attack of a fuddled man as a check.
  rules('FuddledMen', { memory: true, neutrals: false, stipulations: ['x2', '+2', 'sx2'] }),
  rules('WhiteMaxDister &&'),
  variants(
    'BlackMaximummer Ultra, BlackMinimummer Ultra, Maximummer Ultra, WhiteMustCapture Ultra, BlackConsequentForcedSquare @@@',
    ULTRA,
  ),
  variants(`WhiteMaximummer Exact, WhiteMinimummer Exact, BlackMustCapture Exact, WhiteForcedSquare @@@@@@, BGL 9,
    BGL - 4, BlackMaxDister &&, WhiteMinDister &&, BlackMinDister &&, Dummy`),
  variants('BlackFollowMyLeader, WhiteSynchronMover, WhiteAntiSynchronMover, BlackAntiSynchronMover', { memory: true }),
].flat();
