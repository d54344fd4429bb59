import type { Refusal } from '../../kit/index.js';

const FROM_HOME = 'MarsCirce, AntiMarsCirce, PhantomChess, GenevaChess';
const PLACES = 'File|Symmetry|VerticalSymmetry|HorizontalSymmetry|CaptureSquare';
const FAMILY = 'Circe|AntiCirce|ImmunChess|MarsCirce|AntiMarsCirce|PhantomChess|GenevaChess';

export const refusals: readonly Refusal[] = [
  {
    rule: FROM_HOME,
    with: 'its Clone|Couscous|LastMove|WaitCapture|Parrain|ContraParrain|PWC|Equipollents|Take&Make, its Chameleon|Einstein|ReversalEinstein|Turncoats',
    reason: 'popeyeRefuses',
  },
  {
    rule: `${FROM_HOME}, ImmunChess`,
    with: 'its Assassin|Volcanic|Parachute',
    reason: 'popeyeCrashes',
    example: 'It does so with white Sa3 and black Pb5.',
  },
  {
    rule: 'GenevaChess, ImmunChess',
    with: 'its Super|Cage',
    reason: 'popeyeInconsistent',
    example: 'With white Rc3 and black Sc5 it lists Rxc5 once for each empty square, though nobody is reborn.',
  },
  { rule: 'MarsCirce, AntiMarsCirce, PhantomChess', with: 'its Super|Cage', reason: 'unlikePopeye' },
  { rule: 'MarsCirce, AntiMarsCirce, PhantomChess', with: 'its Relaxed', reason: 'unlikePopeye' },
  {
    rule: 'GenevaChess Relaxed',
    reason: 'popeyeInconsistent',
    example: 'A black knight on b8 may capture on c6, but a white king may go there.',
  },
  {
    rule: 'MarsCirce, AntiMarsCirce',
    with: `its ${PLACES}`,
    reason: 'popeyeInconsistent',
    example: 'Under MarsCirce File a rook on c5 captures nothing, and under AntiMarsCirce File it has no move.',
  },
  { rule: 'MarsCirce Antipodes', reason: 'unlikePopeye' },
  {
    rule: 'AntiMarsCirce RexExclusive',
    reason: 'popeyeInconsistent',
    example: 'With white Ke1 and black Pd5 the king sets out from the home square of the pawn, in Ke1-d7-c6.',
  },
  {
    rule: 'GenevaChess|ImmunChess|MarsCirce|AntiMarsCirce|PhantomChess Frischauf',
    reason: 'popeyeInconsistent',
    example:
      'It accepts the option and ignores it: under MarsCirce a black queen that is promoted on f1 checks from d8.',
  },
  {
    rule: 'MarsCirce Mirror|Rank|Diagram|Diametral|VerticalMirror|RexExclusive',
    with: 'AntiMarsCirce',
    reason: 'popeyeInconsistent',
    example: 'Under MarsCirce VerticalMirror it plays Bf4-f1*g5, though no bishop goes from f1 to g5.',
  },
  { rule: 'MarsCirce Rank', with: 'AntiCirce', reason: 'unlikePopeye' },
  { rule: 'Circe Take&Make', with: 'BGL', reason: 'unlikePopeye' },
  { rule: 'ImmunChess + ChameleonPursuit', with: 'neutral men', reason: 'unlikePopeye' },
  { rule: 'AntiMarsCirce Diagram', with: 'Circe Cage', reason: 'unlikePopeye' },
  {
    rule: 'PhantomChess',
    with: `its ${PLACES}|Antipodes|Mirror|Rank|Diagram|Diametral|VerticalMirror`,
    reason: 'popeyeInconsistent',
    example: 'It accepts the option and ignores it: under Mirror or File a white rook on c5 still sets out from a1.',
  },
  { rule: 'MarsCirce, AntiMarsCirce, PhantomChess', with: 'its April', reason: 'unlikePopeye' },
  {
    rule: 'GhostChess|HauntedChess + locusts',
    with: 'ImmunChess, GenevaChess, Isardam, Leffie, KoeKo, AntiKoeko, NewKoeko, Jigger, ContactGridChess, BrunnerChess',
    reason: 'unlikePopeye',
  },
  { rule: 'MarsCirce Diagram', with: 'RepublicanChess', reason: 'unlikePopeye' },
  {
    rule: 'Circe|AntiCirce|ImmunChess Diagram',
    with: 'ActuatedRevolvingBoard|ActuatedRevolvingCentre',
    reason: 'unlikePopeye',
  },
  { rule: 'AntiCirce Take&Make', with: 'locusts', reason: 'unlikePopeye' },

  { rule: 'Circe Assassin', with: 'neutral men', reason: 'popeyeRefuses' },
  {
    rule: 'ImmunChess Take&Make|LastMove|WaitCapture|Parrain|ContraParrain',
    reason: 'unlikePopeye',
  },
  { rule: `${FAMILY} Clone`, with: 'its Chameleon|Einstein|ReversalEinstein', reason: 'popeyeRefuses' },
  { rule: `${FAMILY} Rank`, with: 'its Mirror|Diametral|VerticalMirror|Frischauf', reason: 'popeyeRefuses' },
  { rule: 'GhostChess, HauntedChess', with: 'Circe, AntiCirce, Kamikaze, HaanerChess', reason: 'popeyeRefuses' },
  { rule: 'AntiCirce', with: 'Kamikaze, GenevaChess', reason: 'popeyeRefuses' },
  { rule: 'Circe + Kamikaze', with: 'fairy pieces', reason: 'popeyeRefuses' },
  { rule: 'PlusChess, PhantomChess', with: 'MarsCirce, AntiMarsCirce, PhantomChess', reason: 'popeyeRefuses' },
  {
    rule: 'LostPieces',
    with: 'Circe RexInclusive|Assassin',
    reason: 'popeyeCrashes',
    example: 'It does so in about half of all random positions.',
  },
  {
    rule: 'DangerCirce',
    with: 'MarsCirce, AntiMarsCirce',
    reason: 'popeyeCrashes',
    example: 'It does so in about a third of all random positions.',
  },
  { rule: 'GenevaChess', with: 'ImmunChess', reason: 'popeyeCrashes', example: 'It does so in most random positions.' },
  { rule: 'Circe|AntiCirce Take&Make', with: 'its Assassin|Volcanic|Parachute', reason: 'unlikePopeye' },
  { rule: 'Circe + Kamikaze', with: 'its Couscous|Volcanic|Parachute', reason: 'unlikePopeye' },
  { rule: 'GhostChess', with: 'HauntedChess', reason: 'contradictory' },
  { rule: 'Circe Cage', with: 'its RexInclusive|Assassin', reason: 'unlikePopeye' },
  {
    rule: 'AntiCirce Cage',
    with: `its Assassin, AntiAndernachChess, Bicolores, CASTChess, DuellistChess, MagicSquares, ShieldedKings,
      TransmissionMenace, piece O|F`,
    reason: 'unlikePopeye',
  },
  { rule: 'Circe', with: 'piece DU', reason: 'popeyeRefuses' },
  { rule: 'AntiCirce WaitCapture', reason: 'unlikePopeye' },
  {
    rule: 'AntiCirce LastMove !Equipollents',
    reason: 'popeyeInconsistent',
    example: 'With white Be2 and black Rf3 Bg2 it plays 1.Bxf3 Bxf3, and sends the black bishop to f1.',
  },
  { rule: 'AntiCirce ContraParrain, AntiCirce LastMove|Parrain Mirror', reason: 'unlikePopeye' },
  {
    rule: 'AntiCirce LastMove|Parrain',
    with: 'locusts, neutral men, series play, its RexExclusive|Clone|Couscous|Chameleon|Einstein|ReversalEinstein|Turncoats|Relaxed',
    reason: 'unlikePopeye',
  },
  { rule: 'AntiCirce Parrain', with: 'Maximummer|WhiteMaximummer|BlackMaximummer', reason: 'unlikePopeye' },
  { rule: 'AntiCirce CaptureSquare', with: 'SingleBox Type3', reason: 'unlikePopeye' },
  { rule: 'Circe Take&Make', with: 'HaanerChess', reason: 'unlikePopeye' },
  { rule: 'Circe LastMove', with: 'KoeKo', reason: 'unlikePopeye' },
  { rule: 'ImmunChess Diagram', with: 'Kamikaze', reason: 'unlikePopeye' },
  { rule: 'LostPieces', with: 'neutral men, HalfNeutral, Anda', reason: 'unlikePopeye' },
  { rule: 'AntiCirce', with: 'MarsCirce Cheylan', reason: 'unlikePopeye' },
  { rule: 'AntiCirce Rank', with: 'AliceChess|AliceB', reason: 'unlikePopeye' },
  { rule: 'AntiCirce Assassin', with: 'Bicolores', reason: 'unlikePopeye' },
  { rule: 'ImmunChess Couscous', with: 'Football', reason: 'unlikePopeye' },
  { rule: 'ImmunChess RexInclusive', with: 'ExtinctionChess', reason: 'popeyeRefuses' },
];
