import { BISHOP, KNIGHT, QUEEN, ROOK } from '../../board/man.js';
import { groupBy } from '../../problem/group-by.js';
import { lineTo, type Ply } from '../play-tree.js';
import { promotionsOf } from '../promotions.js';
import type { MarkedLine, Theme } from '../theme.js';
import { areMetApart } from '../variations.js';

const OFFICERS = [QUEEN, ROOK, BISHOP, KNIGHT];

/** A line for each of the four officers, if the moves promote to them all. */
function allFour(plies: readonly Ply[]): MarkedLine[] | undefined {
  const lines = new Map<number, MarkedLine>();
  for (const ply of plies) {
    for (const { becomes, square } of promotionsOf(ply)) {
      const piece = ply.tree.army.indexOf(becomes.piece);
      if (!lines.has(piece)) lines.set(piece, [ply, [square]]);
    }
  }
  const four = OFFICERS.map((piece) => lines.get(piece)).filter((line) => line !== undefined);
  return four.length === OFFICERS.length ? four : undefined;
}

/** Promotions that follow each other are shown in one line. */
function joined(lines: readonly MarkedLine[]): MarkedLine[] {
  const isIn = ([ply]: MarkedLine, [last]: MarkedLine) => lineTo(last).includes(ply);
  return lines
    .filter((line) => lines.every((other) => other[0] === line[0] || !isIn(line, other)))
    .map((line) => [line[0], lines.flatMap((other) => (isIn(other, line) ? other[1] : []))]);
}

export const allumwandlung: Theme = {
  name: 'Allumwandlung',
  aliases: ['AUW', 'all promotions', 'four promotions'],
  definition:
    "Pawns of any colour promote to queen, rook, bishop and knight, in one line or over the solutions, variations and twins. In battle play they are the attacker's promotions, or four defences by one pawn that each have an answer of their own.",
  needs: [],
  *find(trees) {
    const promoting = trees.flatMap((tree) => tree.content.filter((ply) => promotionsOf(ply).length > 0));
    const lines = allFour(promoting.filter((ply) => !ply.tree.isDefence(ply)));
    if (lines) yield { text: 'all four promotions', lines: joined(lines) };
    const defences = promoting.filter((ply) => ply.tree.isDefence(ply));
    for (const siblings of groupBy(defences, ({ previous }) => previous).values()) {
      for (const choices of groupBy(siblings, ({ move }) => `${move.from} ${move.to}`).values()) {
        const four = allFour(choices);
        if (four && areMetApart(four.map(([ply]) => ply))) yield { text: 'all four promotions defend', lines: four };
      }
    }
  },
};
