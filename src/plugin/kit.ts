/** What plug-ins are written with: the same parts as the built-in rules use. */
export {
  BISHOP,
  BLACK,
  belongsTo,
  colourOf,
  colourOfSide,
  isRoyal,
  KING,
  KNIGHT,
  type ManCode,
  NEUTRAL,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type SideCode,
  WHITE,
  withColour,
  withPiece,
} from '../board/man.js';
export { fromOf, isCastling, type MoveCode, moveCode, sideOf, toOf, victimOf } from '../board/move.js';
export type { Gait, Route } from '../board/route.js';
export {
  distance,
  fileOf,
  isLight,
  makeSquare,
  NO_SQUARE,
  parseSquare,
  rankOf,
  type Square,
  shifted,
  squareAt,
} from '../board/square.js';
export { along, over, piece, queenLines, toCapture, toMove, towards, untangled } from '../pieces/gaits.js';
export { parseBetza } from '../pieces/own/betza.js';
export type { Paths, Vector } from '../pieces/paths.js';
export { hop, leap, lion, locust, type Pattern, passing, ride } from '../pieces/patterns.js';
export { InputError } from '../problem/error.js';
export type { Game } from '../rules/game.js';
export type { PawnTraits, Piece } from '../rules/piece.js';
export type { Catalogue, Condition, Parameters, Promises, Rule, RuleContext, Upheaval } from '../rules/rule.js';
export { ORTHODOX } from '../rules/rulebook.js';
export type { Stance } from '../rules/stance.js';
export type { Plugin } from './plugin.js';
