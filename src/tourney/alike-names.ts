import { distance } from 'fastest-levenshtein';
import { romanised } from '../formats/everyday/romanise.js';
import { composerKey, wordsOfName } from './composers.js';

const TITLES = new Set(['dr', 'prof', 'mr', 'mrs', 'ms', 'gm', 'im', 'fm', 'ing', 'sir', 'herr', 'frau']);
const OTHER_LETTERS: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', æ: 'a' };
/** Words of so many letters may differ by one. */
const SHORTEST_MISSPELT = 5;

/** The same for `Müller` and `Mueller`, and for `Юрий`, `Yuri` and `Jurij`. */
function soundOf(word: string): string {
  return romanised(word)
    .replace(/[^a-z\d]/gu, (letter) => OTHER_LETTERS[letter] ?? letter)
    .replace(/(?<=[aou])e/g, '')
    .replace(/t?sch|tch|(?<=[cszk])h/g, (sound) => ({ sch: 's', tsch: 'c', tch: 'c' })[sound] ?? '')
    .replace(/[yj]/g, 'i')
    .replace(/w|ff$/g, 'v')
    .replaceAll('x', 'ks')
    .replace(/(\p{L})\1+/gu, '$1');
}

/** A name without its country and titles, word by word. */
export function soundsOf(name: string): string[] {
  const words = wordsOfName(name.slice(0, 200).replace(/\(.*?\)|\[.*?\]|<.*?>/g, ' '));
  return words.filter((word) => !TITLES.has(word)).map(soundOf);
}

function isSameWord(a: string, b: string): boolean {
  if (a === b) return true;
  const isLong = Math.min(a.length, b.length) >= SHORTEST_MISSPELT;
  return isLong && Math.abs(a.length - b.length) < 2 && !/\d/.test(a + b) && distance(a, b) === 1;
}

/** An initial, or `Chris` for `Christopher`. */
const shortens = (a: string, b: string): boolean => (a.startsWith(b) || b.startsWith(a)) && !/\d/.test(a + b);

/** Whether each word of the shorter name fits a word of the other, and one of them in full. */
export function mayBeOne(a: readonly string[], b: readonly string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, [...b]] : [b, [...a]];
  const takes = (word: string, fits: typeof shortens) => {
    const index = longer.findIndex((other) => fits(word, other));
    return index >= 0 && longer.splice(index, 1).length > 0;
  };
  const rest = shorter.filter((word) => word.length < 2 || !takes(word, isSameWord));
  return rest.length < shorter.length && rest.every((word) => takes(word, shortens));
}

/** Groups of names of which every two may be one person's, the fullest name first. No two of the `settled` are. */
export function alikeNames(names: readonly string[], settled: readonly string[]): string[][] {
  const distinct = new Set(settled.map(composerKey));
  const fullness = ({ sounds }: { sounds: string[] }) => sounds.join('').length;
  const signs = ({ name }: { name: string }) => name.replace(/[\p{L} ]/gu, '').length;
  const people = [...new Map(names.map((name) => [composerKey(name), name]))]
    .map(([key, name]) => ({ name, sounds: soundsOf(name), isSettled: distinct.has(key) }))
    .sort((a, b) => +b.isSettled - +a.isSettled || fullness(b) - fullness(a) || signs(a) - signs(b));
  const groups: (typeof people)[] = [];
  const grouped = new Set<unknown>();
  for (const person of people) {
    if (grouped.has(person)) continue;
    const group = [person];
    for (const other of people) {
      if (other !== person && !other.isSettled && group.every(({ sounds }) => mayBeOne(sounds, other.sounds)))
        group.push(other);
    }
    for (const member of group) grouped.add(member);
    if (group.length > 1) groups.push(group);
  }
  return groups.map((group) => group.map(({ name }) => name));
}
