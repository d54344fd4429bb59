import { Bitboard, EVERYWHERE, NOWHERE } from '../../board/bitboard.js';
import { firstIn, inField, KING_SQUARE, ON_BOARD, squareInField, withoutFirst } from '../../board/field.js';
import { isNeutral, opponentOf, type SideCode } from '../../board/man.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import type { Assumptions } from '../model/assumptions.js';
import type { Exceptions } from '../model/exceptions.js';
import type { Model } from '../model/model.js';
import { Payoff } from '../payoff.js';
import type { NetBound } from './net-bound.js';
import { END, type Nets } from './nets.js';

/** About how many moves are saved for each man who is not neutral. */
const MOVES_PER_MAN = 6;

/**
 * Generates only those of the defender's last moves that could be followed by a mate or stalemate. A move that leaves
 * the attacker's men as they are, or merely removes one, must complete one of their `Nets`: take the king to it,
 * or block its one open flight, unless it is complete already.
 *
 * Exceptions, all generated: moves of neutrals, captures with side effects, castling and en passant.
 */
export class LastDefences {
  private readonly game: Game;
  private readonly nets: Nets;
  private readonly side: SideCode;
  private readonly assumes: Assumptions;
  private readonly exceptions: Exceptions;
  private readonly kingTargets = new Bitboard();
  private readonly targets = new Bitboard();
  private readonly payoff = new Payoff();

  static of(context: Context, bound: NetBound | undefined): LastDefences | undefined {
    const counter = bound && context.pruning('lastDefences');
    return counter ? new LastDefences(context.model, bound, counter) : undefined;
  }

  private constructor(
    model: Model,
    bound: NetBound,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
    this.nets = bound.nets;
    this.side = opponentOf(bound.attacker);
    this.assumes = model.assumes;
    this.exceptions = model.exceptions;
  }

  /** After a survey: whether only the king, blocks and captures are left. */
  get leavesFew(): boolean {
    return !this.targets.isFull() && this.assumes.noNeutrals;
  }

  /** Looks at the position, unless that would not pay or could tell nothing. */
  survey(): boolean {
    const { side, targets, kingTargets, nets } = this;
    const { men, kings } = this.game.position;
    const king = kings[side];
    if (!this.exceptions.isCalm() || !this.payoff.isWorthTrying(0)) return false;
    const saved = MOVES_PER_MAN * targets.except(men[side], men[opponentOf(side)]).count();
    kingTargets.copy(targets.copy(this.assumes.victimsStayOff ? NOWHERE : men[opponentOf(side)]));
    nets.survey(1, 0);
    this.findBlocks(king);
    for (let rest = ON_BOARD[king] & ~KING_SQUARE; rest !== 0; rest = withoutFirst(rest)) {
      if (this.hasCompleteNet(firstIn(rest, king), king)) kingTargets.add(firstIn(rest, king));
    }
    this.payoff.note(0, targets.isFull() ? 1 : saved, 2 * nets.misses);
    return true;
  }

  /** After a survey: pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, targets, kingTargets } = this;
    const { position, army } = game;
    const { cells } = position;
    const men = position.men[side];
    const king = position.kings[side];
    const start = game.moves.length;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      const own = isNeutral(cells[from]) ? EVERYWHERE : from === king ? kingTargets : targets;
      const mayReach =
        from === king || cells[EN_PASSANT_CELL] !== 0 || army.walkOf(cells[from], side).ranges[from].meets(own);
      if (mayReach) game.generateFrom(side, from, own);
      else this.counter.fired++;
    }
    return start;
  }

  private findBlocks(king: Square): void {
    const { nets, targets } = this;
    const blocked = inField(this.game.position.men[this.side], king);
    for (let net = nets.around(king); nets.pool[net] !== END; net++) {
      const open = nets.pool[net] & ~blocked;
      if (open === 0) targets.fill();
      else if (withoutFirst(open) === 0) targets.add(firstIn(open, king));
    }
  }

  /** For a square that the king steps to. The square that he leaves is no block. */
  private hasCompleteNet(square: Square, king: Square): boolean {
    const { nets } = this;
    let net = nets.around(square);
    if (nets.pool[net] === END) return false;
    const blocked = inField(this.game.position.men[this.side], square) & ~squareInField(king, square);
    for (; nets.pool[net] !== END; net++) if ((nets.pool[net] & ~blocked) === 0) return true;
    return false;
  }
}
