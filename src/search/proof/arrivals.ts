import { Bitboard, bitboards, type Squares } from '../../board/bitboard.js';
import { BLACK, isRoyal, NEUTRAL, opponentOf, pieceOf, ROOK, SIDES, type SideCode, WHITE } from '../../board/man.js';
import { fromOf, isCastling, isSpecial, type MoveCode, toOf, victimOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { kingHome } from '../../rules/castling.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { isPromotion } from '../model/effects.js';
import type { Model } from '../model/model.js';
import type { ProofBound, ProofFilter } from './bound.js';

/** The squares that a castling might fill for good besides the king's. */
function rookSquares({ assumes }: Model, final: FinalPosition): Squares {
  const mayStay = (rook: Square, king: Square) =>
    pieceOf(final.manOn(rook)) === ROOK ||
    !(assumes.moversStayPlain || (assumes.plainQuietMoves && !isRoyal(final.manOn(king))));
  const homes = SIDES.map(kingHome);
  return Bitboard.of(
    homes.flatMap((home) => [-1, 1].flatMap((step) => (mayStay(home + step, home + 2 * step) ? home + step : []))),
  );
}

/**
 * Every square that lacks its man of the final position needs an arrival. A move brings one, and as many more as the
 * rules' `changes` allow. Unless a rule brings men of the other side, a side must fill its own squares. Where a move
 * takes only its victim, each man too many needs a move of the other side. Where men change colour, any colour will do.
 *
 * Exceptions: the squares on which a castling rook might stay are not counted. No capture is dropped unplayed, no
 * castling, no move of a rule's own kind, and none while an effect is pending.
 */
export class Arrivals implements ProofBound, ProofFilter {
  private readonly game: Game;
  private readonly model: Model;
  /** By side: its squares that are counted, and those of them that lack their men. */
  private readonly counted: readonly Squares[];
  private readonly lacking = bitboards(2);
  private readonly open = new Bitboard();
  private readonly filled = new Bitboard();
  private readonly ignored: number;
  private readonly perMove: number;
  private readonly isBySide: boolean;
  /** By side: the men that it has in the end, if it can lose them only to the other side's captures. */
  private readonly finalMen: readonly number[] | undefined;

  constructor(
    { game, model }: Context,
    private readonly final: FinalPosition,
    private readonly counter: Counter,
  ) {
    const { others = 0, moverDeserts, takesOnlyVictim, recolours } = model.changes;
    const rooks = rookSquares(model, final);
    const white = new Bitboard().except(final.men[WHITE], rooks);
    this.game = game;
    this.model = model;
    this.counted = [white, new Bitboard().except(final.men[BLACK], rooks).andNot(white)];
    this.ignored = recolours ? NEUTRAL : 0;
    this.perMove = 1 + others;
    this.finalMen = takesOnlyVictim && model.assumes.noNeutrals ? final.men.map((men) => men.count()) : undefined;
    this.isBySide = others === 0 && !moverDeserts && model.assumes.noNeutrals;
  }

  excludes(whiteMoves: number, blackMoves: number): boolean {
    const excludes =
      this.tooManyOf(WHITE) > blackMoves ||
      this.tooManyOf(BLACK) > whiteMoves ||
      this.lacksTooMany(whiteMoves, blackMoves);
    if (excludes) this.counter.fired++;
    return excludes;
  }

  dropMoves(start: number, side: SideCode, moves: number, otherMoves: number): void {
    const { assumes, exceptions } = this.model;
    if (!assumes.moversArrive || !exceptions.isCalm()) return;
    const gain = this.gainNeeded(side, moves - 1, otherMoves);
    if (gain < 0) return;
    const list = this.game.moves;
    const { codes, length } = list;
    let kept = start;
    for (let index = start; index < length; index++) if (this.mayGain(codes[index], gain)) codes[kept++] = codes[index];
    list.length = kept;
    this.counter.fired += length - kept;
  }

  /** How many more squares the mover of a quiet move must fill than he leaves, if so many moves are left after it. */
  private gainNeeded(side: SideCode, moves: number, otherMoves: number): number {
    const { open, filled, counted, perMove } = this;
    const other = opponentOf(side);
    open.copy(this.findLacking(side));
    filled.copy(counted[side]);
    if (!this.isBySide) {
      open.or(this.findLacking(other));
      filled.or(counted[other]);
    }
    filled.andNot(open);
    const later = this.isBySide ? moves : perMove * (moves + otherMoves);
    const { plainQuietMoves, noEffects } = this.model.assumes;
    const comesAlone = noEffects || (plainQuietMoves && !this.model.exceptions.ofLeavers);
    const mustCapture = comesAlone && this.tooManyOf(other) > moves;
    return mustCapture ? 2 : open.count() - later - (comesAlone ? 0 : perMove - 1);
  }

  private mayGain(move: MoveCode, gain: number): boolean {
    const { game, final } = this;
    const { cells } = game.position;
    const from = fromOf(move);
    const to = toOf(move);
    if (cells[victimOf(move)] !== 0 || isSpecial(move) || isCastling(move)) return true;
    const fills =
      this.open.has(to) &&
      (!this.model.assumes.moversStayPlain || final.has(cells[from], to, this.ignored) || isPromotion(game, move));
    return Number(fills) - Number(this.filled.has(from)) >= gain;
  }

  private tooManyOf(side: SideCode): number {
    return this.finalMen === undefined ? 0 : this.game.position.men[side].count() - this.finalMen[side];
  }

  private lacksTooMany(whiteMoves: number, blackMoves: number): boolean {
    const white = this.findLacking(WHITE).count();
    if (this.isBySide) return white > whiteMoves || this.findLacking(BLACK).count() > blackMoves;
    return white + this.findLacking(BLACK).count() > this.perMove * (whiteMoves + blackMoves);
  }

  private findLacking(side: SideCode): Squares {
    const { final, ignored } = this;
    const { cells } = this.game.position;
    const squares = this.counted[side];
    const lacking = this.lacking[side].clear();
    for (let square = squares.first(); square !== NO_SQUARE; square = squares.after(square))
      if (!final.has(cells[square], square, ignored)) lacking.add(square);
    return lacking;
  }
}
