import {
  ADDS_EFFECTS,
  BLACK,
  type Condition,
  type Game,
  KING,
  NO_SQUARE,
  pieceOf,
  type SideCode,
  WHITE,
} from '../../kit/index.js';
import { grantCastling, withoutRoyalty } from './common-kings.js';

/** Makes a side's king royal if he is its only one, and every king common if there are more. */
function crown({ position }: Game, side: SideCode, royal: number): void {
  const { cells } = position;
  const men = position.men[side];
  let only = NO_SQUARE;
  let count = 0;
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (pieceOf(cells[square]) !== KING) continue;
    only = square;
    count++;
  }
  const reigning = position.kings[side];
  if (count === 1 && reigning === NO_SQUARE) position.put(only, cells[only] | royal);
  else if (count > 1 && reigning !== NO_SQUARE) position.put(reigning, cells[reigning] & ~royal);
}

export const royalDynasty: Condition = {
  name: 'RoyalDynasty',
  definition:
    'A side may have any number of kings, and a pawn may promote to one. A king is royal only while he is the only one of his side: until then he is captured like any man, and does not castle.',
  adaptPiece: withoutRoyalty,
  create(context) {
    const royal = context.army.bitOf('Royal');
    const crownBoth = (game: Game) => {
      crown(game, WHITE, royal);
      crown(game, BLACK, royal);
      return true;
    };
    return {
      promises: ADDS_EFFECTS,
      changes: { others: 2 },
      needsNoKings: true,
      prepare(game) {
        crownBoth(game);
        grantCastling(game, context, royal);
      },
      effects: { lastColourChange: crownBoth },
    };
  },
};
