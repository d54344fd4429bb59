import { bitboards, contains, include } from '../../board/bitboard.js';
import { belongsTo, colourOf, NEUTRAL } from '../../board/man.js';
import { fromOf, isCastling, isEnPassant, type MoveCode, NO_MOVE, toOf, victimOf } from '../../board/move.js';
import { OCCUPIED } from '../../board/position.js';
import { MATTERS } from '../../board/reach.js';
import { NO_SQUARE, rankOf } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import { mayCastle } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import { hasPlainKing, kingStepsFreely } from '../bounds/field.js';
import type { Context, Counter } from '../context.js';
import { Shelters } from '../last-move/shelters.js';
import { Rebirths } from '../rebirths.js';
import { MateInTwo } from './mate-in-two.js';
import type { Terms } from './terms.js';

/** One sift costs about as much as two attacks played out. */
const FEWEST_ATTACKS = 7;
const MOST_SIFTS = 3;

/**
 * Refutes many attacks of a two-mover with one defence, unplayed. A plain attack and a defence that touch none of
 * each other's squares may be played in either order. So the defence is played first, once, and `MateInTwo` names
 * the attacks that could then check, which would make the defence illegal, or prepare a mate. It refutes the rest.
 *
 * Needs: what `MateInTwo` needs, and no ranks.
 */
export class Sieve {
  private readonly game: Game;
  private readonly terms: Terms;
  private readonly bound: MateInTwo;
  private readonly shelters: Shelters | undefined;
  private readonly rebirths: Rebirths;
  private readonly sifted: Counter;
  /** The squares that the defence changes or depends on. */
  private readonly touched = bitboards(1);
  /** By the square of the defender's king. */
  private readonly favourites = new Int32Array(64).fill(NO_MOVE);
  /** For the list in hand: how often it was sifted, by which defence last, and the largest share dropped. */
  private sifts = 0;
  private lastUsed = NO_MOVE;
  private bestShare = 0;

  /** Undefined where the play or the rules allow none. */
  static of(context: Context, terms: Terms): Sieve | undefined {
    const { rules, army, position } = context.game;
    const { promises } = rules;
    const isDirectMate = terms.attackerGoal?.goal.name === 'mate' && !terms.defenderGoal && !terms.series;
    const isFree = promises.freeQuietMoves && promises.freeCaptures && rules.ranks.every((rank) => !rank);
    const isPromised = kingStepsFreely(promises) && promises.plainCaptures && isFree;
    const isPlain = hasPlainKing(position, terms.defender) && !army.overleaps;
    return isDirectMate && isPromised && isPlain && !context.plain ? new Sieve(context, terms) : undefined;
  }

  private constructor(context: Context, terms: Terms) {
    this.game = context.game;
    this.terms = terms;
    this.bound = new MateInTwo(context, terms.attacker);
    this.shelters = Shelters.of(context, terms.attacker);
    this.rebirths = Rebirths.of(context.game);
    this.sifted = context.counter('sieve');
  }

  /** Sifts a new list of attacks by the defence that did best when the king last stood here. */
  begin(start: number): void {
    this.sifts = 0;
    this.bestShare = 0;
    this.lastUsed = NO_MOVE;
    this.offer(start, this.favourites[this.game.position.kings[this.terms.defender]]);
  }

  /** Sifts the rest of the list by a defence that has just held, if that is likely to pay. */
  offer(start: number, defence: MoveCode): void {
    const { moves, position } = this.game;
    const count = moves.length - start;
    if (count < FEWEST_ATTACKS || defence === this.lastUsed || this.sifts === MOST_SIFTS) return;
    this.sifts++;
    this.lastUsed = defence;
    this.sift(start, defence);
    const share = 1 - (moves.length - start) / count;
    if (share <= this.bestShare) return;
    this.bestShare = share;
    this.favourites[position.kings[this.terms.defender]] = defence;
  }

  /** Drops the attacks from `start` on that a defence refutes. It may be any move, such as one from elsewhere. */
  sift(start: number, defence: MoveCode): void {
    const { game } = this;
    const { moves } = game;
    if (!this.trace(defence) || !game.play(defence)) return;
    if (!mayCastle(game.position, this.terms.attacker)) {
      const isSafe = this.isSheltered();
      if (!isSafe) this.bound.survey();
      let kept = start;
      for (let index = start; index < moves.length; index++) {
        const attack = moves.codes[index];
        if (this.interferes(attack) || (isSafe ? this.victimInterferes(attack) : this.mayLead(attack)))
          moves.codes[kept++] = attack;
      }
      this.sifted.fired += moves.length - kept;
      moves.length = kept;
    }
    game.undo();
  }

  /** Finds the squares that a defence touches. False unless it is a plain move that could be generated here. */
  private trace(defence: MoveCode): boolean {
    const { game, touched } = this;
    const { attacker, defender } = this.terms;
    const { cells, sets, kings } = game.position;
    const from = fromOf(defence);
    const to = toOf(defence);
    const man = cells[from];
    const victim = cells[to];
    if (victimOf(defence) !== to || isCastling(defence) || !belongsTo(man, defender)) return false;
    if (victim !== 0 && (!belongsTo(victim, attacker) || (to === kings[attacker] && !game.rules.capturesKings)))
      return false;
    // Whether a double step may be taken en passant depends on the attack.
    if (game.army.isPawn(man) && Math.abs(rankOf(from) - rankOf(to)) > 1) return false;
    const walk = game.army.walks[walkIndex(man, defender)];
    const reach = victim === 0 ? walk.moves : walk.captures;
    const route = reach.routeTo(from, to, sets[OCCUPIED], sets[OCCUPIED + 1]);
    if (route < 0) return false;
    touched[0] = reach.routes[route + MATTERS];
    touched[1] = reach.routes[route + MATTERS + 1];
    include(touched, 0, from);
    include(touched, 0, to);
    const home = victim === 0 ? NO_SQUARE : this.rebirths.homeOf(victim, to, defender);
    if (home !== NO_SQUARE) include(touched, 0, home);
    return true;
  }

  /** Whether the `Shelters` rule out a mate. Then only a filled shelter could check, and it counts as touched. */
  private isSheltered(): boolean {
    const { position } = this.game;
    const king = position.kings[this.terms.defender];
    const shelter = this.rebirths.shelterOf(king, this.terms.attacker);
    if (shelter === NO_SQUARE || position.cells[shelter] !== 0 || !this.shelters?.outlast(2)) return false;
    include(this.touched, 0, shelter);
    return true;
  }

  private interferes(attack: MoveCode): boolean {
    const { touched } = this;
    const touches = contains(touched, 0, fromOf(attack)) || contains(touched, 0, toOf(attack));
    return touches || isCastling(attack) || isEnPassant(attack);
  }

  private victimInterferes(attack: MoveCode): boolean {
    const victim = this.game.position.cells[toOf(attack)];
    const home = victim === 0 ? NO_SQUARE : this.rebirths.homeOf(victim, toOf(attack), this.terms.attacker);
    return home !== NO_SQUARE && contains(this.touched, 0, home);
  }

  private mayLead(attack: MoveCode): boolean {
    const { game } = this;
    const from = fromOf(attack);
    const to = toOf(attack);
    const man = game.position.cells[from];
    return colourOf(man) === NEUTRAL || game.promotes(man, this.terms.attacker, to) || this.bound.mayLead(from, to);
  }
}
