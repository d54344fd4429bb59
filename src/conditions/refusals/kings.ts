import type { Refusal } from '../../kit/index.js';
import {
  ALICE,
  MARS,
  ODD_MOVES,
  onlyWith,
  RARE_CIRCES,
  REVOLUTIONS,
  ROYAL_SQUARES,
  TURNING_ATTACKS,
  unlike,
} from './partners.js';

const SAT = 'SAT|StrictSAT';
const SWAPS = 'WhiteOscillatingKings|BlackOscillatingKings|SwappingKings';
const COMMON_KINGS = 'RoyalDynasty|LosingChess|ExtinctionChess';
const CHECKS = `Bicolores|BrunnerChess|VogtlaenderChess|AntiKings|Pepo|ShieldedKings|${SAT}`;
const ULTRA =
  'Maximummer|WhiteMaximummer|BlackMaximummer|WhiteMinimummer|BlackMinimummer Ultra, WhiteConsequentForcedSquare|BlackConsequentForcedSquare';

export const refusals: readonly Refusal[] = [
  { rule: 'LosingChess, ExtinctionChess', with: 'Royal', reason: 'popeyeRefuses' },
  { rule: COMMON_KINGS, with: 'Circe RexInclusive', reason: 'popeyeRefuses' },
  { rule: COMMON_KINGS, with: SWAPS, reason: 'popeyeRefuses' },
  { rule: 'LosingChess', with: 'WhiteSuperTransmutingKing|BlackSuperTransmutingKing', reason: 'popeyeRefuses' },
  { rule: 'RepublicanChess', with: 'Masand', reason: 'popeyeRefuses' },
  { rule: 'RoyalDynasty', with: 'Royal', reason: 'contradictory' },
  { rule: COMMON_KINGS, with: `${COMMON_KINGS}|RepublicanChess|${ROYAL_SQUARES}`, reason: 'contradictory' },
  { rule: 'SwappingKings', with: SWAPS, reason: 'contradictory' },
  { rule: 'RoyalDynasty, Bicolores', with: 'neutral men, HalfNeutral', reason: 'popeyeRefuses' },
  { rule: 'Bicolores', with: `${MARS}, Circe Assassin`, reason: 'popeyeRefuses' },
  { rule: 'VogtlaenderChess', with: 'Isardam|BrunnerChess', reason: 'popeyeRefuses' },
  {
    rule: 'Royal',
    with: 'VaultingKings|WhiteVaultingKing|BlackVaultingKing|WhiteSuperTransmutingKing|BlackSuperTransmutingKing',
    reason: 'popeyeRefuses',
  },
  {
    rule: 'BrunnerChess',
    with: 'Take&MakeChess',
    reason: 'popeyeInconsistent',
    example: 'With white Ke7 Pe5 and black Kc7 it plays 1.Kd6+ Kxd6-c5, which captures a king.',
  },
  unlike(`${CHECKS}|#C`, 'Circe RexInclusive|Assassin|Cage'),
  onlyWith('Bicolores|#C|ExtinctionChess'),
  onlyWith('Pepo', 'AntiCirce'),
  onlyWith(
    'BrunnerChess',
    'AntiCirce|MarsCirce|AnnanChess|FaceToFace|BackToBack|CheekToCheek|TransmutedKings|Isardam|Patrouille|KoeKo',
  ),
  onlyWith(SAT, SAT, 'Take&MakeChess|Patrouille|UltraPatrol|FunctionaryChess|Immobilio|Paralysing|FuddledMen'),
  onlyWith(
    'RepublicanChess',
    'AntiCirce|MarsCirce|AnnanChess|Take&MakeChess|TransmutedKings|Isardam|KoeKo|BGL|FuddledMen',
  ),
  unlike('Bicolores|RepublicanChess', ULTRA),
  unlike('Pepo', 'Royal'),
  unlike(
    `VogtlaenderChess|AntiKings|ShieldedKings|${SWAPS}|RoyalDynasty|LosingChess|MAFF|OWU`,
    ODD_MOVES,
    TURNING_ATTACKS,
    RARE_CIRCES,
  ),
  unlike(`VogtlaenderChess|AntiKings|${SWAPS}`, 'Masand|Magic', ROYAL_SQUARES),
  unlike('ShieldedKings', 'MultiCaptures'),
  unlike(SWAPS, ALICE, REVOLUTIONS, 'KoeKo|NewKoeko|AntiKoeko|MessignyChess|Influencer|FuddledMen'),
  unlike('RoyalDynasty|LosingChess', 'Isardam|SingleBox|Snek|CastlingChess|Rokagogo|Immobilio'),
  unlike('RoyalDynasty', 'Circe Parrain|ContraParrain|LastMove', 'Kamikaze|Breton|NorskSjakk|VolageChess|Volage'),
  unlike('Royal', 'SuperGuards|PartialParalysis|Breton'),
];
