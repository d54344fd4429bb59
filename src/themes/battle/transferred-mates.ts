import { makeLongMove } from '../../notation/write-move.js';
import { groupBy } from '../../problem/group-by.js';
import { battlePlay } from '../needs.js';
import { playLike, reachesGoalLike } from '../replay.js';
import type { Instance, Theme } from '../theme.js';
import { identityOf } from '../variations.js';
import { acrossPhases, markedLineOf, type Variation } from './phases.js';

/** Whether a variation fails in the phase of some others, which all have its answer. */
function failsBeside(others: readonly Variation[], { defence, defended, answered }: Variation): boolean {
  if (others.some((other) => other.defence === defence)) return false;
  const { tree, previous, afterPass } = others[0].defended;
  // A defence that leaves the threat standing is not listed, though the answer may meet it.
  const game = tree.gameAfter(previous);
  const start = game.ply;
  if (afterPass) game.pass();
  const holds =
    playLike(game, defended) &&
    (answered.goal ? reachesGoalLike(game, answered) : !isAnsweredOtherwise(others[0], defence));
  while (game.ply > start) game.undo();
  return !holds;
}

const isAnsweredOtherwise = ({ phase }: Variation, defence: string): boolean =>
  phase.defences.some((listed) => identityOf(listed) === defence && listed.next.length > 0);

function instanceOf(first: Variation, second: Variation, leavesFirst: boolean): Instance {
  const [answer, from, to] = [second.answered, first.defended, second.defended].map(({ move }) => makeLongMove(move));
  const text = leavesFirst ? `${answer} goes from ${from} to ${to}` : `${answer} meets ${to} as well as ${from}`;
  return { text, lines: [first, second].map(markedLineOf) };
}

/** A transfer away from the first defence is preferred to one that only adds the second. */
function transferIn(variations: readonly Variation[]): Instance | undefined {
  const phases = [...groupBy(variations, ({ phase }) => phase).values()];
  const gainOf = (one: readonly Variation[], other: readonly Variation[]) =>
    one.find((variation) => variation.isUnique && failsBeside(other, variation));
  let addition: Instance | undefined;
  for (const [index, one] of phases.entries()) {
    for (const other of phases.slice(index + 1)) {
      const [here, there] = [gainOf(one, other), gainOf(other, one)];
      if (here && there) return instanceOf(there, here, true);
      if (here) addition ??= instanceOf(other[0], here, false);
      if (there) addition ??= instanceOf(one[0], there, false);
    }
  }
  return addition;
}

export const transferredMates: Theme = {
  name: 'transferred mates',
  aliases: ['mate transference', 'changed defences', 'Paradenwechsel', 'mats transférés', 'перемена защит'],
  definition:
    'An answer meets a defence in one phase. In a second phase it is the only answer to another defence, which it does not meet in the first. It may still meet the first defence.',
  needs: [battlePlay],
  find: acrossPhases(function* (all) {
    for (const variations of groupBy(all, ({ answer }) => answer).values()) {
      const transfer = transferIn(variations);
      if (transfer) yield transfer;
    }
  }),
};
