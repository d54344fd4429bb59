import { type Condition, ORTHODOX } from '../../kit/index.js';

const CHINESE = { Q: 'LE', R: 'PA', B: 'VA', S: 'MA' };
const MARINE = { Q: 'SI', R: 'TR', B: 'ND', S: 'MS' };
const IN_THEIR_PLACE = 'in promotion, castling and rebirth, and in the game array';

function army(name: string, pieces: string, standardPieces: Record<string, string>, promises = ORTHODOX): Condition {
  const definition = `${pieces}: ${IN_THEIR_PLACE}.`;
  return { name, definition, family: 'Army', standardPieces, create: () => ({ promises }) };
}

export const armies: readonly Condition[] = [
  {
    name: 'ChineseChess',
    definition: 'A pawn may also promote to leo, pao, vao and mao, though the diagram has none.',
    extraPieces: () => Object.values(CHINESE),
    promotions: (_, usual) => [...new Set([...usual, ...Object.values(CHINESE)])],
    create: () => ({ promises: ORTHODOX }),
  },
  army('Leofamily', 'Leo, pao, vao and mao take the places of queen, rook, bishop and knight', CHINESE),
  army(
    'MarineChess',
    'Sirene, triton, nereide and marine knight take the places of queen, rook, bishop and knight',
    MARINE,
  ),
  army(
    'UltramarineChess',
    'The marine officers, poseidon and the marine pawn take the places of all six orthodox pieces',
    { ...MARINE, K: 'PO', P: 'MP' },
    // The prunings know how a king steps and captures.
    { ...ORTHODOX, attackGivesCheck: false, freeQuietMoves: false, plainCaptures: false },
  ),
  army('ArgentinianChess', 'Senora, faro, loco and saltador take the places of queen, rook, bishop and knight', {
    Q: 'SE',
    R: 'FA',
    B: 'LO',
    S: 'SA',
  }),
  army('CavalierMajeur', 'The nightrider takes the place of the knight', { S: 'N' }),
];
