import { Bitboard, EVERYWHERE, type Squares } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { isNeutral, opponentOf, type SideCode } from '../../board/man.js';
import { type MoveCode, toOf, victimOf } from '../../board/move.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import type { Assumptions } from '../model/assumptions.js';
import type { Rebirths } from '../model/effects.js';
import type { Exceptions } from '../model/exceptions.js';
import { checkAgainst } from '../model/king-routes.js';

/**
 * Leaves out, in check, the moves that cannot parry. The check runs along one route, and stands until a move shifts
 * the king, the checking man or a hurdle, takes one of the last two, fills the route, or clears the king's home.
 *
 * Exceptions, all generated: a capture whose victim returns into the route; any capture that may do more than that,
 * or that ends beyond its victim; en passant; the capture of a neutral king by the side whose king he is; whatever the rules except from their promises.
 */
export class Evasions {
  /** After `prepare`: the men that may go anywhere, and where the others must arrive or capture. */
  readonly movers = new Bitboard();
  readonly targets = new Bitboard();
  /** The checking man, and the squares that his check needs empty or full. */
  private readonly route = new Bitboard();
  private readonly game: Game;
  private readonly assumes: Assumptions;
  private readonly rebirths: Rebirths;
  private readonly exceptions: Exceptions;
  private readonly squares = new Bitboard();
  private readonly counter: Counter | undefined;

  /** Without `mustParry`, for goals that may leave the king in check, it leaves nothing out. */
  constructor(context: Context, mustParry = true) {
    this.game = context.game;
    this.assumes = context.model.assumes;
    this.rebirths = context.model.rebirths;
    this.exceptions = context.model.exceptions;
    this.counter = mustParry ? context.pruning('evasions') : undefined;
  }

  /** Pushes moves among which are all the legal ones, and returns where they start. */
  generate(side: SideCode): number {
    const { game } = this;
    if (!this.prepare(side)) return game.generate(side);
    const men = game.position.men[side];
    const start = game.moves.length;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) this.generateFrom(side, from);
    return start;
  }

  /** Looks at the present position, and says whether there is a check that leaves moves out. */
  prepare(side: SideCode): boolean {
    const { counter } = this;
    const check = counter && this.exceptions.isCalm() ? checkAgainst(this.game, side) : undefined;
    if (check === undefined) {
      this.movers.fill();
      this.targets.fill();
      return false;
    }
    this.noteCheck(check, side);
    (counter as Counter).fired++;
    return true;
  }

  /** After `prepare`. */
  generateFrom(side: SideCode, from: Square): void {
    if (!this.mayParry(side, from)) return;
    const start = this.game.moves.length;
    this.game.generateFrom(side, from, this.targetsOf(side, from));
    this.dropOthers(start, from);
  }

  /** The king is asked last: the few moves that could parry cost less than his flights, which a near mate guards. */
  isMated(side: SideCode): boolean {
    const { game } = this;
    if (this.counter === undefined || !this.exceptions.isCalm()) return game.endings.isMated(side);
    if (!this.prepare(side)) return !this.assumes.checkNeedsAttack && game.endings.isMated(side);
    const men = game.position.men[side];
    const king = game.position.kings[side];
    const first = game.moves.length;
    let escapes = false;
    for (let from = men.first(); from !== NO_SQUARE && !escapes; from = men.after(from)) {
      if (from === king || !this.mayParry(side, from)) continue;
      const start = game.moves.length;
      game.addFirstOutcomes(side, from, this.targetsOf(side, from));
      this.dropOthers(start, from);
      escapes = game.endings.hasLegal(start, true);
    }
    escapes ||= game.endings.manCanMove(side, king, true) || game.endings.hasLegalOutcome(first, true);
    game.moves.length = first;
    return !escapes;
  }

  private mayParry(side: SideCode, from: Square): boolean {
    const { army, position } = this.game;
    if (this.movers.has(from) || !this.assumes.capturesFollowWalks || position.cells[EN_PASSANT_CELL] !== 0)
      return true;
    return army.walkOf(position.cells[from], side).ranges[from].meets(this.targetsOf(side, from));
  }

  private targetsOf(side: SideCode, from: Square): Squares {
    const { exceptions, targets } = this;
    if (this.movers.has(from)) return EVERYWHERE;
    if (!exceptions.ofChecks) return targets;
    return this.squares.copy(targets).or(exceptions.arrivalsOf(this.game.position.cells[from], side));
  }

  /** Drops those of a man's moves that cannot parry, which a rule's own generator lists whatever the targets. */
  private dropOthers(start: number, from: Square): void {
    if (!this.assumes.keepsToTargets && !this.movers.has(from)) this.game.moves.keep(start, Evasions.admits, this);
  }

  private static admits({ game, route, assumes, exceptions }: Evasions, move: MoveCode): boolean {
    if (route.has(toOf(move)) || route.has(victimOf(move)) || exceptions.covers(move)) return true;
    return !assumes.noEffects && game.position.cells[victimOf(move)] !== 0;
  }

  private noteCheck({ from, target: king, hurdles, passed }: CompiledRoute, side: SideCode): void {
    const { movers, targets, route, assumes, rebirths } = this;
    const { men, cells } = this.game.position;
    const home = rebirths.kingsHome(king, opponentOf(side));
    targets.copy(route.copy(passed).add(from));
    if (assumes.plainCaptures && assumes.capturesOnArrival) rebirths.addReturningTo(route, side, targets);
    else targets.or(men[opponentOf(side)]);
    if (!assumes.kingsStay && isNeutral(cells[king])) targets.or(route.add(king));
    movers.copy(hurdles).add(king).add(from);
    if (home !== NO_SQUARE) movers.add(home);
  }
}
