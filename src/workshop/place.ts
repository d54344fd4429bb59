import type { Square } from '../board/square.js';
import { quoted } from '../formats/source.js';
import { isRefusal } from '../plugin/guard.js';
import { InputError } from '../problem/error.js';
import type { Man, PlacedMan } from '../problem/man.js';
import type { Problem, Setting } from '../problem/problem.js';
import { starterOf } from '../problem/turns.js';
import { settingsOf } from '../problem/twins.js';
import type { Catalogue } from '../rules/condition.js';
import { setUp } from '../rules/set-up.js';
import { type Alteration, altered } from './alterations.js';
import { type Candidates, squaresIn } from './candidates.js';
import { Games } from './games.js';
import { type FindOptions, type FindReport, searchPositions } from './position-search.js';
import { menMeant, parseMenNamed } from './typed-men.js';
import { anyPlay, authorsPlay, writtenPlay } from './wanted-play.js';

export interface PlaceOptions extends FindOptions {
  /** The written solution need not be kept. */
  readonly anyPlay?: boolean;
}

/** Four men have ten million placings. */
const MOST_MEN = 4;
/** Rules that refuse so many placings in a row refuse the men, wherever they stand. */
const MOST_REFUSED = 64;

/** A new man, or one who stands in the diagram. */
type Placed = Man | PlacedMan;

function parsePlaced(text: string, problem: Problem, catalogue: Catalogue): Placed[] {
  const men = parseMenNamed(text, problem, catalogue).map((named): Placed => {
    const { colour, piece, square } = named;
    if (square !== undefined) return menMeant(named, problem)[0];
    if (colour && piece) return { colour, piece };
    throw new InputError(`give each man to place a colour and a piece, as in "wS bP", and not ${quoted(named.text)}`);
  });
  if (men.length === 0) throw new InputError('name the men to place, as in "wS bP"');
  if (men.length > MOST_MEN) throw new InputError(`at most ${MOST_MEN} men can be placed at once`);
  return [...new Set(men)];
}

function placingsOf(men: readonly Placed[], problem: Problem, catalogue: Catalogue): Candidates {
  const squaresFor = squaresIn({ ...problem, men: problem.men.filter((man) => !men.includes(man)) }, catalogue);
  const choices = men.map(squaresFor);
  // Of two like men who are new, the second stands after the first.
  const isLike = (one: Placed, other: Placed) =>
    !('square' in one || 'square' in other) && one.colour === other.colour && one.piece === other.piece;
  const freeFor = (taken: readonly Square[]) =>
    choices[taken.length].filter((square) =>
      taken.every((other, index) => (isLike(men[index], men[taken.length]) ? square > other : square !== other)),
    );
  const count = (taken: readonly Square[]): number =>
    taken.length === men.length - 1
      ? freeFor(taken).length
      : freeFor(taken).reduce((sum, square) => sum + count([...taken, square]), 0);
  const alterationsOf = (man: Placed, square: Square): Alteration[] => {
    if (!('square' in man)) return [{ type: 'add', man: { ...man, square } }];
    return man.square === square ? [] : [{ type: 'move', man, to: square }];
  };
  function* placings(taken: readonly Square[]): Generator<Alteration[]> {
    if (taken.length === men.length) yield men.flatMap((man, index) => alterationsOf(man, taken[index]));
    else for (const square of freeFor(taken)) yield* placings([...taken, square]);
  }
  return { length: count([]), [Symbol.iterator]: () => placings([]) };
}

function refusalOf(work: () => void): InputError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}

/** Throws the InputError of what no placing can mend, such as a missing king. */
function refuseHopeless(problem: Problem, candidates: Candidates, catalogue: Catalogue): void {
  const setUpAll = (settings: readonly Setting[]) =>
    settings.map((setting) => setUp(setting, starterOf(setting), catalogue));
  const reasons: string[] = [];
  for (const alterations of candidates) {
    const refusal = refusalOf(() => setUpAll(settingsOf(altered(problem, alterations))));
    if (!refusal) return;
    if (reasons.push(refusal.message) === MOST_REFUSED) break;
  }
  if (reasons.length > 0) throw new InputError(reasons[0], problem.location);
}

/** The diagram may lack a king, or a man who shields one. */
function isPlayable(problem: Problem, catalogue: Catalogue): boolean {
  let isOpen = false;
  refusalOf(() => {
    isOpen = settingsOf(problem).every((setting) => typeof new Games(catalogue).open(setting) !== 'string');
  });
  return isOpen;
}

/**
 * Puts some men, typed as `wS bP`, on all the squares that are free. One that is named with his square is taken from there.
 * Throws an InputError if the men are not understood, or cannot be played with.
 */
export async function placeMen(problem: Problem, men: string, options: PlaceOptions): Promise<FindReport> {
  const { catalogue } = options;
  const placed = parsePlaced(men, problem, catalogue);
  const candidates = placingsOf(placed, problem, catalogue);
  refuseHopeless(problem, candidates, catalogue);
  const solution = options.anyPlay ? undefined : problem.intention.solution?.trim();
  const playable = isPlayable(problem, catalogue);
  const ownPlay = async (text: string) =>
    playable ? authorsPlay(problem, await options.verify(problem, {}), options) : writtenPlay(text);
  const quest = {
    problem,
    candidates,
    wanted: solution ? await ownPlay(solution) : anyPlay(catalogue),
    terms: ['place', placed, solution],
    before: playable ? settingsOf(problem) : [],
    isOfChanges: false,
  };
  return searchPositions(quest, options);
}
