import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('NormalPawn, PromOnly S G, AnnanChess'),
  rules('TransmutedKings, ReflectiveKings', { kings: 'one' }),
  variants('WhiteTransmutedKing, BlackTransmutedKing, WhiteReflectiveKing, BlackReflectiveKing', { kings: 'one' }),
].flat();
