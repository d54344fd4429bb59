import type { ManCode, SideCode } from '../board/man.js';
import type { MoveCode } from '../board/move.js';
import type { Square } from '../board/square.js';
import type { GameView as Game } from './game-view.js';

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
  /**
   * Weaker than `plainQuietMoves`, which implies it. Castling apart, the mover ends where the move arrives, if anywhere.
   * No other square is emptied, nobody becomes royal, and the side gains no man of its colour but him, as he is or promoted.
   */
  readonly tameQuietMoves?: boolean;
  /** The rule forbids no move without capture, other than by its `ranks`. */
  readonly freeQuietMoves?: boolean;
  /** Weaker than `freeQuietMoves`, which implies it. The same, but only of a royal man that is a king. */
  readonly freeKingSteps?: boolean;
  /** Weaker again. While he is in check, such a step is a way out of mate, even if it fails in a duty. */
  readonly freeEscapes?: boolean;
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
  /** With `later`, while a victim waits: who he is, and the only square on which a move may bring him back, if any. */
  readonly waiting?: { man(game: Game): ManCode; square(game: Game, move: MoveCode): Square };
  /** The capturer may change sides where it captures. */
  readonly capturerDeserts?: boolean;
}

/** The moves that a rule excepts from its promises. All but those of attacked kings are still those of the walks. */
export interface Exceptions {
  /** Any move may change the cells that the rule has reserved. */
  readonly memory?: boolean;
  /** All moves of a position in which this holds, as when a victim waits to return. Only a capture can make it hold. */
  readonly isPending?: (game: Game) => boolean;
  /** The man, or 0, that a move may leave on the square `from`. A move without capture does nothing else. */
  readonly leaves?: (game: Game, side: SideCode, from: Square) => ManCode;
  /** Any man but a plain king may take another piece, colour or attribute where he arrives, though not royalty. */
  readonly movers?: boolean;
  /** The moves whose man then attacks the king by his walk. `recolour` if they only change the colours of other men. */
  readonly checks?: boolean | 'recolour';
  /**
   * The moves and attacks of a king who is attacked, who may take the walk of any piece but observes by his own.
   * Its `stance` is for him alone.
   */
  readonly attackedKings?: boolean;
  /** With `attackedKings`: whether in this game an attack that is no check leaves him his walk. */
  readonly onlyInCheck?: (game: Game) => boolean;
}

/** A promise that bounds proof games: all that any move does to the board and a plain one does not. */
export interface Changes {
  /** A royal man may move as any piece of the game. */
  readonly kingsStray?: boolean;
  /** Any mover may end on any square, as any man of its colour, and any men may be removed. */
  readonly moverChanges?: boolean;
  /** The same, in any colour. */
  readonly moverDeserts?: boolean;
  /** The same, and any other men may change colour. */
  readonly recolours?: boolean;
  /** So many other men may be put on the board, shifted or changed. A rook who castles does not count. */
  readonly others?: number;
  /** Despite all that, a move costs its own side no man, and the other side one at most. */
  readonly takesOnlyVictim?: boolean;
  /** False if no man ever goes from the one square to the other in one move, castling apart. */
  readonly allowsStep?: (from: Square, to: Square) => boolean;
}
