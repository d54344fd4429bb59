import { contains, onlyIn } from '../../board/bitboard.js';
import { type ManCode, pieceOf, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, type MoveCode, toOf, victimOf } from '../../board/move.js';
import { OCCUPIED } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Context } from '../context.js';
import { Rebirths } from '../rebirths.js';
import { LastMoves } from './last-moves.js';
import { Recaptures } from './recaptures.js';
import { Shelters } from './shelters.js';

/**
 * The moves that could check, or mate. The man must attack the king, open a route or be a missing hurdle; where the
 * king could be reborn, he must fill the rebirth square. A lone check is no mate if a defender can take the man.
 *
 * Needs: checkNeedsAttack, plainQuietMoves.
 */
export class CheckingMoves extends LastMoves {
  private readonly recaptures: Recaptures | undefined;
  private readonly shelters: Shelters | undefined;
  private readonly victimsReturn: boolean;
  /** Captures are tame, and no man is neutral, hops or overleaps: whatever else they put on the board cannot check. */
  private readonly tame: boolean;

  constructor(context: Context, side: SideCode, mates: boolean) {
    super(context, side, mates, mates ? 'last move to mate' : 'last move to check');
    this.recaptures = mates ? new Recaptures(context.game, side, this.net) : undefined;
    const { rules, army } = context.game;
    this.tame =
      rules.promises.tameCaptures &&
      !rules.capturesKings &&
      context.setting.men.every((man) => man.colour !== 'neutral') &&
      !army.walks.some(({ captures }) => captures.hops || captures.overleaps);
    this.shelters = mates ? Shelters.of(context, side) : undefined;
    this.victimsReturn = Rebirths.of(context.game).happen;
  }

  override generate(): number {
    return this.shelters?.outlast(1) ? this.game.moves.length : super.generate();
  }

  protected prepare(): void {
    this.net.dropShelteredVictims();
  }

  protected wanted(from: Square, _man: ManCode, piece: number, half: number): number {
    const { net } = this;
    const squares = contains(net.openers, 0, from) ? -1 : net.checks(piece, half) | net.hurdles[half];
    return net.shelter === NO_SQUARE ? squares : squares & onlyIn(net.shelter, half);
  }

  /** A tame capture checks only by the capturer, or by emptying a square in some route to the king. */
  protected override oddTargets(from: Square, man: ManCode, half: number): number {
    const { net } = this;
    if (!this.tame || contains(net.openers, 0, from) || contains(net.screens, 0, from)) return -1;
    const promotions = this.game.army.promotionSquares[2 * walkIndex(man, this.side) + half];
    return net.checks(pieceOf(man), half) | net.screens[half] | promotions;
  }

  /** Where no rule has effects, an odd capture differs from a plain one only in the lines that its victim opens. */
  protected override keepsOdd(move: MoveCode, index: number): boolean {
    const { game, net } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const victim = victimOf(move);
    const man = game.position.cells[from];
    if (game.rules.effects.length > 0 || isCastling(move) || game.promotes(man, this.side, to)) return true;
    if (contains(net.screens, 0, victim) || contains(net.walls, 0, victim)) return true;
    return ((this.wanted(from, man, pieceOf(man), to >> 5) >> to) & 1) !== 0 && net.mayGuardAll(index, to);
  }

  protected keeps(move: MoveCode, index: number): boolean {
    const { game, net } = this;
    const { sets, cells } = game.position;
    const from = fromOf(move);
    const to = toOf(move);
    const man = cells[from];
    const isLone = !contains(net.openers, 0, from) && !contains(net.hurdles, 0, to);
    if (isLone) {
      const { captures } = game.army.walks[walkIndex(man, this.side)];
      // A hopper's victim may return as his hurdle.
      if (this.victimsReturn && cells[to] !== 0 && captures.hops) return true;
      if (captures.routeTo(to, net.king, sets[OCCUPIED] & ~onlyIn(from, 0), sets[OCCUPIED + 1] & ~onlyIn(from, 1)) < 0)
        return false;
    }
    const flights = net.leftTo(index);
    if (flights !== 0 && net.guardedFrom(man, to, flights) !== flights) return false;
    return !isLone || this.recaptures === undefined || this.recaptures.find(man, to) === NO_SQUARE;
  }
}
