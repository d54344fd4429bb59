import type { Bitboard, Squares } from '../board/bitboard.js';
import type { ManCode, SideCode } from '../board/man.js';
import type { MoveCode } from '../board/move.js';
import type { Square } from '../board/square.js';
import type { Colour } from '../problem/man.js';
import type { Move, Phase } from '../problem/move.js';
import type { ConditionUse, Diagram, PieceUse } from '../problem/problem.js';
import type { Army } from './army.js';
import type { GameView as Game } from './game-view.js';
import type { GoalRule } from './goal.js';
import type { Piece } from './piece.js';
import type { Refusal } from './refusal.js';
import type { MoveKind } from './special-moves.js';
import type { Stance } from './stance.js';

/**
 * What a rule leaves as it is in orthodox chess. Each pruning names the promises that it needs and is off
 * unless every rule makes them, so a rule that promises nothing is right at once.
 */
export interface Promises {
  /** A king is in check only if a man attacks him by its own walk, from where it stands. */
  readonly checkNeedsAttack?: boolean;
  /** Every such attack is a check. */
  readonly attackGivesCheck?: boolean;
  /** Moves without capture are those of the walks, and change nothing else, on the board or in memory. */
  readonly plainQuietMoves?: boolean;
  /** The rule forbids no move without capture, other than by its `ranks`. */
  readonly freeQuietMoves?: boolean;
  /** Weaker than `freeQuietMoves`, which implies it. The same, but only of a royal man that is a king. */
  readonly freeKingSteps?: boolean;
  /** Captures are those of the walks. Their only side effect is the victim's return on its `rebirthSquare`. */
  readonly plainCaptures?: boolean;
  /**
   * Weaker than `plainCaptures`, which implies it. A capture empties no square but the capturer's and the victim's,
   * and its side gains no man but a neutral victim and the capturer, as it is or promoted, where the move arrives.
   */
  readonly tameCaptures?: boolean;
  /** The rule forbids no capture, other than by its `ranks`. */
  readonly freeCaptures?: boolean;
}

/**
 * A promise for captures that are not plain: they are those of the walks, and at most remove men and do what is said
 * here. Whoever arrives anywhere may promote there as usual.
 */
export interface Upheaval {
  /** The squares on which a side's piece may end after it has captured. */
  readonly landings?: (piece: number, side: SideCode) => readonly Square[];
  /** The victim may return, as it was: on any square, on the one that its capturer has left, or with the next move. */
  readonly victimReturns?: 'anywhere' | 'inExchange' | 'later';
  /** The capturer may change sides where it captures. */
  readonly capturerDeserts?: boolean;
}

/** The moves that a rule excepts from its promises. Those of the first two kinds are still those of the walks. */
export interface Exceptions {
  /** All moves of a position in which this holds, as when a victim waits to return. Only a capture can make it hold. */
  readonly isPending?: (game: Game) => boolean;
  /** The moves whose man then attacks the king by his walk. */
  readonly checks?: boolean;
  /** The moves and attacks of a king who is attacked, who may take the walk of any piece. Its `stance` is for him alone. */
  readonly attackedKings?: boolean;
}

/** A promise that bounds proof games: all that any move does to the board and a plain one does not. */
export interface Changes {
  /** A royal man may move as any piece of the game. */
  readonly kingsStray?: boolean;
  /** Any mover may end on any square, as any man of its colour, and any men may be removed. */
  readonly moverChanges?: boolean;
  /** The same, in any colour. */
  readonly moverDeserts?: boolean;
  /** So many other men may be put on the board, shifted or changed. */
  readonly others?: number;
  /** Despite all that, a move costs its own side no man, and the other side one at most. */
  readonly takesOnlyVictim?: boolean;
  /** False if no man ever goes from the one square to the other in one move, castling apart. */
  readonly allowsStep?: (from: Square, to: Square) => boolean;
}

/** A condition at work in one game. Every hook is optional; none may leave the position changed, save the effects. */
export interface Rule {
  readonly promises?: Promises;
  readonly upheaval?: Upheaval;
  /** Needed only where it does not follow from those two, or from the absence of `effects`. */
  readonly changes?: Changes;
  readonly exceptions?: Exceptions;
  /** Adds to the diagram once its men stand: holes, or what the rule has to remember. */
  prepare?(game: Game): void;
  /**
   * Changes the walk of a man, or the square that it sets out from, for its moves and its attacks alike.
   * Calls `inner` with each stance that the man takes instead, and returns the answers joined by `|`.
   */
  stance?(game: Game, stance: Stance, inner: TakeStance): number;
  /** Its `stance` comes before those of other rules, which then see the man as the piece that it walks as. */
  readonly choosesWalks?: boolean;
  /** Forbids a way over the board, to moves and to attacks alike. `path` starts where the man sets out from. */
  allowsPath?(game: Game, path: MoveCode, stance: Stance): boolean;
  /** Removes from `men` those that a man in this stance passes as if they were not there. */
  overlooks?(game: Game, stance: Stance, men: Bitboard): void;
  /**
   * Adds one man's moves with `game.moves`, in place of its walk; `inner` adds what it would have had.
   * Moves that neither arrive nor capture on `targets` may be left out.
   */
  generate?(game: Game, side: SideCode, from: Square, inner: Generate, targets: Squares): void;
  /** A kind of move of its own, such as an exchange of two men. */
  readonly moveKind?: MoveKind;
  /** Forbids all the moves of one man. Checks are not touched. */
  readonly allowsMan?: ManFilter;
  /** Forbids a move before it is played. Checks are not touched. */
  allowsMove?(game: Game, move: MoveCode): boolean;
  /** By side: ranks its moves. Of its legal moves a side must play one that ranks highest. */
  readonly ranks?: readonly (Rank | undefined)[];
  /** A man that it forbids does not attack `target`, and counts for no rule that asks who observes that square. */
  observes?(game: Game, side: SideCode, square: Square, target: Square): boolean;
  /** Whether the man on `from` attacks `target` for `side`; `inner` says whether it would have. */
  attacks?(game: Game, side: SideCode, from: Square, target: Square, inner: Attacks): boolean;
  /** Whether that man checks the king on `target`; `inner` says whether it would have. By default an attack checks. */
  checks?(game: Game, side: SideCode, from: Square, target: Square, inner: Attacks): boolean;
  /** Whether a side is in check, where that is no matter of one man's attack; `inner` says whether it would be. */
  inCheck?(game: Game, side: SideCode, inner: Asks): boolean;
  /** Whether a side is mated, which it can be only in check; `inner` says whether it would be. */
  readonly isMated?: Ending;
  /** The same for stalemate, which needs no absence of check. */
  readonly isStalemated?: Ending;
  /** What a move does besides, by phase. A hook that returns false makes the move illegal. */
  readonly effects?: { readonly [P in Phase]?: EffectHook };
  /** Whether a pawn that an effect has put on a square where it would promote does so. */
  allowsPromotion?(game: Game, square: Square): boolean;
  /** Whether a captured man may return on an empty square. If not, it is as if the square were taken. */
  allowsRebirth?(game: Game, square: Square): boolean;
  /** Follows every promotion, on arrival or on rebirth. It may call `game.choose`. */
  afterPromotion?(game: Game, square: Square): void;
  /** Follows the return of a captured man, which was taken on `taken`. */
  afterRebirth?(game: Game, square: Square, taken: Square): void;
  /** True of every move whose effects may call `game.choose`. */
  offersChoice?(game: Game, move: MoveCode): boolean;
  /** Forbids the position after a move, in which the mover's king is safe. */
  allowsPosition?(game: Game, move: MoveCode): boolean;
  /** The same, except that a move that it forbids is still a way out of mate. */
  fulfilsDuty?(game: Game, move: MoveCode): boolean;
  /** What else happens as a castling king steps on the square that he crosses. It is undone after the test for check. */
  crossing?(game: Game, castling: MoveCode): void;
  /** Amends how the move last played is reported, where the journal does not tell all. */
  describe?(game: Game, move: Move): Move;
  /** Forgets what only the next move could use, when a side passes. */
  pass?(game: Game): void;
  /** For `plainCaptures`: where a man captured on a square by a side returns, if that is free. */
  rebirthSquare?(victim: ManCode, square: Square, capturer: SideCode): Square;
  /** The man who returns in the phase `rebirth` is the victim of the move before. */
  readonly delaysRebirth?: boolean;
  /** Its `generate` puts other captures in the place of those of the walks, also where a check is tried. */
  readonly replacesCaptures?: boolean;
  /** Kings may be captured. */
  readonly capturesKings?: boolean;
  /** An effect may take a king off the board, in a legal move. */
  readonly removesKings?: boolean;
  /** A side may be without a king, though no option says so. */
  readonly needsNoKings?: boolean;
  /** In the diagram the side that is not to move may be in check. */
  readonly startsInCheck?: boolean;
}

export type Generate = (side: SideCode, from: Square, targets?: Squares) => void;
export type Attacks = (side: SideCode, from: Square, target: Square) => boolean;
export type Asks = (side: SideCode) => boolean;
export type ManFilter = (game: Game, side: SideCode, square: Square) => boolean;
export type EffectHook = (game: Game, move: MoveCode) => boolean;
export type TakeStance = (stance: Stance) => number;

export interface Ending {
  (game: Game, side: SideCode, inner: Asks): boolean;
  /** A promise: it is true only where `inner` is. */
  readonly narrows?: boolean;
}

export interface Rank {
  /** A whole number, 0 or more. */
  (game: Game, move: MoveCode): number;
  /** It depends only on the square that the man leaves, and differs for each. */
  readonly byMan?: boolean;
  /** Illegal moves are compared too, so a side may be left with nothing to play, though it is not immobile. */
  readonly countsIllegal?: boolean;
}

/** What may follow a condition's name in a problem. */
export interface Parameters {
  readonly keywords?: readonly string[];
  readonly squares?: boolean;
  readonly pieces?: boolean;
  readonly numbers?: boolean;
  /** Whether a word of the condition's own, which is kept as it was typed, may follow those `before` it. */
  takes?(word: string, before: readonly string[]): boolean;
}

/** What a condition shows on the board of a diagram. */
export interface Markings {
  readonly holes?: readonly Square[];
  readonly imitators?: readonly Square[];
  /** Squares with a rule of their own. */
  readonly squares?: readonly Square[];
  /** Each is a square and its neighbour to the right or above, between which a line runs. */
  readonly gridLines?: readonly (readonly [Square, Square])[];
  /** By square: the number of its cell in a grid. */
  readonly gridCells?: readonly number[];
}

export interface RuleContext {
  /** Keywords in their full spelling, squares as `e4`, pieces by symbol, numbers in digits. */
  readonly parameters: readonly string[];
  readonly diagram: Diagram;
  /** White and Black swap roles, as in the second half of a duplex. */
  readonly swapped: boolean;
  readonly army: Army;
  /** Every condition of the game, this one included, and then the attributes of its men. */
  readonly company: readonly ConditionInUse[];
  /** Reserves cells of the position for the rule's memory, and returns the first. A diagram shows some. */
  reserveCells(count: number, areShown?: boolean): number;
}

/** A fairy condition, as a plug-in defines it. */
export interface Condition {
  readonly name: string;
  readonly definition: string;
  readonly parameters?: Parameters;
  /** Conditions of one family are variants of one rule, such as Circe: a problem may have only one of them. */
  readonly family?: string;
  /** Set on a plug-in's rule that hides a built-in one, whose refusals are not its own. */
  readonly hides?: boolean;
  /** The keywords of the family that this name stands for, as `MirrorCirce` does for `Mirror`. */
  readonly implied?: readonly string[];
  /** The conditions, families and attributes with which it has no defined meaning. Either of a pair may say so. */
  readonly excludes?: readonly string[];
  /** The names of bits that it sets on men, to remember something of each: see `Army.bitOf`. No move shows them. */
  readonly marks?: readonly string[];
  /** The symbols of pieces that it may put on the board, though the diagram has none. No pawn promotes to them. */
  extraPieces?(parameters: readonly string[], inDiagram: readonly string[]): readonly string[];
  /** The conditions and attributes that hold whenever it does. */
  readonly brings?: readonly string[] | ((parameters: readonly string[]) => readonly string[]);
  /** How it is tried out and shown by example, where parameters that are guessed will not do. */
  readonly sample?: {
    readonly parameters?: readonly string[];
    /** Conditions without which it has no effect. */
    readonly company?: readonly ConditionUse[];
    /** The sides that have a king. */
    readonly kings?: readonly Colour[];
    /** Squares on which a man must stand. */
    readonly occupied?: readonly Square[];
    /** In words, where no single move shows how it differs from orthodox play. */
    readonly example?: string;
  };
  /** By default a diagram marks the squares among the parameters. */
  markings?(parameters: readonly string[]): Markings;
  /** For an attribute: the symbols of the only pieces that may have it. */
  readonly bearers?: readonly string[];
  /** By orthodox symbol: the piece that takes its place, and with it its number, such as `QUEEN`. */
  readonly standardPieces?: Readonly<Record<string, string>>;
  /** Changes how a piece walks, for the whole game. */
  adaptPiece?(piece: Piece, parameters: readonly string[]): Piece;
  /** The symbols of the pieces that a pawn may become, in place of the `usual` ones. */
  promotions?(parameters: readonly string[], usual: readonly string[]): readonly string[];
  /** Throws an InputError if the parameters, or the other conditions, have no meaning with it. */
  create(context: RuleContext): Rule;
}

export interface ConditionInUse {
  readonly condition: Condition;
  readonly parameters: readonly string[];
}

/** Every piece, condition and goal that problems may name. Where the order of two hooks matters, it is the order here. */
export interface Catalogue {
  readonly pieces: readonly Piece[];
  readonly conditions: readonly Condition[];
  readonly goals: readonly GoalRule[];
  /** What men may be, such as royal. Each is a condition that holds when some man has it: see `Army.bitOf`. */
  readonly attributes?: readonly Condition[];
  /** The combinations of these rules that are not played. */
  readonly refusals?: readonly Refusal[];
  /** Reads a piece that a problem defines. Throws an InputError. */
  definePiece?(use: PieceUse): Piece;
  /** Makes the piece that goes forward as one piece and back as another. Throws an InputError. */
  hunter?(forward: Piece, back: Piece): Piece;
  /** Set by `withoutPromises`. */
  readonly ignoresPromises?: boolean;
}
