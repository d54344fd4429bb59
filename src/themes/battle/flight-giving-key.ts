import { opponentOf } from '../../board/man.js';
import { makeSquare } from '../../board/square.js';
import { battlePlay, kingsField } from '../needs.js';
import { flightsOf } from '../probes.js';
import { distinct, type Instance, type Theme } from '../theme.js';

export const flightGivingKey: Theme = {
  name: 'flight-giving key',
  aliases: ['flight-giving', 'fluchtfeldgebender Schlüssel', 'Fluchtfeldfreigabe', 'clé ampliative'],
  definition:
    "After the key the defender's king can go to a square that was closed to him in the diagram. The key may take other flights.",
  needs: [battlePlay, kingsField],
  find: distinct(function* (tree): Generator<Instance> {
    for (const key of tree.content) {
      if (key.depth > 0 || tree.isDefence(key) || key.afterPass) continue;
      const defender = opponentOf(key.side);
      const game = tree.gameAfter(undefined);
      game.pass();
      const before = flightsOf(game, defender);
      game.undo();
      const given = [...new Set(flightsOf(tree.gameAfter(key), defender))].filter((flight) => !before.includes(flight));
      if (given.length > 0) yield { text: `the key gives ${given.map(makeSquare).join(', ')}`, lines: [[key, given]] };
    }
  }),
};
