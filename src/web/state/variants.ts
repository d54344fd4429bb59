import type { Condition } from '../../rules/condition.js';
import type { Searchable } from './search.js';

/** The options of the Circe family, of which the conditions' own definitions say little. */
const OF_CIRCE: Readonly<Record<string, string>> = {
  RexInclusive: 'The rule holds for kings too.',
  RexExclusive: 'The rule does not hold for kings.',
  Clone: 'A man returns as the piece that the other man of the capture was.',
  Couscous: 'The home square is that of the other man of the capture.',
  Mirror: 'The home square is that of the other colour.',
  LastMove: 'A man returns only after the next move.',
  WaitCapture: 'A man returns only with the next capture.',
  April: 'The rule holds only for the pieces that follow.',
  File: 'The square is on the home rank, and on the file of the capture.',
  Rank: 'The square is on the home file, and on the rank of the capture.',
  Symmetry: 'The square is diametrically opposite that of the capture.',
  VerticalSymmetry: 'The square is that of the capture, mirrored from left to right.',
  HorizontalSymmetry: 'The square is that of the capture, mirrored from top to bottom.',
  Diagram: "The square is the man's own in the diagram.",
  PWC: 'The square is the one that the capturer has left.',
  Antipodes: 'The square is a (4,4) leap away.',
  Equipollents: 'The square is as far on, and the same way, as the capturer came.',
  Super: "The square is any empty one, of the capturer's choice.",
  'Take&Make': 'The square is one to which the man makes a move without capture.',
  Cage: 'The square is one from which the man could move only by capturing.',
  CaptureSquare: 'The square is that of the capture.',
  Diametral: 'The square is turned half a circle, so that a1 becomes h8.',
  VerticalMirror: 'The square is mirrored, so that a1 becomes h1.',
  Frischauf: 'A promoted man returns as a fairy piece does, on its promotion rank.',
  Chameleon: 'An officer returns as the next of knight, bishop, rook, queen, knight, or of the pieces that follow.',
  Einstein: 'A man returns changed as in Einstein chess.',
  ReversalEinstein: 'A man returns changed as in reverse Einstein chess.',
  Turncoats: 'A man changes sides as it returns.',
  Relaxed: 'If the square is occupied, the man is lost.',
  Strict: 'If the square is occupied, the capture is illegal.',
  Assassin: 'If the square is occupied, the occupant is lost.',
  Volcanic: 'If the square is occupied, the man waits beneath the occupant.',
  Parachute: 'If the square is occupied, the occupant waits beneath the man.',
  Calvet: 'A capturer may be reborn on the square of the capture.',
  Cheylan: 'A capturer may not be reborn on the square of the capture.',
  Parrain: 'A man returns after the next move, displaced as far and the same way as that move.',
  ContraParrain: 'A man returns after the next move, displaced as far as that move and the opposite way.',
};

/** What the definitions of the other conditions leave out. */
const OTHERS: Readonly<Record<string, string>> = {
  TypeA: 'The usual form.',
  Type1: 'The usual form.',
  RexExclusive: 'The rule does not hold for kings.',
  White: 'The man is white.',
  Black: 'The man is black.',
  Neutral: 'The man is neutral.',
  VerticalShift: 'The grid is shifted by one rank.',
  HorizontalShift: 'The grid is shifted by one file.',
  DiagonalShift: 'The grid is shifted by one rank and one file.',
  Orthogonal: 'The lines run after the files and ranks that follow, such as bdf246.',
  Irregular: 'Each word that follows lists the squares of one cell, such as a1a2b1.',
  GridLine: 'A further line follows, such as Ha24: horizontal, from the lower left corner of a2, four squares long.',
  MaximumWhite: 'The number that follows is the most pawns that White may have.',
  MaximumBlack: 'The number that follows is the most pawns that Black may have.',
  MaximumTotal: 'The number that follows is the most pawns that both sides may have together.',
};

export const sentencesOf = (definition: string): string[] => definition.split(/(?<=\.) /);

/** The keywords that may follow a condition's name, each with what it does. */
export function variantsOf({ definition, parameters }: Condition): Searchable[] {
  const keywords = parameters?.keywords ?? [];
  const isCirce = keywords.includes('Parrain');
  const ownWords = (keyword: string) =>
    sentencesOf(definition)
      .filter((sentence) => sentence.split(/\W+/).includes(keyword) && !sentence.includes('as in'))
      .join(' ');
  return keywords.map((name) => ({
    name,
    definition: (isCirce ? OF_CIRCE[name] : ownWords(name) || OTHERS[name]) ?? '',
  }));
}
