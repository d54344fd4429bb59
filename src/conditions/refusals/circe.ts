import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  {
    rule: 'MarsCirce, PhantomChess',
    with: 'its Clone|Couscous|LastMove|Parrain|ContraParrain|File|Rank|Symmetry|PWC|Antipodes|Equipollents|Super|Take&Make|Diametral|VerticalMirror, its Chameleon|Einstein|ReversalEinstein|Turncoats|Relaxed|Strict|Assassin|Calvet|Cheylan',
    reason: 'unlikePopeye',
  },
  { rule: 'PhantomChess', with: 'its Mirror|Diagram, locusts', reason: 'unlikePopeye' },
  {
    rule: 'MarsCirce, PhantomChess',
    with: 'AntiCirce, MarsCirce, Circe RexInclusive|Assassin, GridChess, MonochromChess, BichromChess, Isardam, Lortap',
    reason: 'unlikePopeye',
  },
  { rule: 'MarsCirce Diagram', with: 'Circe, Sentinelles, Breton, Kamikaze', reason: 'unlikePopeye' },
  { rule: 'Circe|AntiCirce LastMove !Equipollents|Parrain|ContraParrain', reason: 'unlikePopeye' },
  { rule: 'Circe', with: 'piece DU', reason: 'unlikePopeye' },
  { rule: 'Circe|AntiCirce Clone', with: 'its Chameleon|Einstein|ReversalEinstein|Take&Make', reason: 'unlikePopeye' },
  { rule: 'Circe|AntiCirce Couscous', with: 'its Diagram|Take&Make', reason: 'unlikePopeye' },
  {
    rule: 'Circe|AntiCirce Rank',
    with: 'its Mirror|Diametral|VerticalMirror|Einstein|ReversalEinstein',
    reason: 'unlikePopeye',
  },
  { rule: 'Circe|AntiCirce Diagram|Super|Take&Make', with: 'its Diametral|VerticalMirror', reason: 'unlikePopeye' },
  { rule: 'Circe|AntiCirce Diagram', with: 'Circe, AntiCirce, Sentinelles', reason: 'unlikePopeye' },
  {
    rule: 'Circe|AntiCirce Super|Take&Make|Equipollents|Parrain|ContraParrain',
    with: 'its Assassin',
    reason: 'unlikePopeye',
  },
  { rule: 'Circe|AntiCirce Take&Make', with: 'its Mirror, Hole, HaanerChess', reason: 'unlikePopeye' },
  {
    rule: 'Circe RexInclusive',
    with: 'its Turncoats|Strict|LastMove|Parrain|ContraParrain, Masand, HaanerChess',
    reason: 'unlikePopeye',
  },
  { rule: 'Circe Assassin', with: 'neutral men, Masand, Hole, HaanerChess, KoeKo, Isardam', reason: 'unlikePopeye' },
  {
    rule: 'Circe + Kamikaze',
    with: 'fairy pieces, its LastMove|Parrain|ContraParrain|Equipollents|PWC|Diagram|Super|Take&Make, its Clone|Couscous|Assassin|Strict|Turncoats|Chameleon|Einstein|ReversalEinstein',
    reason: 'unlikePopeye',
  },
  { rule: 'Kamikaze', with: 'AntiCirce, HaanerChess, KoeKo', reason: 'unlikePopeye' },
  { rule: 'AntiCirce ContraParrain, AntiCirce LastMove|Parrain Mirror', reason: 'unlikePopeye' },
  { rule: 'AntiCirce Take&Make', with: 'locusts', reason: 'unlikePopeye' },
  {
    rule: 'AntiCirce LastMove|Parrain',
    with: 'locusts, neutral men, series play, its RexExclusive|Clone|Couscous|Chameleon|Einstein|ReversalEinstein|Turncoats|Relaxed',
    reason: 'unlikePopeye',
  },
  { rule: 'AntiCirce Turncoats|Relaxed !RexExclusive', with: 'kings', reason: 'unlikePopeye' },
];
