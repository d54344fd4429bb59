import { rules, type Trial, variants } from '../trial.js';

const ENDINGS = ['#1', '=1', 'h#1', 'h=1', 's#1', '~1'];

export const trials: Trial[] = [
  rules('men Royal'),
  rules('Bicolores, BrunnerChess, VogtlaenderChess, AntiKings, Pepo, ShieldedKings, LeseMajeste, SAT 4, #C'),
  rules('StrictSAT 3', { memory: true }),
  rules('WhiteOscillatingKings, SwappingKings', { neutrals: false }),
  rules('MAFF, OWU', { stipulations: ENDINGS }),
  rules('RepublicanChess', { kings: 'none', men: 6, neutrals: false }),
  rules('RoyalDynasty', { kings: 'several', neutrals: false }),
  rules('ExtinctionChess', { kings: 'several' }),
  rules('LosingChess', { kings: 'several', stipulations: ['~1', 'h~1', '=1', 'hx1', 'x2'] }),
  variants('SAT 2, StrictSAT 1'),
  variants('BlackOscillatingKings, BlackOscillatingKings TypeB, WhiteOscillatingKings TypeC', { neutrals: false }),
  variants('RepublicanChess Type1', { kings: 'none', men: 6, neutrals: false, stipulations: ['#1', '~1'] }),
].flat();
