import { makeSquare, NO_SQUARE } from '../../board/square.js';
import { inEachMove, type Theme } from '../theme.js';

export const umnov: Theme = {
  name: 'Umnov',
  aliases: ['Umnow', 'Oumnov', 'Umnov effect', 'Umnov move', 'Умнов', 'тема Умнова'],
  definition:
    "A man moves to the square that a man of the other side has just left. In battle play only the attacker's moves count.",
  needs: [],
  find: inEachMove((ply) => {
    const { previous, move, tree } = ply;
    if (!previous || previous.move.name || previous.side === ply.side || tree.isDefence(ply)) return undefined;
    if (ply.arrival !== previous.move.from || previous.origins[ply.arrival] !== NO_SQUARE) return undefined;
    const text = `${tree.nameOf(move.man)} follows ${tree.nameOf(previous.move.man)} to ${makeSquare(ply.arrival)}`;
    return [text, [ply.arrival]];
  }),
};
