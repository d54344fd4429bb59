import type { Catalogue, Condition } from '../rules/condition.js';
import type { Piece } from '../rules/piece.js';
import type { Recipe } from './random-position.js';

/** A way to try a rule out, and how a problem would name it. */
export interface Sample {
  readonly title: string;
  readonly recipe: Recipe;
}

/** The condition bare, with squares or pieces if it takes them, and with each keyword. */
export function samplesOfCondition(
  { name, parameters: taken = {}, standardPieces, sample = {} }: Condition,
  catalogue: Catalogue,
  withKeywords = true,
): Sample[] {
  const values = sample.parameters ?? [...(taken.squares ? ['d4', 'e5'] : []), ...(taken.pieces ? ['R', 'S'] : [])];
  const keywords = withKeywords ? (taken.keywords ?? []) : [];
  const lists = [[], ...(values.length > 0 ? [values] : []), ...keywords.map((keyword) => [keyword])];
  if (taken.numbers) lists.push(['2'], ...keywords.map((keyword) => [keyword, '2']));
  const pieces = standardPieces && [...'QRRBBSSPPPP'].map((symbol) => standardPieces[symbol] ?? symbol);
  return lists.map((parameters) => ({
    title: [...(sample.company ?? []), { name, parameters }].flatMap((use) => [use.name, ...use.parameters]).join(' '),
    recipe: {
      catalogue,
      conditions: [...(sample.company ?? []), { name, parameters }],
      ...(sample.kings && { kings: sample.kings }),
      occupied: sample.occupied,
      pieces,
      king: standardPieces?.K,
    },
  }));
}

export function sampleOfAttribute({ name, bearers }: Condition, catalogue: Catalogue): Sample {
  const recipe =
    name === 'Royal' ? { king: 'S' } : { attribute: name, pieces: bearers && [...bearers.slice(0, 3), 'R', 'P'] };
  return { title: `${name} men`, recipe: { catalogue, ...recipe } };
}

export function sampleOfPiece({ symbol, name, royal }: Piece, catalogue: Catalogue): Sample {
  const recipe = royal ? { catalogue, king: symbol } : { catalogue, pieces: [symbol, symbol, 'R', 'S', 'P'] };
  return { title: `the ${name}`, recipe };
}
