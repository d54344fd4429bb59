import { Bitboard } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { belongsTo, colourOf, colourOfSide, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { fromOf, isEnPassant, type MoveCode, sideOf, toOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Assumptions } from '../model/assumptions.js';
import { movesTo, pieceAt, placeOf, squareOf } from '../model/distances.js';
import type { Rebirths } from '../model/effects.js';
import { checkAgainst, Obstacles } from '../model/king-routes.js';
import type { Model } from '../model/model.js';
import type { MoveCostBound } from './move-cost-bound.js';
import { NOBODY, type PartialTarget, UNASSIGNED } from './partial-target.js';
import { FIRST_PLACE, FREE, GONE, type Requirement, requiredAt } from './requirement.js';

/** A branch that settles something of a constraint's own, and with it the place of a man. It bars nothing. */
export interface Choice {
  readonly man: number;
  readonly requirement: Requirement;
}

/** Marks a branch that is a choice. */
export const CHOICE = 1 << 29;

export const manOf = (branch: number): number => (branch >> 12) & 63;
export const requirementOf = (branch: number): Requirement => branch & 4095;

/**
 * Lists the ways to mend one violation of a partial target. Each method names a fact that is false on the board and
 * must be true in the final position, and adds a branch (a man and a requirement) for every change that could make it
 * so. Every final position that agrees with the partial target therefore agrees with one of the branches as well.
 */
export class Branches {
  /** A stack: each violation's branches lie above those of the violations before it. */
  readonly list: number[] = [];
  /** By the place of their branch in the list. */
  readonly choices: Choice[] = [];
  /** The moves from this ply on are being tried on the partial target. */
  firstPly = 0;
  private readonly game: Game;
  private readonly rebirths: Rebirths;
  private readonly assumes: Assumptions;
  /** The squares that stay full whatever else changes. */
  private readonly solid = new Bitboard();
  private readonly obstacles = new Obstacles();

  /**
   * By requirement: where in the list it was last offered to a man of the defender, and where this violation's branches
   * start.
   */
  private readonly offered: Int32Array;
  private start = 0;

  constructor(
    { game, rebirths, assumes }: Model,
    private readonly partial: PartialTarget,
    private readonly moveCosts: MoveCostBound,
  ) {
    this.game = game;
    this.offered = new Int32Array(FIRST_PLACE + 64 * game.army.pieces.length);
    this.rebirths = rebirths;
    this.assumes = assumes;
  }

  /** Begins the branches of a violation, and returns where they start. */
  begin(): number {
    this.start = this.list.length;
    return this.start;
  }

  add(man: number, requirement: Requirement): void {
    if (this.partial.allows(man, requirement)) this.list.push((man << 12) | requirement);
  }

  /** Of the branches from `start` to `end`, and those of another violation after them, keeps the shorter list. */
  keepFewer(start: number, end = this.start): void {
    const { list } = this;
    const added = list.length - end;
    for (let index = 0; index < added && added < end - start; index++) list[start + index] = list[end + index];
    list.length = start + Math.min(added, end - start);
  }

  choose(choice: Choice): void {
    this.choices[this.list.push(CHOICE) - 1] = choice;
  }

  /** A man stays free, which differs from now in the branches that are barred by then. */
  addAsItIs(man: number): void {
    this.list.push((man << 12) | FREE);
  }

  /** This very man has a place. */
  place(man: number, requirement: Requirement): void {
    if (this.moveCosts.affords(man, requirement)) this.add(man, requirement);
  }

  /** A man has a place. If several of the defender's could have it, it is left unassigned. */
  offer(man: number, requirement: Requirement): void {
    const { partial, list, offered } = this;
    if (!this.moveCosts.affords(man, requirement) || !partial.allows(man, requirement)) return;
    if (colourOf(partial.men[man]) === partial.defence) {
      if (partial.occupants[squareOf(requirement)] === UNASSIGNED) return;
      const earlier = offered[requirement];
      if (earlier >= this.start && earlier < list.length && requirementOf(list[earlier]) === requirement) {
        const other = manOf(list[earlier]);
        if (other === man || other === UNASSIGNED) return;
        if (colourOf(partial.men[other]) === partial.defence) {
          list[earlier] = (UNASSIGNED << 12) | requirement;
          return;
        }
      }
      offered[requirement] = list.length;
    }
    list.push((man << 12) | requirement);
  }

  /** The man that stands here in the partial target is gone. */
  vacate(square: Square): void {
    const man = square === NO_SQUARE ? NOBODY : this.partial.occupants[square];
    if (man !== NOBODY && man !== UNASSIGNED && this.partial.requirements[man] === FREE) this.add(man, GONE);
  }

  /** A man comes to stand here: one of the colour given, or any. */
  fill(square: Square, colour = 0): void {
    const { partial } = this;
    const { army } = this.game;
    for (let man = 0; man < partial.men.length; man++) {
      const code = partial.men[man];
      if ((colour !== 0 && colourOf(code) !== colour) || !partial.isPlaceable(man)) continue;
      if (partial.costMaps[man].distanceMap.moves[square] > this.moveCosts.ranges[man]) continue;
      this.offer(man, requiredAt(placeOf(pieceOf(code), square)));
      if (army.isPawn(code))
        for (const officer of army.promotions) this.offer(man, requiredAt(placeOf(officer, square)));
    }
  }

  /** An open route is closed: a hurdle goes, or a man stands in its way. */
  close({ hurdles, empty }: CompiledRoute): void {
    for (let square = hurdles.first(); square !== NO_SQUARE; square = hurdles.after(square)) this.vacate(square);
    for (let square = empty.first(); square !== NO_SQUARE; square = empty.after(square)) this.fill(square);
  }

  /** A route is open. False if it is so already. */
  open(route: CompiledRoute): boolean {
    const { blockers, missingHurdles } = this.obstacles.of(route, this.game.position.occupied);
    if (!blockers.isEmpty()) this.vacate(blockers.first());
    else if (!missingHurdles.isEmpty()) this.fill(missingHurdles.first());
    else return false;
    return true;
  }

  /** A king is not in check. False if it is not now. */
  relieve(side: SideCode): boolean {
    const check = checkAgainst(this.game, side);
    if (check === undefined) return false;
    this.vacate(check.target);
    this.vacate(this.rebirths.kingsHome(check.target, opponentOf(side)));
    this.vacate(check.from);
    this.close(check);
    return true;
  }

  /** A legal move is not. With `unchecked`, its side is known not to be in check in the final position. */
  prevent(move: MoveCode, unchecked: boolean): void {
    const { game, rebirths } = this;
    const { cells, occupied } = game.position;
    const side = sideOf(move);
    const from = fromOf(move);
    const to = toOf(move);
    const victim = cells[to];
    const walk = game.army.walkOf(cells[from], side);
    const reach = victim === 0 ? walk.moves : walk.captures;
    this.vacate(from);
    // An enemy in the way would only be captured instead, unless the man captures otherwise than it moves.
    const capturesInstead = walk.moves === walk.captures && this.assumes.victimsStayOff;
    if (victim === 0) this.fill(to, capturesInstead ? colourOfSide(side) : 0);
    else this.vacate(to);
    const home = rebirths.homeFrom(to, side);
    this.vacate(home);
    // A capture en passant arrives on an empty square, by a capture's route. An officer makes it by none of his own.
    const route = (isEnPassant(move) ? walk.captures : reach).openRoute(from, to, occupied);
    if (route !== undefined) this.close(route);
    const isPin = unchecked && home === NO_SQUARE && !this.assumes.kingsReturn && from !== game.position.kings[side];
    game.make(move);
    this.attack(side, isPin ? move : undefined);
    game.undo();
  }

  /**
   * A king is in check: by a man on the board whose route opens, or by a newcomer. If `pinned` is given, only thanks to
   * that move.
   */
  attack(side: SideCode, pinned?: MoveCode): void {
    const { game, partial } = this;
    const { cells, kings } = game.position;
    const king = kings[side];
    const attacker = opponentOf(side);
    if (king === NO_SQUARE) return;
    // A king that would be reborn is in check only once a third man holds his rebirth square.
    const home = this.rebirths.kingsHome(king, attacker);
    if (home !== NO_SQUARE && cells[home] === 0) {
      this.fill(home);
      return;
    }
    this.vacate(home);
    this.findSolid();
    const men = game.position.men[attacker];
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      const { captures } = game.army.walkOf(cells[from], attacker);
      for (let route = captures.firstRoute(from, king); route !== undefined; route = route.next) {
        if (this.mayOpen(route, pinned !== undefined && from !== toOf(pinned) ? pinned : undefined)) this.open(route);
      }
    }
    for (let man = 0; man < partial.men.length; man++) {
      if (belongsTo(partial.men[man], attacker) && partial.isPlaceable(man))
        this.bringAttacker(man, attacker, king, pinned);
    }
  }

  private bringAttacker(man: number, attacker: SideCode, king: Square, pinned: MoveCode | undefined): void {
    const { army } = this.game;
    const { waypoints } = this.partial.costMaps[man].distanceMap;
    const range = this.moveCosts.ranges[man];
    for (let index = 0; index < waypoints.length && movesTo(waypoints[index]) <= range; index++) {
      const from = squareOf(waypoints[index]);
      let route = army.walkAs(pieceAt(waypoints[index]), attacker).captures.firstRoute(from, king);
      while (route !== undefined && !this.mayOpen(route, pinned)) route = route.next;
      if (route !== undefined && !this.solid.has(from)) this.offer(man, requiredAt(waypoints[index]));
    }
  }

  private mayOpen({ empty, hurdles, passed }: CompiledRoute, pinned: MoveCode | undefined): boolean {
    return (
      !empty.meets(this.solid) && (pinned === undefined || passed.has(fromOf(pinned)) || hurdles.has(toOf(pinned)))
    );
  }

  /** The settled squares, less those that the moves being tried have left, and with those where they have arrived. */
  private findSolid(): void {
    const { game, solid } = this;
    solid.copy(this.partial.settled);
    for (let ply = this.firstPly; ply < game.ply; ply++) solid.add(toOf(game.line[ply]));
    solid.and(game.position.occupied);
  }
}
