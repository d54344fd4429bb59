import { LANGUAGES, type Language, letterOf } from '../notation/letters.js';
import { makeLongMove } from '../notation/write-move.js';
import type { Move } from '../problem/move.js';
import { pathsTo, type SolutionText } from './solution-text.js';

const ORTHODOX_LETTER = /(?<![A-Z])[KQRBSP](?![A-Z\d])/g;

/** Writes long moves that can stand among the author's: in his letters or, where we do not write those, with figurines. */
export function letteringOf({ plays }: SolutionText): (move: Move) => string {
  const steps = plays.flatMap(({ solutions, tries, setPlay, cooks }) =>
    Array.from(pathsTo([...solutions, ...tries, ...setPlay, ...cooks]), (path) => path[path.length - 1]),
  );
  const fits = (language: Language) =>
    steps.every(({ move: { man }, written }) => {
      const letters = [
        letterOf(man.piece, language),
        ...(language === 'english' && man.piece === 'S' ? ['N', 'KT'] : []),
      ];
      const head = written?.head.toUpperCase();
      return !head || man.piece.endsWith('P') || letters.some((letter) => head.includes(letter));
    });
  const language = LANGUAGES.find(fits);
  if (language) return (move) => makeLongMove(move, language);
  return (move) => makeLongMove(move).replace(ORTHODOX_LETTER, (letter) => '♔♕♖♗♘♙'['KQRBSP'.indexOf(letter)]);
}
