import { makeSquare, NO_SQUARE } from '../../board/square.js';
import { lineTo, originsBefore } from '../play-tree.js';
import { inEachMove, type Theme } from '../theme.js';

export const exchangeOfPlaces: Theme = {
  name: 'exchange of places',
  aliases: ['place exchange', 'interchange of places', 'Platzwechsel', 'échange de place', 'обмен местами'],
  definition:
    "After a move two men, of any colours, stand each where the other stood at one earlier moment. In battle play that move is the attacker's.",
  needs: [],
  find: inEachMove((last) => {
    const { mover, arrival, origins, tree } = last;
    if (mover === NO_SQUARE || arrival === NO_SQUARE || tree.isDefence(last)) return undefined;
    for (const earlier of lineTo(last).map(originsBefore)) {
      const other = earlier[arrival];
      const left = other === NO_SQUARE || other === mover ? NO_SQUARE : earlier.indexOf(mover);
      if (left === NO_SQUARE || origins[left] !== other) continue;
      const [one, two] = [arrival, left].map((square) => tree.nameOf(tree.manAfter(last, square)));
      return [`${one} and ${two} exchange ${makeSquare(left)} and ${makeSquare(arrival)}`, [left, arrival]];
    }
    return undefined;
  }),
};
