import { distance, type Square } from '../../board/square.js';
import { holesIn, namesHoles } from '../../problem/condition-squares.js';
import type { PlacedMan } from '../../problem/man.js';
import type { Change, ConditionUse, Diagram } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { isSameMan, onlyIn } from './men.js';
import { wholeBoardChanges } from './motions.js';
import { made } from './parts.js';

/** A twin moves and removes a hole as it does a man. */
const HOLE = { colour: 'neutral', piece: '' } as const;

const occupantsOf = ({ men, conditions }: Diagram): PlacedMan[] => [
  ...men,
  ...holesIn(conditions).map((square) => ({ ...HOLE, square })),
];

/** By departure: each man that is gone goes to a like one that has come, the nearest first. */
function pairsOf(gone: readonly PlacedMan[], come: readonly PlacedMan[]): Map<Square, Square> {
  const ways = gone.flatMap((man) => come.filter((to) => isSameMan(man, to)).map((to) => [man.square, to.square]));
  const pairs = new Map<Square, Square>();
  for (const [from, to] of ways.sort(([a, b], [c, d]) => distance(a, b) - distance(c, d))) {
    if (!pairs.has(from) && ![...pairs.values()].includes(to)) pairs.set(from, to);
  }
  return pairs;
}

/** In an order in which nobody is put on a man who has yet to leave. */
function movesOf(pairs: ReadonlyMap<Square, Square>): Change[] {
  const left = new Map(pairs);
  const moves: Change[] = [];
  while (left.size > 0) {
    const [from, to] = [...left].find(([, arrival]) => !left.has(arrival)) ?? [...left][0];
    const onward = left.get(to);
    moves.push({ type: onward === undefined ? 'move' : 'exchange', from, to });
    left.delete(from);
    left.delete(to);
    if (onward !== undefined && onward !== from) left.set(from, onward);
  }
  return moves;
}

const rulesText = (conditions: readonly ConditionUse[]): string =>
  JSON.stringify(conditions.filter((use) => !namesHoles(use)));

function singleChanges(base: Diagram, target: Diagram): Change[] {
  const [before, after] = [base, target].map(occupantsOf);
  const [gone, come] = [onlyIn(before, after), onlyIn(after, before)];
  const pairs = pairsOf(gone, come);
  const added = come.filter(({ square }) => ![...pairs.values()].includes(square));
  const men = added.filter((man) => !isSameMan(HOLE, man));
  const isCovered = (square: Square) => [...pairs.values(), ...men.map((man) => man.square)].includes(square);
  const squares = gone.map(({ square }) => square).filter((square) => !pairs.has(square) && !isCovered(square));
  const { stipulation, conditions } = target;
  const hasOwnRules = men.length < added.length || rulesText(base.conditions) !== rulesText(conditions);
  const changes: (Change | false)[] = [
    squares.length > 0 && { type: 'remove', squares },
    ...movesOf(pairs),
    men.length > 0 && { type: 'add', men },
    makeStipulation(base.stipulation) !== makeStipulation(stipulation) && { type: 'stipulation', stipulation },
    hasOwnRules && { type: 'condition', conditions },
  ];
  return changes.filter((change) => change !== false);
}

const sizeOf = (changes: readonly Change[]): number =>
  changes.reduce((sum, one) => sum + ('men' in one ? one.men : 'squares' in one ? one.squares : [one]).length, 0);

/** The fewest changes that make one diagram from another. It keeps a rotation or the like that is among `earlier`. */
export function differenceOf(base: Diagram, target: Diagram, earlier: readonly Change[]): Change[] {
  const whole = wholeBoardChanges(earlier);
  const { diagram, fault } = made(base, whole);
  const [plain, kept] = [singleChanges(base, target), [...whole, ...singleChanges(diagram, target)]];
  return fault || sizeOf(plain) < sizeOf(kept) ? plain : kept;
}
