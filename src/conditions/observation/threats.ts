import {
  ANY_PIECE,
  type Asks,
  BLACK,
  type Condition,
  fromOf,
  type Game,
  InputError,
  isRoyal,
  lowestBit,
  NO_SQUARE,
  nextObserver,
  opponentOf,
  REMEMBERS,
  type SideCode,
  type Square,
  sideOf,
  WHITE,
} from '../../kit/index.js';
import { capturingOnlyIf } from './restraints.js';

/** In how many ways a man attacks a square. A rose or a moose may have several. */
function linesOfAttack({ army, position, walker }: Game, side: SideCode, from: Square, target: Square): number {
  const pieces = walker.sight(side, from, target);
  if (pieces === 0) return 0;
  let count = 0;
  const { captures } = army.walkAs(lowestBit(pieces), side);
  for (let route = captures.firstRoute(from, target); route !== undefined; route = route.next) {
    if (route.isOpen(position.occupied)) count++;
  }
  return count || 1;
}

/** The one man of a side that attacks a square, or NO_SQUARE if there are more or none. */
function soleAttacker(game: Game, side: SideCode, target: Square): Square {
  const first = nextObserver(game, target, side, ANY_PIECE);
  return first !== NO_SQUARE && nextObserver(game, target, side, ANY_PIECE, first) === NO_SQUARE ? first : NO_SQUARE;
}

function hasOtherAttacker(game: Game, side: SideCode, first: Square, target: Square): boolean {
  const men = game.position.men[side];
  const near = game.walker.originsOf(side, target);
  const isKing = isRoyal(game.position.cells[target]);
  for (let from = men.firstAmong(near); from !== NO_SQUARE; from = men.afterAmong(from, near)) {
    if (from !== first && (isKing ? game.givesCheck(side, from, target) : game.attacks(side, from, target)))
      return true;
  }
  return false;
}

export const multiCaptures: Condition = {
  name: 'MultiCaptures',
  definition:
    'A man can be captured, and a king is in check, only if two or more enemies attack it. With White or Black the rule binds only that side.',
  parameters: { keywords: ['White', 'Black'] },
  create({ parameters }) {
    if (parameters.length > 1) throw new InputError('MultiCaptures takes White or Black, not both');
    const exempt = parameters.length === 0 ? undefined : parameters[0] === 'White' ? BLACK : WHITE;
    // A second attack has to be one under every other rule.
    let isCounting = false;
    return capturingOnlyIf((game, side, from, target) => {
      if (side === exempt || isCounting) return true;
      isCounting = true;
      const isSupported = hasOtherAttacker(game, side, from, target);
      isCounting = false;
      return isSupported || linesOfAttack(game, side, from, target) > 1;
    }, true);
  },
};

/** How many attacks on enemies the man on `from` has, up to two. */
function threatsOf(game: Game, side: SideCode, from: Square): number {
  let count = 0;
  const enemies = game.position.men[opponentOf(side)];
  for (let square = enemies.first(); square !== NO_SQUARE && count < 2; square = enemies.after(square)) {
    count += linesOfAttack(game, side, from, square);
  }
  return Math.min(count, 2);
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
  sample: {
    example: 'With white Kg6 Ra1, black Kg8 Sc2: Ra1-a8 is mate, but not without the knight that attacks the rook',
  },
  create({ reserveCells }) {
    const mayMate = reserveCells(1);
    const isMated = (game: Game, side: SideCode, inner: Asks) => game.position.cells[mayMate] !== 0 && inner(side);
    return {
      ...REMEMBERS,
      isMated: Object.assign(isMated, { narrows: true }),
      pass: ({ position }) => position.remember(mayMate, 0),
      effects: {
        aftermath(game, move) {
          const { position } = game;
          const now = game.lookBack();
          const once = soleAttacker(game, opponentOf(sideOf(move)), fromOf(move)) !== NO_SQUARE;
          position.rewind(now);
          position.remember(mayMate, once ? 1 : 0);
          return true;
        },
      },
    };
  },
};
