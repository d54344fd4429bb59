import { Bitboard, bitboards, type Squares } from './bitboard.js';
import { type CompiledGait, compiled } from './compiled-gait.js';
import type { CompiledRoute } from './compiled-route.js';
import { type LineTable, scanDiagonals, scanStraight } from './line-tables.js';
import type { Gait } from './route.js';
import { NO_SQUARE, SQUARES, type Square } from './square.js';

const MAX_ROUTES = 1 << 19;

/** By square: all that some gaits have there. */
function joined(parts: readonly CompiledGait[], name: 'aims' | 'origins' | 'leaps'): readonly Squares[] {
  if (parts.length === 1) return parts[0][name];
  const all = bitboards(64);
  for (const part of parts) for (let square = 0; square < 64; square++) all[square].or(part[name][square]);
  return all;
}

function arrivalsOf(routes: readonly CompiledRoute[]): Squares[] {
  const arrivals = bitboards(64);
  for (const { from, arrival } of routes) arrivals[from].add(arrival);
  return arrivals;
}

function lineTableOf(gaits: readonly Gait[], lines: Gait['lines']): LineTable | undefined {
  const tables = gaits.flatMap((gait) => (gait.lines === lines && compiled(gait).table) || []);
  return tables.length > 0 ? tables.reduce((all, table) => all.map((places, at) => places | table[at])) : undefined;
}

const NO_ROUTES: CompiledRoute[] = [];
const scanned = new Bitboard();

function scanRoutes(routes: readonly CompiledRoute[], occupied: Squares): void {
  for (let index = 0; index < routes.length; index++) {
    if (routes[index].isOpen(occupied)) scanned.add(routes[index].target);
  }
}

/** The squares that some gaits reach, compiled into tables. A target is where the man arrives or captures. */
export class Reach {
  /** By departure square: the targets that some position lets it reach. */
  readonly aims: readonly Squares[];
  /** By departure square: where the man then stands, which for a locust is beyond its target. */
  readonly arrivals: readonly Squares[];
  /** By target: the squares from which some position lets it be reached. */
  readonly origins: readonly Squares[];
  /** Some route captures elsewhere than where it arrives. */
  readonly overleaps: boolean;
  /** Some route needs a hurdle. */
  readonly hops: boolean;
  private readonly byEnds = new Array<CompiledRoute | undefined>(64 * 64).fill(undefined);
  private readonly leaps: readonly Squares[];
  private readonly straight: LineTable | undefined;
  private readonly diagonal: LineTable | undefined;
  /** By departure square: the routes that are neither leaps nor in a table, and need no hurdle. */
  private readonly others: CompiledRoute[][] = SQUARES.map(() => []);
  /** Those that do, by departure square and one hurdle, as few squares hold a man; and those hurdles. */
  private readonly byHurdle: CompiledRoute[][] = [];
  private readonly hurdles: readonly Bitboard[] | undefined;

  constructor(gaits: readonly Gait[]) {
    const { byEnds } = this;
    const parts = gaits.map(compiled);
    const routes = ([] as CompiledRoute[]).concat(...parts.map((part) => part.routes));
    if (routes.length >= MAX_ROUTES) throw new RangeError(`the limit is ${MAX_ROUTES} routes for one piece`);
    // Backwards, as each route goes in front of those with the same ends.
    for (let index = routes.length - 1; index >= 0; index--) {
      const route = routes[index];
      const ends = (route.from << 6) | route.target;
      byEnds[ends] = byEnds[ends] === undefined ? route : route.before(byEnds[ends]);
    }
    const others = parts.flatMap((part) => part.others);
    if (others.some((route) => !route.hurdles.isEmpty())) {
      this.hurdles = bitboards(64);
      this.byHurdle = Array.from({ length: 64 * 64 }, () => NO_ROUTES);
    }
    for (const route of others) this.addOther(route);
    this.overleaps = parts.some((part) => part.overleaps);
    this.hops = parts.some((part) => part.hops);
    this.aims = joined(parts, 'aims');
    this.arrivals = this.overleaps ? arrivalsOf(routes) : this.aims;
    this.origins = joined(parts, 'origins');
    this.leaps = joined(parts, 'leaps');
    this.straight = lineTableOf(gaits, 'straight');
    this.diagonal = lineTableOf(gaits, 'diagonal');
  }

  /** The targets that are reached past these men. The next scan by any `Reach` overwrites the answer. */
  scan(from: Square, occupied: Squares): Bitboard {
    const { straight, diagonal, hurdles } = this;
    scanned.copy(this.leaps[from]);
    if (straight !== undefined) scanStraight(straight, from, occupied, scanned);
    if (diagonal !== undefined) scanDiagonals(diagonal, from, occupied, scanned);
    scanRoutes(this.others[from], occupied);
    if (hurdles !== undefined) this.scanHops(from, hurdles[from], occupied);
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

  private scanHops(from: Square, hurdles: Squares, occupied: Squares): void {
    for (let man = hurdles.firstAmong(occupied); man !== NO_SQUARE; man = hurdles.afterAmong(man, occupied))
      scanRoutes(this.byHurdle[(from << 6) | man], occupied);
  }

  private addOther(route: CompiledRoute): void {
    const { from } = route;
    const hurdle = route.hurdles.first();
    if (hurdle === NO_SQUARE) {
      this.others[from].push(route);
      return;
    }
    if (this.byHurdle[(from << 6) | hurdle] === NO_ROUTES) this.byHurdle[(from << 6) | hurdle] = [];
    this.byHurdle[(from << 6) | hurdle].push(route);
    this.hurdles?.[from].add(hurdle);
  }
}
