import { bitboards, NOWHERE, type Squares } from './bitboard.js';
import { CompiledRoute } from './compiled-route.js';
import { type LineTable, lineTable } from './line-tables.js';
import type { Gait } from './route.js';

/** A gait's routes, and what follows from them. The lists of bitboards are by square, as in `Reach`. */
export interface CompiledGait {
  readonly routes: readonly CompiledRoute[];
  readonly aims: readonly Squares[];
  readonly origins: readonly Squares[];
  /** The targets of the routes that need nothing. */
  readonly leaps: readonly Squares[];
  readonly table: LineTable | undefined;
  /** The routes that are neither leaps nor in the table. */
  readonly others: readonly CompiledRoute[];
  readonly overleaps: boolean;
  readonly hops: boolean;
}

/** Every run compiles the orthodox gaits before the JIT has warmed up, hence the bare loops. */
function compile(gait: Gait): CompiledGait {
  const routes: CompiledRoute[] = [];
  const others: CompiledRoute[] = [];
  const [aims, origins, leaps] = [bitboards(64), bitboards(64), bitboards(64)];
  let overleaps = false;
  let hops = false;
  for (let from = 0; from < 64; from++) {
    const own = gait.routes(from);
    for (let index = 0; index < own.length; index++) {
      const route = new CompiledRoute(from, own[index]);
      const { target } = route;
      routes.push(route);
      aims[from].add(target);
      origins[target].add(from);
      overleaps ||= target !== route.arrival;
      hops ||= route.hurdles !== NOWHERE;
      // A table cannot tell where a short diagonal ends, so it would let a locust leave the board.
      if (gait.lines && target === route.arrival) continue;
      if (route.passed === NOWHERE) leaps[from].add(target);
      else others.push(route);
    }
  }
  return { routes, aims, origins, leaps, table: gait.lines && lineTable(routes, gait.lines), others, overleaps, hops };
}

const known = new WeakMap<Gait, CompiledGait>();

/** Pieces that share a gait, as the queen does with the rook, share the work. */
export function compiled(gait: Gait): CompiledGait {
  const result = known.get(gait) ?? compile(gait);
  known.set(gait, result);
  return result;
}
