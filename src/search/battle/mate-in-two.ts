import { Bitboard, bitboards, EVERYWHERE } from '../../board/bitboard.js';
import type { Field } from '../../board/field.js';
import { belongsTo, type ManCode, opponentOf, pieceOf, type SideCode, withPiece } from '../../board/man.js';
import type { Reach } from '../../board/reach.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import { Obstacles } from '../model/king-routes.js';
import { Evasions } from '../movegen/evasions.js';
import { KingAttacks } from '../movegen/king-attacks.js';

/** What a route needs of the first move, if not one square emptied or filled: nothing, or more than a move can do. */
const CLEAR = -1;
const SHUT = -2;

/** What two needs for one and the same change amount to. */
function either(first: number, second: number): number {
  if (first === CLEAR || first === second) return second;
  return second === CLEAR ? first : SHUT;
}

/**
 * Tells which plain moves could check, or prepare a mate if the attacker moved twice running. Either the same man
 * moves again, and must be able to reach a square where he would mate; or another man mates, and the first must
 * supply all that this mate lacks: a flight guarded, a route cleared, a hurdle.
 *
 * Exceptions, which always count as a first move:
 * - one that may parry a check, as the defence may have given one;
 * - the capture of a defender who was found to bar a route, and any capture while victims return;
 * - a move that puts a man behind a battery.
 * A promotion or a capture with side effects is taken for a mate, whatever the flights.
 */
export class MateInTwo {
  private readonly game: Game;
  private readonly attacks: KingAttacks;
  private readonly evasions: Evasions;
  private readonly victimsReturn: boolean;
  /** By departure square: the arrivals that may prepare another man's mate, and where the man might mate himself. */
  private readonly preparing = bitboards(64);
  private readonly mating = bitboards(64);
  /** The men that were found to bar a route. */
  private readonly blockers = new Bitboard();
  /** While one man's mates are considered: the other men, where he may end, and where he may check. */
  private readonly others = new Bitboard();
  private readonly ends = new Bitboard();
  private readonly checks = new Bitboard();
  private readonly squares = new Bitboard();
  private readonly needed = new Bitboard();
  private readonly obstacles = new Obstacles();

  constructor(
    context: Context,
    private readonly side: SideCode,
  ) {
    this.game = context.game;
    this.attacks = new KingAttacks(context.model, side, 2, true);
    this.evasions = new Evasions(context);
    this.victimsReturn = context.model.assumes.victimsReturn;
  }

  survey(): void {
    const { attacks, evasions, squares } = this;
    attacks.survey();
    attacks.dropVictimsWhoLeaveHomeEmpty();
    const inCheck = evasions.prepare(this.side);
    const isHomeEmpty = attacks.emptyHome !== NO_SQUARE;
    this.blockers.clear();
    if (isHomeEmpty) squares.only(attacks.emptyHome);
    else squares.copy(attacks.hurdles);
    if (inCheck) squares.or(evasions.targets);
    for (let index = 0; index < attacks.count; index++) {
      const from = attacks.men[index];
      const departs = (!isHomeEmpty && attacks.openers.has(from)) || (inCheck && evasions.movers.has(from));
      this.preparing[from].copy(departs ? EVERYWHERE : squares);
    }
    for (let index = 0; index < attacks.count; index++) this.addMates(index);
  }

  /** After `survey`, for a move that promotes nothing, by a man who is not neutral. */
  mayLead(from: Square, to: Square): boolean {
    const { attacks } = this;
    const { position, army } = this.game;
    const { ranges, captures } = army.walkOf(position.cells[from], this.side);
    if (this.preparing[from].has(to) || ranges[to].meets(this.mating[from])) return true;
    if (position.cells[to] !== 0 && (this.victimsReturn || this.isReliedOn(to))) return true;
    if (attacks.emptyHome !== NO_SQUARE) return false;
    this.others.copy(position.occupied).remove(from);
    return this.needOf(captures, to, attacks.king) !== SHUT;
  }

  private isReliedOn(square: Square): boolean {
    const { walls, screens } = this.attacks;
    return walls.has(square) || screens.has(square) || this.blockers.has(square);
  }

  /** Considers one man as the one who mates. */
  private addMates(index: number): void {
    const { attacks, evasions, ends, checks, squares } = this;
    const { position, army } = this.game;
    const { emptyHome, victimsWithEffects, guards } = attacks;
    const from = attacks.men[index];
    const man = position.cells[from];
    const { ranges, promotionSquares } = army.walkOf(man, this.side);
    // Against a king whose home is filled at last, any man may already stand ready to check.
    const opens = emptyHome !== NO_SQUARE || attacks.openers.has(from);
    this.others.copy(position.occupied).remove(from);
    ends.copy(evasions.movers.has(from) ? EVERYWHERE : evasions.targets);
    if (emptyHome !== NO_SQUARE) ends.andEither(squares.only(emptyHome), victimsWithEffects);
    checks.copy(ends);
    if (!opens) checks.andEither(guards.checkingSquares(pieceOf(man)), attacks.hurdles);
    const mating = this.mating[from].copy(ends).andEither(promotionSquares, victimsWithEffects);
    squares.copy(ranges[from]).andEither(checks, mating);
    for (let to = squares.first(); to !== NO_SQUARE; to = squares.after(to)) {
      if (!promotionSquares.has(to)) this.addMate(index, man, to, opens);
      else for (const piece of army.promotions) this.addMate(index, withPiece(man, piece), to, opens);
    }
    checks.and(guards.squaresFor(pieceOf(man), attacks.leftTo(index)));
    for (let to = checks.first(); to !== NO_SQUARE && !opens; to = checks.after(to)) {
      if (!attacks.hurdles.has(to) && !this.mightMateOn(index, to)) checks.remove(to);
    }
    mating.or(checks);
  }

  /** Whether a man's lone check could be mate, however he came to the square. */
  private mightMateOn(index: number, to: Square): boolean {
    const { game, attacks, side } = this;
    const { cells } = game.position;
    const from = attacks.men[index];
    const man = cells[from];
    if (to !== from && cells[to] !== 0 && !belongsTo(cells[to], opponentOf(side))) return false;
    const { captures } = game.army.walkOf(man, side);
    const check = this.needOf(captures, to, attacks.king);
    if (check !== CLEAR && !(this.victimsReturn && captures.hops && cells[to] !== 0)) return false;
    const flights = attacks.leftTo(index);
    return attacks.guardedFrom(man, to, flights) === flights;
  }

  /** Notes the first moves after which a man could mate by going to a square, where he becomes `man`. */
  private addMate(index: number, man: ManCode, to: Square, opens: boolean): void {
    const { game, attacks, side, needed } = this;
    const { cells } = game.position;
    const from = attacks.men[index];
    const hasEffects = attacks.victimsWithEffects.has(to);
    const takes = belongsTo(cells[to], opponentOf(side));
    if (to === attacks.king && !hasEffects) return;
    const walk = game.army.walkOf(cells[from], side);
    const way = this.needOf(takes ? walk.captures : walk.moves, from, to);
    if (way === SHUT) return;
    const isLone = !hasEffects && !opens && !attacks.hurdles.has(to);
    const { captures } = game.army.walkOf(man, side);
    let check = isLone ? this.needOf(captures, to, attacks.king) : CLEAR;
    if (check === SHUT) return;
    // The victim may return as the missing hurdle.
    if (check !== CLEAR && takes && this.victimsReturn && captures.hops) check = CLEAR;
    const occupant = takes || cells[to] === 0 ? CLEAR : to;
    const leaver = either(either(this.toEmpty(way), this.toEmpty(check)), occupant);
    const hurdle = either(this.toFill(way), this.toFill(check));
    if (leaver === SHUT || hurdle === SHUT) return;
    if (hurdle === CLEAR) needed.fill();
    else needed.only(hurdle);
    this.addHelpers(index, hasEffects ? 0 : attacks.flights & ~attacks.guardedFrom(man, to, attacks.flights), leaver);
  }

  /** Notes where each other man, or only the `leaver`, could go among the `needed` squares to guard these flights. */
  private addHelpers(index: number, flights: Field, leaver: Square): void {
    const { attacks } = this;
    const { cells } = this.game.position;
    const once = attacks.twice | (attacks.once & ~attacks.fields[index]);
    const twice = attacks.thrice | (attacks.twice & ~attacks.fields[index]);
    for (let other = 0; other < attacks.count; other++) {
      const from = attacks.men[other];
      if (other === index || (leaver !== CLEAR && leaver !== from)) continue;
      const left = flights & ~(twice | (once & ~attacks.fields[other]));
      this.preparing[from].orBoth(this.needed, attacks.guards.squaresFor(pieceOf(cells[from]), left));
    }
  }

  private toEmpty(need: number): number {
    return need >= 0 && this.game.position.cells[need] !== 0 ? need : CLEAR;
  }

  private toFill(need: number): number {
    return need >= 0 && this.game.position.cells[need] === 0 ? need : CLEAR;
  }

  /** A square that the first move must empty or fill to open a route past the `others`, or CLEAR, or SHUT. */
  private needOf(reach: Reach, from: Square, to: Square): number {
    const route = reach.firstRoute(from, to);
    if (route === undefined) return SHUT;
    if (route.next !== undefined || route.isOpen(this.others)) return CLEAR;
    const { blockers, missingHurdles } = this.obstacles.of(route, this.others);
    if (blockers.isEmpty()) return missingHurdles.first();
    this.blockers.or(blockers);
    return blockers.hasSeveral() || !blockers.isWithin(this.game.position.men[this.side]) ? SHUT : blockers.first();
  }
}
