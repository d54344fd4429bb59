import { Bitboard, EVERYWHERE } from '../board/bitboard.js';
import { BLACK, belongsTo, opponentOf, type SideCode, WHITE } from '../board/man.js';
import { distance, makeSquare, NO_SQUARE, type Square } from '../board/square.js';
import { InputError } from '../problem/error.js';
import { manOn } from '../problem/twins.js';
import type { Game } from '../rules/game.js';
import type { GoalRule } from '../rules/goal.js';
import { rebornOn } from './rebirth.js';

const originOf = ({ origins, position }: Game, square: Square): Square => origins?.of(position, square) ?? NO_SQUARE;
const isBack = (game: Game, square: Square): boolean => square !== NO_SQUARE && originOf(game, square) === square;
const men = new Bitboard();
const everyMan = () => EVERYWHERE;

/** Whether the man on a square and another, who is a side's, stand each where the other started. */
function hasChangedPlaces(game: Game, square: Square, side: SideCode): boolean {
  const origin = originOf(game, square);
  if (origin === NO_SQUARE || origin === square) return false;
  return originOf(game, origin) === square && belongsTo(game.position.cells[origin], side);
}

function kisses(game: Game, origin: Square | undefined): boolean {
  const { arrival, position } = game;
  men.copy(position.men[WHITE]).or(position.men[BLACK]);
  let kissed = men.first();
  while (kissed !== NO_SQUARE && originOf(game, kissed) !== origin) kissed = men.after(kissed);
  if (kissed === NO_SQUARE || arrival === NO_SQUARE || distance(kissed, arrival) !== 1) return false;
  let other = men.remove(arrival).first();
  while (other !== NO_SQUARE && distance(other, kissed) !== 1) other = men.after(other);
  return other === NO_SQUARE;
}

/** The goals that ask where the men stood in the diagram. */
export const identities: readonly GoalRule[] = [
  {
    name: 'circuit',
    definition: 'The man that moves ends where it stood in the diagram, after any rebirth of its own.',
    follows: everyMan,
    reached: (game) => isBack(game, game.arrival),
  },
  {
    name: 'circuitByRebirth',
    definition: 'A victim is reborn where it stood in the diagram.',
    follows: everyMan,
    reached: (game) => isBack(game, rebornOn(game)),
  },
  {
    name: 'exchange',
    definition: 'The man that moves and another of its side stand each where the other stood in the diagram.',
    follows: everyMan,
    reached: (game, side) => hasChangedPlaces(game, game.arrival, side),
  },
  {
    name: 'exchangeByRebirth',
    definition: 'A victim that is reborn and another man of the side that has not moved have changed places so.',
    follows: everyMan,
    reached: (game, side) => hasChangedPlaces(game, rebornOn(game), opponentOf(side)),
  },
  {
    name: 'kiss',
    definition: 'The man that moves ends as the only neighbour of the man that stood on the square named.',
    follows({ square = NO_SQUARE }, diagram) {
      if (!manOn(diagram.men, square)) throw new InputError(`there is no man on ${makeSquare(square)} to kiss`);
      return Bitboard.of([square]);
    },
    reached: (game, _side, { square }) => kisses(game, square),
  },
];
