import { opponentOf } from '../../board/man.js';
import { makeSquare, NO_SQUARE } from '../../board/square.js';
import { battlePlay } from '../needs.js';
import { lineTo, type Ply } from '../play-tree.js';
import { distinct, type Instance, type Theme } from '../theme.js';
import { areUnlike, cutsBy } from './interference.js';

function novotnyBy(attack: Ply): Instance | undefined {
  const { tree, arrival, side } = attack;
  const game = tree.gameAfter(attack);
  const defender = opponentOf(side);
  const takers = game.position.men[defender]
    .squares()
    .filter((man) => man !== game.position.kings[defender] && game.attacks(defender, man, arrival));
  if (takers.length < 2) return undefined;
  const isThreat = (exploit: Ply) => lineTo(exploit)[attack.depth + 1].afterPass;
  const followsCapture = ({ origins }: Ply) => takers.some((man) => attack.origins[man] === origins[arrival]);
  const cuts = cutsBy(attack, side, ({ origins }) => origins[arrival] !== NO_SQUARE)
    .filter(({ from, exploit }) => takers.includes(from) && (followsCapture(exploit) || isThreat(exploit)))
    .sort((one, other) => one.exploit.depth - other.exploit.depth);
  for (const one of cuts) {
    const other = cuts.find(({ from, exploit }) => exploit !== one.exploit && areUnlike(one.from, from, arrival));
    const squares = other && [arrival, one.from, other.from];
    if (squares)
      return { text: `on ${makeSquare(arrival)}`, lines: [one, other].map(({ exploit }) => [exploit, squares]) };
  }
  return undefined;
}

export const novotny: Theme = {
  name: 'Novotny',
  aliases: ['Nowotny', 'Novotny interference', 'Новотный', 'перекрытие Новотного'],
  definition:
    'The attacker puts a man where two lines of different kinds cross, so that the defender on either could take him. Two moves follow, as threats or after the captures, and each would be spoilt along one of the lines if the crossing were empty.',
  needs: [battlePlay],
  find: distinct(function* (tree): Generator<Instance> {
    const tries = tree.phases.flatMap(({ key }) => (key?.phase === 'try' ? key : []));
    for (const attack of [...tree.content, ...tries]) {
      const isOffer = !tree.isDefence(attack) && attack.next.length > 0 && attack.arrival !== NO_SQUARE;
      const instance = isOffer && novotnyBy(attack);
      if (instance) yield instance;
    }
  }),
};
