import type { Refusal } from '../../kit/index.js';
import {
  ALICE,
  BORROWED_WALKS,
  CHANGING_KINGS,
  CONTACTS,
  MARS,
  ODD_MOVES,
  REVOLUTIONS,
  ROYAL_SQUARES,
  TURNING_ATTACKS,
  unlike,
} from './partners.js';

const SAT = 'SAT|StrictSAT';
const SWAPS = 'WhiteOscillatingKings|BlackOscillatingKings|SwappingKings';
const COMMON_KINGS = 'RoyalDynasty|LosingChess|ExtinctionChess';
const CHECKS = `Bicolores|BrunnerChess|VogtlaenderChess|AntiKings|Pepo|ShieldedKings|${SAT}`;
const ULTRA_CHECKS = 'UltraSchachZwang|WhiteUltraSchachZwang|BlackUltraSchachZwang';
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
  unlike(`${CHECKS}|${SWAPS}|${COMMON_KINGS}|#C|RepublicanChess|MAFF|OWU`, ODD_MOVES, TURNING_ATTACKS),
  unlike(`Bicolores|VogtlaenderChess|AntiKings|Pepo|${SAT}|#C|${SWAPS}`, 'Masand|Magic', ROYAL_SQUARES),
  unlike('BrunnerChess|VogtlaenderChess|AntiKings|Pepo|SAT|StrictSAT|#C', 'Circe RexInclusive|Assassin'),
  unlike(
    'Bicolores',
    'Patrouille|Lortap|UltraPatrol|FunctionaryChess|ProvocationChess|CentralChess|SuperGuards|AntiGuards|MultiCaptures|CASTChess|PartialParalysis|PADChess|Paralysing|Patrol|Functionary',
    'WhiteEdgeMover|BlackEdgeMover|BrunnerChess|Pepo|ShieldedKings|BackHome',
    CHANGING_KINGS,
    ULTRA,
  ),
  unlike(
    'BrunnerChess',
    'PointReflection|Bicaptures|AntiKoeko|MultiCaptures|Disparate|Breton|NorskSjakk|Pepo',
    ULTRA_CHECKS,
    SWAPS,
  ),
  unlike(
    'Pepo',
    MARS,
    BORROWED_WALKS,
    'WhiteEdgeMover|BlackEdgeMover|UltraPatrol|ProvocationChess|CentralChess|Jigger|KobulKings|Royal',
  ),
  unlike('ShieldedKings', 'MultiCaptures'),
  unlike(
    SAT,
    'AntiCirce',
    MARS,
    BORROWED_WALKS,
    CHANGING_KINGS,
    CONTACTS,
    ALICE,
    'PADChess|Leffie|SingleBox|Jigger|BackHome|BrunnerChess|Pepo',
  ),
  unlike('#C', BORROWED_WALKS, REVOLUTIONS, 'Bicaptures|VogtlaenderChess'),
  unlike(SWAPS, ALICE, REVOLUTIONS, 'KoeKo|NewKoeko|AntiKoeko|MessignyChess|Influencer|FuddledMen'),
  unlike(
    'RepublicanChess',
    'Patrouille|Influencer|Magic|ChecklessChess|ExclusiveChess|BackHome|#C|MAFF|OWU',
    ULTRA_CHECKS,
    CHECKS,
    SWAPS,
    ALICE,
    ULTRA,
  ),
  unlike(COMMON_KINGS, 'Isardam|SingleBox|Snek|CastlingChess|Rokagogo|Immobilio'),
  unlike('RoyalDynasty', 'Circe Parrain|ContraParrain|LastMove', 'Kamikaze|Breton|NorskSjakk|VolageChess|Volage'),
  unlike(
    'ExtinctionChess',
    MARS,
    ALICE,
    CHECKS,
    'FunctionaryChess|MultiCaptures|Disparate|NorskSjakk|Influencer|Magic|ChecklessChess|BackHome',
  ),
  unlike('Royal', 'SuperGuards|PartialParalysis'),
];
