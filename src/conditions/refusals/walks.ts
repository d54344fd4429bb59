import type { Refusal } from '../../kit/index.js';
import { BORROWED_WALKS, CHANGING_KINGS, MARS, unlike } from './partners.js';

const FACING = 'FaceToFace|BackToBack|CheekToCheek';
const BOLERO = 'Bolero|BoleroInverse';
const TRANSMUTED = 'TransmutedKings|WhiteTransmutedKing|BlackTransmutedKing';
const REFLECTIVE = 'ReflectiveKings|WhiteReflectiveKing|BlackReflectiveKing';
const VAULTING = 'VaultingKings|WhiteVaultingKing|BlackVaultingKing';
const SUPER_TRANSMUTING = 'WhiteSuperTransmutingKing|BlackSuperTransmutingKing';

export const refusals: readonly Refusal[] = [
  { rule: `${FACING}|PointReflection`, with: 'AnnanChess', reason: 'popeyeRefuses' },
  { rule: `${TRANSMUTED}|${VAULTING}`, with: 'MarsCirce|PhantomChess', reason: 'popeyeRefuses' },
  {
    rule: 'PowerTransfer',
    with: 'MarsCirce|Patrouille|Lortap|Take&MakeChess|GridChess',
    reason: 'popeyeCrashes',
    example: 'It crashes on most positions of ten men.',
  },
  unlike(
    'PowerTransfer',
    `any rule but NormalPawn|PromOnly|Circe|AntiCirce|PhantomChess|Madrasi|Isardam|EiffelChess|AndernachChess|EinsteinChess|KobulKings|Sentinelles|${TRANSMUTED}|Royal`,
  ),
  unlike(`${BORROWED_WALKS}|${BOLERO}`, `${BORROWED_WALKS}|GenevaChess`),
  unlike(`${BORROWED_WALKS}`, 'MarsCirce|AntiMarsCirce|PlusChess'),
  unlike('AnnanChess|NannaChess', `PhantomChess|${REFLECTIVE}`),
  unlike(BOLERO, 'PhantomChess|PlusChess|AntiMarsCirce'),
  unlike(
    'PointReflection',
    'PhantomChess|Madrasi|EiffelChess|Isardam|Leffie|Paralysing|PartialParalysis|Woozles|BiWoozles|Heffalumps|BiHeffalumps',
  ),
  unlike('PointReflection|PowerTransfer', 'piece O|F|UU|BN|RK'),
  unlike(CHANGING_KINGS, MARS, 'KoeKo|NewKoeko|AntiKoeko|GenevaChess'),
  unlike(`${TRANSMUTED}|${REFLECTIVE}`, 'AntiCirce|Patrouille|Masand|KobulKings'),
  unlike(REFLECTIVE, `${TRANSMUTED}|Isardam`),
  unlike(VAULTING, `${TRANSMUTED}|${REFLECTIVE}|${SUPER_TRANSMUTING}|Patrouille`),
  unlike(SUPER_TRANSMUTING, `${REFLECTIVE}|AndernachChess|AntiAndernachChess|Tibet|DoubleTibet|Volage|Hypervolage`),
];
