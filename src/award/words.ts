import type { Language } from '../notation/letters.js';

const ENGLISH = {
  code: 'en',
  setPlay: 'Set play:',
  try: 'Try:',
  tries: 'Tries:',
  solution: 'Solution:',
  number: 'No.',
  judge: 'Judge:',
  section: 'Section',
  definitions: 'Definitions',
  award: 'Award',
  problems: 'Problems',
};

export const AWARD_WORDS: Record<Language, typeof ENGLISH> = {
  english: ENGLISH,
  german: {
    code: 'de',
    setPlay: 'Satz:',
    try: 'Verführung:',
    tries: 'Verführungen:',
    solution: 'Lösung:',
    number: 'Nr.',
    judge: 'Preisrichter:',
    section: 'Abteilung',
    definitions: 'Definitionen',
    award: 'Preisbericht',
    problems: 'Aufgaben',
  },
  french: {
    code: 'fr',
    setPlay: 'Jeu apparent :',
    try: 'Essai :',
    tries: 'Essais :',
    solution: 'Solution :',
    number: 'N°',
    judge: 'Juge :',
    section: 'Section',
    definitions: 'Définitions',
    award: 'Jugement',
    problems: 'Problèmes',
  },
};
