import { EVERYWHERE, type Squares } from '../board/bitboard.js';
import type { SideCode } from '../board/man.js';
import {
  choiceOf,
  fromOf,
  isCastling,
  isSpecial,
  MAX_CHOICES,
  type MoveCode,
  moveCode,
  NO_MOVE,
  SPECIAL,
  toOf,
  victimOf,
  withChoice,
} from '../board/move.js';
import { CASTLING_CELL, EN_PASSANT_CELL, MAX_PLIES } from '../board/position.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { PHASES } from '../problem/move.js';
import { loseCastlingRights, rookFrom, rookTo } from './castling.js';
import { type Choices, tooManyOutcomes } from './choices.js';
import type { Game } from './game.js';
import type { GameView } from './game-view.js';

/** By the square of a man of either side: the squares on which his moves are wanted. The next call may overwrite them. */
export type TargetsOf = (from: Square) => Squares;

export const anywhere: TargetsOf = () => EVERYWHERE;

/** A kind of move that is more, or less, than one man's way from one square to another. */
export interface MoveKind {
  /** Pushes a side's moves of this kind, each outcome apart, where they are not left to the hook `generate`. */
  add?(game: GameView, side: SideCode, targetsOf: TargetsOf): void;
  /** Carries a move out through `game.special`, and says whether that was possible. */
  make(game: GameView, move: MoveCode): boolean;
  /** The moves of `add` are a way out of mate and stalemate. */
  readonly avertsEndings?: boolean;
  /** A promise: what the rule says of tame moves and captures holds of these too, whose codes say where the one man goes. */
  readonly isTame?: boolean;
  /** A maximummer measures them as 0. */
  readonly hasNoLength?: boolean;
  /** How a move that moves no man is written. */
  readonly name?: string;
}

/** By side: the code of a move that is no man's. */
export const WITHOUT_MAN: readonly MoveCode[] = [moveCode(0, 0, 0, 0), moveCode(1, 0, 0, 0)];

/** The second man of a move of two. */
export interface Partner {
  readonly from: Square;
  readonly to: Square;
}

/**
 * Makes the moves of the rules' own kinds. The lowest digit of such a move's choice is the number of its kind.
 * Its parts take its place in the line of play one after the other, so that effects see each as a move of its own.
 */
export class SpecialMoves {
  /** By ply: the first part of a special move, or NO_MOVE if it has none. */
  readonly firstParts = new Int32Array(MAX_PLIES);
  /** By ply: where the second man of a move of two came from, and where it went. */
  private readonly partners = new Int8Array(2 * MAX_PLIES);
  /** For the notation: hears of each part, just made, of the move that ends on this ply. */
  listener: { readonly ply: number; hear(partner?: Partner): void } | undefined;
  private readonly kinds: readonly MoveKind[];

  constructor(
    private readonly game: Game,
    private readonly choices: Choices,
  ) {
    this.kinds = game.rules.moveKinds;
  }

  /** The code of a move of a kind. One that captures nothing has its departure for the victim's square. */
  code(kind: MoveKind, move: MoveCode, choice = choiceOf(move)): MoveCode {
    const digits = this.kinds.indexOf(kind) + this.kinds.length * choice;
    if (digits >= MAX_CHOICES) throw tooManyOutcomes();
    return withChoice(move | SPECIAL, digits);
  }

  /** Undefined for an ordinary move. */
  kindOf(move: MoveCode): MoveKind | undefined {
    return isSpecial(move) ? this.kinds[choiceOf(move) % this.kinds.length] : undefined;
  }

  /** Pushes the moves that the kinds list for a whole side: all, or only those that avert an ending. */
  add(side: SideCode, all: boolean, targetsOf: TargetsOf): void {
    for (let index = 0; index < this.kinds.length; index++) {
      const kind = this.kinds[index];
      if (all || kind.avertsEndings) kind.add?.(this.game, side, targetsOf);
    }
  }

  /** For `Game.make`. */
  make(move: MoveCode): boolean {
    const { game } = this;
    const { position } = game;
    const ply = game.ply++;
    const start = position.journalLength;
    game.line[ply] = move;
    game.starts[ply] = game.effectStarts[ply] = start;
    game.victims[ply] = 0;
    game.moverSquare = NO_SQUARE;
    this.firstParts[ply] = NO_MOVE;
    this.partners[2 * ply] = this.partners[2 * ply + 1] = NO_SQUARE;
    this.choices.unread[game.ply] = choiceOf(move);
    const possible = this.kinds[game.choose(this.kinds.length)].make(game, move);
    if (this.firstParts[ply] === NO_MOVE) game.phases.fill(PHASES.indexOf('revolution'), start, position.journalLength);
    game.line[ply] = move;
    game.starts[ply] = start;
    return possible;
  }

  /** The choice that `code` was given. Unless a kind takes it, it goes to `game.choose` and the next part. */
  takeChoice(): number {
    const choice = this.choices.unread[this.game.ply];
    this.choices.unread[this.game.ply] = 0;
    return choice;
  }

  /** Makes a move, with all its effects, as the next part. */
  makePart(part: MoveCode): boolean {
    const { game } = this;
    const choice = choiceOf(part) + this.takeChoice();
    const ply = --game.ply;
    const earlierVictim = game.victims[ply];
    const possible = game.make(withChoice(part, choice));
    if (!isSpecial(part)) this.closePart(part, NO_SQUARE, NO_SQUARE);
    if (earlierVictim !== 0) game.victims[ply] = earlierVictim;
    return possible;
  }

  /** Makes a move in which a second man goes along at the same time, and then its effects. Nobody promotes. */
  makePair(move: MoveCode, partnerFrom: Square, partnerTo: Square): boolean {
    const { game } = this;
    const { position } = game;
    const { cells } = position;
    const ply = game.ply - 1;
    const start = position.journalLength;
    const man = cells[fromOf(move)];
    const partner = cells[partnerFrom];
    game.line[ply] = move;
    game.starts[ply] = start;
    game.victims[ply] = victimOf(move) === fromOf(move) ? 0 : cells[victimOf(move)];
    this.partners[2 * ply] = partnerFrom;
    this.partners[2 * ply + 1] = partnerTo;
    position.put(fromOf(move), 0);
    position.put(partnerFrom, 0);
    position.put(toOf(move), man);
    position.put(partnerTo, partner);
    position.remember(EN_PASSANT_CELL, 0);
    if (cells[CASTLING_CELL] !== 0) loseCastlingRights(position, start);
    const possible = game.applyEffects(move);
    this.closePart(move, partnerFrom, partnerTo);
    return possible;
  }

  /** For effects: the square that the second man of a castling or another move of two has left, or NO_SQUARE. */
  partnerFrom(move: MoveCode): Square {
    if (isCastling(move)) return rookFrom(move);
    return isSpecial(move) ? this.partners[2 * this.game.ply - 2] : NO_SQUARE;
  }

  /** The square to which it has gone. */
  partnerTo(move: MoveCode): Square {
    if (isCastling(move)) return rookTo(move);
    return isSpecial(move) ? this.partners[2 * this.game.ply - 1] : NO_SQUARE;
  }

  /** Forgets what only this move could have used, as a pass does. */
  makePass(): void {
    this.game.ply--;
    this.game.pass();
  }

  private closePart(part: MoveCode, from: Square, to: Square): void {
    const { game, listener, firstParts } = this;
    if (firstParts[game.ply - 1] === NO_MOVE) firstParts[game.ply - 1] = part;
    if (game.rules.effects.length === 0) game.moverSquare = toOf(part);
    if (listener?.ply === game.ply) listener.hear(from === NO_SQUARE ? undefined : { from, to });
  }
}
