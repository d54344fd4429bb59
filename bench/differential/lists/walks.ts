import { rules, type Trial, variants } from '../trial.js';

export const trials: Trial[] = [
  rules('NormalPawn, PromOnly S G, AnnanChess, FaceToFace, PointReflection, Bolero, PowerTransfer'),
  variants(`AnnanChess TypeB, AnnanChess TypeC, AnnanChess TypeD, NannaChess, NannaChess TypeB, NannaChess TypeC,
    BackToBack, CheekToCheek, Bolero RexInclusive, BoleroInverse, BoleroInverse RexInclusive, PowerTransfer RexInclusive`),
  rules('TransmutedKings, ReflectiveKings, VaultingKings S G, WhiteSuperTransmutingKing', { kings: 'one' }),
  variants(
    `WhiteTransmutedKing, BlackTransmutedKing, WhiteReflectiveKing, BlackReflectiveKing, VaultingKings,
    WhiteVaultingKing N, BlackVaultingKing CA, BlackSuperTransmutingKing`,
    { kings: 'one' },
  ),
].flat();
