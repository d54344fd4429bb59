import {
  type Army,
  Bitboard,
  BLACK,
  type Condition,
  captureCostsKing,
  checksByTrial,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  InputError,
  isCapture,
  isCastling,
  isRoyal,
  NO_SQUARE,
  type Rule,
  type RuleContext,
  type Square,
  toOf,
  victimOf,
  WHITE,
} from '../../kit/index.js';

/** The leapers whose step may stand for "next to". */
const STEPS = ['K', 'S', 'WE', 'FE', 'DA', 'AL', 'CA', 'Z', 'GI', 'AN'];

/** Whether a man stands next to a square, besides any on `left`. */
type Contact = (game: Game, square: Square, left?: Square) => boolean;

function contactBy(name: string, army: Army, parameters: readonly string[]): Contact {
  const [keyword = 'Neighbour', symbol = keyword === parameters[0] ? '' : 'K', ...rest] = parameters;
  if (keyword !== 'Neighbour' || !STEPS.includes(symbol) || rest.length > 0) {
    throw new InputError(`${name} takes no option but Neighbour and one of ${STEPS.join(' ')}`);
  }
  const { aims } = army.walkAs(army.indexOf(symbol), WHITE).moves;
  const neighbours = new Bitboard();
  return ({ position: { men } }, square, left = square) =>
    !neighbours.copy(aims[square]).andEither(men[WHITE], men[BLACK]).remove(left).isEmpty();
}

/**
 * A man must pass a test where its move ends, and checks only if it would do so on taking the king. In castling
 * and other moves of two men only the first must, unless `partnerToo`.
 */
function endingOnlyIf(mayEnd: (game: Game, to: Square, from: Square) => boolean, partnerToo = false): Rule {
  return {
    promises: FORBIDS_MOVES_AND_CHECKS,
    checks: checksByTrial,
    allowsPosition(game, move) {
      // A man that has left the board has nowhere to fail.
      if (game.arrival === NO_SQUARE) return true;
      if (!mayEnd(game, game.arrival, fromOf(move))) return false;
      const partner = partnerToo ? game.special.partnerFrom(move) : NO_SQUARE;
      return partner === NO_SQUARE || mayEnd(game, game.special.partnerTo(move), partner);
    },
  };
}

/** An `attacks` hook for rules on where a move may end. A check is left to the trial of the capture, with all its effects. */
const attackingOnlyIf =
  (mayEnd: (game: Game, from: Square, target: Square) => boolean): Rule['attacks'] =>
  (game, side, from, target, inner) => {
    const man = game.position.cells[target];
    return inner(side, from, target) && (man === 0 || isRoyal(man) || mayEnd(game, from, target));
  };

const NEIGHBOUR = { keywords: ['Neighbour'], pieces: true };

/** A move must end next to a man or, unless `wantsContact`, next to none. */
function byContact(name: string, wantsContact: boolean, { army, parameters }: RuleContext): Rule {
  const hasNeighbour = contactBy(name, army, parameters);
  const mayEnd: Contact = (game, square, left) => hasNeighbour(game, square, left) === wantsContact;
  return {
    ...endingOnlyIf((game, to) => mayEnd(game, to), wantsContact),
    attacks: attackingOnlyIf((game, from, target) => mayEnd(game, target, from)),
    // Many moves fail, and most of those can be told without playing them.
    allowsMove: (game, move) =>
      mayEnd(game, toOf(move), fromOf(move)) ||
      isCastling(move) ||
      (isCapture(game, move)
        ? game.rules.effects.length > 0 || victimOf(move) !== toOf(move)
        : !game.rules.quietMovesArePlain),
    checks(game, side, from, king, inner) {
      if (!inner(side, from, king)) return false;
      const { promises, capturesKings, positionFilters, effects } = game.rules;
      if (promises.tameCaptures && !capturesKings && !army.overleaps && positionFilters.length === 1) {
        // A tame capture may add a neighbour, but takes none away.
        const hasContact = hasNeighbour(game, king, from);
        if (hasContact || effects.length === 0) return hasContact === wantsContact;
      }
      return captureCostsKing(game, side, from, king);
    },
  };
}

export const koeko: Condition = {
  name: 'KoeKo',
  definition:
    "A man must end its move next to another, and checks only if it would do so on taking the king. With Neighbour and a leaper, such as S, next to means that leaper's step away.",
  parameters: NEIGHBOUR,
  create: (context) => byContact('KoeKo', true, context),
};

export const antiKoeko: Condition = {
  name: 'AntiKoeko',
  definition:
    'A man may not end its move next to another, and checks only if it would not do so on taking the king. Neighbour is as for KoeKo.',
  parameters: NEIGHBOUR,
  create: (context) => byContact('AntiKoeko', false, context),
};

export const newKoeko: Condition = {
  name: 'NewKoeko',
  definition:
    'A man that stands next to another must end its move next to one, and a man that stands apart must end apart. The same holds for taking the king.',
  create({ army }) {
    const hasNeighbour = contactBy('NewKoeko', army, []);
    const rule = endingOnlyIf((game, to, from) => {
      const now = game.lookBack();
      const hadNeighbour = hasNeighbour(game, from);
      game.position.rewind(now);
      return hasNeighbour(game, to) === hadNeighbour;
    });
    const attacks = attackingOnlyIf(
      (game, from, target) => hasNeighbour(game, target, from) === hasNeighbour(game, from),
    );
    return { ...rule, attacks };
  },
};

export const jigger: Condition = {
  name: 'Jigger',
  definition: 'A jigger must end its move next to another man, and checks only if it would do so on taking the king.',
  create({ army }) {
    const bit = army.bitOf('Jigger');
    const hasNeighbour = contactBy('Jigger', army, []);
    return {
      ...endingOnlyIf((game, to) => !(game.mover & bit) || hasNeighbour(game, to)),
      attacks: attackingOnlyIf(
        (game, from, target) => !(game.position.cells[from] & bit) || hasNeighbour(game, target, from),
      ),
    };
  },
};
