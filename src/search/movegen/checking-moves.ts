import { Bitboard } from '../../board/bitboard.js';
import { type ManCode, pieceOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, toOf, victimOf } from '../../board/move.js';
import type { Square } from '../../board/square.js';
import type { Context, Counter } from '../context.js';
import { EmptyHomes } from './empty-homes.js';
import { LastMoves } from './last-moves.js';
import { PendingChecks } from './pending-checks.js';

/**
 * The moves that could check, or mate. The man must attack the king, open a route or be a missing hurdle; where the
 * king could be reborn, he must fill the king's home.
 *
 * Exception: a hopper's victim may return as his hurdle.
 */
export class CheckingMoves extends LastMoves {
  private readonly emptyHomes: EmptyHomes | undefined;
  private readonly pendingChecks: PendingChecks | undefined;
  private readonly squares = new Bitboard();

  constructor(context: Context, side: SideCode, mates: boolean, counter: Counter) {
    super(context.model, side, mates && context.model.assumes.kingEscapesFreely, counter);
    this.emptyHomes = mates ? EmptyHomes.of(context, side) : undefined;
    this.pendingChecks = PendingChecks.of(context.model, side, this.attacks);
  }

  override generate(): number {
    return this.emptyHomes?.outlast(1) ? this.game.moves.length : super.generate();
  }

  protected override generatePending(): number {
    return this.pendingChecks?.generate() ?? super.generatePending();
  }

  protected prepare(): void {
    this.attacks.dropVictimsWhoLeaveHomeEmpty();
  }

  protected keepWanted(squares: Bitboard, from: Square, piece: number): void {
    this.attacks.keepChecking(squares, from, piece);
  }

  /** Where only the capturer checks, he does so himself, or by emptying a square in some route to the king. */
  protected override keepVictims(victims: Bitboard, from: Square, man: ManCode): Bitboard {
    const { openers, screens, guards } = this.attacks;
    if (!this.assumes.onlyCapturerChecks || openers.has(from) || screens.has(from)) return victims;
    const { promotionSquares } = this.game.army.walkOf(man, this.side);
    return victims.andEither(this.squares.copy(screens).or(promotionSquares), guards.checkingSquares(pieceOf(man)));
  }

  /** The same, once it is known where he arrives, which under Take&Make is not where he captures. */
  protected override keepsCapture(move: MoveCode, index: number): boolean {
    const { attacks, game } = this;
    const { noEffects, victimsWait, onlyCapturerChecks } = this.assumes;
    const from = fromOf(move);
    if (!attacks.mayCloseFlights(index, move)) return false;
    if (!(noEffects || victimsWait || onlyCapturerChecks)) return true;
    if (!attacks.checksAlone(from, toOf(move)) || attacks.screens.has(victimOf(move))) return true;
    const others = this.squares.copy(game.position.occupied).remove(from).remove(victimOf(move));
    const { captures } = game.army.walkOf(game.position.cells[from], this.side);
    return captures.openRoute(toOf(move), attacks.king, others) !== undefined;
  }

  protected keeps(move: MoveCode, index: number): boolean {
    const { game, attacks } = this;
    const { occupied, cells } = game.position;
    const from = fromOf(move);
    const to = toOf(move);
    const man = cells[from];
    if (attacks.checksAlone(from, to)) {
      const { captures } = game.army.walkOf(man, this.side);
      if (this.assumes.victimsReturn && cells[to] !== 0 && captures.hops) return true;
      if (captures.openRoute(to, attacks.king, this.squares.copy(occupied).remove(from)) === undefined) return false;
    }
    const flights = attacks.leftTo(index);
    return attacks.guardedFrom(man, to, flights) === flights;
  }
}
