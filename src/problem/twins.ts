import { fileOf, makeSquare, NO_SQUARE, rankOf, type Square, shifted, squareAt } from '../board/square.js';
import { holesIn, turned, withHolesOn } from './condition-squares.js';
import { InputError } from './error.js';
import { otherSide, type PlacedMan } from './man.js';
import { hasMoveRange } from './narrowing.js';
import type { Change, ConditionUse, Diagram, Mirror, Problem, Setting, Twin } from './problem.js';

/** A man or a hole. */
type Occupant = PlacedMan | { readonly square: Square };
type Occupants = readonly Occupant[];
type Mapping = (file: number, rank: number) => Square;

/** Anticlockwise. */
const ROTATIONS: Record<90 | 180 | 270, Mapping> = {
  90: (file, rank) => squareAt(7 - rank, file),
  180: (file, rank) => squareAt(7 - file, 7 - rank),
  270: (file, rank) => squareAt(rank, 7 - file),
};

const MIRRORS: Record<Mirror, Mapping> = {
  'a1<-->h1': (file, rank) => squareAt(7 - file, rank),
  'a1<-->a8': (file, rank) => squareAt(file, 7 - rank),
  'a1<-->h8': (file, rank) => squareAt(7 - rank, 7 - file),
  'a8<-->h1': (file, rank) => squareAt(rank, file),
};

/** A change that moves the whole board. */
export type Motion =
  | Extract<Change, { type: 'rotate' | 'mirror' }>
  | { readonly type: 'shift'; readonly from: Square; readonly to: Square };

/** `NO_SQUARE` if a shift takes it off the board. */
export function squareAfter(motion: Motion, square: Square): Square {
  if (motion.type === 'rotate') return ROTATIONS[motion.degrees](fileOf(square), rankOf(square));
  if (motion.type === 'mirror') return MIRRORS[motion.mirror](fileOf(square), rankOf(square));
  return shifted(square, fileOf(motion.to) - fileOf(motion.from), rankOf(motion.to) - rankOf(motion.from));
}

export const manOn = (men: readonly PlacedMan[], square: Square): PlacedMan | undefined =>
  men.find((man) => man.square === square);

const isMan = (occupant: Occupant): occupant is PlacedMan => 'piece' in occupant;

function take(board: Occupants, square: Square, verb: string): Occupant {
  const occupant = board.find((other) => other.square === square);
  if (!occupant) throw new InputError(`there is no man on ${makeSquare(square)} to ${verb}`);
  return occupant;
}

const without = (board: Occupants, square: Square): Occupants => board.filter((occupant) => occupant.square !== square);
const put = (board: Occupants, occupant: Occupant): Occupants => [...without(board, occupant.square), occupant];

function mapped(board: Occupants, motion: Motion): Occupants {
  return board.map((occupant) => {
    const square = squareAfter(motion, occupant.square);
    if (square !== NO_SQUARE) return { ...occupant, square };
    const name = isMan(occupant) ? 'man' : 'hole';
    throw new InputError(`the ${name} on ${makeSquare(occupant.square)} would leave the board`);
  });
}

function changedBoard(
  board: Occupants,
  change: Exclude<Change, { type: 'stipulation' | 'condition' | 'rotate' | 'mirror' }>,
): Occupants {
  if ('from' in change && change.from === change.to) {
    throw new InputError(`${makeSquare(change.from)} to ${makeSquare(change.to)} moves nothing`);
  }
  switch (change.type) {
    case 'move':
      return put(without(board, change.from), { ...take(board, change.from, 'move'), square: change.to });
    case 'exchange': {
      const [first, second] = [change.from, change.to].map((square) => take(board, square, 'exchange'));
      return put(put(board, { ...first, square: change.to }), { ...second, square: change.from });
    }
    case 'shift':
      return mapped(board, { ...change, type: 'shift' });
    case 'remove':
      return change.squares.reduce((left, square) => without(left, take(left, square, 'remove').square), board);
    case 'add':
      return change.men.reduce(put, board);
    case 'substitute': {
      const isReplaced = (occupant: Occupant) => isMan(occupant) && occupant.piece === change.piece;
      if (!board.some(isReplaced)) throw new InputError(`there is no ${change.piece} to substitute`);
      return board.map((occupant) => (isReplaced(occupant) ? { ...occupant, piece: change.by } : occupant));
    }
    case 'polish':
      return board.map((man) =>
        isMan(man) && man.colour !== 'neutral' ? { ...man, colour: otherSide(man.colour) } : man,
      );
  }
}

/** As in Popeye, new conditions leave the holes, and may add to them. None at all is the whole board again. */
function changedConditions(before: readonly ConditionUse[], after: readonly ConditionUse[]): readonly ConditionUse[] {
  return after.length > 0 ? withHolesOn(after, holesIn([...before, ...after])) : after;
}

/** The diagram after one change. Throws an InputError if the change cannot be made. */
export function applyChange(diagram: Diagram, change: Change): Diagram {
  const { men, conditions } = diagram;
  if (change.type === 'stipulation') return { ...diagram, stipulation: change.stipulation };
  if (change.type === 'condition') return { ...diagram, conditions: changedConditions(conditions, change.conditions) };
  if (change.type === 'rotate' || change.type === 'mirror') {
    const turn = (square: Square) => squareAfter(change, square);
    const turnedMen = men.map((man) => ({ ...man, square: turn(man.square) }));
    return { ...diagram, men: turnedMen, conditions: turned(conditions, turn) };
  }
  const board = changedBoard([...men, ...holesIn(conditions).map((square) => ({ square }))], change);
  const holes = board.flatMap((occupant) => (isMan(occupant) ? [] : occupant.square));
  return { ...diagram, men: board.filter(isMan), conditions: withHolesOn(conditions, holes) };
}

/** `a` to `z`, then `z1`, `z2`, ... */
export const twinLetter = (index: number): string => (index < 26 ? String.fromCharCode(97 + index) : `z${index - 25}`);

function applyTwin(base: Diagram, twin: Twin, letter: string): Diagram {
  const location = twin.location ?? base.location;
  try {
    return { ...twin.changes.reduce(applyChange, base), location };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`twin ${letter}: ${error.message}`, location) : error;
  }
}

/** Everything that a problem asks to be solved, in order. Throws an InputError if a twin cannot be made. */
export function settingsOf(problem: Problem): Setting[] {
  const { men, start, stipulation, conditions, ownPieces, options, location, twins } = problem;
  const optional = { ...(start && { start }), ...(ownPieces && { ownPieces }) };
  const diagram: Diagram = { men, stipulation, conditions, ...optional, options, location };
  if (problem.zeroposition && twins.length === 0) throw new InputError('a zeroposition needs twins', location);
  const parts: Omit<Setting, 'swapped'>[] = [];
  if (!problem.zeroposition) parts.push(twins.length > 0 ? { ...diagram, letter: 'a' } : diagram);
  let previous = diagram;
  for (const twin of twins) {
    const letter = twinLetter(parts.length);
    previous = applyTwin(twin.continued ? previous : diagram, twin, letter);
    parts.push({ ...previous, letter, twin });
  }
  const halves = options.duplex ? [false, true] : [options.halfDuplex === true];
  const settings = parts.flatMap((part) => halves.map((swapped) => ({ ...part, swapped })));
  if (!hasMoveRange(options)) return settings;
  return settings.map((setting, index) => ({ ...setting, earlier: settings.slice(0, index) }));
}
