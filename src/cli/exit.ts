export const EXIT = { ok: 0, unsound: 1, badInput: 2, undecided: 3, failure: 4 } as const;

/** The status of a run is the gravest of its problems'. */
export const gravestOf = (statuses: ReadonlySet<number>): number | undefined =>
  [EXIT.badInput, EXIT.unsound, EXIT.undecided, EXIT.ok].find((status) => statuses.has(status));
