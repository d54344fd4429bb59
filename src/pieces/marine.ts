import type { Piece } from '../rules/piece.js';
import { piece, queenLines, royal, toCapture } from './gaits.js';
import { bishopLines, divergent, type Lines, maoLines, moaLines, nightLines, rookLines, roseLines } from './lines.js';
import { leap, locust, passing, ride } from './patterns.js';

export const marine = (lines: Lines) => divergent(lines, ride, locust);
const [clear, victim] = ['-', 'x'].map(passing);

/** Pieces that capture by passing over their victim. */
export const marinePieces: readonly Piece[] = [
  piece(
    'L',
    'locust',
    'Only captures: along a queen line over its victim, to the empty square just beyond.',
    toCapture(queenLines(locust)),
  ),
  piece('LR', 'rook locust', 'A locust on ranks and files.', toCapture(rookLines(locust))),
  piece('LB', 'bishop locust', 'A locust on diagonals.', toCapture(bishopLines(locust))),
  piece('LN', 'nightrider locust', 'A locust on nightrider lines.', toCapture(nightLines(locust))),
  piece('LS', 'rose locust', 'A locust on the circles of a rose.', toCapture(roseLines(locust))),
  piece('SI', 'sirene', 'Moves as a queen, and captures as a locust.', marine(queenLines)),
  piece('TR', 'triton', 'Moves as a rook, and captures as a rook locust.', marine(rookLines)),
  piece('ND', 'nereide', 'Moves as a bishop, and captures as a bishop locust.', marine(bishopLines)),
  royal(
    piece('PO', 'poseidon', 'A king that captures as a locust, next to it only.', divergent(queenLines, leap, victim)),
  ),
  piece(
    'MS',
    'marine knight',
    'Moves as a knight, and captures a knight step away by going one step further.',
    divergent(nightLines, leap, victim),
  ),
  piece(
    'SK',
    'skylla',
    'A mao that may capture on the square that it passes, and there only.',
    divergent(maoLines, clear, victim),
  ),
  piece(
    'CY',
    'charybdis',
    'A moa that may capture on the square that it passes, and there only.',
    divergent(moaLines, clear, victim),
  ),
];
