import { capitalised } from '../problem/wording.js';
import { REASONS, type Refusal, termsOf } from '../rules/refusal.js';
import type { Article } from './articles.js';

const inWords = (terms: string): string =>
  termsOf(terms)
    .map((term) =>
      term
        .replace(/^its /, 'its own option ')
        .replace(/\b(piece|goal) /g, 'the $1 ')
        .replaceAll(' + ', ' beside ')
        .replaceAll('!', 'without ')
        .replaceAll('|', ' / '),
    )
    .join(', ');

export const articleOnRefusal = ({ rule, with: others, reason, example }: Refusal): Article => ({
  word: `Refused: ${inWords(rule)}`,
  definition: `${others ? `With ${inWords(others)}. ` : ''}${reason === 'unlikePopeye' ? REASONS[reason] : capitalised(REASONS[reason])}.`,
  example: () => example,
});
