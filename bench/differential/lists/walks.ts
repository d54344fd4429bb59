import { rules, type Trial, variants } from '../trial.js';
import { NO_CASTLING } from './moves.js';

export const trials: Trial[] = [
  rules('NormalPawn, PromOnly S G, AnnanChess, FaceToFace, Bolero, PowerTransfer'),
  rules('PointReflection', NO_CASTLING),
  variants(`AnnanChess TypeB, AnnanChess TypeC, AnnanChess TypeD, NannaChess, NannaChess TypeB, NannaChess TypeC,
    BackToBack, CheekToCheek, Bolero RexInclusive, BoleroInverse, BoleroInverse RexInclusive, PowerTransfer RexInclusive`),
  rules('TransmutedKings, ReflectiveKings, VaultingKings S G, WhiteSuperTransmutingKing', { kings: 'one' }),
  variants(
    `WhiteTransmutedKing, BlackTransmutedKing, WhiteReflectiveKing, BlackReflectiveKing, VaultingKings,
    WhiteVaultingKing N, BlackVaultingKing CA, BlackSuperTransmutingKing`,
    { kings: 'one' },
  ),
].flat();
