import { makeSquare, NO_SQUARE, parseSquare, type Square, shifted } from '../board/square.js';
import { conditionText, manText } from '../diagram/caption.js';
import { InputError } from '../problem/error.js';
import type { Man, PlacedMan } from '../problem/man.js';
import type { Change, ConditionUse, Problem } from '../problem/problem.js';
import { squareAfter } from '../problem/twins.js';

export type OfMan =
  | { readonly type: 'add' | 'remove'; readonly man: PlacedMan }
  | { readonly type: 'move'; readonly man: PlacedMan; readonly to: Square }
  | { readonly type: 'replace'; readonly man: PlacedMan; readonly by: Man };

/** Only a twin rotates or mirrors the board. */
export type OfBoard =
  | { readonly type: 'shift'; readonly files: number; readonly ranks: number }
  | Extract<Change, { type: 'rotate' | 'mirror' }>;

/** A small change to a diagram. */
export type Alteration = OfMan | OfBoard | { readonly type: 'drop'; readonly condition: ConditionUse };

export const isOfMan = (alteration: Alteration): alteration is OfMan => 'man' in alteration;

/** The square whose man it takes away. */
export const departureOf = ({ type, man }: OfMan): Square => (type === 'add' ? NO_SQUARE : man.square);

/** The man that it puts on the board. */
export function arrivalOf(alteration: OfMan): PlacedMan | undefined {
  if (alteration.type === 'move') return { ...alteration.man, square: alteration.to };
  if (alteration.type === 'replace') return { ...alteration.by, square: alteration.man.square };
  return alteration.type === 'add' ? alteration.man : undefined;
}

/** Where it takes each square: `NO_SQUARE` if off the board. */
export function mappingOf(alteration: OfBoard): (square: Square) => Square {
  if (alteration.type === 'shift') return (square) => shifted(square, alteration.files, alteration.ranks);
  return (square) => squareAfter(alteration, square);
}

/** The two men that change places, if that is all. */
export function exchangeIn([one, other, ...more]: readonly Alteration[]): [PlacedMan, PlacedMan] | undefined {
  if (one?.type !== 'move' || other?.type !== 'move' || more.length > 0) return undefined;
  return one.to === other.man.square && other.to === one.man.square ? [one.man, other.man] : undefined;
}

/** `add bPa5`, `shift the board 1 left and 2 up`. */
export function alterationText(alteration: Alteration): string {
  switch (alteration.type) {
    case 'move':
      return `move ${manText(alteration.man)} to ${makeSquare(alteration.to)}`;
    case 'replace':
      return `replace ${manText(alteration.man)} by ${manText({ ...alteration.by, square: alteration.man.square })}`;
    case 'shift': {
      const { files, ranks } = alteration;
      const steps = [
        files && `${Math.abs(files)} ${files < 0 ? 'left' : 'right'}`,
        ranks && `${Math.abs(ranks)} ${ranks < 0 ? 'down' : 'up'}`,
      ];
      return `shift the board ${steps.filter(Boolean).join(' and ')}`;
    }
    case 'rotate':
      return `rotate ${alteration.degrees}`;
    case 'mirror':
      return `mirror ${alteration.mirror}`;
    case 'drop':
      return `drop ${conditionText(alteration.condition)}`;
    default:
      return `${alteration.type} ${manText(alteration.man)}`;
  }
}

export function alterationsText(alterations: readonly Alteration[]): string {
  const exchange = exchangeIn(alterations);
  if (exchange) return `exchange ${exchange.map(manText).join(' and ')}`;
  return alterations.map(alterationText).join(', ') || 'as it stands';
}

/** How a value, such as a problem or a line, is changed by each kind of alteration. */
interface Alterer<Value> {
  men(value: Value, alterations: readonly OfMan[]): Value;
  board(value: Value, alteration: OfBoard): Value;
  condition?(value: Value, condition: ConditionUse): Value;
}

/** Changes of men alone are made all at once, so that one man may take another's square. Others are made in turn. */
export function applied<Value>(value: Value, alterations: readonly Alteration[], alterer: Alterer<Value>): Value {
  if (alterations.every(isOfMan)) return alterer.men(value, alterations);
  return alterations.reduce((before, one) => {
    if (one.type === 'drop') return alterer.condition?.(before, one.condition) ?? before;
    return isOfMan(one) ? alterer.men(before, [one]) : alterer.board(before, one);
  }, value);
}

/** Where the man who stood on a square stands now. */
export function followed(square: Square, alterations: readonly OfMan[]): Square {
  const his = alterations.find((alteration) => departureOf(alteration) === square);
  return his?.type === 'move' ? his.to : square;
}

const withChanges = (problem: Problem, map: (change: Change) => Change): Problem => ({
  ...problem,
  twins: problem.twins.map((twin) => ({ ...twin, changes: twin.changes.map(map) })),
});

/** The whole problem moves: its men, and the squares that its twins, conditions, options and goal name. */
function shiftedProblem(problem: Problem, alteration: OfBoard): Problem {
  const mapping = mappingOf(alteration);
  const shift = (square: Square) => {
    if (mapping(square) === NO_SQUARE) throw new InputError(`${makeSquare(square)} would leave the board`);
    return mapping(square);
  };
  const men = (placed: readonly PlacedMan[]) => placed.map((man) => ({ ...man, square: shift(man.square) }));
  const word = (parameter: string) => {
    const square = parseSquare(parameter);
    return square === undefined ? parameter : makeSquare(shift(square));
  };
  const conditions = (uses: readonly ConditionUse[]) =>
    uses.map((use) => ({ ...use, parameters: use.parameters.map(word) }));
  const { stipulation, options } = problem;
  const { goal } = stipulation;
  return withChanges(
    {
      ...problem,
      men: men(problem.men),
      conditions: conditions(problem.conditions),
      stipulation:
        goal.square === undefined ? stipulation : { ...stipulation, goal: { ...goal, square: shift(goal.square) } },
      options: { ...options, noCastling: options.noCastling?.map(shift), enPassant: options.enPassant?.map(shift) },
    },
    (change) => {
      if (change.type === 'move' || change.type === 'exchange')
        return { ...change, from: shift(change.from), to: shift(change.to) };
      if (change.type === 'remove') return { ...change, squares: change.squares.map(shift) };
      if (change.type === 'add') return { ...change, men: men(change.men) };
      return change.type === 'condition' ? { ...change, conditions: conditions(change.conditions) } : change;
    },
  );
}

function withMenAltered(problem: Problem, alterations: readonly OfMan[]): Problem {
  const men = problem.men.filter(({ square }) => alterations.every((one) => departureOf(one) !== square));
  for (const arrival of alterations.map(arrivalOf)) if (arrival) men.push(arrival);
  // A twin that moves or removes a man finds him on his new square.
  const follow = (square: Square) => followed(square, alterations);
  return withChanges({ ...problem, men }, (change) => {
    if (change.type === 'move') return { ...change, from: follow(change.from) };
    if (change.type === 'exchange') return { ...change, from: follow(change.from), to: follow(change.to) };
    return change.type === 'remove' ? { ...change, squares: change.squares.map(follow) } : change;
  });
}

function withoutCondition(problem: Problem, condition: ConditionUse): Problem {
  const without = (uses: readonly ConditionUse[]) =>
    uses.filter((use) => conditionText(use) !== conditionText(condition));
  return withChanges({ ...problem, conditions: without(problem.conditions) }, (change) =>
    change.type === 'condition' ? { ...change, conditions: without(change.conditions) } : change,
  );
}

const OF_PROBLEMS: Alterer<Problem> = { men: withMenAltered, board: shiftedProblem, condition: withoutCondition };

/** The problem after some alterations, with its intention as it was. Throws an InputError if they cannot be made. */
export const altered = (problem: Problem, alterations: readonly Alteration[]): Problem =>
  applied(problem, alterations, OF_PROBLEMS);
