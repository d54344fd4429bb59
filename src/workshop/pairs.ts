import { NO_SQUARE, type Square } from '../board/square.js';
import { InputError } from '../problem/error.js';
import { groupBy } from '../problem/group-by.js';
import type { Problem } from '../problem/problem.js';
import { type Alteration, alterationText, altered, departureOf, isOfMan, mappingOf } from './alterations.js';
import { byEconomy, type Candidates, type Changes, costOf } from './candidates.js';

/** Each of the first changes with each of the second. Where the lists are one, a pair is made only once. */
type Block = readonly [firsts: readonly Alteration[], seconds: readonly Alteration[]];

const byCost = (alterations: readonly Alteration[]): Alteration[][] => [
  ...groupBy(alterations.toSorted(byEconomy), costOf).values(),
];

const targetOf = (one: Alteration): Square =>
  one.type === 'move' ? one.to : one.type === 'add' ? one.man.square : NO_SQUARE;

function goTogether(one: Alteration, other: Alteration): boolean {
  if (!isOfMan(one) || !isOfMan(other)) return true;
  const differ = (square: Square, another: Square) => square !== another || square === NO_SQUARE;
  return differ(departureOf(one), departureOf(other)) && differ(targetOf(one), targetOf(other));
}

/** One man leaves his square, and another takes it. To remove and add there is to replace, which is one change. */
function onVacatedSquares(problem: Problem, changes: Changes, singles: readonly Alteration[]): Block[] {
  return problem.men.flatMap((man) => {
    const leaving = singles.filter((one) => (one.type === 'move' || one.type === 'remove') && one.man === man);
    const arriving = byCost(changes.onto(man, problem));
    return byCost(leaving).flatMap((firsts) =>
      arriving
        .filter(([{ type }]) => type !== 'add' || firsts[0].type !== 'remove')
        .map((seconds): Block => [firsts, seconds]),
    );
  });
}

/** The board is shifted and a man changed; or a man leaves the edge, which lets the board be shifted. */
function withBoard(problem: Problem, changes: Changes, singles: readonly Alteration[]): Block[] {
  const ofBoard = changes.ofBoard(problem);
  const known = new Set(ofBoard.map(alterationText));
  const before = ofBoard.flatMap((first) => {
    try {
      return byCost(changes.ofMen(altered(problem, [first]))).map((seconds): Block => [[first], seconds]);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  const after = singles
    .filter(({ type }) => type === 'move' || type === 'remove')
    .map(
      (first): Block => [
        [first],
        changes.ofBoard(altered(problem, [first])).filter((one) => !known.has(alterationText(one))),
      ],
    );
  return [...before, ...after.filter(([, seconds]) => seconds.length > 0)];
}

/** Every pair of changes, the most economical first. They are made as they are asked for, as there may be a million. */
export function pairsOf(problem: Problem, changes: Changes, exchanges: readonly Alteration[][]): Candidates {
  const singles = changes.ofMen(problem);
  const classes = byCost(singles);
  const costIn = ([[first], [second]]: Block) => costOf(first) + costOf(second);
  const blocks = [
    ...classes.flatMap((firsts, index) => classes.slice(index).map((seconds): Block => [firsts, seconds])),
    ...exchanges.map(([one, other]): Block => [[one], [other]]),
    ...onVacatedSquares(problem, changes, singles),
    ...withBoard(problem, changes, singles),
  ].sort((one, other) => costIn(one) - costIn(other));

  function* pairs() {
    for (const [firsts, seconds] of blocks)
      for (const [index, first] of firsts.entries())
        for (let at = firsts === seconds ? index + 1 : 0; at < seconds.length; at++)
          if (goTogether(first, seconds[at])) yield [first, seconds[at]];
  }
  let length = 0;
  for (const _ of pairs()) length++;
  return { length, [Symbol.iterator]: pairs };
}

/** The texts of the two changes of a pair, as each would be made alone. */
export function halvesOf([first, second]: readonly Alteration[]): string[] {
  if (!second) return [];
  if (isOfMan(first) || first.type === 'drop' || !isOfMan(second)) return [first, second].map(alterationText);
  if (first.type !== 'shift') return [alterationText(first)];
  const back = mappingOf({ type: 'shift', files: -first.files, ranks: -first.ranks });
  const [square, to] = [back(second.man.square), second.type === 'move' ? back(second.to) : 0];
  const unshifted = { ...second, man: { ...second.man, square }, to };
  return [first, ...(square === NO_SQUARE || to === NO_SQUARE ? [] : [unshifted])].map(alterationText);
}
