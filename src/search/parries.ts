import { bitboards, contains, include, lowest, onlyIn } from '../board/bitboard.js';
import { colourOf, NEUTRAL, type SideCode } from '../board/man.js';
import { type MoveCode, toOf, victimOf } from '../board/move.js';
import { EN_PASSANT_CELL, OCCUPIED } from '../board/position.js';
import { FULL, MATTERS } from '../board/reach.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { walkIndex } from '../rules/army.js';
import type { Game } from '../rules/game.js';
import { EVERYWHERE } from '../rules/generator.js';
import type { Context, Counter } from './context.js';
import { Rebirths } from './rebirths.js';

/**
 * Tells which moves could parry a check. The check runs along one route, and stands until a move shifts the king,
 * the checking man or a hurdle, takes one of the last two, fills the route, or clears the king's rebirth square.
 * A capture may fill the route with its victim; one that may do more than that always counts. Where kings are
 * captured, a side may also take a neutral king himself, and so have him reborn elsewhere.
 *
 * Needs: plainQuietMoves; attackGivesCheck, or kings that are reborn.
 */
export class Parries {
  /** After `prepare`: the men that may go anywhere, and where the others must arrive or capture. */
  readonly movers = bitboards(1);
  readonly targets = bitboards(1);
  /** The checking man, and the squares that his check needs empty or full. */
  private readonly route = bitboards(1);
  private readonly game: Game;
  private readonly rebirths: Rebirths;
  private readonly applies: boolean;
  private readonly capturesAreOdd: boolean;
  private readonly narrowed: Counter;

  /** Without `mustParry`, for goals that may leave the king in check, it leaves nothing out. */
  constructor(context: Context, mustParry = true) {
    const { game } = context;
    const { attackGivesCheck, plainQuietMoves, plainCaptures } = game.rules.promises;
    this.game = game;
    this.rebirths = Rebirths.of(game);
    this.applies = mustParry && !context.plain && plainQuietMoves && (attackGivesCheck || this.rebirths.saveKings);
    this.capturesAreOdd = !plainCaptures || game.army.overleaps;
    this.narrowed = context.counter('parries');
  }

  /** Pushes moves among which are all the legal ones, and returns where they start. */
  generate(side: SideCode): number {
    const { game } = this;
    if (!this.prepare(side)) return game.generate(side);
    const { sets } = game.position;
    const start = game.moves.length;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * side + half]; men; men &= men - 1) this.generateFrom(side, lowest(men, half));
    }
    return start;
  }

  /** Looks at the present position, and says whether there is a check that leaves moves out. */
  prepare(side: SideCode): boolean {
    const king = this.game.position.kings[side];
    const narrows = this.applies && king !== NO_SQUARE && this.findCheck(side, king);
    if (narrows) this.narrowed.fired++;
    else this.movers[0] = this.movers[1] = this.targets[0] = this.targets[1] = -1;
    return narrows;
  }

  generateFrom(side: SideCode, from: Square): void {
    if (!this.mayParry(side, from)) return;
    const { game } = this;
    const start = game.moves.length;
    game.generateFrom(side, from, this.targetsOf(from));
    this.dropOthers(start, from);
  }

  /** False only if none of a man's moves could parry. */
  mayParry(side: SideCode, from: Square): boolean {
    const { army, position, rules } = this.game;
    if (
      contains(this.movers, 0, from) ||
      !(rules.promises.plainCaptures || this.game.followsWalks) ||
      position.cells[EN_PASSANT_CELL] !== 0
    )
      return true;
    const at = (walkIndex(position.cells[from], side) << 7) | (from << 1);
    return ((army.ranges[at] & this.targets[0]) | (army.ranges[at + 1] & this.targets[1])) !== 0;
  }

  targetsOf(from: Square): Int32Array {
    return contains(this.movers, 0, from) ? EVERYWHERE : this.targets;
  }

  /** Drops those of a man's moves that cannot parry, which a rule's own generator lists whatever the targets. */
  dropOthers(start: number, from: Square): void {
    const { moves, rules } = this.game;
    if (rules.generators.length > 0 && !contains(this.movers, 0, from)) moves.keep(start, Parries.admits, this);
  }

  /** Where no rule has effects, even an odd capture only lifts two men and puts one down. */
  private static admits({ game, route }: Parries, move: MoveCode): boolean {
    if (contains(route, 0, toOf(move)) || contains(route, 0, victimOf(move))) return true;
    return game.rules.effects.length > 0 && game.position.cells[victimOf(move)] !== 0;
  }

  private findCheck(side: SideCode, king: Square): boolean {
    const { game, movers, targets } = this;
    const checker = game.checkerOf(side);
    if (checker === NO_SQUARE) return false;
    const { sets, cells } = game.position;
    const { captures } = game.army.walks[walkIndex(cells[checker], side ^ 1)];
    const route = captures.routeTo(checker, king, sets[OCCUPIED], sets[OCCUPIED + 1]);
    if (route < 0) return false;
    for (let half = 0; half < 2; half++) {
      movers[half] = captures.routes[route + FULL + half];
      this.route[half] = captures.routes[route + MATTERS + half] | onlyIn(checker, half);
      targets[half] = this.route[half] | (this.capturesAreOdd ? sets[2 * (side ^ 1) + half] : 0);
    }
    for (let half = 0; half < 2 && !this.capturesAreOdd; half++)
      targets[half] |= this.rebirths.returningTo(this.route, side, half);
    if (colourOf(cells[king]) === NEUTRAL && game.rules.capturesKings) {
      include(this.route, 0, king);
      include(targets, 0, king);
    }
    const shelter = this.rebirths.shelterOf(king, side ^ 1);
    if (shelter !== NO_SQUARE) include(movers, 0, shelter);
    include(movers, 0, king);
    include(movers, 0, checker);
    return true;
  }
}
