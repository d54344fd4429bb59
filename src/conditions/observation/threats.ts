import {
  ADDS_EFFECTS,
  ANY_PIECE,
  type Asks,
  BLACK,
  type Condition,
  fromOf,
  type Game,
  InputError,
  isEnPassant,
  NO_SQUARE,
  nextObserver,
  opponentOf,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
  WHITE,
} from '../../kit/index.js';
import { capturingOnlyIf } from './restraints.js';

function isAttackedOnce(game: Game, side: SideCode, target: Square): boolean {
  const first = nextObserver(game, target, side, ANY_PIECE);
  return first !== NO_SQUARE && nextObserver(game, target, side, ANY_PIECE, first) === NO_SQUARE;
}

export const multiCaptures: Condition = {
  name: 'MultiCaptures',
  definition:
    'A man can be captured, and a king is in check, only if two or more enemies attack it. With White or Black the rule binds only that side.',
  parameters: { keywords: ['White', 'Black'] },
  create({ parameters }) {
    if (parameters.length > 1) throw new InputError('MultiCaptures takes White or Black, not both');
    const exempt = parameters.length === 0 ? undefined : parameters[0] === 'White' ? BLACK : WHITE;
    const rule = capturingOnlyIf((game, side, _from, target) => side === exempt || !isAttackedOnce(game, side, target));
    return { ...rule, allowsMove: (game, move) => isEnPassant(move) || rule.allowsMove?.(game, move) === true } as Rule;
  },
};

/** How many enemies the man on `from` attacks, up to two. */
function threatsOf({ position, walker }: Game, side: SideCode, from: Square): number {
  let count = 0;
  const enemies = position.men[opponentOf(side)];
  for (let square = enemies.first(); square !== NO_SQUARE && count < 2; square = enemies.after(square)) {
    if (walker.sight(side, from, square) !== 0) count++;
  }
  return count;
}

export const cast: Condition = {
  name: 'CASTChess',
  definition:
    'Capture after sole threat: a man that attacks two or more enemies neither captures nor checks. With Inverse it is the man that attacks just one.',
  parameters: { keywords: ['Inverse'] },
  create({ parameters }) {
    const forbidden = parameters.includes('Inverse') ? 1 : 2;
    return capturingOnlyIf((game, side, from) => threatsOf(game, side, from) !== forbidden);
  },
};

export const amu: Condition = {
  name: 'AMU',
  definition: 'A mate counts only if the man that gives it was attacked by exactly one enemy before its move.',
  create({ reserveCells }) {
    const mayMate = reserveCells(1);
    const isMated = (game: Game, side: SideCode, inner: Asks) => game.position.cells[mayMate] !== 0 && inner(side);
    return {
      promises: ADDS_EFFECTS,
      isMated: Object.assign(isMated, { narrows: true }),
      pass: ({ position }) => position.remember(mayMate, 0),
      effects: {
        aftermath(game, move) {
          const { position } = game;
          const now = game.lookBack();
          const once = isAttackedOnce(game, opponentOf(sideOf(move)), fromOf(move));
          position.rewind(now);
          position.remember(mayMate, once ? 1 : 0);
          return true;
        },
      },
    };
  },
};
