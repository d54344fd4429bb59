import {
  type Condition,
  fromOf,
  type Game,
  isCapture,
  ORTHODOX,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
} from '../../kit/index.js';
import { Homes } from './homes.js';
import { joined } from './joined.js';
import { parseVariant, WITH_OPTIONS } from './variant.js';

export const geneva: Condition = {
  name: 'GenevaChess',
  definition:
    'A man other than the king may capture or check only while its own Circe home square is empty, so never from that square.',
  ...WITH_OPTIONS,
  create(context) {
    const variant = parseVariant('GenevaChess', context.parameters);
    const homes = new Homes(context, variant);
    const mayCapture = (game: Game, side: SideCode, from: Square) => {
      const { cells } = game.position;
      return !homes.concerns(cells[from]) || cells[homes.of(game, cells[from], from, side)] === 0;
    };
    const rule: Rule = {
      promises: { ...ORTHODOX, attackGivesCheck: false, freeCaptures: false },
      allowsMove: (game, move) => !isCapture(game, move) || mayCapture(game, sideOf(move), fromOf(move)),
      checks: (game, side, from, king, inner) => mayCapture(game, side, from) && inner(side, from, king),
    };
    return joined(rule, homes.memory);
  },
};
