import type { Context } from '../context.js';
import { Arrivals } from './arrivals.js';
import type { ProofBound } from './bound.js';
import { Journeys } from './journeys.js';
import { Schemes } from './schemes.js';

/** The strongest bounds that the rules allow: those that are quicker than a look in the table, and the others. */
export function proofBoundsOf(context: Context): { quick: ProofBound[]; slow: ProofBound[] } {
  const final = context.game.finalPosition;
  if (!final) return { quick: [], slow: [] };
  const assignments = context.pruning('assignments');
  if (assignments) {
    const schemes = new Schemes(context, final, assignments);
    return { quick: [schemes.quick], slow: [schemes] };
  }
  const [arrivals, journeys] = [context.pruning('arrivals'), context.pruning('journeys')];
  return {
    quick: arrivals ? [new Arrivals(context, final, arrivals)] : [],
    slow: journeys ? [new Journeys(context, final, journeys)] : [],
  };
}
