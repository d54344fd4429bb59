import type { Bitboard, Squares } from '../board/bitboard.js';
import type { ManCode, SideCode } from '../board/man.js';
import type { MoveCode } from '../board/move.js';
import type { Square } from '../board/square.js';
import type { Move, Phase } from '../problem/move.js';
import type { GameView as Game } from './game-view.js';
import type { Changes, Exceptions, Promises, Upheaval } from './promises.js';
import type { MoveKind } from './special-moves.js';
import type { Stance } from './stance.js';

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
  /** Its `stance` changes only the piece. It comes before those of other rules, which see the man as that piece. */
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
  /** Its `checks` asks `inner` about the capture of other men than the king, so it comes after those of other rules. */
  readonly checksIndirectly?: boolean;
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
  /** A promise, asked of such a move: they call it only once. */
  choosesOnce?(game: Game, move: MoveCode): boolean;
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
  /** A neutral may come into play, though the diagram has none. */
  readonly bringsNeutrals?: boolean;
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
