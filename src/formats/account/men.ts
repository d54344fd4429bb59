import type { Square } from '../../board/square.js';
import type { PlacedMan } from '../../problem/man.js';
import { has, type Mention, says } from '../everyday/mentions.js';
import { SOME_FAIRY_PIECE } from '../everyday/piece-names.js';
import type { Facts } from './facts.js';
import { isCapitalised } from './names.js';
import type { Sentence } from './sentence.js';

// Whether a sentence adds, removes, moves or renames a man.

/** How many words may part a man's name from his square. */
const REACH = 5;

/** What a sentence says of a square: `bPh2`, "a black pawn on h2", "b3 is a rook". */
interface Claim {
  readonly square: Square;
  readonly fits: boolean;
  /** It gives the colour and the square in one breath, as a list does. A move has no colour. */
  readonly isListed: boolean;
}

const describes = ({ kind, value }: Mention): boolean =>
  kind === 'colour' || (kind === 'piece' && value !== SOME_FAIRY_PIECE);

/** In Spanish the alfil is the bishop. */
const isSo = (man: PlacedMan, { kind, value }: Mention): boolean =>
  kind === 'colour' ? man.colour === value : man.piece === value || (value === 'AL' && man.piece === 'B');

/** The words for one man that stand next to each other, from a place on in either direction. */
function descriptionAt(mentions: readonly Mention[], at: number, step: 1 | -1): Mention[] {
  const words = [mentions[at], mentions[at + step]].filter((one) => one && describes(one));
  return words.length === 2 && words[0].kind === words[1].kind ? words.slice(0, 1) : words;
}

function claimsAt(mentions: readonly Mention[], at: number, facts: Facts): Claim[] {
  const { value: letters, squares } = mentions[at];
  const before = mentions.slice(Math.max(at - REACH, 0), at).reverse();
  const after = mentions.slice(at + 1, at + 1 + REACH);
  const start = before.findIndex((one) => describes(one) || one.kind === 'square');
  const gap = before.slice(0, start);
  const isTight = gap.every((one) => one.kind === 'comma' || says([one], 'link'));
  const isOwn =
    start >= 0 && describes(before[start]) && (isTight || (!letters && has(descriptionAt(before, start, 1), 'piece')));
  const subject = isOwn && !(letters && gap.length > 0) ? descriptionAt(before, start, 1) : [];
  const named = after.findIndex(describes);
  const isStated = named > 0 && says(after.slice(0, named), 'is') && !has(after.slice(0, named), 'square');
  const words = [...subject, ...(isStated ? descriptionAt(after, named, 1) : [])];
  if (!letters && !has(words, 'piece') && !isStated) return [];
  const isListed =
    /^\p{Ll}\p{Lu}/u.test(letters) || (isTight && (has(subject, 'colour') || says([before[start + 1]], 'some')));
  return squares.map((square) => ({
    square,
    isListed,
    fits:
      (!letters || facts.hasLettered(letters, square)) &&
      facts.menOn(square).some((man) => words.every((word) => isSo(man, word))),
  }));
}

/** `+bPh2` or `Kh1-a1`, unless a twin does just that, or it is a move of the play. */
function hasChange(sentence: Sentence, facts: Facts): boolean {
  const isTwin = ({ squares }: Mention) => facts.parts > 1 && squares.every((square) => facts.menOn(square).length > 0);
  const isMove = ({ text, squares }: Mention) =>
    !/^[+-]/.test(text) &&
    (sentence.isThematic || squares.length > 2 || (!/[>→↔⇒]/.test(text) && facts.isPlayed(squares[1])));
  return (
    !sentence.has('play') && sentence.mentions.some((one) => one.kind === 'change' && !isTwin(one) && !isMove(one))
  );
}

/** Whether it has a verb that changes the diagram. What was added or removed for this version is as the diagram has it. */
function asksForChange(sentence: Sentence, facts: Facts, isAsDiagram: boolean): boolean {
  const squares = sentence.mentions.flatMap(({ kind, squares }) => (kind === 'play' ? [] : squares));
  const occupied = squares.filter((square) => facts.menOn(square).length > 0);
  const isAdded = squares.length > 0 && occupied.length === squares.length && isAsDiagram;
  const isRemoved = squares.length > 0 && occupied.length === 0;
  const isFirm = squares.length > 0 || (sentence.has('piece') && !sentence.isThematic) || sentence.says('please');
  if (sentence.says('add') && !isAdded && (isFirm || sentence.demands('add'))) return true;
  if (sentence.says('remove') && !isRemoved && (isFirm || sentence.demands('remove'))) return true;
  if (sentence.says('correct') && (isFirm || !sentence.isThematic)) return true;
  if (sentence.demands('order')) return isFirm && !sentence.says('hypothesis');
  if (sentence.says('need') && sentence.says('negation') && !sentence.isSurelyThematic && !sentence.says('mate'))
    return occupied.length > 0 || (squares.length === 0 && sentence.has('piece') && sentence.opensWith('the'));
  if (sentence.isThematic) return false;
  if (sentence.demands('without')) return occupied.length > 0 && sentence.mentions.length < REACH + 2;
  const kinds = sentence.mentions.filter(describes).length;
  const isRequest = sentence.says('please') || (sentence.says('order') && kinds > 1 && !sentence.says('action'));
  const isOfMen = (isRequest || (sentence.says('is') && kinds > 1)) && !sentence.says('action');
  return sentence.says('contrast') && (sentence.says('stands') || isOfMen || (isRequest && squares.length > 0));
}

/** "For d5 read d4": a man's square beside one that the play never reaches, and no word of play. */
function movesMan(sentence: Sentence, facts: Facts): boolean {
  const squares = sentence.mentions.flatMap((one) => one.squares);
  const isEmpty = (square: Square) => facts.menOn(square).length === 0;
  const isElsewhere = (square: Square) => isEmpty(square) && !facts.isPlayed(square);
  return !sentence.says('action') && squares.some(isElsewhere) && !squares.every(isEmpty);
}

/** Whether a claim, in a sentence that is not thematic, is about the diagram and not about a move. */
function isOfDiagram({ square, isListed }: Claim, sentence: Sentence, facts: Facts): boolean {
  if (sentence.isAllTerms ? isListed : sentence.says('stands', 'board', 'please', 'contrast', 'also')) return true;
  if (!facts.isPlayed(square)) return isListed || facts.hasPlay || !sentence.says('action');
  return facts.menOn(square).length > 0 && sentence.says('is') && !sentence.says('action');
}

/** "The rook is a grasshopper." */
function renamesPiece({ mentions }: Sentence): boolean {
  return mentions.some((one, at) => {
    const other = says([mentions[at + 1]], 'is')
      ? mentions.slice(at + 2, at + 5).find(({ kind }) => kind === 'piece')
      : undefined;
    return one.kind === 'piece' && other !== undefined && describes(other) && other.value !== one.value;
  });
}

const isUnknownName = (one: Mention | undefined): boolean =>
  one?.kind === 'word' && one.senses.size === 0 && one.text.length > 2 && isCapitalised(one);

/** "Wyvern a2" or "The queen is a Wyvern", where no list has that name. */
function namesUnknownPiece({ terms }: Sentence, facts: Facts): boolean {
  const [first, second, ...rest] = terms.filter((one) => !says([one], 'link'));
  const isOwnOrIdle = (square: Square) => facts.menOn(square).length > 0 || !facts.isPlayed(square);
  const isLegend = isUnknownName(first) && second?.kind === 'square' && !second.value && rest.length === 0;
  const [man, verb, article, name] = terms.slice(-4);
  const isCalled =
    has([man], 'piece', 'square') && says([verb], 'is') && says([article], 'some') && isUnknownName(name);
  // German capitalises every noun.
  return (isCalled && verb.text !== 'ist') || (isLegend && second.squares.every(isOwnOrIdle));
}

/** "The pawn goes on d4" tells of a move only if the play has it. */
const saysWhereManGoes = (sentence: Sentence): boolean =>
  sentence.says('going') && !sentence.isSurelyThematic && !sentence.says('negation', 'mate', 'if');

export function changesMen(sentence: Sentence, facts: Facts): boolean {
  const { mentions } = sentence;
  if (hasChange(sentence, facts)) return true;
  if (!sentence.speaksOfMen) return false;
  const claims = mentions.flatMap((one, at) => (one.kind === 'square' ? claimsAt(mentions, at, facts) : []));
  const unfit = claims.filter(({ fits }) => !fits);
  if (asksForChange(sentence, facts, unfit.length === 0)) return true;
  if (sentence.has('play') || sentence.says('hypothesis')) return false;
  // The play brings men to other squares, and thematic prose tells of moves that are not written out.
  if (sentence.isThematic) {
    const places = sentence.says('cure') || (facts.hasPlay && saysWhereManGoes(sentence));
    return unfit.some(({ square, isListed }) => (isListed || places) && !facts.isPlayed(square));
  }
  if ((renamesPiece(sentence) || namesUnknownPiece(sentence, facts)) && !sentence.says('action')) return true;
  return movesMan(sentence, facts) || unfit.some((claim) => isOfDiagram(claim, sentence, facts));
}
