import { makeSquare } from '../board/square.js';
import { makeSource } from '../formats/credit.js';
import { censusOf, type PlacedMan } from '../problem/man.js';
import type { Change, ConditionUse, Credit, Diagram, Problem } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { twinLetter } from '../problem/twins.js';
import { findPiece } from '../rules/army-of.js';
import type { Catalogue } from '../rules/rule.js';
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

function changeText(change: Change): string {
  switch (change.type) {
    case 'move':
      return `${makeSquare(change.from)}→${makeSquare(change.to)}`;
    case 'exchange':
      return `${makeSquare(change.from)}↔${makeSquare(change.to)}`;
    case 'shift':
      return `shift ${makeSquare(change.from)}→${makeSquare(change.to)}`;
    case 'remove':
      return change.squares.map((square) => `−${makeSquare(square)}`).join(' ');
    case 'add':
      return change.men.map((man) => `+${manText(man)}`).join(' ');
    case 'substitute':
      return `every ${change.piece}→${change.by}`;
    case 'rotate':
      return `rotate ${change.degrees}°`;
    case 'mirror':
      return `mirror ${change.mirror.replace('<-->', '↔')}`;
    case 'polish':
      return 'all men change colour';
    case 'stipulation':
      return makeStipulation(change.stipulation);
    case 'condition':
      return change.conditions.map(conditionText).join(', ') || 'no condition';
  }
}

/** `b) a1→b1`, and `+c) …` for a twin made from the one before. */
export function twinLines({ twins, zeroposition }: Problem): string[] {
  const lines = twins.map(({ continued, changes }, index) => {
    const letter = twinLetter(index + (zeroposition ? 0 : 1));
    return `${continued ? '+' : ''}${letter}) ${changes.map(changeText).join(', ') || 'no change'}`;
  });
  return zeroposition ? ['Zeroposition', ...lines] : lines;
}

/** The stipulation, starred if there is set play. */
export function stipulationText({ stipulation, options }: Problem): string {
  return makeStipulation(stipulation) + (options.setPlay ? '*' : '');
}

/** `from wKa1 bKh8`: position A, if the play starts there. */
export function startText({ start, stipulation }: Diagram): string | undefined {
  if (!start || stipulation.goal.name !== 'positionB') return undefined;
  return ['from', ...start.men.map(manText), ...(start.imitators ?? []).map((square) => `I${makeSquare(square)}`)].join(
    ' ',
  );
}

/** All else that a solver must be told: `2 solutions`, `Duplex`. */
export function demands(problem: Problem): string[] {
  const { options } = problem;
  const { count } = problem.intention;
  return [
    startText(problem),
    count !== undefined && count !== '1' && (/^\d+$/.test(count) ? `${count} solutions` : count),
    options.duplex && 'Duplex',
    options.halfDuplex && 'Roles exchanged',
    options.whiteToPlay && 'White to play',
    options.quodlibet && 'Quodlibet',
    options.goalIsEnd && 'The goal ends the play',
    !!options.exclusiveCastlings &&
      `Mutually exclusive castlings: ${options.exclusiveCastlings.flat().map(makeSquare).join(' ')}`,
    !!options.noCastling?.length && `No castling: ${options.noCastling.map(makeSquare).join(' ')}`,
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
export function pieceText(symbol: string, { ownPieces }: Diagram, catalogue: Catalogue): string {
  const name = ownPieces?.find((piece) => piece.symbol === symbol)?.definition ?? findPiece(symbol, catalogue)?.name;
  return name ? `${name} (${symbol})` : symbol;
}

/** `Royal: f3 g4`, for each attribute. */
export function attributeLines(men: readonly PlacedMan[]): string[] {
  return [...new Set(men.flatMap((man) => man.attributes ?? []))].map((attribute) => {
    const bearers = men.filter((man) => man.attributes?.includes(attribute));
    return `${attribute}: ${bearers.map((man) => makeSquare(man.square)).join(' ')}`;
  });
}
