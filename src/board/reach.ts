import { Bitboard, bitboards, NOWHERE, type Squares } from './bitboard.js';
import { CompiledRoute } from './compiled-route.js';
import { type LineTable, lineTable, scanDiagonals, scanStraight } from './line-tables.js';
import type { Gait } from './route.js';
import type { Square } from './square.js';

const MAX_ROUTES = 1 << 19;

interface CompiledGait {
  readonly routes: readonly CompiledRoute[];
  readonly table: LineTable | undefined;
}

const known = new WeakMap<Gait, CompiledGait>();

/** Pieces that share a gait, as the queen does with the rook, share the work. */
function compiled(gait: Gait): CompiledGait {
  const earlier = known.get(gait);
  if (earlier) return earlier;
  const routes: CompiledRoute[] = [];
  for (let from = 0; from < 64; from++) {
    const own = gait.routes(from);
    for (let index = 0; index < own.length; index++) routes.push(CompiledRoute.of(from, own[index]));
  }
  const result = { routes, table: gait.lines && lineTable(routes, gait.lines) };
  known.set(gait, result);
  return result;
}

function lineTableOf(gaits: readonly Gait[], lines: Gait['lines']): LineTable | undefined {
  const tables = gaits.flatMap((gait) => (gait.lines === lines && compiled(gait).table) || []);
  return tables.length > 0 ? tables.reduce((all, table) => all.map((places, at) => places | table[at])) : undefined;
}

const scanned = new Bitboard();

/** The squares that some gaits reach, compiled into tables. A target is where the man arrives or captures. */
export class Reach {
  /** By departure square: the targets that some position lets it reach. */
  readonly aims = bitboards(64);
  /** By departure square: where the man then stands, which for a locust is beyond its target. */
  readonly arrivals = bitboards(64);
  /** By target: the squares from which some position lets it be reached. */
  readonly origins = bitboards(64);
  /** Some route captures elsewhere than where it arrives. */
  overleaps = false;
  /** Some route needs a hurdle. */
  hops = false;
  private readonly byEnds = new Array<CompiledRoute | undefined>(64 * 64).fill(undefined);
  private readonly leaps = bitboards(64);
  private readonly straight: LineTable | undefined;
  private readonly diagonal: LineTable | undefined;
  /** By departure square: the routes that are neither leaps nor in a table. */
  private readonly others: CompiledRoute[][] = this.leaps.map(() => []);

  constructor(gaits: readonly Gait[]) {
    if (gaits.reduce((sum, gait) => sum + compiled(gait).routes.length, 0) >= MAX_ROUTES) {
      throw new RangeError(`the limit is ${MAX_ROUTES} routes for one piece`);
    }
    // Backwards, as each route goes in front of those with the same ends.
    for (const gait of gaits.toReversed()) {
      const { routes } = compiled(gait);
      for (let index = routes.length - 1; index >= 0; index--) this.add(routes[index], gait.lines !== undefined);
    }
    this.straight = lineTableOf(gaits, 'straight');
    this.diagonal = lineTableOf(gaits, 'diagonal');
  }

  /** The targets that are reached past these men. The next scan by any `Reach` overwrites the answer. */
  scan(from: Square, occupied: Squares): Bitboard {
    const { straight, diagonal } = this;
    const others = this.others[from];
    scanned.copy(this.leaps[from]);
    if (straight !== undefined) scanStraight(straight, from, occupied, scanned);
    if (diagonal !== undefined) scanDiagonals(diagonal, from, occupied, scanned);
    for (let index = 0; index < others.length; index++) {
      if (others[index].isOpen(occupied)) scanned.add(others[index].target);
    }
    return scanned;
  }

  /** The first route to a target, open or not. Its `next` leads to the others. */
  firstRoute(from: Square, target: Square): CompiledRoute | undefined {
    return this.byEnds[(from << 6) | target];
  }

  /** The route to a target, if there is just one. */
  soleRoute(from: Square, target: Square): CompiledRoute | undefined {
    const route = this.firstRoute(from, target);
    return route?.next === undefined ? route : undefined;
  }

  /** The first route to a target that is open past these men. */
  openRoute(from: Square, target: Square, occupied: Squares): CompiledRoute | undefined {
    let route = this.byEnds[(from << 6) | target];
    while (route !== undefined && !route.isOpen(occupied)) route = route.next;
    return route;
  }

  /** For code off the hot path. */
  routes(from: Square, target: Square): CompiledRoute[] {
    const routes: CompiledRoute[] = [];
    for (let route = this.firstRoute(from, target); route !== undefined; route = route.next) routes.push(route);
    return routes;
  }

  private add(route: CompiledRoute, isOnLine: boolean): void {
    const { from, target, arrival } = route;
    const next = this.firstRoute(from, target);
    this.byEnds[(from << 6) | target] = next === undefined ? route : new CompiledRoute(route, next);
    this.aims[from].add(target);
    this.arrivals[from].add(arrival);
    this.origins[target].add(from);
    this.overleaps ||= target !== arrival;
    this.hops ||= route.hurdles !== NOWHERE;
    // A table cannot tell where a short diagonal ends, so it would let a locust leave the board.
    if (isOnLine && target === arrival) return;
    if (route.passed === NOWHERE) this.leaps[from].add(target);
    else this.others[from].push(route);
  }
}
