import { bitboards, contains, include, lowest } from '../../board/bitboard.js';
import { belongsTo, colourOf, colourOfSide, pieceOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, sideOf, toOf } from '../../board/move.js';
import { OCCUPIED } from '../../board/position.js';
import { FULL, MATTERS, type Reach, ROUTE_SIZE } from '../../board/reach.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { movesTo, pieceAt, placeOf, squareOf } from '../bounds/journey.js';
import { Rebirths } from '../rebirths.js';
import type { Accounts } from './accounts.js';
import { type Fate, FIRST_PLACE, FREE, fateAt, GONE } from './fate.js';
import { NOBODY, type Sketch, SOMEBODY } from './sketch.js';

export const manOf = (remedy: number): number => (remedy >> 12) & 63;
export const fateOf = (remedy: number): Fate => remedy & 4095;

/**
 * Lists the ways to mend one fault of a sketch. Each method names a fact that is false on the board and must be true
 * in the final position, and adds a remedy (a man and a fate) for every change that could make it so. Every final
 * position that agrees with the sketch therefore agrees with one of the remedies as well.
 */
export class Remedies {
  /** A stack: each fault's remedies lie above those of the faults before it. */
  readonly list: number[] = [];
  /** The moves from this ply on are being tried on the sketch. */
  firstPly = 0;
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly accounts: Accounts;
  private readonly rebirths: Rebirths;
  /** The squares that stay full whatever else changes. */
  private readonly solid = bitboards(1);

  /** By fate: where in the list it was last offered to a man of the defender, and where this fault's remedies start. */
  private readonly offered: Int32Array;
  private start = 0;

  constructor(game: Game, sketch: Sketch, accounts: Accounts) {
    this.game = game;
    this.sketch = sketch;
    this.accounts = accounts;
    this.offered = new Int32Array(FIRST_PLACE + 64 * game.army.pieces.length);
    this.rebirths = Rebirths.of(game);
  }

  /** Begins the remedies of a fault, and returns where they start. */
  begin(): number {
    this.start = this.list.length;
    return this.start;
  }

  add(man: number, fate: Fate): void {
    if (this.sketch.allows(man, fate)) this.list.push((man << 12) | fate);
  }

  /** A man stays free, which differs from now in the remedies that are barred by then. */
  addAsItIs(man: number): void {
    this.list.push((man << 12) | FREE);
  }

  /** This very man has a place. */
  place(man: number, fate: Fate): void {
    if (this.accounts.affords(man, fate)) this.add(man, fate);
  }

  /** A man has a place. If several of the defender's could have it, it becomes a post. */
  offer(man: number, fate: Fate): void {
    const { sketch, list, offered } = this;
    if (!this.accounts.affords(man, fate) || !sketch.allows(man, fate)) return;
    if (colourOf(sketch.men[man]) === sketch.defence) {
      if (sketch.standing[squareOf(fate)] === SOMEBODY) return;
      const earlier = offered[fate];
      if (earlier >= this.start && earlier < list.length && fateOf(list[earlier]) === fate) {
        const other = manOf(list[earlier]);
        if (other === man || other === SOMEBODY) return;
        if (colourOf(sketch.men[other]) === sketch.defence) {
          list[earlier] = (SOMEBODY << 12) | fate;
          return;
        }
      }
      offered[fate] = list.length;
    }
    list.push((man << 12) | fate);
  }

  /** The man that stands here in the sketch is gone. */
  vacate(square: Square): void {
    const man = square === NO_SQUARE ? NOBODY : this.sketch.standing[square];
    if (man !== NOBODY && man !== SOMEBODY && this.sketch.fates[man] === FREE) this.add(man, GONE);
  }

  /** A man comes to stand here: one of the colour given, or any. */
  fill(square: Square, colour = 0): void {
    const { sketch } = this;
    const { army } = this.game;
    for (let man = 0; man < sketch.men.length; man++) {
      const code = sketch.men[man];
      if ((colour !== 0 && colourOf(code) !== colour) || !sketch.isLoose(man)) continue;
      if (sketch.travellers[man].journey.moves[square] > this.accounts.ranges[man]) continue;
      this.offer(man, fateAt(placeOf(pieceOf(code), square)));
      if (army.isPawn(code)) for (const officer of army.promotions) this.offer(man, fateAt(placeOf(officer, square)));
    }
  }

  /** An open route is closed: a hurdle goes, or a man stands in its way. */
  close({ routes }: Reach, route: number): void {
    for (let half = 0; half < 2; half++) {
      const full = routes[route + FULL + half];
      for (let bits = full; bits; bits &= bits - 1) this.vacate(lowest(bits, half));
      for (let bits = routes[route + MATTERS + half] & ~full; bits; bits &= bits - 1) this.fill(lowest(bits, half));
    }
  }

  /** A route is open. False if it is so already. */
  open({ routes }: Reach, route: number): boolean {
    const { sets } = this.game.position;
    for (let half = 0; half < 2; half++) {
      const inWay = sets[OCCUPIED + half] & routes[route + MATTERS + half] & ~routes[route + FULL + half];
      const missing = routes[route + FULL + half] & ~sets[OCCUPIED + half];
      if (inWay !== 0) this.vacate(lowest(inWay, half));
      else if (missing !== 0) this.fill(lowest(missing, half));
      if ((inWay | missing) !== 0) return true;
    }
    return false;
  }

  /** A king is not in check. False if it is not now. */
  relieve(side: SideCode): boolean {
    const { game } = this;
    const { kings, cells, sets } = game.position;
    const from = game.checkerOf(side);
    if (from === NO_SQUARE) return false;
    const { captures } = game.army.walks[walkIndex(cells[from], side ^ 1)];
    this.vacate(kings[side]);
    this.vacate(this.rebirths.shelterOf(kings[side], side ^ 1));
    this.vacate(from);
    this.close(captures, captures.routeTo(from, kings[side], sets[OCCUPIED], sets[OCCUPIED + 1]));
    return true;
  }

  /** A legal move is not. With `unchecked`, its side is known not to be in check in the final position. */
  prevent(move: MoveCode, unchecked: boolean): void {
    const { game, rebirths } = this;
    const { cells, sets } = game.position;
    const side = sideOf(move);
    const from = fromOf(move);
    const to = toOf(move);
    const victim = cells[to];
    const walk = game.army.walks[walkIndex(cells[from], side)];
    const reach = victim === 0 ? walk.moves : walk.captures;
    this.vacate(from);
    // An enemy in the way would only be captured instead, unless the man captures otherwise than it moves.
    const capturesInstead = walk.moves === walk.captures && !rebirths.happen;
    if (victim === 0) this.fill(to, capturesInstead ? colourOfSide(side) : 0);
    else this.vacate(to);
    const home = victim === 0 ? NO_SQUARE : rebirths.homeOf(victim, to, side);
    this.vacate(home);
    this.close(reach, reach.routeTo(from, to, sets[OCCUPIED], sets[OCCUPIED + 1]));
    const isPin = unchecked && home === NO_SQUARE && !rebirths.saveKings && from !== game.position.kings[side];
    game.make(move);
    this.attack(side, isPin ? move : undefined);
    game.undo();
  }

  /** A king is in check: by a man on the board whose route opens, or by a newcomer. If `pinned` is given, only thanks to that move. */
  attack(side: SideCode, pinned?: MoveCode): void {
    const { game, sketch } = this;
    const { sets, cells, kings } = game.position;
    const king = kings[side];
    const attacker = side ^ 1;
    if (king === NO_SQUARE) return;
    // A king that would be reborn is in check only once a third man holds his rebirth square.
    const shelter = this.rebirths.shelterOf(king, attacker);
    if (shelter !== NO_SQUARE && cells[shelter] === 0) {
      this.fill(shelter);
      return;
    }
    this.vacate(shelter);
    this.findSolid();
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * attacker + half]; men; men &= men - 1) {
        const from = lowest(men, half);
        const { captures } = game.army.walks[walkIndex(cells[from], attacker)];
        const pair = (from << 6) | king;
        for (let route = captures.firstRoute[pair]; route < captures.firstRoute[pair + 1]; route += ROUTE_SIZE) {
          if (this.mayOpen(captures, route, pinned !== undefined && from !== toOf(pinned) ? pinned : undefined))
            this.open(captures, route);
        }
      }
    }
    for (let man = 0; man < sketch.men.length; man++) {
      if (belongsTo(sketch.men[man], attacker) && sketch.isLoose(man)) this.bringAttacker(man, attacker, king, pinned);
    }
  }

  private bringAttacker(man: number, attacker: SideCode, king: Square, pinned: MoveCode | undefined): void {
    const { walks, aims } = this.game.army;
    const { stops } = this.sketch.travellers[man].journey;
    const range = this.accounts.ranges[man];
    for (let index = 0; index < stops.length && movesTo(stops[index]) <= range; index++) {
      const walk = 2 * pieceAt(stops[index]) + attacker;
      const from = squareOf(stops[index]);
      if (!contains(aims, (walk << 7) | (from << 1), king) || contains(this.solid, 0, from)) continue;
      const { captures } = walks[walk];
      const end = captures.firstRoute[((from << 6) | king) + 1];
      let route = captures.firstRoute[(from << 6) | king];
      while (route < end && !this.mayOpen(captures, route, pinned)) route += ROUTE_SIZE;
      if (route < end) this.offer(man, fateAt(stops[index]));
    }
  }

  private mayOpen({ routes }: Reach, route: number, pinned: MoveCode | undefined): boolean {
    const low = routes[route + MATTERS] & ~routes[route + FULL];
    const high = routes[route + MATTERS + 1] & ~routes[route + FULL + 1];
    if ((low & this.solid[0]) | (high & this.solid[1])) return false;
    return (
      pinned === undefined ||
      contains(routes, route + MATTERS, fromOf(pinned)) ||
      contains(routes, route + FULL, toOf(pinned))
    );
  }

  /** The settled squares, less those that the moves being tried have left, and with those where they have arrived. */
  private findSolid(): void {
    const { game, solid, sketch } = this;
    const { sets } = game.position;
    solid[0] = sketch.settled[0] & sets[OCCUPIED];
    solid[1] = sketch.settled[1] & sets[OCCUPIED + 1];
    for (let ply = this.firstPly; ply < game.ply; ply++) {
      const to = toOf(game.line[ply]);
      if (contains(sets, OCCUPIED, to)) include(solid, 0, to);
    }
  }
}
