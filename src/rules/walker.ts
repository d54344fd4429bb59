import { Bitboard, EVERYWHERE, type Squares } from '../board/bitboard.js';
import type { CompiledRoute } from '../board/compiled-route.js';
import { isRoyal, ownerOf, pieceOf, type SideCode, withPiece } from '../board/man.js';
import { fromOf, isCastling, isEnPassant, type MoveCode, moveCode, sideOf, toOf, victimOf } from '../board/move.js';
import type { Reach } from '../board/reach.js';
import type { Square } from '../board/square.js';
import type { Game } from './game.js';
import type { TakeStance } from './rule.js';
import {
  CAPTURING,
  originOf,
  ownStance,
  QUIETLY,
  type Stance,
  standingOf,
  targetOf,
  userOf,
  walkerOf,
} from './stance.js';

/** The walks as the rules bend them: by other stances, and by forbidden paths. Moves and attacks share both. */
export class Walker {
  /** Some rule bends the walks. */
  readonly bent: boolean;
  /** Every man observes by his own walk. */
  readonly observesByWalks: boolean;
  private readonly onlyKingsAreBent: boolean;
  private readonly addAll: TakeStance;
  private readonly seeAll: TakeStance;
  private readonly nameAll: TakeStance;
  private readonly findFirst: TakeStance;
  private readonly others = new Bitboard();
  private found: Stance = -1;

  constructor(private readonly game: Game) {
    const { stances, pathFilters, overlookers, onlyKingsStray } = game.rules;
    const inEveryStance = (take: TakeStance) =>
      stances.reduceRight<TakeStance>((inner, hook) => (stance) => hook(game, stance, inner), take);
    this.bent = stances.length + pathFilters.length + overlookers.length > 0;
    this.onlyKingsAreBent = onlyKingsStray && pathFilters.length + overlookers.length === 0;
    this.observesByWalks = !this.bent || this.onlyKingsAreBent;
    this.addAll = inEveryStance((stance) => this.add(stance));
    this.seeAll = inEveryStance((stance) => (this.reaches(stance) ? 1 << walkerOf(stance) : 0));
    this.nameAll = inEveryStance((stance) => 1 << walkerOf(stance));
    this.findFirst = inEveryStance((stance) => {
      if (this.found < 0 && this.reaches(stance)) this.found = stance;
      return 0;
    });
  }

  /** Whether some rule may bend the walk of the man on a square. */
  bends(square: Square): boolean {
    return this.bent && (!this.onlyKingsAreBent || isRoyal(this.game.position.cells[square]));
  }

  /** Whether he may walk as another piece, or from another square. */
  strays(square: Square): boolean {
    const { rules, position } = this.game;
    return rules.stances.length > 0 && (!rules.onlyKingsStray || isRoyal(position.cells[square]));
  }

  /** The squares from which some man of a side could attack a target. */
  originsOf(side: SideCode, target: Square): Squares {
    const { rules, army } = this.game;
    return rules.attacksAreWalks ? army.origins[side][target] : EVERYWHERE;
  }

  /** Pushes the moves of the man on `from`. */
  addMoves(side: SideCode, from: Square): void {
    const { moves, position, rules } = this.game;
    const start = moves.length;
    this.addAll(ownStance(side, from, pieceOf(position.cells[from]), QUIETLY | CAPTURING));
    if (rules.stances.length > 0) moves.dropRepeats(start);
  }

  /** One bit for each piece in whose manner the man on `from` could capture on `target`, were it an enemy's. `purpose` may be OBSERVING. */
  sight(side: SideCode, from: Square, target: Square, purpose = 0): number {
    if (from === target) return 0;
    const piece = pieceOf(this.game.position.cells[from]);
    if (!this.bends(from)) return this.game.walksTo(side, from, target) ? 1 << piece : 0;
    return this.seeAll(ownStance(side, from, piece, CAPTURING | purpose, target));
  }

  /** One bit for each piece as which the man on `from` moves when it does not capture, or for another `use`. */
  walksOf(side: SideCode, from: Square, use = QUIETLY): number {
    return this.nameAll(ownStance(side, from, pieceOf(this.game.position.cells[from]), use));
  }

  /** The first stance in which a man can make a move that is yet to be played. */
  stanceOf(move: MoveCode): Stance {
    const { cells } = this.game.position;
    const from = fromOf(move);
    const captures = victimOf(move) !== from && cells[victimOf(move)] !== 0;
    const target = isEnPassant(move) ? toOf(move) : victimOf(move);
    const owner = ownerOf(cells[from], sideOf(move));
    const own = ownStance(owner, from, pieceOf(cells[from]), captures ? CAPTURING : QUIETLY, target);
    // A rule may try other moves to decide on a stance.
    const outer = this.found;
    this.found = -1;
    if (!isCastling(move) && this.bends(from)) this.findFirst(own);
    const { found } = this;
    this.found = outer;
    return found < 0 ? own : found;
  }

  /** The square from which the man who has just moved set out, as in Mars Circe. */
  originOfLastMove(): Square {
    const { game } = this;
    if (game.rules.attacksAreWalks) return fromOf(game.lastMove);
    const now = game.lookBack();
    const stance = this.stanceOf(game.lastMove);
    game.position.rewind(now);
    return originOf(stance);
  }

  /** The tables of a stance's captures, or of its other moves. */
  reachOf(stance: Stance, captures: boolean): Reach {
    const walk = this.game.army.walkAs(walkerOf(stance), userOf(stance));
    return captures ? walk.captures : walk.moves;
  }

  /** The men past which a man in this stance has to go. */
  othersThan(stance: Stance): Squares {
    const { game, others } = this;
    const { overlookers } = game.rules;
    others.copy(game.position.occupied).remove(standingOf(stance));
    for (let index = 0; index < overlookers.length; index++) overlookers[index](game, stance, others);
    return others;
  }

  /** For `allowsPath`: the first of the routes by which a man may take a path, open or not. None en passant. */
  routeOf(path: MoveCode, stance: Stance): CompiledRoute | undefined {
    const mayCapture = (stance & CAPTURING) !== 0 && this.game.position.cells[victimOf(path)] !== 0;
    return this.reachOf(stance, mayCapture || !(stance & QUIETLY)).firstRoute(fromOf(path), victimOf(path));
  }

  private add(stance: Stance): number {
    const { moves, position, generator } = this.game;
    const { cells } = position;
    const side = userOf(stance);
    const from = standingOf(stance);
    const origin = originOf(stance);
    let kept = moves.length;
    generator.addWalk(
      side,
      from,
      EVERYWHERE,
      withPiece(cells[from], walkerOf(stance)),
      origin,
      this.othersThan(stance),
    );
    for (let index = kept; index < moves.length; index++) {
      const move = moves.codes[index];
      const use = victimOf(move) !== from && cells[victimOf(move)] !== 0 ? CAPTURING : QUIETLY;
      if (!(stance & use) || (origin !== from && toOf(move) === from && use === QUIETLY)) continue;
      if (this.allows(moveCode(side, origin, toOf(move), victimOf(move)), stance)) moves.codes[kept++] = move;
    }
    moves.length = kept;
    return 0;
  }

  /** Whether some open and allowed route leads to the target of a stance that has one use. */
  private reaches(stance: Stance): boolean {
    if (!(stance & (QUIETLY | CAPTURING))) return false;
    const origin = originOf(stance);
    const target = targetOf(stance);
    const reach = this.reachOf(stance, (stance & CAPTURING) !== 0);
    for (let route = reach.firstRoute(origin, target); route !== undefined; route = route.next) {
      if (!route.isOpen(this.othersThan(stance))) continue;
      if (this.allows(moveCode(userOf(stance), origin, route.arrival, target), stance)) return true;
    }
    return false;
  }

  allows(path: MoveCode, stance: Stance): boolean {
    const filters = this.game.rules.pathFilters;
    for (let index = 0; index < filters.length; index++) if (!filters[index](this.game, path, stance)) return false;
    return true;
  }
}
