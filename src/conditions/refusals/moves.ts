import type { Refusal } from '../../kit/index.js';
import { ALL_IN, FAR_CASTLING, MUMMERS, unlike } from './partners.js';

const NEW_KINDS = `${FAR_CASTLING}|Make&TakeChess|Bicaptures|MessignyChess|ExchangeCastling|SeriesCapture|RoleExchange|BlackChecks`;

export const refusals: readonly Refusal[] = [
  { rule: 'Take&MakeChess', with: 'Sentinelles|NoCapture', reason: 'popeyeRefuses' },
  {
    rule: 'Make&TakeChess',
    with: `Take&MakeChess|GridChess|MonochromChess|BichromChess|Patrouille|NoCapture`,
    reason: 'popeyeCrashes',
    example: 'It crashes on most positions of ten men.',
  },
  { rule: ALL_IN, with: ALL_IN, reason: 'popeyeRefuses' },
  { rule: 'Make&TakeChess', with: 'TransmutedKings', reason: 'popeyeRefuses' },
  { rule: 'SeriesCapture', with: 'MarsCirce|Madrasi|Take&MakeChess|KoeKo', reason: 'popeyeRefuses' },
  {
    rule: FAR_CASTLING,
    with: MUMMERS,
    reason: 'popeyeInconsistent',
    example: 'Ka1-a3 with a pawn on a4 counts as longer than Bh1-a8, and with a pawn on a8 as shorter than Bb1-h7.',
  },
  {
    rule: 'Take&MakeChess',
    with: 'KoeKo|Leffie',
    reason: 'popeyeInconsistent',
    example: 'Under KoeKo, with white Bg6 and black Kh6 Pg7, it plays 1.Kh5 Bxh5-g6, which captures a king.',
  },
  unlike('Take&MakeChess', 'NoWhiteCapture|NoBlackCapture'),
  unlike('SeriesCapture', 'Circe PWC|RexInclusive|Super|Einstein|ReversalEinstein'),
  unlike(NEW_KINDS, 'Circe|AntiCirce Diagram|Frischauf', 'AntiCirce Assassin|Cage'),
  {
    rule: 'MainlyInChess',
    with: 'GenevaChess, ImmunChess, Isardam, Leffie, PADChess, Jigger, SingleBox !Type2|Type3',
    reason: 'popeyeInconsistent',
    example:
      'The man that has just moved no longer checks. Under Isardam, with white Kb1 and black Bf1, Bd3 is no check.',
  },
  unlike(ALL_IN, 'neutral men', 'goal castling', 'Circe Parachute', 'Breton Chromatic'),
  unlike('SeriesCapture + Circe', 'goal winPiece'),
  unlike('MainlyInChess', 'Anda'),
  unlike('Take&MakeChess Absolute', 'SAT|StrictSAT'),
  unlike('Make&TakeChess + KoeKo', 'locusts'),
];
