import { bitboards, contains } from '../../board/bitboard.js';
import type { ManCode, SideCode } from '../../board/man.js';
import { fromOf, isCastling, type MoveCode, toOf, victimOf } from '../../board/move.js';
import type { Square } from '../../board/square.js';
import type { Context } from '../context.js';
import { Rebirths } from '../rebirths.js';
import { LastMoves } from './last-moves.js';
import { Stoppers } from './stoppers.js';

/**
 * The moves that could leave the other side without a move. The man must guard the flights and, for a stalemate,
 * arrive on one of the `Stoppers`, unless his victim returns into the way of a witness.
 *
 * Needs: checkNeedsAttack, plainQuietMoves, freeKingSteps.
 */
export class TrappingMoves extends LastMoves {
  private readonly stoppers: Stoppers | undefined;
  private readonly rebirths: Rebirths;
  /** The victims that would return into the way of a witness. */
  private readonly returners = bitboards(1);
  private hasStoppers = false;
  protected override readonly asksFlightsFirst = true;

  constructor(context: Context, side: SideCode, stalemates: boolean) {
    super(context, side, true, 'last move to stalemate');
    const { game } = context;
    this.rebirths = Rebirths.of(game);
    const knowsChecks = game.rules.promises.attackGivesCheck || this.rebirths.saveKings;
    this.stoppers =
      stalemates && knowsChecks && game.rules.promises.freeQuietMoves ? new Stoppers(game, side, this.net) : undefined;
  }

  protected prepare(): void {
    this.hasStoppers = false;
  }

  protected wanted(_from: Square, man: ManCode, _piece: number, half: number): number {
    const { stoppers } = this;
    if (stoppers === undefined) return -1;
    if (!this.hasStoppers) this.findStoppers(stoppers);
    return stoppers.of(man, half) | this.returners[half];
  }

  private findStoppers(stoppers: Stoppers): void {
    this.hasStoppers = true;
    stoppers.find();
    for (let half = 0; half < 2; half++)
      this.returners[half] = this.rebirths.returningTo(stoppers.ways, this.side, half);
  }

  /** Where no rule has effects, an odd capture differs from a plain one only in the squares that its victim leaves. */
  protected override keepsOdd(move: MoveCode, index: number): boolean {
    const { game, net } = this;
    const man = game.position.cells[fromOf(move)];
    if (game.rules.effects.length > 0 || isCastling(move) || game.promotes(man, this.side, toOf(move))) return true;
    return contains(net.walls, 0, victimOf(move)) || net.mayGuardAll(index, toOf(move));
  }

  protected keeps(move: MoveCode, index: number): boolean {
    const flights = this.net.leftTo(index);
    return this.net.guardedFrom(this.game.position.cells[fromOf(move)], toOf(move), flights) === flights;
  }
}
