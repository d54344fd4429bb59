import {
  ADDS_EFFECTS,
  Bitboard,
  type Condition,
  capturerOf,
  EN_PASSANT_CELL,
  EVERYWHERE,
  enPassantCell,
  fileOf,
  fromOf,
  type Game,
  type MoveCode,
  NO_SQUARE,
  passedSquare,
  passerSquare,
  type Rule,
  type RuleContext,
  rankOf,
  type Square,
  type Squares,
  squareAt,
  squaresIn,
  toOf,
} from '../../kit/index.js';
import { DisplacedPasser } from './displaced-passer.js';

const clockwise = (square: Square): Square => squareAt(rankOf(square), 7 - fileOf(square));

/** These squares turn a quarter after each move that starts or ends on one of them. */
function revolving(squares: Squares, context: RuleContext): Rule {
  const passer = new DisplacedPasser(context);
  const lifted = new Uint16Array(64);
  const standing = new Bitboard();
  const turned = (square: Square) => (squares.has(square) ? clockwise(square) : square);

  function revolution(game: Game, move: MoveCode): boolean {
    const { position } = game;
    const { cells } = position;
    passer.forget(game);
    if (!squares.has(fromOf(move)) && !squares.has(toOf(move))) return true;
    standing.both(squares, position.occupied);
    for (let from = standing.first(); from !== NO_SQUARE; from = standing.after(from)) {
      lifted[from] = cells[from];
      position.put(from, 0);
    }
    for (let from = standing.first(); from !== NO_SQUARE; from = standing.after(from)) {
      position.put(clockwise(from), lifted[from]);
    }
    if (game.moverSquare !== NO_SQUARE) game.moverSquare = turned(game.moverSquare);
    const step = cells[EN_PASSANT_CELL];
    if (step === 0) return true;
    const [passed, pawn] = [passedSquare(step), passerSquare(step)];
    if (!squares.has(passed) && !squares.has(pawn)) return true;
    position.remember(EN_PASSANT_CELL, 0);
    passer.remember(game, enPassantCell(turned(passed), turned(pawn), capturerOf(step)), turned(pawn));
    return true;
  }

  return {
    ...passer.hooks,
    promises: { ...ADDS_EFFECTS, checkNeedsAttack: passer.checkNeedsAttack },
    changes: { moverChanges: true, others: squares.count() },
    effects: { revolution },
  };
}

export const revolvingCentre: Condition = {
  name: 'ActuatedRevolvingCentre',
  definition:
    'After each move from or to one of the four central squares, they turn a quarter clockwise, with the men on them.',
  create: (context) => revolving(Bitboard.of(squaresIn(['d4', 'e4', 'd5', 'e5'])), context),
};

export const revolvingBoard: Condition = {
  name: 'ActuatedRevolvingBoard',
  definition: 'After each move the board turns a quarter clockwise, so that a man on a1 comes to a8.',
  create: (context) => revolving(EVERYWHERE, context),
};
