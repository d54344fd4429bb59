import type { Facts } from './facts.js';
import type { Sentence } from './sentence.js';

function givesOtherShape(sentence: Sentence): boolean {
  if (sentence.has('piece', 'colour', 'play') || sentence.says('phase', 'mate') || sentence.isSmallTalk) return false;
  if (sentence.says('reshaped')) return sentence.says('geometry') || (sentence.has('square') && !sentence.isThematic);
  return sentence.says('board') && sentence.says('geometry') && sentence.says('only', 'add', 'without');
}

/** Whether a sentence turns the board, or gives it another size or shape. */
export function changesBoard(sentence: Sentence, facts: Facts): boolean {
  const isOfBoard = sentence.says('board');
  const isOtherSize = sentence.mentions.some(({ kind, value }) => kind === 'size' && value !== '8x8');
  if (givesOtherShape(sentence) || (isOtherSize && (isOfBoard || sentence.terms.length === 1))) return true;
  const turns = isOfBoard && (sentence.says('turned') || sentence.demands('order'));
  return turns && facts.parts === 1 && !sentence.isThematic && !sentence.isSmallTalk;
}
