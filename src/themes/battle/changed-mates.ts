import { makeLongMove } from '../../notation/write-move.js';
import { groupBy } from '../../problem/group-by.js';
import { battlePlay } from '../needs.js';
import type { Theme } from '../theme.js';
import { acrossPhases, markedLineOf, type Variation } from './phases.js';

/** A variation for each different answer to one defence, if one that is unique is missing from another phase. */
function changesIn(variations: readonly Variation[]): Variation[] {
  const unique = variations.filter(({ isUnique }) => isUnique);
  const changes = [...groupBy(unique, ({ answer }) => answer).values()].map(([first]) => first);
  if (changes.length !== 1) return changes;
  const phases = [...groupBy(variations, ({ phase }) => phase).values()];
  const duals = phases.find((answers) => answers.every(({ answer }) => answer !== changes[0].answer));
  return duals ? [changes[0], duals[0]] : [];
}

export const changedMates: Theme = {
  name: 'changed mates',
  aliases: ['changed play', 'changed continuations', 'mate change', 'Mattwechsel', 'mats changés', 'перемена матов'],
  definition:
    'A defence has just one answer in one phase, and is answered in another way in a second phase. A move is the same if the same man goes to the same square.',
  needs: [battlePlay],
  find: acrossPhases(function* (all) {
    for (const variations of groupBy(all, ({ defence }) => defence).values()) {
      const changes = changesIn(variations);
      if (changes.length > 1)
        yield { text: `after ${makeLongMove(changes[0].defended.move)}`, lines: changes.map(markedLineOf) };
    }
  }),
};
