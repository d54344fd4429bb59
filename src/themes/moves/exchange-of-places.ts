import { makeSquare, NO_SQUARE, SQUARES } from '../../board/square.js';
import { lineTo, originsBefore } from '../play-tree.js';
import { inEachMove, type Theme } from '../theme.js';

export const exchangeOfPlaces: Theme = {
  name: 'exchange of places',
  aliases: ['place exchange', 'interchange of places', 'Platzwechsel', 'échange de place', 'обмен местами'],
  definition:
    "After a move two men, of any colours, stand each where the other stood at one earlier moment, by moves or by rebirth. In battle play that move is the attacker's.",
  needs: [],
  find: inEachMove((last) => {
    const { origins, tree } = last;
    if (tree.isDefence(last)) return undefined;
    const before = originsBefore(last);
    for (const arrival of SQUARES) {
      const man = origins[arrival];
      if (man === NO_SQUARE || man === before[arrival]) continue;
      for (const earlier of lineTo(last).map(originsBefore)) {
        const other = earlier[arrival];
        const left = other === NO_SQUARE || other === man ? NO_SQUARE : earlier.indexOf(man);
        if (left === NO_SQUARE || origins[left] !== other) continue;
        const [one, two] = [arrival, left].map((square) => tree.nameOf(tree.manAfter(last, square)));
        return [`${one} and ${two} exchange ${makeSquare(left)} and ${makeSquare(arrival)}`, [left, arrival]];
      }
    }
    return undefined;
  }),
};
