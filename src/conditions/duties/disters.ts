import {
  bySide,
  type Condition,
  forSides,
  fromOf,
  type Game,
  InputError,
  isCapture,
  type MoveCode,
  makeSquare,
  NO_SQUARE,
  ORTHODOX,
  type Rank,
  type RuleContext,
  type Square,
  squaresIn,
  toOf,
  victimOf,
} from '../../kit/index.js';
import { BEYOND_ALL, squaredDistance } from './mummers.js';

const MARK = 'DisterReference';

/** The two squares that the problem names, which are the same for both sides. */
function referencesOf({ company }: RuleContext): Square[] {
  const named = company.filter(({ condition }) => condition.marks?.includes(MARK));
  const squares = [...new Set(named.flatMap(({ parameters }) => squaresIn(parameters)))];
  if (squares.length !== 2 || named.some(({ parameters }) => new Set(parameters).size !== 2))
    throw new InputError('name two squares after MaxDister or MinDister, and the same two for both sides');
  return squares;
}

function nextMarked({ position }: Game, mark: number, after = NO_SQUARE): Square {
  const { cells, occupied } = position;
  let square = after === NO_SQUARE ? occupied.first() : occupied.after(after);
  while (square !== NO_SQUARE && !(cells[square] & mark)) square = occupied.after(square);
  return square;
}

const placeAfter = (move: MoveCode, square: Square): Square => (square === fromOf(move) ? toOf(move) : square);

function disters(name: string, how: string, merit: (squared: number) => number): Condition[] {
  return bySide(
    { white: `White${name}`, black: `Black${name}` },
    {
      definition: (who) =>
        `${who} must play a legal move that leaves the two men on the squares named as ${how} as possible. It captures one of them only if it has no other move, and is free once one is gone.`,
      parameters: { squares: true },
      marks: [MARK],
      sample: { parameters: ['d4', 'e5'], occupied: squaresIn(['d4', 'e5']) },
      create(sides, context) {
        const references = referencesOf(context);
        const mark = context.army.bitOf(MARK);
        const rank: Rank = (game, move) => {
          const one = nextMarked(game, mark);
          const other = one === NO_SQUARE ? NO_SQUARE : nextMarked(game, mark, one);
          if (other === NO_SQUARE || (isCapture(game, move) && game.position.cells[victimOf(move)] & mark)) return 0;
          return merit(squaredDistance(placeAfter(move, one), placeAfter(move, other)));
        };
        return {
          promises: ORTHODOX,
          ranks: forSides(sides, rank),
          prepare({ position }) {
            for (const square of references) {
              if (!position.men.some((men) => men.has(square)))
                throw new InputError(`${name} names ${makeSquare(square)}, where no man stands`);
              position.put(square, position.cells[square] | mark);
            }
          },
        };
      },
    },
  );
}

export const maxDisters = disters('MaxDister', 'far apart', (squared) => squared);
export const minDisters = disters('MinDister', 'close together', (squared) => BEYOND_ALL - squared);
