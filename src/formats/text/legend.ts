import { makeSquare, type Square } from '../../board/square.js';
import { InputError } from '../../problem/error.js';
import type { Colour } from '../../problem/man.js';
import type { Draft } from '../draft.js';
import { type Mention, says } from '../everyday/mentions.js';
import { isOrthodox, SOME_FAIRY_PIECE } from '../everyday/piece-names.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';

/** What a legend says of some men: `Royal Camel g6`, `h1: Grasshopper`, `Lion (L)`. */
export interface Caption {
  piece?: string;
  /** As typed. */
  name?: string;
  colour?: Colour;
  readonly attributes: string[];
  readonly squares: Square[];
  letters?: string;
}

function lettersIn({ kind, text }: Mention): string | undefined {
  const letters = kind === 'part' ? text.replace(/[():]/g, '') : text;
  return (kind === 'word' || kind === 'part') && /^\p{Lu}[\p{Lu}\d]?$/u.test(letters) ? letters : undefined;
}

const isReference = (one: Mention): boolean => one.kind === 'square' || lettersIn(one) !== undefined;
const isDescription = ({ kind }: Mention): boolean => kind === 'piece' || kind === 'attribute' || kind === 'colour';
const isIdle = (one: Mention): boolean =>
  !isReference(one) &&
  (one.kind === 'comma' ||
    one.kind === 'stop' ||
    one.kind === 'number' ||
    (one.kind === 'word' && says([one], 'link')));

export const fitsLegend = (one: Mention): boolean => isIdle(one) || isReference(one) || isDescription(one);

/** The captions of a legend, whether the names or the squares come first. It has none if it says anything else. */
export function captionsOf(mentions: readonly Mention[]): Caption[] {
  const parts = mentions.filter((one) => !isIdle(one));
  const isNamed = parts.some(({ kind, value }) => kind === 'piece' || kind === 'attribute' || value === 'neutral');
  if (!isNamed || parts.length > 200 || !parts.every(fitsLegend)) return [];
  const opens = isReference(parts[0]) ? isReference : isDescription;
  const captions: Caption[] = [];
  parts.forEach((one, index) => {
    const isAnother = one.kind === 'piece' && captions.at(-1)?.piece !== undefined;
    if (index === 0 || isAnother || (opens(one) && !opens(parts[index - 1])))
      captions.push({ attributes: [], squares: [] });
    const caption = captions[captions.length - 1];
    if (one.kind === 'piece') Object.assign(caption, { piece: one.value, name: one.text });
    else if (one.kind === 'attribute') caption.attributes.push(one.value);
    else if (one.kind === 'colour') caption.colour = one.value as Colour;
    else if (one.kind === 'square') caption.squares.push(...one.squares);
    else caption.letters = lettersIn(one);
  });
  // "The pawn a4 is white" is a sentence.
  const isSentence = opens === isDescription && captions.length > 1 && says(mentions, 'is');
  return isSentence ||
    captions.some(({ piece, attributes, squares }) => !piece && attributes.length + squares.length === 0)
    ? []
    : captions;
}

/** The captions of each legend among other terms, up to the first twin. */
export function captionsAmong(mentions: readonly Mention[]): Caption[] {
  const twin = mentions.findIndex(({ kind, text }) => kind === 'part' && /[a-h]/.test(text));
  const runs: Mention[][] = [[]];
  for (const one of twin < 0 ? mentions : mentions.slice(0, twin)) {
    if (fitsLegend(one)) runs[runs.length - 1].push(one);
    else runs.push([]);
  }
  return runs.flatMap(captionsOf);
}

export function supported(piece: string, name: string, vocabulary: Vocabulary): string {
  if (!vocabulary.hasPiece(piece)) throw new InputError(`the piece ${quoted(name)} is not supported`);
  return piece;
}

/** Gives the men their attributes, and checks that they are the pieces that the captions say. */
export function applyCaptions(draft: Draft, captions: readonly Caption[], vocabulary: Vocabulary): void {
  const { men } = draft;
  for (const { piece, name = '', colour, attributes, squares, letters } of captions) {
    if (piece === SOME_FAIRY_PIECE && /^(?:fairy|m[äa]|pi|ска|spr)/i.test(name) && squares.length === 0) continue;
    if (piece) supported(piece, name, vocabulary);
    const isSo = (man: (typeof men)[number]) =>
      (piece ?? man.piece) === man.piece && (colour ?? man.colour) === man.colour;
    const isMeant = (man: (typeof men)[number]) => (squares.length > 0 ? squares.includes(man.square) : isSo(man));
    const meant = men.filter(isMeant);
    const said = [colour, ...attributes, name, ...squares.map(makeSquare)].filter(Boolean).join(' ');
    const isUnused = squares.length === 0 && letters !== undefined && piece !== undefined && isOrthodox(piece);
    if (!isUnused && (meant.length < Math.max(new Set(squares).size, 1) || !meant.every(isSo))) {
      throw new InputError(
        `${quoted(said)} does not agree with the men${piece ? `, among whom that piece is ${piece}` : ''}`,
      );
    }
    const lacking = (man: (typeof men)[number]) =>
      attributes.filter((one) => !man.attributes?.includes(one) && !(one === 'Royal' && man.piece === 'K'));
    if (squares.length === 0 && attributes.length > 0 && meant.some((man) => lacking(man).length === 0)) continue;
    if (squares.length === 0 && attributes.length > 0 && (!piece || meant.length > 1)) {
      throw new InputError(`say which men are ${attributes[0]}, as in "${attributes[0]} a1"`);
    }
    for (const man of meant.filter((one) => lacking(one).length > 0)) {
      men[men.indexOf(man)] = { ...man, attributes: [...(man.attributes ?? []), ...lacking(man)] };
    }
  }
}
