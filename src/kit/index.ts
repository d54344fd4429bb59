/** All that a condition may use, whether it is built in or a plug-in. docs/plugins.md explains each name. */

export { Bitboard, EVERYWHERE, lowestBit, NOWHERE, type Squares } from '../board/bitboard.js';
export {
  BISHOP,
  BLACK,
  belongsTo,
  colourOf,
  colourOfSide,
  HOLE,
  isHole,
  isNeutral,
  isRoyal,
  KING,
  KNIGHT,
  type ManCode,
  NEUTRAL,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type SideCode,
  WHITE,
  withColour,
  withPiece,
} from '../board/man.js';
export {
  capturesOn,
  choiceOf,
  EN_PASSANT,
  fromOf,
  isCastling,
  isEnPassant,
  isSpecial,
  type MoveCode,
  moveCode,
  SPECIAL,
  sideOf,
  toOf,
  victimOf,
  withChoice,
} from '../board/move.js';
export { CASTLING_CELL, EN_PASSANT_CELL } from '../board/position.js';
export type { Gait, Route } from '../board/route.js';
export {
  distance,
  fileOf,
  isLight,
  isOnEdge,
  makeSquare,
  NO_SQUARE,
  parseSquare,
  rankOf,
  SQUARES,
  type Square,
  shifted,
  squareAt,
} from '../board/square.js';
export { squaresIn } from '../problem/condition-squares.js';
export { InputError } from '../problem/error.js';
export { type Effect, IMITATOR, type Move } from '../problem/move.js';
export { turnsOf } from '../problem/turns.js';
export { type Army, ORTHODOX_SYMBOLS, walkIndex } from '../rules/army.js';
export { broughtBy } from '../rules/brought.js';
export {
  castlingRight,
  isShort,
  kingHome,
  mayPassThrough,
  rookFrom,
  rookTo,
  UNMOVED,
} from '../rules/castling.js';
export { undefinedTogether } from '../rules/compile.js';
export type { Condition, ConditionInUse, Markings, Parameters, RuleContext } from '../rules/condition.js';
export { capturerOf, enPassantCell, passedSquare, passerSquare } from '../rules/en-passant.js';
export type { GameView as Game } from '../rules/game-view.js';
export { nullMoves } from '../rules/null-moves.js';
export { Origins } from '../rules/origins.js';
export type { PawnTraits, Piece } from '../rules/piece.js';
export type { Changes, Exceptions, Promises, Upheaval } from '../rules/promises.js';
export type { Refusal } from '../rules/refusal.js';
export type { Asks, EffectHook, Ending, Generate, ManFilter, Rank, Rule } from '../rules/rule.js';
export { ORTHODOX } from '../rules/rulebook.js';
export { type MoveKind, type TargetsOf, WITHOUT_MAN } from '../rules/special-moves.js';
export {
  CAPTURING,
  OBSERVING,
  originOf,
  ownStance,
  QUIETLY,
  type Stance,
  standingOf,
  startingFrom,
  userOf,
  walkerOf,
  walkingAs,
} from '../rules/stance.js';
export { captureCostsKing, checksByTrial, someCapture } from '../rules/trial.js';
export { borrowingFrom, type Lender, lendsAs, neighbour, observingAsThemselves } from './borrowed-walks.js';
export { changeColour, hasNeutrals } from './colour.js';
export { hasRule } from './company.js';
export { withHoles } from './holes.js';
export { changingSquare, isCapture } from './moves.js';
export {
  ADDS_EFFECTS,
  ADDS_TAME_EFFECTS,
  CHANGES_MOVER,
  FORBIDS_MOVES,
  FORBIDS_MOVES_AND_CHECKS,
  REMEMBERS,
} from './promises.js';
export { bySide, forSides } from './sides.js';
export { ANY_PIECE, isObserved, isSeen, nextObserver, nextSeer } from './sight.js';
export { chameleonCycle, DOWNWARDS, inOrder, type Succession, successor, transform, UPWARDS } from './succession.js';
