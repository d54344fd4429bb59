import {
  type Condition,
  fromOf,
  type Game,
  isCapture,
  isEnPassant,
  ORTHODOX,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
  toOf,
  victimOf,
} from '../../kit/index.js';
import { Homes } from './homes.js';
import { joined } from './joined.js';
import { parseVariant, variantIn, WITH_OPTIONS } from './variant.js';

export const geneva: Condition = {
  name: 'GenevaChess',
  definition:
    'A man other than the king may capture or check only while its own Circe home square is empty, so never from that square.',
  ...WITH_OPTIONS,
  create(context) {
    const variant = parseVariant('GenevaChess', context.parameters);
    const homes = new Homes(context, variant);
    // As in Popeye, the options that name a square count from that of the capture.
    const countsFromVictim = variant.place !== undefined && variant.place !== 'Rank';
    const isFree = (game: Game, side: SideCode, from: Square, victim: Square, arrival: Square) => {
      const { cells } = game.position;
      const home = homes.of(game, cells[from], countsFromVictim ? victim : from, side, from);
      return (cells[home] === 0 || (countsFromVictim && home === victim)) && home !== arrival;
    };
    // A phantom that sets out from its home square stands there as it captures.
    const hasPhantoms = variantIn(context.company, 'PhantomChess') !== undefined;
    const mayCapture = (game: Game, side: SideCode, from: Square, victim: Square, arrival: Square) =>
      !homes.concerns(game.position.cells[from]) ||
      (isFree(game, side, from, victim, arrival) && (!hasPhantoms || game.walksTo(side, from, victim)));
    const rule: Rule = {
      promises: { ...ORTHODOX, attackGivesCheck: false, freeCaptures: false },
      allowsMove: (game, move) =>
        !isCapture(game, move) ||
        mayCapture(game, sideOf(move), fromOf(move), isEnPassant(move) ? toOf(move) : victimOf(move), toOf(move)),
      checks(game, side, from, king, inner) {
        const { cells, occupied } = game.position;
        const arrival = game.army.walkOf(cells[from], side).captures.openRoute(from, king, occupied)?.arrival ?? king;
        return mayCapture(game, side, from, king, arrival) && inner(side, from, king);
      },
    };
    return joined(rule, homes.memory);
  },
};
