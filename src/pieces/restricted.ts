import { Bitboard, type Squares } from '../board/bitboard.js';
import { opponentOf } from '../board/man.js';
import { fromOf, toOf } from '../board/move.js';
import { Reach } from '../board/reach.js';
import type { Gait } from '../board/route.js';
import { isOnEdge, NO_SQUARE, SQUARES, type Square } from '../board/square.js';
import { FORBIDS_MOVES_AND_CHECKS } from '../kit/promises.js';
import type { GameView as Game } from '../rules/game-view.js';
import type { Piece } from '../rules/piece.js';
import type { Rule } from '../rules/rule.js';
import { type Stance, userOf, walkerOf } from '../rules/stance.js';
import { anyRoutes, piece } from './gaits.js';

/** The gait of a piece that might go anywhere, and whose rule says where it does go. */
const anywhere = anyRoutes((from) => SQUARES.filter((to) => to !== from).map((to) => ({ to })));

/** Of a rule that lets one piece make only some of the moves and attacks of its gaits. */
export const RESTRICTS = { ...FORBIDS_MOVES_AND_CHECKS, freeKingSteps: true };

type WayTest = (game: Game, from: Square, to: Square, stance: Stance) => boolean;

/** Limits the ways of whoever walks as a piece. */
function restricting(restricted: number, allows: WayTest): Rule {
  return {
    promises: RESTRICTS,
    allowsPath: (game, path, stance) =>
      walkerOf(stance) !== restricted || allows(game, fromOf(path), toOf(path), stance),
  };
}

/** The rule of a hopper whose hurdles must be enemies. */
export const overEnemies: Piece['rule'] = (_, hopper) =>
  restricting(hopper, ({ position, walker }, from, to, stance) => {
    const enemies = position.men[opponentOf(userOf(stance))];
    for (let route = walker.reachOf(stance, false).firstRoute(from, to); route !== undefined; route = route.next) {
      if (route.hurdles.meets(enemies) && route.isOpen(walker.othersThan(stance))) return true;
    }
    return false;
  });

/** Where a piece arrives by any number of moves in a row, all but the last of which end on an empty halt. */
class Tour {
  private readonly reached = new Bitboard();
  private readonly pending = new Bitboard();
  /** What `reached` was worked out for. */
  private from = NO_SQUARE;
  private readonly occupied = new Bitboard();

  constructor(
    private readonly leg: Reach,
    private readonly halts: Squares,
  ) {}

  arrivals(from: Square, occupied: Squares): Squares {
    const { reached, pending } = this;
    if (from === this.from && occupied.low === this.occupied.low && occupied.high === this.occupied.high)
      return reached;
    this.from = from;
    this.occupied.copy(occupied);
    reached.only(from);
    for (let halt = pending.only(from).first(); halt !== NO_SQUARE; halt = pending.first()) {
      const fresh = this.leg.scan(halt, occupied).andNot(reached);
      reached.or(fresh);
      pending.remove(halt).or(fresh.and(this.halts).andNot(occupied));
    }
    return reached;
  }
}

/** A piece that goes on as `leg` does from every empty square of some kind. It has too many routes to list. */
export function touring(symbol: string, name: string, definition: string, leg: Gait, halts: 'all' | 'edge'): Piece {
  return {
    ...piece(symbol, name, definition, anywhere),
    rule(_, tourist) {
      const tour = new Tour(new Reach([leg]), Bitboard.of(halts === 'all' ? SQUARES : SQUARES.filter(isOnEdge)));
      return restricting(tourist, ({ walker }, from, to, stance) =>
        tour.arrivals(from, walker.othersThan(stance)).has(to),
      );
    },
  };
}
