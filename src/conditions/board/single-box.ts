import {
  Bitboard,
  BLACK,
  belongsTo,
  type Condition,
  checksByTrial,
  type Effect,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  isCapture,
  lowestBit,
  type Move,
  type MoveCode,
  NO_SQUARE,
  opponentOf,
  PAWN,
  pieceOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  type Squares,
  sideOf,
  standingOf,
  toOf,
  userOf,
  victimOf,
  WHITE,
  walkerOf,
  walkingAs,
  withPiece,
} from '../../kit/index.js';

/** By orthodox piece: how many of it a side has in the box. */
const IN_BOX = [1, 1, 2, 2, 2, 8];
const UNLIMITED = 64;

const waiting = new Bitboard();

/** How many more of a piece a side may have. */
function spare({ position }: Game, side: SideCode, piece: number): number {
  const men = position.men[side];
  let left = IN_BOX[piece] ?? UNLIMITED;
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (pieceOf(position.cells[square]) === piece) left--;
  }
  return left;
}

/** One bit for each officer that a side has in its box. */
function spareOfficers(game: Game, side: SideCode): number {
  const { promotions } = game.army;
  let officers = 0;
  for (let index = 0; index < promotions.length; index++) {
    if (spare(game, side, promotions[index]) > 0) officers |= 1 << promotions[index];
  }
  return officers;
}

function sideFitsTheBox({ position }: Game, side: SideCode): boolean {
  const men = position.men[side];
  // Five bits count each orthodox piece.
  let counts = 0;
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    const piece = pieceOf(position.cells[square]);
    if (piece > PAWN) continue;
    counts += 1 << (5 * piece);
    if (((counts >> (5 * piece)) & 31) > IN_BOX[piece]) return false;
  }
  return true;
}

const fitsTheBox = (game: Game): boolean => sideFitsTheBox(game, WHITE) && sideFitsTheBox(game, BLACK);

/** A side's pawns that stand unpromoted where they should promote. The next call overwrites the answer. */
function waitingPawns({ position, army }: Game, side: SideCode): Squares {
  waiting.both(position.men[side], army.walkAs(PAWN, side).promotionSquares);
  for (let square = waiting.first(); square !== NO_SQUARE; square = waiting.after(square)) {
    if (pieceOf(position.cells[square]) !== PAWN) waiting.remove(square);
  }
  return waiting;
}

const owesPromotion = (game: Game, side: SideCode): boolean =>
  !waitingPawns(game, side).isEmpty() && spareOfficers(game, side) !== 0;

/** Lets the player choose one of some pieces, which have a bit each. */
function choosePiece(game: Game, pieces: number): number {
  let count = 0;
  for (let rest = pieces; rest !== 0; rest &= rest - 1) count++;
  let rest = pieces;
  for (let skipped = game.choose(count); skipped > 0; skipped--) rest &= rest - 1;
  return lowestBit(rest);
}

function choosePawn(game: Game, side: SideCode): Square {
  const pawns = waitingPawns(game, side);
  return pawns.at(game.choose(pawns.count()));
}

const promote = ({ position }: Game, square: Square, piece: number): void =>
  position.put(square, withPiece(position.cells[square], piece));

/** A pawn may stay a pawn, which is legal only if it then owes no promotion. The choice comes with the first officer. */
function offerToStay(game: Game, square: Square): void {
  const { position, army } = game;
  if (pieceOf(position.cells[square]) === army.promotions[0] && game.choose(2) === 1)
    position.rewind(position.journalLength - 1);
}

/** The same, but a reborn pawn stays only for want of an officer. */
function offerMoverToStay(game: Game, square: Square): void {
  const man = game.position.cells[square];
  const side = belongsTo(man, WHITE) ? WHITE : BLACK;
  if (square === game.moverSquare || (spare(game, side, pieceOf(man)) < 0 && spareOfficers(game, side) === 0))
    offerToStay(game, square);
}

const TYPE_1: Rule = {
  promises: FORBIDS_MOVES_AND_CHECKS,
  allowsPosition: fitsTheBox,
  checks: checksByTrial,
};

const TYPE_2: Rule = {
  promises: { checkNeedsAttack: true, attackGivesCheck: true, tameQuietMoves: true },
  changes: { others: 1 },
  afterPromotion: offerMoverToStay,
  offersChoice: (game, move) => !waitingPawns(game, opponentOf(sideOf(move))).isEmpty(),
  effects: {
    aftermath(game, move) {
      const side = opponentOf(sideOf(move));
      if (owesPromotion(game, side))
        promote(game, choosePawn(game, side), choosePiece(game, spareOfficers(game, side)));
      return true;
    },
  },
  allowsPosition: (game) => fitsTheBox(game) && !owesPromotion(game, WHITE) && !owesPromotion(game, BLACK),
};

/** The promotion before the move is an effect like any other, so it has to look back at the position before. */
function promoteFirst(game: Game, move: MoveCode): boolean {
  const { position, army } = game;
  const side = sideOf(move);
  const from = fromOf(move);
  if (
    waitingPawns(game, side).isEmpty() &&
    !game.promotes(game.mover, side, from) &&
    !game.promotes(game.victim, side, victimOf(move))
  )
    return true;
  const now = game.lookBack();
  const owes = owesPromotion(game, side);
  const pawn = owes ? choosePawn(game, side) : NO_SQUARE;
  const piece = owes ? choosePiece(game, spareOfficers(game, side)) : PAWN;
  let isPossible = true;
  if (owes && waitingPawns(game, side).has(from)) {
    const walk = army.walkAs(piece, side);
    const reach = isCapture(game, move) ? walk.captures : walk.moves;
    isPossible = pawn === from && reach.openRoute(from, victimOf(move), position.occupied) !== undefined;
  }
  position.rewind(now);
  if (owes) promote(game, pawn === from ? toOf(move) : pawn, piece);
  return isPossible;
}

/** Puts that promotion first, and on the square where the pawn stood. */
function withPromotionFirst(_game: Game, move: Move): Move {
  const promotion = move.effects.find(({ phase }) => phase === 'preparation');
  if (promotion?.type !== 'change') return move;
  const others = move.effects.filter((effect) => effect !== promotion);
  if (promotion.square !== move.to) return { ...move, effects: [promotion, ...others] };
  const man = promotion.becomes;
  const promoted = others.map((effect): Effect => (effect.phase === 'movement' ? { ...effect, man } : effect));
  return { ...move, man, effects: [{ ...promotion, square: move.from }, ...promoted] };
}

const TYPE_3: Rule = {
  changes: { moverChanges: true, others: 1 },
  afterPromotion: offerToStay,
  stance(game, stance, inner) {
    const side = userOf(stance);
    if (walkerOf(stance) !== PAWN || !waitingPawns(game, side).has(standingOf(stance))) return inner(stance);
    let answer = 0;
    for (let rest = spareOfficers(game, side); rest !== 0; rest &= rest - 1)
      answer |= inner(walkingAs(stance, lowestBit(rest)));
    return answer;
  },
  offersChoice: (game, move) => owesPromotion(game, sideOf(move)),
  effects: { preparation: promoteFirst },
  allowsPosition: (game, move) => fitsTheBox(game) && !owesPromotion(game, sideOf(move)),
  describe: withPromotionFirst,
};

export const singleBox: Condition = {
  name: 'SingleBox',
  definition:
    'A side never has more men of a kind than in the game array, so a pawn promotes only to an officer that has been lost. With none to be had it may not reach its last rank (Type1), or it waits there: until the opponent frees an officer and chooses it (Type2), or until its own side can choose one, just before a move (Type3).',
  parameters: { keywords: ['Type1', 'Type2', 'Type3'] },
  create: ({ parameters }: RuleContext) => ({ Type2: TYPE_2, Type3: TYPE_3 })[parameters.at(-1) ?? ''] ?? TYPE_1,
};
