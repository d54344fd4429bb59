import { parseSquare } from '../../board/square.js';
import type { PlacedMan } from '../../problem/man.js';
import { manOn } from '../../problem/twins.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { pieceCalled } from '../text/men.js';
import { itemsOf, type Node, pairsOf, proseOf } from './yaml.js';

function isCalled(man: PlacedMan | undefined, name: string, vocabulary: Vocabulary): boolean {
  if (!man) return false;
  const traits = [man.colour, ...(man.attributes ?? [])].map((trait) => trait.toLowerCase());
  const words = name.split(/\s+/).filter((word) => !traits.includes(word.toLowerCase()));
  if (words.length === 0) return true;
  const piece = pieceCalled(words.join(' '), vocabulary);
  if (piece) return piece === man.piece;
  // Olive has names of its own for some fairy pieces.
  const isTrait = (word: string) => vocabulary.attributes.exactly(word) ?? vocabulary.colours.exactly(word);
  return !words.some(isTrait) && !/^[KQRBSP]$/.test(man.piece);
}

/** Whether the men are what YACPDB's `legend` calls them: `{Royal Grasshopper: [f3], Neutral Pawn: [a2, b2]}`. */
export function agreesWithLegend(men: readonly PlacedMan[], legend: Node, vocabulary: Vocabulary): boolean {
  if (!legend.isMap) return proseOf(legend) === '';
  return pairsOf(legend).every(([name, squares]) =>
    itemsOf(squares)
      .flatMap((item) => proseOf(item).split(/[\s,]+/))
      .every((square) => isCalled(manOn(men, parseSquare(square) ?? -1), proseOf(name), vocabulary)),
  );
}
