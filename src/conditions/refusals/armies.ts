import type { Refusal } from '../../kit/index.js';
import { ARMIES, ORPHANS, unlike } from './partners.js';

export const refusals: readonly Refusal[] = [
  { rule: 'Leofamily', with: 'piece Q|R|B|S', reason: 'popeyeRefuses' },
  { rule: 'CavalierMajeur', with: 'piece S', reason: 'popeyeRefuses' },
  { rule: ARMIES, with: 'EinsteinChess', reason: 'popeyeRefuses' },
  unlike(ARMIES, 'SnekChess', 'EiffelChess', 'Circe|AntiCirce Einstein|ReversalEinstein'),
  {
    rule: 'Dob',
    with: 'MessignyChess',
    reason: 'popeyeInconsistent',
    example: 'With white Kh8, a white Dob EAf4 and black Kf1, it plays .h8-g7, a move of no man.',
  },
  {
    rule: 'Bul|Dob',
    with: 'MarsCirce',
    reason: 'popeyeInconsistent',
    example: 'With white Bc7, a white Bul Md2 and black Ke8, it plays 1.Kf7 .c7-b8, a move of no man.',
  },
  { rule: ORPHANS, with: 'neutral men, Magic|HalfNeutral|Anda|AndaInverse', reason: 'popeyeRefuses' },
  {
    rule: ORPHANS,
    with: 'AntiCirce|Isardam|KoeKo|NewKoeko|AntiKoeko|Patrouille|Lortap',
    reason: 'popeyeInconsistent',
    example: 'Under KoeKo a white orphan on d1 checks a lone king on c2, but may not take an erlking there.',
  },
];
