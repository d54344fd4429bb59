import type { Refusal } from '../../kit/index.js';
import { CHANGING_KINGS, ROYAL_SQUARES, unlike } from './partners.js';

/** They forbid a move by the squares on which it starts and ends. */
const BOUNDS = 'GridChess|MonochromChess|BichromChess|WhiteEdgeMover|BlackEdgeMover';
const TOO_FAIRY_FOR_IMITATORS =
  `AH AO AR B1 B2 B3 BK BL BN BO BP BS BT C CG CP CR CY DB DG DK DO DR DS DU EE EK EN F FA GE GF
  GL GT GY HA HC KA KL KO L LB LE LH LI LN LO LR LS MG MH ML MM MP MS NA ND NL O OA OH PA PO PP QN QQ RA RB RK RL RN RO RP RT
  S1 S2 S3 S4 SA SC SE SH SI SK SO SP SS ST TH TR UU VA ZE`.split(/\s+/);

export const refusals: readonly Refusal[] = [
  { rule: 'MonochromChess', with: 'BichromChess', reason: 'contradictory' },
  { rule: 'Imitator', with: `piece ${TOO_FAIRY_FOR_IMITATORS.join('|')}`, reason: 'popeyeRefuses' },
  {
    rule: 'Imitator',
    with: `GridChess, WhiteEdgeMover, BlackEdgeMover, AnnanChess, NannaChess, PointReflection, KoeKo, AntiKoeko, NewKoeko,
      Madrasi, EiffelChess, Isardam, Jigger, HaanerChess, ImmunChess, GenevaChess, ProteanChess, ArgentinianChess, BoleroInverse, ChineseChess, Leofamily,
      MarineChess, UltramarineChess`,
    reason: 'popeyeRefuses',
  },
  {
    rule: 'Imitator',
    with: 'Take&MakeChess',
    reason: 'popeyeCrashes',
    example: 'It did so in h~1 with HalfDuplex, Imitator c4, white Kb5 Sd6 Pa2 Ph6, black Kg7 and neutral Bc2 Bf5 Bf7.',
  },
  {
    rule: 'Imitator',
    with: 'Wormholes, DarkSide',
    reason: 'popeyeInconsistent',
    example:
      'A pawn that has become an imitator still goes through the wormhole, or changes colour: d7-d8[If3]=I[.d8->a4].',
  },
  { rule: 'ContactGridChess, SingleBox !Type2|Type3', with: 'AntiCirce', reason: 'popeyeRefuses' },
  { rule: 'ContactGridChess + Circe', with: 'neutral men', reason: 'popeyeRefuses' },
  {
    rule: 'AliceChess',
    with: 'Hole',
    reason: 'popeyeInconsistent',
    example: 'On board B a rook on a7 checks a king on d7 across a hole on c7.',
  },
  {
    rule: 'Wormholes',
    with: 'ActuatedRevolvingBoard',
    reason: 'popeyeInconsistent',
    example: 'With a wormhole on a5, it writes the move of a black pawn from there as .a5-a4, by no man.',
  },
  {
    rule: 'Wormholes',
    with: 'AliceChess',
    reason: 'popeyeInconsistent',
    example: 'A man that goes through a wormhole does not change boards.',
  },
  {
    rule: 'SingleBox Type2',
    with: 'neutral men',
    reason: 'popeyeInconsistent',
    example: 'It may promote a neutral pawn as one that had to wait, though the box was not full: nPc2-b1[b1=B].',
  },
  {
    rule: 'DarkSide',
    with: 'AntiCirce, Wormholes, Kamikaze',
    reason: 'popeyeInconsistent',
    example: 'It makes the man white, wherever it ends: Sc4-e5[wSe5->c8=w].',
  },
  {
    rule: 'SingleBox Type2|Type3',
    with: 'GlasgowChess, WhitePromSquares, BlackPromSquares, fairy pawns',
    reason: 'popeyeInconsistent',
    example: 'A pawn may stay unpromoted on its promotion square, though the box has officers.',
  },
  {
    rule: 'SingleBox Type3',
    with: 'Circe LastMove',
    reason: 'popeyeInconsistent',
    example: 'In a threat it lets a man be reborn that is none: Re8*e7[+.b7].',
  },
  { rule: ROYAL_SQUARES, with: CHANGING_KINGS, reason: 'popeyeRefuses' },
  { rule: 'ContactGridChess', with: 'Circe Super|Cage, SeriesCapture', reason: 'popeyeRefuses' },
  { rule: 'MagicSquares', with: 'neutral men', reason: 'popeyeRefuses' },
  { rule: 'SingleBox !Type2|Type3', with: 'fairy pieces', reason: 'popeyeRefuses' },
  {
    rule: 'DarkSide',
    with: 'neutral men',
    reason: 'popeyeInconsistent',
    example: 'A neutral rook that Black moves from a4 to a3 becomes black there, on the white half of the board.',
  },
  {
    rule: `${BOUNDS}|Imitator`,
    with: 'PowerTransfer|Make&TakeChess',
    reason: 'popeyeCrashes',
    example: 'It does so on most positions, even in h~1.',
  },
  {
    rule: BOUNDS,
    with: 'Take&MakeChess',
    reason: 'popeyeInconsistent',
    example:
      'Under GridChess it sees no check from white Qc4 to black Kd3, and then plays Qc4*d3-c2, which captures him.',
  },
  unlike(BOUNDS, 'Circe|AntiCirce Take&Make'),
  unlike('Wormholes', 'Circe Super'),
  unlike(ROYAL_SQUARES, 'piece DG'),
];
