import type { Context } from '../context.js';
import { Arrivals } from './arrivals.js';
import type { ProofBound, ProofFilter } from './bound.js';
import { Journeys } from './journeys.js';
import { Schemes } from './schemes.js';

export interface ProofBounds {
  /** Those that are quicker than a look in the table, and the others. */
  readonly quick: readonly ProofBound[];
  readonly slow: readonly ProofBound[];
  readonly filters: readonly ProofFilter[];
}

/** The strongest prunings of a proof game that its rules allow. */
export function proofBoundsOf(context: Context): ProofBounds {
  const final = context.game.finalPosition;
  const assignments = final && context.pruning('assignments');
  const [arrivals, journeys] = final && !assignments ? [context.pruning('arrivals'), context.pruning('journeys')] : [];
  const schemes = final && assignments ? [new Schemes(context, final, assignments)] : [];
  const quick = final && arrivals ? [new Arrivals(context, final, arrivals)] : [];
  return {
    quick,
    slow: final && journeys ? [new Journeys(context, final, journeys)] : schemes,
    filters: [...quick, ...schemes],
  };
}
