import { BLACK, opponentOf, type SideCode, WHITE } from '../board/man.js';
import { distance, isOnEdge, rankOf, SQUARES, type Square } from '../board/square.js';
import { InputError } from '../problem/error.js';
import type { Colour, PlacedMan } from '../problem/man.js';
import type { ConditionUse, Setting } from '../problem/problem.js';
import { parseStipulation } from '../problem/stipulation.js';
import { turnsOf } from '../problem/turns.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';
import { setUp } from '../rules/set-up.js';
import { isRefusal } from './guard.js';
import type { Random } from './random.js';

/** What a random position is made of. */
export interface Recipe {
  readonly catalogue: Catalogue;
  readonly conditions?: readonly ConditionUse[];
  /** The symbols to draw from, orthodox by default. Repeat one to make it likelier. */
  readonly pieces?: readonly string[];
  /** The least and the most men besides the kings: 2 and 8 by default. */
  readonly men?: readonly [number, number];
  /** The piece that is royal: `K` by default. */
  readonly king?: string;
  /** The colours of the kings: a white and a black one by default. */
  readonly kings?: readonly Colour[];
  /** What about half of the other men are, and a few kings, such as `Kamikaze`. */
  readonly attribute?: string;
  /** Squares on which a man of either side stands. */
  readonly occupied?: readonly Square[];
  /** Pawns may stand on the first and the last rank too. */
  readonly pawnsAnywhere?: boolean;
  /** The chance that a man is neutral. */
  readonly neutrals?: number;
  /** Keeps the men within so many steps of a king on the edge, which makes mates far likelier. */
  readonly huddle?: number;
  /** `h#2` by default. */
  readonly stipulation?: string;
  /** Who is to move. By default neither side is in check, so that either may start. */
  readonly starter?: SideCode;
}

export interface RandomPosition {
  readonly setting: Setting;
  /** Set up with the recipe's starter to move, or White. */
  readonly game: Game;
}

const ORTHODOX_MIX = ['Q', 'R', 'R', 'B', 'B', 'S', 'S', 'P', 'P', 'P', 'P'];
const EDGE = SQUARES.filter(isOnEdge);
const ATTEMPTS = 1000;
const MAX_REFUSALS = 30;

function randomMen(random: Random, recipe: Recipe): PlacedMan[] {
  const { catalogue, pieces = ORTHODOX_MIX, men: [least, most] = [2, 8], neutrals = 0, huddle } = recipe;
  const { king = 'K', attribute } = recipe;
  const centre = random.pick(huddle === undefined ? SQUARES : EDGE);
  const stipulation = parseStipulation(recipe.stipulation ?? 'h#2');
  // In selfmates it is the white king who is mated.
  const selfPlay = turnsOf({ stipulation, options: {}, swapped: false }).ending === 'forced';
  const { kings = selfPlay ? ['white', 'black'] : ['black', 'white'] } = recipe;
  const isRoyal = catalogue.pieces.some((known) => known.symbol === king && known.royal);
  const bearers = catalogue.attributes?.find(({ name }) => name === attribute)?.bearers;
  const marks = (piece: string, crowned: boolean, chance: number) => {
    const bears = attribute && random.chance(chance) && (bearers?.includes(piece) ?? true);
    const attributes = [...(crowned ? ['Royal'] : []), ...(bears ? [attribute] : [])];
    return attributes.length > 0 ? { attributes } : {};
  };
  const men: PlacedMan[] = [];
  const place = (colour: Colour, piece: string, traits: Partial<PlacedMan>) => {
    const isPawn = catalogue.pieces.some((known) => known.symbol === piece && known.pawn);
    const fits = (square: Square) =>
      distance(square, centre) <= (men.length === 0 && !isPawn ? 0 : (huddle ?? 7)) &&
      (!isPawn || recipe.pawnsAnywhere || rankOf(square) % 7 !== 0) &&
      men.every((man) => man.square !== square);
    const free = SQUARES.filter(fits);
    if (free.length > 0) men.push({ colour, piece, square: random.pick(free), ...traits });
  };
  for (const colour of kings) place(colour, king, marks(king, !isRoyal, 0.1));
  for (const square of recipe.occupied ?? []) {
    const man = { colour: random.pick(['white', 'black'] as const), piece: random.pick(pieces), square };
    if (men.every((other) => other.square !== square)) men.push(man);
  }
  for (let count = random.between(least, most); count > 0; count--) {
    const colour = random.chance(neutrals) ? 'neutral' : random.pick(['white', 'black'] as const);
    const piece = random.pick(pieces);
    place(colour, piece, marks(piece, false, 0.5));
  }
  return men;
}

/** A position in which the side that is not to move is not in check, under the recipe's own rules. */
export function randomPosition(random: Random, recipe: Recipe): RandomPosition {
  const { catalogue, conditions = [], starter } = recipe;
  const stipulation = parseStipulation(recipe.stipulation ?? 'h#2');
  const waiting = starter === undefined ? [WHITE, BLACK] : [opponentOf(starter)];
  const options = recipe.kings ? { noWhiteKing: true, noBlackKing: true } : {};
  let fault = 'a king is always in check';
  let refusals = 0;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const men = randomMen(random, recipe);
    const setting: Setting = { men, stipulation, conditions, options, swapped: false };
    try {
      const game = setUp(setting, starter ?? WHITE, catalogue);
      if (!waiting.some((side) => game.inCheck(side))) return { setting, game };
    } catch (error) {
      // A rule may refuse some positions only, such as one with a man on a hole.
      if (!isRefusal(error)) throw error;
      fault = error.message;
      if (++refusals > MAX_REFUSALS) break;
    }
  }
  throw new InputError(`no random position can be played from: ${fault}`);
}
