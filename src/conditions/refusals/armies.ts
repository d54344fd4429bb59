import type { Refusal } from '../../kit/index.js';

export const refusals: readonly Refusal[] = [
  { rule: 'Leofamily', with: 'piece Q|R|B|S', reason: 'popeyeRefuses' },
  { rule: 'CavalierMajeur', with: 'piece S', reason: 'popeyeRefuses' },
  {
    rule: 'Leofamily|MarineChess|UltramarineChess|ArgentinianChess|CavalierMajeur',
    with: 'EinsteinChess',
    reason: 'popeyeRefuses',
  },
  { rule: 'UltramarineChess', with: 'Sentinelles', reason: 'unlikePopeye' },
  { rule: 'HurdleColourChanging|Bul|Dob', with: 'KobulKings', reason: 'unlikePopeye' },
  {
    rule: 'Bul|Dob',
    with: 'Circe RexInclusive|Assassin, KoeKo|NewKoeko|AntiKoeko|Imitator|SAT|StrictSAT|Disparate|FunctionaryChess|Functionary|Paralysing',
    reason: 'unlikePopeye',
  },
  { rule: 'Dob', with: 'GridChess|MonochromChess|BichromChess|WhiteEdgeMover|BlackEdgeMover', reason: 'unlikePopeye' },
  {
    rule: 'Bul|Dob',
    with: 'MarsCirce',
    reason: 'popeyeInconsistent',
    example: 'With white Bc7, a white Bul Md2 and black Ke8, it plays 1.Kf7 .c7-b8, a move of no man.',
  },
  { rule: 'piece O|F', with: 'neutral men, Magic', reason: 'popeyeRefuses' },
  {
    rule: 'piece O|F',
    with: 'Circe RexInclusive|Assassin, MarsCirce|AntiMarsCirce|PhantomChess|Take&MakeChess|Masand',
    reason: 'unlikePopeye',
  },
  {
    rule: 'piece O|F',
    with: 'AntiCirce|Isardam|KoeKo|NewKoeko|AntiKoeko|Patrouille|Lortap',
    reason: 'popeyeInconsistent',
    example: 'Under KoeKo a white orphan on d1 checks a lone king on c2, but may not take an erlking there.',
  },
];
