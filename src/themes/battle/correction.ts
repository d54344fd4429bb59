import { makeSquare } from '../../board/square.js';
import { groupBy } from '../../problem/group-by.js';
import { battlePlay } from '../needs.js';
import type { Ply } from '../play-tree.js';
import { without } from '../probes.js';
import { reachesGoalLike } from '../replay.js';
import { distinct, type Instance, type Theme } from '../theme.js';
import { defenceSetsOf, identityOf } from '../variations.js';

/** Whether the answers, which are all one move, meet a random move of the man who makes this defence. */
function meetRandomMove(answers: readonly Ply[], { tree, previous, move, afterPass }: Ply): boolean {
  if (!answers[0].goal) return answers.length > 1;
  const game = tree.gameAfter(previous);
  if (afterPass) game.pass();
  const reachesGoal = without(game, move.from, () => reachesGoalLike(game, answers[0]));
  if (afterPass) game.undo();
  return reachesGoal;
}

/** The author may have left out a dual, so a mate is tried on the board. */
const avoids = (defence: Ply, answer: Ply): boolean =>
  defence.next.every((own) => identityOf(own) !== identityOf(answer)) &&
  !(answer.goal && reachesGoalLike(defence.tree.gameAfter(defence), answer));

function correctionIn(moves: readonly Ply[]): Instance | undefined {
  const [{ tree, move }] = moves;
  const byAnswer = groupBy(
    moves.flatMap(({ next }) => next),
    identityOf,
  );
  for (const answers of [...byAnswer.values()].sort((one, other) => other.length - one.length)) {
    if (answers.length === moves.length || !meetRandomMove(answers, moves[0])) continue;
    const corrections = moves.filter((defence) => avoids(defence, answers[0]));
    if (corrections.length === 0) continue;
    const lasts = [answers[0], ...corrections.map(({ next }) => next[0])];
    return {
      text: `by ${tree.nameOf(move.man)} ${makeSquare(move.from)}`,
      lines: lasts.map((last) => [last, [move.from, last.previous?.move.to ?? move.from]]),
    };
  }
  return undefined;
}

export const correction: Theme = {
  name: 'correction',
  aliases: ['black correction', 'fortgesetzte Verteidigung', 'correction noire', 'чёрная коррекция'],
  definition:
    'Where there is no check to parry, a defence allows a mate that would also follow if its man were lifted off the board. Another defence by that man, who is not the king, prevents this mate and allows another. Before the last move, and in self and reflex play, an answer that meets two of his moves stands for that mate.',
  needs: [battlePlay],
  find: distinct(function* (tree): Generator<Instance> {
    for (const defences of defenceSetsOf(tree)) {
      if (defences[0].previous?.move.check) continue;
      for (const moves of groupBy(defences, ({ move }) => move.from).values()) {
        const instance = moves.length > 1 && moves[0].move.man.piece !== 'K' && correctionIn(moves);
        if (instance) yield instance;
      }
    }
  }),
};
