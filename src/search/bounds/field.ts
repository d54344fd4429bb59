import { type Bitboards, bitboards, contains, include, lowest } from '../../board/bitboard.js';
import { colourOfSide, KING, type ManCode, NEUTRAL, ROYAL, type SideCode, withPiece } from '../../board/man.js';
import { OCCUPIED, type Position } from '../../board/position.js';
import { distance, fileOf, NO_SQUARE, rankOf, type Square } from '../../board/square.js';
import type { GoalName } from '../../problem/stipulation.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import type { Promises } from '../../rules/rule.js';

/** A king's field is his square and its neighbours, as nine bits: the row below him, his own, the row above. */
export const KING_SQUARE = 1 << 4;
export const WHOLE_FIELD = 511;

/** The goals that leave the other king without a move. */
export const TRAPPING_GOALS: readonly GoalName[] = ['mate', 'stalemate', 'mateOrStalemate', 'doubleStalemate'];

/** The part of a bitboard that lies in a king's field. */
export function inField(low: number, high: number, king: Square): number {
  const file = fileOf(king);
  let bits = 0;
  for (let row = 0, rank = rankOf(king) - 1; row < 9; row += 3, rank++) {
    const squares = rank & 8 ? 0 : ((rank < 4 ? low : high) >>> (8 * rank)) & 255;
    bits |= (((squares << 1) >> file) & 7) << row;
  }
  return bits;
}

export function squareInField(square: Square, king: Square): number {
  return distance(square, king) > 1
    ? 0
    : 1 << (3 * (rankOf(square) - rankOf(king)) + fileOf(square) - fileOf(king) + 4);
}

/** By bit of the field: the step from the king to that square. */
export const FIELD_STEPS = Int8Array.of(-9, -8, -7, -1, 0, 1, 7, 8, 9);

/** By the king's square: the part of his field that is on the board. */
export const ON_BOARD = Uint16Array.from({ length: 64 }, (_, king) => inField(-1, -1, king));

/** A king that walks as one and belongs to one side. */
export const plainKing = (side: SideCode): ManCode => withPiece(ROYAL | colourOfSide(side), KING);

export const hasPlainKing = ({ cells, kings }: Position, side: SideCode): boolean =>
  kings[side] !== NO_SQUARE && cells[kings[side]] === plainKing(side);

/** Whether a plain king is in check only if attacked, and may step to any empty square that is not. */
export function kingStepsFreely({ checkNeedsAttack, plainQuietMoves, freeKingSteps }: Required<Promises>): boolean {
  return checkNeedsAttack && plainQuietMoves && freeKingSteps;
}

/** The part of a king's field that the attacker must guard: all but the squares that the king's own men block. */
export function openField({ sets }: Position, attacker: SideCode, king: Square): number {
  const own = inField(sets[OCCUPIED] & ~sets[2 * attacker], sets[OCCUPIED + 1] & ~sets[2 * attacker + 1], king);
  return ON_BOARD[king] & ~own;
}

/**
 * What one side's men could do to the other king's field in the best case: with every line open and every hurdle
 * in place. A man inside the field also counts as guarding its own square if the king may be unable to take it.
 */
export class Guards {
  /** By `at(king, piece) * 64 + square`: the field that a man there guards. */
  readonly fields: Uint16Array;
  /** By `at(king, piece) * 9 + bit`: the squares from which a man guards that part of the field. */
  readonly posts: Bitboards;
  private readonly game: Game;
  private readonly side: SideCode;
  private readonly pieces: number;
  /** The kings can never stand side by side. */
  private readonly kingsRepel: boolean;
  /** The side's men but for their piece: its own and neutral, with every set of attributes. */
  private readonly kinds: readonly ManCode[];
  private readonly prepared = new Uint8Array(64);

  private static readonly known = [new WeakMap<Game, Guards>(), new WeakMap<Game, Guards>()];

  /** The prunings of one game share their tables. */
  static of(game: Game, side: SideCode): Guards {
    const guards = Guards.known[side].get(game) ?? new Guards(game, side);
    Guards.known[side].set(game, guards);
    return guards;
  }

  private constructor(game: Game, side: SideCode) {
    this.game = game;
    this.side = side;
    this.pieces = game.army.pieces.length;
    const { attackGivesCheck, plainCaptures } = game.rules.promises;
    this.kingsRepel = attackGivesCheck && plainCaptures && hasPlainKing(game.position, side ^ 1);
    this.kinds = Array.from({ length: 2 << game.army.attributes.length }, (_, bits) => bits * ROYAL).flatMap(
      (marks) => [marks | colourOfSide(side), marks | NEUTRAL],
    );
    this.fields = new Uint16Array(64 * this.pieces * 64);
    this.posts = bitboards(64 * this.pieces * 9);
  }

  /** The index of a king's square in the tables, to which a piece is added. */
  at(king: Square): number {
    if (this.prepared[king] === 0) this.prepare(king);
    return king * this.pieces;
  }

  private prepare(king: Square): void {
    this.prepared[king] = 1;
    for (let piece = 0; piece < this.pieces; piece++) {
      const index = king * this.pieces + piece;
      for (let from = 0; from < 64; from++) {
        const field = this.fieldOf(piece, from, king);
        this.fields[64 * index + from] = field;
        for (let bits = field; bits; bits &= bits - 1) include(this.posts, 2 * (9 * index + lowest(bits, 0)), from);
      }
    }
  }

  private fieldOf(piece: number, from: Square, king: Square): number {
    const { army } = this.game;
    const at = (walkIndex(withPiece(0, piece), this.side) << 7) | (from << 1);
    const field = inField(army.aims[at], army.aims[at + 1], king);
    if (distance(from, king) > 1) return field;
    if (from === king || (piece === KING && this.kingsRepel)) return 0;
    return this.protectsItself(piece, from) ? field | squareInField(from, king) : field;
  }

  /** A man that the king takes may be reborn with check, or the rules may forbid the capture. */
  private protectsItself(piece: number, square: Square): boolean {
    const { game, side } = this;
    const { promises, rebirthSquare } = game.rules;
    if (!promises.plainCaptures || !promises.freeCaptures || piece === KING) return true;
    // The tables are by piece, and the rebirth square may depend on all else that a man is.
    return this.kinds.some((kind) => {
      const man = withPiece(kind, piece);
      const home = rebirthSquare?.(man, square, side ^ 1) ?? NO_SQUARE;
      if (home === NO_SQUARE) return false;
      return (
        game.promotes(man, side, home) || contains(game.army.aims, (walkIndex(man, side) << 7) | (home << 1), square)
      );
    });
  }
}
