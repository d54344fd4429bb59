import { rules, type Trial, variants } from '../trial.js';

const armyOf = (officers: string) => `${officers} ${officers} P P P P`.split(' ');
const HOPPERS = 'G G G G LI PA NH M EA EQ CG'.split(' ');

export const trials: Trial[] = [
  variants('ChineseChess', { pieces: ['LE', 'MA', 'P'] }),
  rules('Leofamily', { army: armyOf('LE PA VA MA') }),
  rules('MarineChess', { pieces: 'SI TR ND MS MP'.split(' ') }),
  rules('UltramarineChess', { pieces: 'SI TR ND MS MP MP'.split(' ') }),
  variants('ArgentinianChess', { pieces: 'SE FA LO SA'.split(' ') }),
  variants('CavalierMajeur', { army: armyOf('Q R B N') }),
  rules('men HurdleColourChanging', { bearers: HOPPERS }),
  rules('men Bul', { bearers: HOPPERS, men: 6 }),
  rules('men Dob', { bearers: HOPPERS, men: 6 }),
].flat();
