import {
  bySide,
  type Condition,
  fileOf,
  forSides,
  fromOf,
  type Game,
  type MoveCode,
  type Rank,
  REMEMBERS,
  rankOf,
  sideOf,
  toOf,
  turnsOf,
} from '../../kit/index.js';

/** Something about a move, as a number from 1 up. */
type Trait = (move: MoveCode) => number;

/** A side must, if it can, play a move whose `own` trait is the `led` trait of the move just before, which in a series is its own. */
function followers(name: string, duty: string, led: (game: Game, move: MoveCode) => number, own: Trait): Condition[] {
  return bySide(
    { white: `White${name}`, black: `Black${name}` },
    {
      definition: (who) => `${who} must, if it legally can, ${duty}. Checks are as usual.`,
      create(sides, { reserveCells, diagram, swapped }) {
        const { isSeries } = turnsOf({ ...diagram, swapped });
        const [side] = sides;
        const cell = reserveCells(1);
        const follows: Rank = ({ position }, move) => (own(move) === position.cells[cell] ? 1 : 0);
        return {
          ...REMEMBERS,
          ranks: forSides(sides, follows),
          effects: {
            aftermath(game, move) {
              game.position.remember(cell, isSeries || sideOf(move) !== side ? led(game, move) : 0);
              return true;
            },
          },
          pass: isSeries ? undefined : ({ position }) => position.remember(cell, 0),
        };
      },
    },
  );
}

const stepBetween = (from: number, to: number): number =>
  16 * (8 + fileOf(to) - fileOf(from)) + 8 + rankOf(to) - rankOf(from);
const step: Trait = (move) => stepBetween(fromOf(move), toOf(move));
const ledStep = (_game: Game, move: MoveCode): number => step(move);

export const followMyLeader = followers(
  'FollowMyLeader',
  'move to the square that the other side has just left',
  ({ walker }) => walker.originOfLastMove() + 1,
  (move) => toOf(move) + 1,
);

export const synchronMovers = followers(
  'SynchronMover',
  'move as far as the other side has just done, and in the same direction',
  ledStep,
  step,
);

export const antiSynchronMovers = followers(
  'AntiSynchronMover',
  'move as far as the other side has just done, and in the opposite direction',
  ledStep,
  (move) => stepBetween(toOf(move), fromOf(move)),
);
