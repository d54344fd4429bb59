import type { Assumption } from './model/assumptions.js';

export interface Pruning {
  /** It is off unless the rules bear all of these out. Its claim and its exceptions stand beside its code. */
  readonly needs: readonly Assumption[];
  /** It asks `Model.exceptions` where they do not hold. Otherwise it needs `noExceptions` too. */
  readonly heedsExceptions?: true;
}

/** Every way in which the search leaves moves out. `SearchOptions.without` switches any of them off. */
export const PRUNINGS = {
  checkFirst: { needs: [], heedsExceptions: true },
  lastRefutation: { needs: ['usualEndings'], heedsExceptions: true },
  evasions: { needs: ['plainQuietMoves', 'checksAreKnown'], heedsExceptions: true },
  checkingMoves: { needs: ['checkNeedsAttack', 'plainQuietMoves'], heedsExceptions: true },
  tameChecks: { needs: ['checkNeedsAttack', 'onlyMoverChecks'] },
  stalematingMoves: { needs: ['kingStepsFreely'], heedsExceptions: true },
  blockingMoves: { needs: ['kingStepsFreely', 'freeQuietMoves', 'kingsStay', 'capturesFollowWalks'] },
  quietReplies: { needs: ['checksAreKnown', 'freeQuietMoves', 'checksArePlain', 'moversStay'], heedsExceptions: true },
  forcingMoves: { needs: ['kingStepsFreely', 'freeQuietMoves', 'checksAreKnown', 'moversStay'], heedsExceptions: true },
  emptyHomes: { needs: ['kingStepsFreely', 'kingsReturn'] },
  sharedRefutation: {
    needs: [
      'kingStepsFreely',
      'freeQuietMoves',
      'plainCaptures',
      'freeCaptures',
      'capturesOnArrival',
      'unranked',
      'noMemory',
    ],
  },
  knownSteps: { needs: ['plainQuietMoves', 'moversStay', 'noMemory'], heedsExceptions: true },
  netBound: { needs: ['kingEscapesFreely', 'capturesAreBounded'], heedsExceptions: true },
  netBoundInBattle: { needs: ['kingEscapesFreely', 'capturesAreBounded'], heedsExceptions: true },
  lastDefences: { needs: ['kingsStay', 'capturesOnArrival'], heedsExceptions: true },
  targets: {
    needs: [
      'kingStepsFreely',
      'checksAreKnown',
      'freeQuietMoves',
      'plainCaptures',
      'freeCaptures',
      'capturesOnArrival',
    ],
  },
  forcedTargets: { needs: ['victimsStayOff'] },
  blockedPaths: { needs: ['victimsStayOff'] },
  pawnCaptures: { needs: ['victimsStayOff'] },
  immobileSquares: { needs: [] },
  capturesInReach: { needs: [] },
  strayMoves: { needs: [] },
  assignments: { needs: ['movesLookPlain', 'noNeutrals'], heedsExceptions: true },
  meetings: { needs: ['capturesOnArrival'], heedsExceptions: true },
  obstructions: { needs: [], heedsExceptions: true },
  lastSteps: { needs: [], heedsExceptions: true },
  aimlessMoves: { needs: [], heedsExceptions: true },
  journeys: { needs: ['plainQuietMoves', 'capturesAreBounded', 'noNeutrals'], heedsExceptions: true },
  arrivals: { needs: ['changesAreBounded'], heedsExceptions: true },
} as const satisfies Record<string, Pruning>;

export type PruningName = keyof typeof PRUNINGS;
