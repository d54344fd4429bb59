import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('Breton, EinsteinChess, ChameleonChess, KobulKings, AndernachChess, AntiAndernachChess, Sentinelles, Masand'),
  rules('HaanerChess, men Chameleon'),
  variants(`Breton Adverse, Breton Chromatic, Breton PY, Breton Adverse Chromatic, Breton Chromatic PY,
    Breton Adverse PY, ReversalEinsteinChess, ChameleonChess Q S R Q, Sentinelles PionAdvers, Sentinelles PionNeutre,
    Sentinelles MaximumWhite 2 MaximumBlack 1, Sentinelles MaximumTotal 3,
    Sentinelles PionAdvers MaximumWhite 2 MaximumTotal 4`),
].flat();
