import { builtIn } from '../../catalogue.js';
import { keyOf } from '../../formats/everyday/fold.js';
import { attributeKeyed, everydayNamesOfPiece, isOrthodox } from '../../formats/everyday/piece-names.js';
import { findPiece } from '../../rules/army-of.js';
import type { Piece } from '../../rules/piece.js';
import { unlessRefused } from '../edits/refusal.js';
import type { Searchable } from './search.js';

export interface PieceChoice extends Searchable {
  readonly symbol: string;
}

const choiceOf = ({ symbol, name, definition }: Piece): PieceChoice => ({
  symbol,
  name: `${name} (${symbol})`,
  definition,
  aliases: [name, ...everydayNamesOfPiece({ symbol, name })],
});

export const pieceChoices = (): PieceChoice[] =>
  builtIn.pieces.filter(({ symbol }) => !isOrthodox(symbol)).map(choiceOf);

/** Hunters are too many to list: the one whose letters are typed, such as `R/B`. */
export function hunterTyped(query: string): PieceChoice[] {
  const hunter = query.includes('/') && unlessRefused(() => findPiece(query.trim().toUpperCase(), builtIn));
  return hunter ? [choiceOf(hunter)] : [];
}

/** Royal men are the most usual. */
export const attributeChoices = (): Searchable[] =>
  (builtIn.attributes ?? [])
    .map(({ name, definition }) => ({ name, definition }))
    .sort((a, b) => Number(b.name === 'Royal') - Number(a.name === 'Royal') || a.name.localeCompare(b.name));

/** The attribute that a query names in any language. */
export const attributeTyped = (query: string): Searchable[] =>
  attributeChoices().filter(({ name }) => name === attributeKeyed(keyOf(query), builtIn));
