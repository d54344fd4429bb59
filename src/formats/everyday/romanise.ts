import { capitalised } from '../../problem/wording.js';

const CYRILLIC = 'абвгдежзийклмнопрстуфхцчшщъыьэюяёіїєґўјљњћђџ';
const LATIN =
  'a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya e i yi ye g u j lj nj c dj dz'.split(' ');

/** A text with Latin letters for its Cyrillic ones. */
export function romanised(text: string): string {
  return text.replace(/\p{Script=Cyrillic}/gu, (letter) => {
    const latin = LATIN[CYRILLIC.indexOf(letter.toLowerCase())] ?? letter;
    return latin && letter !== letter.toLowerCase() ? capitalised(latin) : latin;
  });
}
