import { Bitboard } from '../../board/bitboard.js';
import { belongsTo, isNeutral, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, NO_MOVE, toOf } from '../../board/move.js';
import { NO_SQUARE } from '../../board/square.js';
import { mayCastle } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { isLongStep, isPromotion, isSingleMove } from '../model/effects.js';
import { hasPlainKing } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { EmptyHomes } from '../movegen/empty-homes.js';
import { Payoff } from '../payoff.js';
import { MateInTwo } from './mate-in-two.js';
import type { Terms } from './terms.js';

/** One use costs about as much as so many attacks played out. */
const COST = 1;

/**
 * Refutes many attacks of a two-mover with one defence, unplayed. A plain attack and a defence that touch none of
 * each other's squares may be played in either order. So the defence is played first, once, and `MateInTwo` names
 * the attacks that could then check, which would make the defence illegal, or prepare a mate. It refutes the rest.
 *
 * Exceptions: no defence serves that castles or is a pawn's long step, nor any while the attacker may castle.
 * Attacks by neutrals, promotions, castling and en passant are all kept, unless `EmptyHomes` rules out every mate.
 */
export class SharedRefutation {
  private readonly game: Game;
  private readonly attacker: SideCode;
  private readonly defender: SideCode;
  private readonly mates: MateInTwo;
  private readonly emptyHomes: EmptyHomes | undefined;
  private readonly model: Model;
  private readonly payoff = new Payoff();
  /** The squares that the defence changes or depends on. */
  private readonly touched = new Bitboard();
  /** By the square of the defender's king: the defence that refuted the largest share. */
  private readonly favourites = new Int32Array(64).fill(NO_MOVE);
  /** For the list in hand: how many defences were used on it, which one last, and the largest share dropped. */
  private uses = 0;
  private lastUsed = NO_MOVE;
  private bestShare = 0;

  static of(context: Context, terms: Terms): SharedRefutation | undefined {
    const isDirectMate = terms.attackerGoal?.goal.name === 'mate' && !terms.defenderGoal && !terms.series;
    const counter =
      isDirectMate && hasPlainKing(context.game.position, terms.defender) && context.pruning('sharedRefutation');
    return counter ? new SharedRefutation(context, terms, counter) : undefined;
  }

  private constructor(
    context: Context,
    { attacker, defender }: Terms,
    private readonly counter: Counter,
  ) {
    this.game = context.game;
    this.attacker = attacker;
    this.defender = defender;
    this.mates = new MateInTwo(context, attacker);
    this.emptyHomes = EmptyHomes.of(context, attacker);
    this.model = context.model;
  }

  /** Thins a new list of attacks by the defence that did best when the king last stood here. */
  begin(start: number): void {
    this.uses = 0;
    this.bestShare = 0;
    this.lastUsed = NO_MOVE;
    this.offer(start, this.favourites[this.game.position.kings[this.defender]]);
  }

  /** Thins the rest of the list by a defence that has just held. */
  offer(start: number, defence: MoveCode): void {
    const { moves, position } = this.game;
    const count = moves.length - start;
    const which = 16 * Math.min(this.uses, 7) + Math.min(count >> 1, 15);
    if (count <= COST || defence === this.lastUsed || !this.payoff.isWorthTrying(which)) return;
    this.uses++;
    this.lastUsed = defence;
    this.dropRefuted(start, defence);
    const dropped = start + count - moves.length;
    this.payoff.note(which, dropped, COST);
    const share = dropped / count;
    if (share <= this.bestShare) return;
    this.bestShare = share;
    this.favourites[position.kings[this.defender]] = defence;
  }

  /** Drops the attacks from `start` on that a defence refutes. It may be any move, such as one from elsewhere. */
  dropRefuted(start: number, defence: MoveCode): void {
    const { game } = this;
    const { moves } = game;
    if (!this.findTouched(defence) || !game.play(defence)) return;
    if (!mayCastle(game.position, this.attacker)) {
      const isSafe = this.isSafeByEmptyHomes();
      if (!isSafe) this.mates.survey();
      let kept = start;
      for (let index = start; index < moves.length; index++) {
        const attack = moves.codes[index];
        if (this.interferes(attack) || (isSafe ? this.victimInterferes(attack) : this.mayLead(attack)))
          moves.codes[kept++] = attack;
      }
      this.counter.fired += moves.length - kept;
      moves.length = kept;
    }
    game.undo();
  }

  /** Finds the squares that a defence touches. False unless it is a plain move that could be generated here. */
  private findTouched(defence: MoveCode): boolean {
    const { game, touched, attacker, defender } = this;
    const { cells, occupied, kings } = game.position;
    const from = fromOf(defence);
    const to = toOf(defence);
    const victim = cells[to];
    if (!isSingleMove(defence) || !belongsTo(cells[from], defender) || isLongStep(game, defence)) return false;
    if (victim !== 0 && (!belongsTo(victim, attacker) || (to === kings[attacker] && this.model.assumes.kingsStay)))
      return false;
    const walk = game.army.walkOf(cells[from], defender);
    const route = (victim === 0 ? walk.moves : walk.captures).openRoute(from, to, occupied);
    if (route === undefined) return false;
    const home = this.model.rebirths.homeFrom(to, defender);
    touched.copy(route.passed).add(from).add(to);
    if (home !== NO_SQUARE) touched.add(home);
    return true;
  }

  /** Whether `EmptyHomes` rules out a mate. Then only filling the king's home could check, and it counts as touched. */
  private isSafeByEmptyHomes(): boolean {
    const home = this.model.rebirths.emptyHome(this.game.position.kings[this.defender], this.attacker);
    if (home === NO_SQUARE || !this.emptyHomes?.outlast(2)) return false;
    this.touched.add(home);
    return true;
  }

  private interferes(attack: MoveCode): boolean {
    return this.touched.has(fromOf(attack)) || this.touched.has(toOf(attack)) || !isSingleMove(attack);
  }

  private victimInterferes(attack: MoveCode): boolean {
    const home = this.model.rebirths.homeFrom(toOf(attack), this.attacker);
    return home !== NO_SQUARE && this.touched.has(home);
  }

  private mayLead(attack: MoveCode): boolean {
    const { game } = this;
    const from = fromOf(attack);
    return isNeutral(game.position.cells[from]) || isPromotion(game, attack) || this.mates.mayLead(from, toOf(attack));
  }
}
