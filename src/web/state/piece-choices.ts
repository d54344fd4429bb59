import { builtIn } from '../../catalogue.js';
import { everydayNamesOfPiece, isOrthodox } from '../../formats/everyday/piece-names.js';
import { InputError } from '../../problem/error.js';
import { findPiece } from '../../rules/army-of.js';
import type { Piece } from '../../rules/piece.js';
import type { Searchable } from './search.js';

export interface PieceChoice extends Searchable {
  readonly symbol: string;
}

const choiceOf = ({ symbol, name, definition }: Piece): PieceChoice => ({
  symbol,
  name: `${name} (${symbol})`,
  definition,
  aliases: [name, ...everydayNamesOfPiece(symbol)],
});

export const pieceChoices = (): PieceChoice[] =>
  builtIn.pieces.filter(({ symbol }) => !isOrthodox(symbol)).map(choiceOf);

/** Hunters are too many to list: the one whose letters are typed, such as `R/B`. */
export function hunterTyped(query: string): PieceChoice[] {
  try {
    const hunter = query.includes('/') && findPiece(query.trim().toUpperCase(), builtIn);
    return hunter ? [choiceOf(hunter)] : [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
