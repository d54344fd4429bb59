import {
  BLACK,
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  InputError,
  type MoveCode,
  ORTHODOX,
  REMEMBERS,
  type SideCode,
  sideOf,
  toOf,
  WHITE,
} from '../../kit/index.js';
import { attacksAsMoves } from './attacks.js';
import { squaredDistance } from './mummers.js';

/** Lengths are counted in hundredths of a square, and what a side has spent lies in two cells. */
const CELL_VALUES = 4096;
const UNLIMITED = '-';

const lengthOf = (move: MoveCode): number => Math.round(100 * Math.sqrt(squaredDistance(fromOf(move), toOf(move))));

function allowanceOf(word: string): number {
  if (word === UNLIMITED) return Number.POSITIVE_INFINITY;
  if (!/^\d{0,6}(?:\.\d{1,2})?$/.test(word))
    throw new InputError(`${word} is no length for BGL: give at most six digits and two decimals, or - for no limit`);
  return Math.round(100 * Number(word));
}

export const bgl: Condition = {
  name: 'BGL',
  definition:
    'The moves of each side may together be only as long as its number says, White’s first; - stands for no limit, and a single number is shared by both sides. A move is measured as in a maximummer, to two decimals, and castling by the king’s way. A man checks only if taking the king is within the limit.',
  parameters: { numbers: true, takes: (word) => /^(?:-|\.?\d[\d.]*)$/.test(word) },
  create({ parameters, reserveCells }) {
    if (parameters.length > 2) throw new InputError('BGL takes one length for both sides, or one for each');
    const allowances = parameters.map(allowanceOf);
    if (!allowances.some(Number.isFinite)) return { promises: ORTHODOX };
    const first = reserveCells(2 * allowances.length);
    const accountOf = (side: SideCode) => (allowances.length === 1 ? WHITE : side);
    const spent = ({ position: { cells } }: Game, account: number) =>
      cells[first + 2 * account] * CELL_VALUES + cells[first + 2 * account + 1];
    const left = (game: Game, account: number) => allowances[account] - spent(game, account);
    const isAffordable = (game: Game, move: MoveCode) => lengthOf(move) <= left(game, accountOf(sideOf(move)));
    const isLimited = (side: SideCode) => Number.isFinite(allowances[accountOf(side)]);
    return {
      ...REMEMBERS,
      promises: FORBIDS_MOVES_AND_CHECKS,
      allowsMove: isAffordable,
      attacks: attacksAsMoves(isAffordable),
      effects: {
        aftermath(game, move) {
          if (!isLimited(sideOf(move))) return true;
          const account = accountOf(sideOf(move));
          const total = spent(game, account) + lengthOf(move);
          game.position.remember(first + 2 * account, Math.floor(total / CELL_VALUES));
          game.position.remember(first + 2 * account + 1, total % CELL_VALUES);
          return true;
        },
      },
      describe(game, move) {
        if (!isLimited(move.side === 'white' ? WHITE : BLACK)) return move;
        const lengths = allowances.map((all, account) =>
          Number.isFinite(all) ? left(game, account) / 100 : UNLIMITED,
        );
        return { ...move, remark: lengths.join('/') };
      },
    };
  },
};
