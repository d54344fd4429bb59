import { makeSquare } from '../board/square.js';
import { makeSource } from '../formats/credit.js';
import { printedPiece } from '../formats/everyday/printed-names.js';
import { type Language, letterOf } from '../notation/letters.js';
import { censusOf, type PlacedMan } from '../problem/man.js';
import type { Change, ConditionUse, Credit, Diagram, Problem, Twin } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { twinLetter } from '../problem/twins.js';
import { findPiece } from '../rules/army-of.js';
import type { Catalogue } from '../rules/condition.js';
import { CAPTION_WORDS, type CaptionWords } from './caption-words.js';
import { isOrthodoxPiece } from './figures.js';

/** The numbers of white and black men, and of neutrals if there are any. */
export function forceText(men: readonly PlacedMan[], plus: string): string {
  const [white, black, neutral] = censusOf(men);
  return [white, black, ...(neutral > 0 ? [`${neutral}n`] : [])].join(plus);
}

/** `(5+3)`, or `(5+3+1n)` with neutrals. */
export const pieceCount = (men: readonly PlacedMan[]): string => `(${forceText(men, '+')})`;

/** What stands above a diagram, after its composers. */
export function creditLines({ title, source, award }: Credit): string[] {
  return [title ?? '', makeSource(source ?? {}), award ?? ''].filter(Boolean);
}

export const conditionText = ({ name, parameters }: ConditionUse): string => [name, ...parameters].join(' ');

/** `wRa1`, `nRoyal Gf3`. */
export function manText({ colour, piece, square, attributes = [] }: PlacedMan): string {
  return [...attributes, colour[0] + piece + makeSquare(square)].join(' ');
}

function changeText(change: Change, words: CaptionWords): string {
  switch (change.type) {
    case 'move':
      return `${makeSquare(change.from)}→${makeSquare(change.to)}`;
    case 'exchange':
      return `${makeSquare(change.from)}↔${makeSquare(change.to)}`;
    case 'shift':
      return `${words.shift} ${makeSquare(change.from)}→${makeSquare(change.to)}`;
    case 'remove':
      return change.squares.map((square) => `−${makeSquare(square)}`).join(' ');
    case 'add':
      return change.men.map((man) => `+${manText(man)}`).join(' ');
    case 'substitute':
      return `${words.every} ${change.piece}→${change.by}`;
    case 'rotate':
      return `${words.rotate} ${change.degrees}°`;
    case 'mirror':
      return `${words.mirror} ${change.mirror.replace('<-->', '↔')}`;
    case 'polish':
      return words.polish;
    case 'stipulation':
      return makeStipulation(change.stipulation);
    case 'condition':
      return change.conditions.map(conditionText).join(', ') || words.noCondition;
  }
}

/** `b) a1→b1`, and `+c) …` for a twin made from the one before. `reworded` may give other texts for its changes. */
export function twinLines(
  { twins, zeroposition }: Problem,
  words = CAPTION_WORDS.english,
  reworded?: (twin: Twin) => (string | undefined)[],
): string[] {
  const lines = twins.map((twin, index) => {
    const own = reworded?.(twin);
    const texts = twin.changes.map((change, place) => own?.[place] ?? changeText(change, words));
    const letter = twinLetter(index + (zeroposition ? 0 : 1));
    return `${twin.continued ? '+' : ''}${letter}) ${texts.join(', ') || words.noChange}`;
  });
  return zeroposition ? [words.zeroposition, ...lines] : lines;
}

/** The stipulation, starred if there is set play. */
export function stipulationText({ stipulation, options }: Problem): string {
  return makeStipulation(stipulation) + (options.setPlay ? '*' : '');
}

/** `from wKa1 bKh8`: position A, if the play starts there. */
export function startText(
  { start, stipulation }: Diagram,
  words = CAPTION_WORDS.english,
  man = manText,
): string | undefined {
  if (!start || stipulation.goal.name !== 'positionB') return undefined;
  return [words.from, ...start.men.map(man), ...(start.imitators ?? []).map((square) => `I${makeSquare(square)}`)].join(
    ' ',
  );
}

/** All else that a solver must be told: `2 solutions`, `Duplex`. */
export function demands(problem: Problem, words = CAPTION_WORDS.english, man = manText): string[] {
  const { options } = problem;
  const { count } = problem.intention;
  return [
    startText(problem, words, man),
    count !== undefined && count !== '1' && (/^\d+$/.test(count) ? words.solutions(count) : count),
    options.duplex && words.duplex,
    options.halfDuplex && words.halfDuplex,
    options.whiteToPlay && words.whiteToPlay,
    options.quodlibet && 'Quodlibet',
    options.goalIsEnd && words.goalIsEnd,
    !!options.exclusiveCastlings &&
      `${words.exclusiveCastlings}: ${options.exclusiveCastlings.flat().map(makeSquare).join(' ')}`,
    !!options.noCastling?.length && `${words.noCastling}: ${options.noCastling.map(makeSquare).join(' ')}`,
    !!options.enPassant?.length && `En passant: ${options.enPassant.map(makeSquare).join(' ')}`,
  ].filter((demand) => typeof demand === 'string');
}

/** The fairy pieces of the diagram and of its twins. */
export function fairyPiecesOf({ men, start, twins }: Pick<Problem, 'men' | 'start' | 'twins'>): string[] {
  const inTwins = twins
    .flatMap((twin) => twin.changes)
    .flatMap((change) => {
      if (change.type === 'add') return change.men.map((man) => man.piece);
      return change.type === 'substitute' ? [change.by] : [];
    });
  return [...new Set([...[...men, ...(start?.men ?? [])].map((man) => man.piece), ...inTwins])].filter(
    (symbol) => !isOrthodoxPiece(symbol),
  );
}

/** `grasshopper (G)`; a piece that the problem defines is given by its definition. */
export function pieceText(
  symbol: string,
  { ownPieces }: Diagram,
  catalogue: Catalogue,
  language: Language = 'english',
): string {
  const own = ownPieces?.find((piece) => piece.symbol === symbol);
  if (own) return `${own.definition} (${symbol})`;
  const piece = findPiece(symbol, catalogue);
  return piece ? `${printedPiece(piece, language)} (${letterOf(symbol, language)})` : symbol;
}

/** `Royal: f3 g4`, for each attribute. */
export function attributeLines(men: readonly PlacedMan[], nameOf: (attribute: string) => string = String): string[] {
  return [...new Set(men.flatMap((man) => man.attributes ?? []))].map((attribute) => {
    const bearers = men.filter((man) => man.attributes?.includes(attribute));
    return `${nameOf(attribute)}: ${bearers.map((man) => makeSquare(man.square)).join(' ')}`;
  });
}
