import type { Refusal } from '../../kit/index.js';
import { BORROWED_WALKS, onlyWith, unlike } from './partners.js';

const ARMIES = 'Leofamily|MarineChess|UltramarineChess|ArgentinianChess|CavalierMajeur';
const HURDLES = 'HurdleColourChanging|Bul|Dob';
const ORPHANS = 'piece O|F';
const TRANSMUTED = 'TransmutedKings|WhiteTransmutedKing|BlackTransmutedKing';
/** Under these a pawn may become a king, and an army's kinds of piece count. */
const ROYAL_KINDS = 'RoyalDynasty|ExtinctionChess';

export const refusals: readonly Refusal[] = [
  { rule: 'Leofamily', with: 'piece Q|R|B|S', reason: 'popeyeRefuses' },
  { rule: 'CavalierMajeur', with: 'piece S', reason: 'popeyeRefuses' },
  { rule: ARMIES, with: 'EinsteinChess', reason: 'popeyeRefuses' },
  unlike(ARMIES, 'Bolero|BoleroInverse|SingleBox|Leffie|PartialParalysis|KobulKings|ExtinctionChess'),
  unlike('UltramarineChess', 'Sentinelles'),
  unlike('piece MP', ROYAL_KINDS, 'PartialParalysis'),

  {
    rule: 'Bul|Dob',
    with: 'MarsCirce',
    reason: 'popeyeInconsistent',
    example: 'With white Bc7, a white Bul Md2 and black Ke8, it plays 1.Kf7 .c7-b8, a move of no man.',
  },
  unlike('HurdleColourChanging', 'KobulKings|Bolero|BoleroInverse|RoyalDynasty|TransmissionMenace'),
  unlike('Bul|Dob', 'Circe RexInclusive|Assassin|Cage'),
  unlike('Dob', 'GridChess|MonochromChess|BichromChess'),
  onlyWith('Bul|Dob', HURDLES, TRANSMUTED, 'AntiCirce|Isardam|Patrouille|Take&MakeChess|AnnanChess|Masand|Magic'),

  { rule: ORPHANS, with: 'neutral men, Magic|HalfNeutral|Anda|AndaInverse', reason: 'popeyeRefuses' },
  {
    rule: ORPHANS,
    with: 'AntiCirce|Isardam|KoeKo|NewKoeko|AntiKoeko|Patrouille|Lortap',
    reason: 'popeyeInconsistent',
    example: 'Under KoeKo a white orphan on d1 checks a lone king on c2, but may not take an erlking there.',
  },
  unlike(ORPHANS, 'Circe RexInclusive|Assassin|Cage', 'Maximummer|WhiteMaximummer|BlackMaximummer Ultra'),
  onlyWith(
    ORPHANS,
    HURDLES,
    TRANSMUTED,
    BORROWED_WALKS,
    'KobulKings|FunctionaryChess|UltraPatrol|Imitator|Make&TakeChess|SAT',
  ),
];
