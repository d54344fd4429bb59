import { makeSquare, NO_SQUARE, type Square } from '../../board/square.js';
import { captureOf } from '../../notation/write-move.js';
import { groupBy } from '../../problem/group-by.js';
import { finalesOf } from '../final/finale.js';
import { kingsField, mateOrStalemateAsGoal } from '../needs.js';
import { lineTo, type Origin, type PlayTree } from '../play-tree.js';
import type { MarkedLine, Theme } from '../theme.js';

/** A line in which one man is captured and another ends the play. */
interface Roles {
  readonly captured: string;
  readonly finisher: string;
  readonly line: MarkedLine;
}

const LONGEST_CYCLE = 4;

/** The only man of his kind is the same in a twin that moves him. */
function nameOf(tree: PlayTree, origin: Origin): string {
  const man = tree.manAfter(undefined, origin);
  const likes = tree.setting.men.filter(({ colour, piece }) => colour === man.colour && piece === man.piece);
  return tree.nameOf(man) + (likes.length > 1 ? ` ${makeSquare(origin)}` : '');
}

function rolesIn(tree: PlayTree): Roles[] {
  return finalesOf(tree).flatMap(({ ply: last, checkers, isMate }) => {
    const losses = lineTo(last).filter(({ side, victim }) => side !== last.side && victim !== NO_SQUARE);
    const finishers: readonly Square[] = losses.length === 0 ? [] : isMate ? checkers : [last.arrival];
    return finishers.flatMap((square) => {
      const finisher = last.origins[square] ?? NO_SQUARE;
      const others = finisher === NO_SQUARE ? [] : losses.filter(({ victim }) => victim !== finisher);
      return others.map(({ victim, move }): Roles => {
        const line: MarkedLine = [last, [captureOf(move)?.square ?? move.to, square]];
        return { captured: nameOf(tree, victim), finisher: nameOf(tree, finisher), line };
      });
    });
  });
}

/** Each cycle once, from the man whose name comes first. */
function* cyclesFrom(path: readonly Roles[], all: readonly Roles[]): Generator<readonly Roles[]> {
  const { finisher } = path[path.length - 1];
  if (finisher === path[0].captured) yield path;
  else if (finisher > path[0].captured && path.length < LONGEST_CYCLE && !path.some((one) => one.captured === finisher))
    for (const next of all)
      if (next.captured === finisher && path.every(({ line }) => line[0] !== next.line[0]))
        yield* cyclesFrom([...path, next], all);
}

export const zilahi: Theme = {
  name: 'Zilahi',
  aliases: ['Zilahy', 'Зилахи', 'тема Зилахи'],
  definition:
    'In one line a man is captured and another of his side mates. In a second line the two exchange these roles, or three or four men do so in a cycle. In a stalemate the man who moves last stands for the one who mates.',
  needs: [mateOrStalemateAsGoal, kingsField],
  *find(trees) {
    const pairs = groupBy(trees.flatMap(rolesIn), ({ captured, finisher }) => `${captured} ${finisher}`);
    const all = [...pairs.values()].map(([roles]) => roles);
    for (const first of all)
      for (const cycle of cyclesFrom([first], all))
        yield { text: cycle.map(({ captured }) => captured).join(' and '), lines: cycle.map(({ line }) => line) };
  },
};
