import { Bitboard } from '../../board/bitboard.js';
import { type Field, inField, WHOLE_FIELD } from '../../board/field.js';
import { BLACK, isNeutral, KING, opponentOf, pieceOf, type SideCode, WHITE } from '../../board/man.js';
import { fromOf, type MoveCode, toOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Context, Counter } from '../context.js';
import { hasPlainKing } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { CheckChances } from './check-chances.js';
import { KingSteps } from './king-steps.js';
import { LastMoves } from './last-moves.js';
import { QuietReplies } from './quiet-replies.js';

/**
 * The moves that could force the other side to check, or to mate. Such a move must take away every reply that is no
 * check. So it guards all flights, and it either stops all `QuietReplies` or is a check. A check helps only if some
 * parry could be a check too: the man must arrive where he could be taken, or his route filled, with check.
 *
 * Exceptions:
 * - The replying side is ranked, and so may not choose its reply.
 * - A flight needs no guard if the king's step there could itself give check: he opens a line, becomes a hurdle,
 *   stands beside a king who is reborn, or captures with side effects.
 * - A step of the side's own king lets other replies check: see `KingSteps`.
 * - A neutral may check and be moved away, or come to bear on his own king. A pawn may be taken en passant.
 * - A victim may return into the way of a reply, or where he bears on the king.
 * - Any move may fill the home of the side's own king, and so let every attack become a check.
 * - Unless both kings are plain, all moves are generated.
 */
export class ForcingMoves extends LastMoves {
  private readonly model: Model;
  private readonly chances: CheckChances;
  private readonly replies: QuietReplies;
  private readonly kingSteps: KingSteps;
  /** Only the king's step, a capture of the checking man or an arrival in his way can parry, or a rebirth. */
  private readonly parriesArePlain: boolean;
  /** The squares from which a check could be parried with check. */
  private readonly provoking = new Bitboard();
  private readonly squares = new Bitboard();
  /** The flights to which the king might go with check, whatever the last move. */
  private checkingFlights: Field = 0;

  constructor(context: Context, side: SideCode, counter: Counter) {
    const { model } = context;
    const { plainCaptures, attackIsCheck, noHurdles, capturesOnArrival } = model.assumes;
    super(model, side, true, counter);
    this.model = model;
    this.chances = new CheckChances(model, opponentOf(side));
    this.kingSteps = new KingSteps(model, side);
    this.replies = new QuietReplies(model, side, this.attacks, this.chances, this.kingSteps);
    this.parriesArePlain = plainCaptures && attackIsCheck && noHurdles && capturesOnArrival;
  }

  override generate(): number {
    const { position } = this.game;
    return hasPlainKing(position, WHITE) && hasPlainKing(position, BLACK)
      ? super.generate()
      : this.game.generate(this.side);
  }

  /** The man that a king leaves behind may shield his step. */
  protected override isExcepted(from: Square): boolean {
    const isKing = from === this.game.position.kings[this.side];
    return super.isExcepted(from) || (isKing && this.model.exceptions.leftBy(this.side, from) !== 0);
  }

  protected prepare(): void {
    const { plainCaptures, victimsReturn } = this.assumes;
    this.chances.survey();
    this.chances.openers.or(this.attacks.leavers);
    this.kingSteps.survey();
    this.replies.survey();
    const capturesMayCheck = !plainCaptures || (victimsReturn && this.neutralReturnsWithCheck());
    this.checkingFlights = this.findCheckingFlights(capturesMayCheck);
    if (victimsReturn) this.addVictimsWithEffects();
    this.findProvoking(capturesMayCheck);
  }

  protected keepWanted(squares: Bitboard, from: Square, piece: number): void {
    const { attacks, chances, game, side } = this;
    const man = game.position.cells[from];
    const wanted = this.squares.fill();
    if (from === game.position.kings[side]) {
      const { steps, open, doubtful } = this.kingSteps;
      if (this.assumes.kingsReturn) attacks.keepChecking(wanted, from, KING);
      else if (!attacks.openers.has(from)) wanted.copy(attacks.hurdles);
      squares.and(steps).and(wanted.or(open).or(doubtful));
      return;
    }
    attacks.keepChecking(wanted, from, piece);
    if (isNeutral(man)) wanted.or(chances.checkingSquares(man)).or(game.army.walkOf(man, side).promotionSquares);
    else if (!game.army.isPawn(man) && !attacks.openers.has(from)) wanted.andEither(this.provoking, attacks.hurdles);
    if (chances.emptyHome !== NO_SQUARE) wanted.add(chances.emptyHome);
    squares.andEither(wanted, this.replies.stoppersFor(man));
  }

  protected override flightsLeftTo(index: number): Field {
    const { attacks, chances, side } = this;
    const { position, army } = this.game;
    const from = attacks.men[index];
    const man = position.cells[from];
    if (from === position.kings[side] ? this.mayCheckAfterStep() : isNeutral(man)) return 0;
    const flights = attacks.leftTo(index) & ~this.checkingFlights;
    if (flights === 0 || chances.hurdles.isEmpty()) return flights;
    // The king may take the man and have him reborn as a hurdle, or the man may fill his own king's home.
    const range = army.walkOf(man, side).ranges[from];
    if (chances.emptyHome !== NO_SQUARE && range.has(chances.emptyHome)) return 0;
    return this.assumes.victimsReturn ? flights & ~inField(range, attacks.king) : flights;
  }

  /** A man who has changed sides may make the king's step a check. */
  protected override flightsAfterRecolouring(flights: Field, from: Square): Field {
    const { cells, kings } = this.game.position;
    if (flights === 0 || !this.assumes.noHurdles || isNeutral(cells[from]) || from === kings[this.side]) return 0;
    const pins = this.model.kingLines[opponentOf(this.side)].to(kings[this.side]).pins[this.attacks.king];
    for (let index = 0; index < pins.length; index++) {
      const man = cells[pins[index].route.from];
      if (man !== 0 && pieceOf(man) === pins[index].piece) return 0;
    }
    return flights & ~this.checkingFlights;
  }

  protected keeps(move: MoveCode, index: number): boolean {
    const { game, attacks, side } = this;
    const { occupied, cells, kings } = game.position;
    const from = fromOf(move);
    const to = toOf(move);
    const man = cells[from];
    if (from === kings[side] || isNeutral(man) || to === this.chances.emptyHome) return true;
    const flights = this.flightsLeftTo(index);
    if (attacks.guardedFrom(man, to, flights) !== flights) return false;
    const { captures } = game.army.walkOf(man, side);
    if (!attacks.checksAlone(from, to) || (this.assumes.victimsReturn && cells[to] !== 0 && captures.hops)) return true;
    const others = this.squares.copy(occupied).remove(from);
    return captures.openRoute(to, attacks.king, others) !== undefined || this.replies.stoppersFor(man).has(to);
  }

  /**
   * Whether a flight could be a check once this side's king has stepped to where other men, or reborn ones, bear on
   * him.
   */
  private mayCheckAfterStep(): boolean {
    const { doubtful, openers } = this.kingSteps;
    const { kingsReturn, victimsReturn } = this.assumes;
    if (!doubtful.isEmpty() || openers.has(this.attacks.king) || this.checkingFlights !== 0) return true;
    return kingsReturn || (victimsReturn && this.game.position.hasNeutrals);
  }

  /** Whether the other side could check by capturing a neutral where it stands. */
  private neutralReturnsWithCheck(): boolean {
    const { game, side } = this;
    const { men, cells } = game.position;
    const neutrals = this.squares.both(men[WHITE], men[BLACK]);
    for (let square = neutrals.first(); square !== NO_SQUARE; square = neutrals.after(square)) {
      const home = this.model.rebirths.homeFrom(square, opponentOf(side));
      if (home === NO_SQUARE) continue;
      // A pawn may promote there, as the side that it is reborn for.
      if (game.promotes(cells[square], side, home) || this.chances.bearsOnKing(cells[square], home)) return true;
    }
    return false;
  }

  private findCheckingFlights(capturesMayCheck: boolean): Field {
    const { chances, assumes } = this;
    const { king } = this.attacks;
    const { men, cells } = this.game.position;
    if (chances.openers.has(king)) return WHOLE_FIELD;
    const squares = this.squares.copy(chances.hurdles).or(chances.checkingSquares(cells[king]));
    if (capturesMayCheck || (assumes.victimsReturn && !chances.hurdles.isEmpty())) squares.or(men[this.side]);
    return inField(squares, king);
  }

  private addVictimsWithEffects(): void {
    const { men, cells } = this.game.position;
    const victims = men[opponentOf(this.side)];
    for (let square = victims.first(); square !== NO_SQUARE; square = victims.after(square)) {
      const home = this.model.rebirths.homeFrom(square, this.side);
      if (home === NO_SQUARE) continue;
      if (this.replies.ways.has(home) || this.chances.bearsOnKing(cells[square], home))
        this.attacks.victimsWithEffects.add(square);
    }
  }

  private findProvoking(capturesMayCheck: boolean): void {
    const { provoking, side } = this;
    const { men } = this.game.position;
    const { victimsReturn } = this.assumes;
    const { openers, arrivals } = this.chances;
    // A capture with check parries if its victim returns into the route.
    const rebirthMayParry = victimsReturn && arrivals.meets(men[side]);
    if (!this.parriesArePlain || capturesMayCheck || rebirthMayParry || !openers.isEmpty()) {
      provoking.fill();
      return;
    }
    const { pinners } = this.model.kingLines[side].to(this.attacks.king);
    provoking.copy(arrivals);
    for (let square = arrivals.first(); square !== NO_SQUARE; square = arrivals.after(square))
      provoking.or(pinners[square]);
    // A reborn victim may be the man that parries.
    if (victimsReturn) provoking.or(men[opponentOf(side)]);
  }
}
