import { rules, type Trial, variants } from '../trial.js';

const ENDINGS = ['#1', '=1', 'h#1', 'h=1', 's#1', '~1'];

export const trials: Trial[] = [
  rules('men Royal'),
  rules('Bicolores, BrunnerChess, VogtlaenderChess, AntiKings, Pepo, ShieldedKings, LeseMajeste, SAT 4, #C'),
  rules('StrictSAT 3', { memory: true }),
  rules('WhiteOscillatingKings, SwappingKings'),
  rules('MAFF, OWU', { stipulations: ENDINGS }),
  rules('RepublicanChess', { kings: 'none', men: 6 }),
  rules('RoyalDynasty', { kings: 'several', neutrals: false }),
  rules('LosingChess, ExtinctionChess', { kings: 'several' }),
  variants('SAT, SAT 2, StrictSAT, BlackOscillatingKings, BlackOscillatingKings TypeB, WhiteOscillatingKings TypeC'),
  variants('RepublicanChess Type1', { kings: 'none', men: 6, stipulations: ['#1', '~1'] }),
].flat();
