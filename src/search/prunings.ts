import type { Assumption } from './model/assumptions.js';

interface Pruning {
  /** It is off unless the rules bear all of these out. Its claim and its exceptions stand beside its code. */
  readonly needs: readonly Assumption[];
}

/** Every way in which the search leaves moves out. `SearchOptions.without` switches any of them off. */
export const PRUNINGS = {
  evasions: { needs: ['plainQuietMoves', 'checksAreKnown'] },
  checkingMoves: { needs: ['checkNeedsAttack', 'plainQuietMoves'] },
  stalematingMoves: { needs: ['kingStepsFreely'] },
  quietReplies: { needs: ['checksAreKnown', 'freeQuietMoves'] },
  forcingMoves: { needs: ['kingStepsFreely', 'freeQuietMoves', 'checksAreKnown'] },
  emptyHomes: { needs: ['kingStepsFreely', 'kingsReturn'] },
  sharedRefutation: {
    needs: ['kingStepsFreely', 'freeQuietMoves', 'plainCaptures', 'freeCaptures', 'capturesOnArrival', 'unranked'],
  },
  knownSteps: { needs: ['plainQuietMoves'] },
  netBound: { needs: ['kingStepsFreely', 'capturesAreBounded'] },
  netBoundInBattle: { needs: ['kingStepsFreely', 'capturesAreBounded'] },
  lastDefences: { needs: ['kingsStay', 'capturesOnArrival'] },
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
  selfmateTargets: { needs: ['victimsStayOff', 'noNeutrals'] },
  blockedPaths: { needs: ['victimsStayOff'] },
  pawnCaptures: { needs: ['victimsStayOff'] },
  immobileSquares: { needs: [] },
  capturesInReach: { needs: [] },
  strayMoves: { needs: [] },
} as const satisfies Record<string, Pruning>;

export type PruningName = keyof typeof PRUNINGS;
