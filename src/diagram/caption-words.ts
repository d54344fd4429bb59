import type { Language } from '../notation/letters.js';
import type { Colour } from '../problem/man.js';

const ENGLISH = {
  /** What stands before a man's square. */
  man: (colour: Colour, letters: string) => colour[0] + letters,
  solutions: (count: number | string) => `${count} solution${Number(count) === 1 ? '' : 's'}`,
  proofGame: 'PG',
  from: 'from',
  zeroposition: 'Zeroposition',
  duplex: 'Duplex',
  halfDuplex: 'Roles exchanged',
  whiteToPlay: 'White to play',
  goalIsEnd: 'The goal ends the play',
  exclusiveCastlings: 'Mutually exclusive castlings',
  noCastling: 'No castling',
  shift: 'shift',
  every: 'every',
  rotate: 'rotate',
  mirror: 'mirror',
  polish: 'all men change colour',
  noCondition: 'no condition',
  noChange: 'no change',
};

export type CaptionWords = typeof ENGLISH;

export const CAPTION_WORDS: Record<Language, CaptionWords> = {
  english: ENGLISH,
  german: {
    man: (colour, letters) => ({ white: 'w', black: 's', neutral: 'n' })[colour] + letters,
    solutions: (count) => `${count} Lösung${Number(count) === 1 ? '' : 'en'}`,
    proofGame: 'BP',
    from: 'von',
    zeroposition: 'Nullstellung',
    duplex: 'Duplex',
    halfDuplex: 'Rollen vertauscht',
    whiteToPlay: 'Weiß beginnt',
    goalIsEnd: 'Das Ziel beendet das Spiel',
    exclusiveCastlings: 'Einander ausschließende Rochaden',
    noCastling: 'Keine Rochade',
    shift: 'Verschiebung',
    every: 'alle',
    rotate: 'Drehung um',
    mirror: 'Spiegelung',
    polish: 'alle Steine wechseln die Farbe',
    noCondition: 'ohne Bedingung',
    noChange: 'unverändert',
  },
  french: {
    // Noir and neutre begin alike, and b is a file.
    man: (colour, letters) => `${letters}${{ white: 'b', black: 'n', neutral: ' neutre' }[colour]} `,
    solutions: ENGLISH.solutions,
    proofGame: 'PJ',
    from: 'depuis',
    zeroposition: 'Zéroposition',
    duplex: 'Duplex',
    halfDuplex: 'Rôles échangés',
    whiteToPlay: 'Les Blancs commencent',
    goalIsEnd: 'Le but termine le jeu',
    exclusiveCastlings: 'Roques mutuellement exclusifs',
    noCastling: 'Sans roque',
    shift: 'translation',
    every: 'chaque',
    rotate: 'rotation de',
    mirror: 'miroir',
    polish: 'toutes les pièces changent de couleur',
    noCondition: 'sans condition',
    noChange: 'sans changement',
  },
};
