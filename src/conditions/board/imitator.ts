import {
  type Condition,
  type Effect,
  fileOf,
  fromOf,
  type Game,
  hasRule,
  IMITATOR,
  InputError,
  isCastling,
  isHole,
  isShort,
  KING,
  type Move,
  type MoveCode,
  makeSquare,
  NO_SQUARE,
  ORTHODOX,
  pieceOf,
  type Rule,
  type RuleContext,
  rankOf,
  type Square,
  type Squares,
  type Stance,
  shifted,
  squaresIn,
  standingOf,
  toOf,
} from '../../kit/index.js';

type Route = NonNullable<ReturnType<Game['walker']['routeOf']>>;

const MAX_IMITATORS = 24;

/** Where an imitator is when the man that set out from `from` has got to `square`. */
const alongside = (imitator: Square, from: Square, square: Square): Square =>
  shifted(imitator, fileOf(square) - fileOf(from), rankOf(square) - rankOf(from));

const isFree = (square: Square, men: Squares): boolean => square !== NO_SQUARE && !men.has(square);

/** Whether an imitator finds its squares as empty, and its hurdles as present, as a man's route needs its own. */
function canFollow(game: Game, imitator: Square, route: Route, men: Squares): boolean {
  const { from, empty, hurdles } = route;
  for (let square = empty.first(); square !== NO_SQUARE; square = empty.after(square)) {
    if (!isFree(alongside(imitator, from, square), men)) return false;
  }
  for (let square = hurdles.first(); square !== NO_SQUARE; square = hurdles.after(square)) {
    const hurdle = alongside(imitator, from, square);
    if (hurdle === NO_SQUARE || !men.has(hurdle) || isHole(game.position.cells[hurdle])) return false;
  }
  return true;
}

/** The journal shows a pawn that becomes an imitator as an officer that is removed at once. */
function withPromotions(effects: readonly Effect[], imitators: readonly Square[]): Effect[] {
  const vanishes = (at: number) =>
    effects[at]?.type === 'remove' &&
    effects[at - 1]?.type === 'change' &&
    effects[at - 1].square === effects[at].square &&
    imitators.includes(effects[at].square);
  return effects.map((effect, at) => {
    const imitator = { colour: effect.man.colour, piece: IMITATOR };
    if (effect.type === 'change' && vanishes(at + 1)) return { ...effect, becomes: imitator };
    return vanishes(at) ? { ...effect, man: imitator } : effect;
  });
}

function create({ parameters, company, army, reserveCells }: RuleContext): Rule {
  const squares = squaresIn(parameters);
  if (squares.length === 0) throw new InputError('Imitator needs squares (example: Imitator e3)');
  // A cell holds their number, and those after it their squares.
  const count = reserveCells(1 + MAX_IMITATORS, true);
  // As in Popeye, imitators leap after an equistopper, and after a king whatever walk he takes on.
  const leapers = [KING, army.indexOf('QE'), army.indexOf('QF')];
  const last = ({ position }: Game) => count + position.cells[count];

  function add(game: Game, square: Square): void {
    const { position } = game;
    if (position.cells[count] === MAX_IMITATORS) throw new InputError(`the limit is ${MAX_IMITATORS} imitators`);
    position.remember(count, position.cells[count] + 1);
    position.remember(last(game), square);
  }

  function advance(game: Game, step: number): void {
    const { position } = game;
    for (let cell = last(game); cell > count; cell--) position.remember(cell, position.cells[cell] + step);
  }

  function allCanFollow(game: Game, route: Route, men: Squares): boolean {
    for (let cell = last(game); cell > count; cell--) {
      if (!canFollow(game, game.position.cells[cell], route, men)) return false;
    }
    return true;
  }

  function allowsPath(game: Game, path: MoveCode, stance: Stance): boolean {
    const { position, walker } = game;
    const men = walker.othersThan(stance);
    for (let cell = last(game); cell > count; cell--) {
      if (!isFree(alongside(position.cells[cell], fromOf(path), toOf(path)), men)) return false;
    }
    let route = walker.routeOf(path, stance);
    if (route === undefined || leapers.includes(pieceOf(position.cells[standingOf(stance)]))) return true;
    while (route !== undefined && !(route.isOpen(men) && allCanFollow(game, route, men))) route = route.next;
    return route !== undefined;
  }

  /** The imitators follow the king and then the rook, so that long castling leaves them one file to the right. */
  function allowsCastling(game: Game, castling: MoveCode): boolean {
    const { cells } = game.position;
    const king = fromOf(castling);
    const [leftmost, rightmost] = isShort(castling) ? [1, 2] : [-2, 1];
    for (let cell = last(game); cell > count; cell--) {
      for (let files = leftmost; files <= rightmost; files++) {
        const square = shifted(cells[cell], files, 0);
        if (square === NO_SQUARE || (cells[square] !== 0 && square !== king)) return false;
      }
      // The king has arrived by the time that they follow the rook.
      if (!isShort(castling) && cells[cell] - 1 === toOf(castling)) return false;
    }
    return true;
  }

  const rule: Rule = {
    promises: { checkNeedsAttack: true, tameQuietMoves: true },
    changes: hasRule(company, 'NoIProm') ? {} : { moverChanges: true },
    prepare(game) {
      for (const square of squares) {
        if (game.position.cells[square] !== 0)
          throw new InputError(`the imitator's square ${makeSquare(square)} is not empty`);
        add(game, square);
      }
    },
    allowsPath,
    allowsMove: (game, move) => !isCastling(move) || allowsCastling(game, move),
    crossing: (game, castling) => advance(game, isShort(castling) ? 1 : -1),
    effects: {
      movement(game, move) {
        advance(game, isCastling(move) ? Number(!isShort(move)) : toOf(move) - fromOf(move));
        return true;
      },
    },
    // No man may be reborn on an imitator.
    allowsPosition(game) {
      const { cells } = game.position;
      for (let cell = last(game); cell > count; cell--) if (cells[cells[cell]] !== 0) return false;
      return true;
    },
    describe(game, move): Move {
      const imitators = [...game.position.cells.subarray(count + 1, last(game) + 1)];
      return { ...move, imitators, effects: withPromotions(move.effects, imitators) };
    },
  };
  if (hasRule(company, 'NoIProm')) return rule;
  const capturersReturn = hasRule(company, 'AntiCirce');
  return {
    ...rule,
    // The choice is offered once, with the first of the officers. A capturer that has to be reborn has none.
    afterPromotion(game, square) {
      if (capturersReturn && game.victim !== 0 && square === toOf(game.lastMove)) return;
      if (pieceOf(game.position.cells[square]) !== army.promotions[0] || game.choose(2) === 0) return;
      game.position.put(square, 0);
      if (game.moverSquare === square) game.moverSquare = NO_SQUARE;
      add(game, square);
    },
  };
}

export const imitator: Condition = {
  name: 'Imitator',
  definition:
    'The imitators, on the squares named, copy every move in direction and length. A move or a check is possible only if they can: over empty squares, to an empty square, and with a hurdle of their own for a hop. A pawn may promote to an imitator.',
  parameters: { squares: true },
  markings: (parameters) => ({ imitators: squaresIn(parameters) }),
  create,
};

export const noImitatorPromotion: Condition = {
  name: 'NoIProm',
  definition: 'No pawn may promote to an imitator.',
  sample: { company: [{ name: 'Imitator', parameters: ['d4'] }] },
  create: () => ({ promises: ORTHODOX }),
};
