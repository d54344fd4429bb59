import { makeLongMove } from '../../notation/write-move.js';
import { groupBy } from '../../problem/group-by.js';
import { battlePlay } from '../needs.js';
import type { Theme } from '../theme.js';
import { acrossPhases, markedLineOf, type Variation } from './phases.js';

const PHASES = 3;

/** The variations of two defences in one phase. */
type Pair = readonly [Variation, Variation];

/** Adds pairs until there are enough, each with two answers that its defences have not had. */
function extended(chosen: readonly Pair[], rest: readonly Pair[]): readonly Pair[] | undefined {
  if (chosen.length === PHASES) return chosen;
  for (const [index, pair] of rest.entries()) {
    if (chosen.some(([one, other]) => one.answer === pair[0].answer || other.answer === pair[1].answer)) continue;
    const found = extended([...chosen, pair], rest.slice(index + 1));
    if (found) return found;
  }
  return undefined;
}

export const zagoruiko: Theme = {
  name: 'Zagoruiko',
  aliases: ['Zagoruyko', 'Zagorujko', 'Zagorouïko', 'Sagoruiko', 'Sagorujko', 'Загоруйко', 'тема Загоруйко'],
  definition:
    'The answers to two defences are both changed over three phases. In each phase the two answers differ from each other.',
  needs: [battlePlay],
  find: acrossPhases(function* (all) {
    const unique = all.filter(({ isUnique }) => isUnique);
    const changed = [...groupBy(unique, ({ defence }) => defence).values()].filter(
      (variations) => new Set(variations.map(({ answer }) => answer)).size >= PHASES,
    );
    for (const [index, ones] of changed.entries()) {
      for (const others of changed.slice(index + 1)) {
        const pairs = ones.flatMap((one) =>
          others
            .filter((other) => other.phase === one.phase && other.answer !== one.answer)
            .map((other): Pair => [one, other]),
        );
        const found = extended([], pairs);
        if (!found) continue;
        const text = `after ${found[0].map(({ defended }) => makeLongMove(defended.move)).join(' and ')}`;
        yield { text, lines: found.flat().map(markedLineOf) };
      }
    }
  }),
};
