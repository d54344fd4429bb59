import { opponentOf } from '../../board/man.js';
import { makeLongMove } from '../../notation/write-move.js';
import { helpOrSeriesPlay } from '../needs.js';
import { lineTo, type Ply } from '../play-tree.js';
import { playLike, reachesGoalLike } from '../replay.js';
import { distinct, type Instance, type Need, type Theme } from '../theme.js';

function worksWithPass(line: readonly Ply[], index: number): boolean {
  const { tree, previous, side, afterPass } = line[index];
  const game = tree.gameAfter(previous);
  if (game.inCheck(side)) return false;
  const start = game.ply;
  if (afterPass) game.pass();
  if (!tree.turns.isSeries) game.pass();
  const works = line.slice(index + 1).every((ply) => {
    // In a series only a parry follows a check.
    if (game.inCheck(opponentOf(ply.side))) return false;
    return ply.goal ? reachesGoalLike(game, ply) : playLike(game, ply);
  });
  while (game.ply > start) game.undo();
  return works;
}

const oneGoal: Need = ({ turns }) =>
  turns.ending === 'reciprocal' ? 'it is not defined for reciprocal play' : undefined;

export const tempoMove: Theme = {
  name: 'tempo move',
  aliases: ['tempo', 'tempo play', 'Tempozug', 'coup de tempo', 'темп', 'темпоход'],
  definition:
    'A move of help or series play that only uses up a turn. If its side could pass instead, the same men could go to the same squares as in the rest of the line, and reach the goal.',
  needs: [helpOrSeriesPlay, oneGoal],
  find: distinct(function* (tree): Generator<Instance> {
    for (const last of tree.content) {
      const line = last.goal ? lineTo(last) : [];
      for (const [index, ply] of line.slice(0, -1).entries()) {
        if (ply.move.name || !worksWithPass(line, index)) continue;
        yield { text: `${makeLongMove(ply.move)} only waits`, lines: [[ply, [ply.move.from, ply.move.to]]] };
      }
    }
  }),
};
