import type { Gait } from '../board/route.js';
import type { Square } from '../board/square.js';
import type { RuleContext } from './condition.js';
import type { Rule } from './rule.js';

/** A kind of piece, as a plug-in defines it. */
export interface Piece {
  /** One or two capitals or digits, as in Popeye's English input. */
  readonly symbol: string;
  readonly name: string;
  /** How it moves, in a sentence. */
  readonly definition: string;
  /** The ways in which a white one moves. A black one's are turned half a circle. */
  readonly gaits: readonly Gait[];
  /** Royal without saying so, as the king is. */
  readonly royal?: boolean;
  /** Whether pawns promote to it. By default they do, unless it is royal or a pawn. */
  readonly promotee?: boolean;
  /** For an officer with a pawn's steps, such as the dragon: its gaits where pawns may move from their first rank. */
  readonly awakeGaits?: readonly Gait[];
  /** An officer that captures en passant: as an orthodox pawn does, or as the pawn with this symbol. */
  readonly takesEnPassant?: boolean | string;
  /** Its rule may let it walk as a piece that captures en passant. */
  readonly borrowsEnPassant?: boolean;
  /** An officer whose double step forward may be taken en passant. */
  readonly isTakenEnPassant?: boolean;
  /** A hole is a hurdle for it. */
  readonly hopsOverHoles?: boolean;
  /** What its gaits cannot say: a rule that holds in every game that has the piece, whose number is `piece`. */
  readonly rule?: (context: RuleContext, piece: number) => Rule;
  /** Given the pieces of the game: further walks that its rule needs. One with its own symbol takes its place. */
  readonly companions?: (pieces: readonly Piece[]) => readonly Piece[];
  /** Present for pawns of every kind: they promote, and are reborn on their second rank. */
  readonly pawn?: PawnTraits;
}

export interface PawnTraits {
  /** On its first rank it neither moves nor checks. */
  readonly idleOnFirstRank: boolean;
  /** The squares on which it is not idle all the same. */
  readonly awakeOn?: readonly Square[];
  /** It captures en passant, and its double step may be so captured. */
  readonly enPassant: boolean;
  /** Counted from its own side, from 0. A pawn that promotes in its own half runs backwards. */
  readonly promotionRank: number;
  /** The symbols of the pieces that it may become in place of those orthodox officers that the diagram lacks. */
  readonly officers?: readonly string[];
  /** For White and for Black: the squares on which it promotes, in place of that rank. */
  readonly promotionSquares?: readonly (readonly Square[] | undefined)[];
}
