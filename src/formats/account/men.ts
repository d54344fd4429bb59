import { has, type Mention, says } from '../everyday/mentions.js';
import type { Facts } from './facts.js';
import type { Sentence } from './sentence.js';

// Whether a sentence adds, removes, moves or renames a man.

const isSigned = ({ text }: Mention): boolean => /^[+-]|[>→↔⇒]/.test(text);

/** `+bPh2` or `Kh1-a1`, unless a twin does just that, or it is a move of the play. */
function hasChange(sentence: Sentence, facts: Facts): boolean {
  const isTwin = ({ squares }: Mention) => facts.parts > 1 && squares.every((square) => facts.menOn(square).length > 0);
  const isMove = (change: Mention) =>
    !/^[+-]/.test(change.text) &&
    (sentence.isThematic || change.squares.length > 2 || (!isSigned(change) && facts.isPlayed(change.squares[1])));
  return sentence.mentions.some(
    (one) => one.kind === 'change' && !isTwin(one) && !isMove(one) && !sentence.has('play'),
  );
}

/** The men that a sentence describes, and that the entry has not. */
function describesOtherMen(sentence: Sentence, facts: Facts, isOfDiagram: boolean): boolean {
  const { mentions } = sentence;
  const placed = mentions.filter(({ kind }) => kind === 'square');
  const squares = [...new Set(placed.flatMap((one) => one.squares))];
  const men = squares.flatMap((square) => facts.menOn(square));
  const isLoose = (square: number) => !isOfDiagram && facts.isPlayed(square);
  const isStrange = ({ value, squares }: Mention) =>
    value !== '' &&
    squares.some((square) => !facts.hasLettered(value, square) && !(isLoose(square) && /^\p{Lu}/u.test(value)));
  if (placed.some(isStrange)) return true;
  return mentions.some((one, index) => {
    const near = mentions.slice(index + 1, index + 5).find(({ kind }) => kind === 'square' || kind === 'piece');
    const isStated = says(mentions.slice(Math.max(index - 3, 0), index), 'is') || mentions[index - 1]?.text === '=';
    const isSo = (man: (typeof men)[number]) =>
      one.kind === 'colour'
        ? man.colour === one.value
        : man.piece === one.value || (one.value === 'AL' && man.piece === 'B');
    if ((one.kind !== 'piece' && one.kind !== 'colour') || one.value === '?' || squares.length === 0) return false;
    const own =
      one.kind === 'colour' && near?.kind === 'piece'
        ? mentions.slice(index + 2, index + 6).find(({ kind }) => kind === 'square')
        : near;
    const isAttached = one.kind === 'piece' || has([mentions[index + 1], mentions[index - 1]], 'piece', 'square');
    if (own?.kind === 'square' && isAttached && !(isStated && men.length > 0 && own !== mentions[index + 1])) {
      return own.squares.some((square) => !facts.menOn(square).some(isSo) && !isLoose(square));
    }
    return isStated && men.length > 0 && !men.some(isSo);
  });
}

export function changesMen(sentence: Sentence, facts: Facts): boolean {
  const squares = sentence.mentions.flatMap(({ kind, squares }) => (kind === 'play' ? [] : squares));
  const isOccupied = (square: number) => facts.menOn(square).length > 0;
  const isOfMen = sentence.speaksOfMen || sentence.has('colour');
  if (hasChange(sentence, facts)) return true;
  if (
    sentence.says('board') &&
    (sentence.says('turned') || sentence.demands('order')) &&
    !sentence.isThematic &&
    facts.parts === 1
  )
    return true;
  if (
    !isOfMen ||
    (squares.length === 0 &&
      !sentence.has('piece') &&
      !sentence.says('please', 'correct') &&
      !sentence.demands('add', 'remove'))
  )
    return false;
  // What was added, or removed, on the way to this version is as the diagram has it.
  const isAdded = squares.length > 0 && squares.every(isOccupied) && !describesOtherMen(sentence, facts, true);
  const isRemoved = squares.length > 0 && !squares.some(isOccupied);
  const isAside = squares.length === 0 && sentence.isThematic;
  if (sentence.says('add') && !isAdded && (!isAside || sentence.demands('add'))) return true;
  if (sentence.says('remove') && !isRemoved && (!isAside || sentence.demands('remove'))) return true;
  if ((sentence.says('correct') && !isAside) || (sentence.demands('order') && sentence.says('please'))) return true;
  if (sentence.isThematic) return false;
  if (sentence.demands('order') || (sentence.demands('without') && !isRemoved && squares.length > 0)) return true;
  if (
    sentence.says('contrast') &&
    (sentence.says('please', 'stands') ||
      (sentence.says('is') && sentence.mentions.filter(({ kind }) => kind === 'piece' || kind === 'colour').length > 1))
  )
    return true;
  return describesOtherMen(sentence, facts, sentence.says('stands', 'board', 'please', 'contrast', 'also'));
}
