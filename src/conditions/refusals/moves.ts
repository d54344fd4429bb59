import type { Refusal } from '../../kit/index.js';
import { unlike } from './partners.js';

const SHARED_MEN = 'AllInChess|HalfInChess|MainlyInChess';
const FAR_CASTLING = 'CastlingChess|Rokagogo';
const NEW_KINDS = `${FAR_CASTLING}|Make&TakeChess|Bicaptures|MessignyChess|ExchangeCastling|SeriesCapture|RoleExchange|BlackChecks`;
const MUMMERS = 'Maximummer|WhiteMaximummer|BlackMaximummer|WhiteMinimummer|BlackMinimummer';
const NO_CAPTURE = 'NoCapture|NoWhiteCapture|NoBlackCapture';
const LATE_REBIRTH = 'Circe Parrain|ContraParrain|LastMove|WaitCapture';

/** A move of a new kind meets every other rule in its own way, so each is played only with those known to agree. */
const onlyWith = (rule: string, ...partners: string[]): Refusal =>
  unlike(rule, `any rule but ${['NormalPawn|PromOnly|Royal', ...partners].join('|')}`);

export const refusals: readonly Refusal[] = [
  { rule: 'Take&MakeChess', with: 'Sentinelles|NoCapture', reason: 'popeyeRefuses' },
  {
    rule: 'Take&MakeChess',
    with: 'AntiCirce, KoeKo, NoWhiteCapture, NoBlackCapture',
    reason: 'unlikePopeye',
  },
  {
    rule: 'Make&TakeChess',
    with: `Take&MakeChess|GridChess|MonochromChess|BichromChess|Patrouille|NoCapture`,
    reason: 'popeyeCrashes',
    example: 'It crashes on most positions of ten men.',
  },
  { rule: 'Make&TakeChess', with: 'TransmutedKings', reason: 'popeyeRefuses' },
  { rule: 'SeriesCapture', with: 'MarsCirce|Madrasi|Take&MakeChess|KoeKo', reason: 'popeyeRefuses' },
  {
    rule: FAR_CASTLING,
    with: MUMMERS,
    reason: 'popeyeInconsistent',
    example: 'Ka1-a3 with a pawn on a4 counts as longer than Bh1-a8, and with a pawn on a8 as shorter than Bb1-h7.',
  },
  onlyWith(
    'Make&TakeChess',
    'Circe|AntiCirce|Madrasi|EiffelChess|Isardam|Disparate|KoeKo|Hole|HaanerChess|Sentinelles',
    'AndernachChess|AntiAndernachChess|EinsteinChess|ChameleonChess|KobulKings|Kamikaze',
    MUMMERS,
  ),
  onlyWith(
    'Bicaptures',
    'Circe|AntiCirce|MarsCirce|AnnanChess|Take&MakeChess|GridChess|KoeKo|EinsteinChess|Sentinelles',
  ),
  onlyWith(
    'MessignyChess',
    'Circe|AntiCirce|Take&MakeChess|FaceToFace|TransmutedKings|GridChess|MonochromChess|BichromChess|Hole|HaanerChess',
    'Madrasi|EiffelChess|Isardam|Patrouille|AndernachChess|Sentinelles|KobulKings|Breton|Kamikaze|Influencer',
    'WhiteMustCapture|BlackMustCapture|UltraSchachZwang|ChecklessChess|FuddledMen',
    MUMMERS,
    NO_CAPTURE,
  ),
  onlyWith(
    FAR_CASTLING,
    'Circe|AntiCirce|Take&MakeChess|AnnanChess|FaceToFace|TransmutedKings|GridChess|MonochromChess|BichromChess|Hole',
    'HaanerChess|Madrasi|EiffelChess|Isardam|Patrouille|AndernachChess|Sentinelles|KobulKings|Breton|Kamikaze',
    'WhiteMustCapture|BlackMustCapture|UltraSchachZwang|ChecklessChess',
    NO_CAPTURE,
  ),
  onlyWith(
    'ExchangeCastling',
    'Circe|AntiCirce|Take&MakeChess|GridChess|Madrasi|AndernachChess|Sentinelles|FuddledMen',
  ),
  onlyWith(
    'SeriesCapture',
    'Circe|AntiCirce|AnnanChess|TransmutedKings|Wormholes|HaanerChess|AndernachChess|EinsteinChess|Sentinelles|Breton',
    'ProteanChess|Protean|Chameleon|Kamikaze',
  ),
  onlyWith(
    'RoleExchange',
    'Circe|AntiCirce|AnnanChess|Take&MakeChess|Madrasi|AndernachChess|EinsteinChess|Sentinelles',
  ),
  onlyWith(SHARED_MEN, 'AnnanChess|GridChess|Madrasi'),
  onlyWith('BlackChecks', 'AnnanChess|Take&MakeChess|Madrasi'),
  unlike(`${FAR_CASTLING}|ExchangeCastling|SeriesCapture|RoleExchange|BlackChecks`, LATE_REBIRTH),
  unlike('SeriesCapture', 'Circe PWC|RexInclusive|Super'),
  unlike(NEW_KINDS, 'Circe|AntiCirce Assassin|Cage|Diagram|Frischauf'),
  unlike(SHARED_MEN, 'neutral men', 'goal castling'),
  unlike('SeriesCapture + Circe', 'goal winPiece'),
];
