import { makeSquare, type Square } from '../../board/square.js';
import { followsTwins, namesHoles } from '../../problem/condition-squares.js';
import { InputError } from '../../problem/error.js';
import type { Colour, PlacedMan } from '../../problem/man.js';
import type { Change, ConditionUse, Options, Twin } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { capitalised } from '../../problem/wording.js';
import { ORTHODOX } from './conditions.js';
import { COUNTS, SWITCHES } from './options.js';
import type { Vocabulary } from './vocabulary.js';

// The parts of a problem in Popeye's words, which `.olv` files use too.

const squareList = (squares: readonly Square[]): string => squares.map(makeSquare).join('');

function makePiece(symbol: string, { pieces, language }: Vocabulary): string {
  const letters = pieces.spell(symbol);
  if (pieces.exactly(letters) === symbol) return letters;
  throw new InputError(`the piece ${symbol} has no letters of its own in ${capitalised(language)}`);
}

/** One phrase for each colour and set of attributes: `White Kh1 Pa2b2`, `White Royal Ga8`. */
export function makeMen(men: readonly PlacedMan[], vocabulary: Vocabulary): string[] {
  const groups = new Map<string, Map<string, Square[]>>();
  for (const side of ['white', 'black', 'neutral'] satisfies Colour[]) {
    for (const { piece, square, attributes = [] } of men.filter((man) => man.colour === side)) {
      const words = attributes.map((attribute) => vocabulary.attributes.spell(attribute));
      const heading = [vocabulary.colours.spell(capitalised(side)), ...words].join(' ');
      const group = groups.get(heading) ?? new Map<string, Square[]>();
      groups.set(heading, group.set(piece, [...(group.get(piece) ?? []), square]));
    }
  }
  return [...groups].map(([heading, group]) => {
    const lists = [...group].map(([piece, squares]) => makePiece(piece, vocabulary) + squareList(squares));
    // `Royal` holds for one piece only, so its heading is said again.
    const isRoyal = heading.split(' ').includes(vocabulary.attributes.spell('Royal'));
    return `${heading} ${lists.join(isRoyal ? ` ${heading} ` : ' ')}`;
  });
}

export function makeCondition({ name, parameters }: ConditionUse, vocabulary: Vocabulary): string {
  const condition = vocabulary.catalogue.conditions.find((known) => known.name === name);
  if (!condition) throw new InputError(`the condition ${name} is not supported`);
  const words = parameters.map((word) => {
    if (condition.parameters?.keywords?.includes(word)) return vocabulary.keywordsOf(condition).spell(word);
    return condition.parameters?.pieces && vocabulary.hasPiece(word) ? makePiece(word, vocabulary) : word;
  });
  const phrase = [vocabulary.conditions.spell(name), ...words].join(' ');
  return condition.parameters?.squares ? phrase.replace(/(?<=\b[a-h][1-8]) (?=[a-h][1-8]\b)/g, '') : phrase;
}

function makeConditions(uses: readonly ConditionUse[], vocabulary: Vocabulary): string {
  // PWC goes first, for after AntiCirce it would be read as a keyword.
  const isKeyword = (phrase: string) => Number(vocabulary.keywords.exactly(phrase.split(' ')[0]) !== undefined);
  const phrases = uses
    .toSorted((a, b) => Number(namesHoles(a)) - Number(namesHoles(b)))
    .map((use) => makeCondition(use, vocabulary));
  return phrases.sort((a, b) => isKeyword(b) - isKeyword(a)).join(' ') || ORTHODOX;
}

/** The whole path of each pawn that passed these squares, as Popeye asks for it. */
function pathsOver(squares: readonly Square[], men: readonly PlacedMan[]): Square[][] {
  return squares.flatMap((passed) => {
    const forward = passed < 32 ? 8 : -8;
    if (squares.includes(passed + forward)) return [];
    const straight = men.find(({ square }) => square === passed + forward);
    const slanting = men.find(({ square, piece }) => piece === 'BP' && Math.abs(square - passed - forward) === 1);
    const step = straight?.piece !== 'P' && slanting ? slanting.square - passed : forward;
    const over = squares.includes(passed - step) ? [passed - step, passed] : [passed];
    const path = [over[0] - step, ...over, passed + step];
    return [path.every((square) => square >= 0 && square < 64) ? path : over];
  });
}

export function makeOptions(options: Options, men: readonly PlacedMan[], { options: list }: Vocabulary): string[] {
  const { nonTrivial, exclusiveCastlings = [], noCastling = [], enPassant = [] } = options;
  const given = <Name extends keyof Options>(table: Record<string, Name>) =>
    Object.entries(table).filter(([, key]) => options[key] !== undefined && options[key] !== false);
  return [
    ...given(SWITCHES).map(([name]) => list.spell(name)),
    ...given(COUNTS).map(([name, key]) => `${list.spell(name)} ${options[key]}`),
    ...(nonTrivial ? [`${list.spell('NonTrivial')} ${nonTrivial.extra} ${nonTrivial.moves}`] : []),
    ...exclusiveCastlings.map((rooks) => `${list.spell('CastlingMutuallyExclusive')} ${squareList(rooks)}`),
    ...(noCastling.length > 0 ? [`${list.spell('NoCastling')} ${squareList(noCastling)}`] : []),
    ...pathsOver(enPassant, men).map((path) => `${list.spell('EnPassant')} ${squareList(path)}`),
  ];
}

function makeChange(change: Change, vocabulary: Vocabulary): string[] {
  const word = vocabulary.changes.spell(change.type === 'polish' ? 'PolishType' : capitalised(change.type));
  switch (change.type) {
    case 'remove':
      return [word, squareList(change.squares)];
    case 'add':
      return [word, ...makeMen(change.men, vocabulary)];
    case 'substitute':
      return [word, makePiece(change.piece, vocabulary), makePiece(change.by, vocabulary)];
    case 'rotate':
      return [word, String(change.degrees)];
    case 'mirror':
      return [word, change.mirror];
    case 'polish':
      return [word];
    case 'stipulation':
      return [word, makeStipulation(change.stipulation)];
    case 'condition':
      return [word, makeConditions(change.conditions, vocabulary)];
    default:
      return [word, makeSquare(change.from), makeSquare(change.to)];
  }
}

/** What follows the word `Twin`. */
export function makeTwin({ continued, changes }: Twin, vocabulary: Vocabulary): string {
  // Conditions go last, or the Mirror of a change would be read as a keyword of Circe. Squares that move with the board keep their place.
  const goesLast = (change: Change) => change.type === 'condition' && !change.conditions.some(followsTwins);
  const ordered = changes.toSorted((a, b) => Number(goesLast(a)) - Number(goesLast(b)));
  const words = ordered.flatMap((change) => makeChange(change, vocabulary));
  return [...(continued ? [vocabulary.changes.spell('Continued')] : []), ...words].join(' ');
}
