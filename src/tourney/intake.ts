import type { LackingRule } from '../award/lacking-rules.js';
import { InputError } from '../problem/error.js';
import { groupBy } from '../problem/group-by.js';
import type { Entry, Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { type Decisions, type EntryDecision, type Placed, placesNamed } from './decisions.js';
import { type Identity, identityOf } from './numbering.js';
import { readWithLackingRules } from './tested-elsewhere.js';
import type { Ledger, RefusedEntry, SetAside } from './tourney.js';

export interface Submission {
  /** By this and its problem an entry is known again at the next run. */
  readonly file: string;
  readonly entry: Entry;
}

/** One problem as it was sent, with the decisions that name its file. */
export interface Version extends Placed {
  readonly problem: Problem;
  /** The headers and the covering note of its mail. */
  readonly notes: readonly string[];
  readonly identity: Identity;
  readonly decision: Partial<EntryDecision>;
  readonly lackingRules: readonly LackingRule[];
}

export interface Intake {
  /** Every problem of every file. Those that could be read are among the versions. */
  readonly places: readonly Placed[];
  readonly versions: readonly Version[];
  readonly refused: readonly RefusedEntry[];
  readonly setAside: readonly SetAside[];
}

type Sent = Placed & Submission & { decision: Partial<EntryDecision> };

/** The files that earlier runs have seen. */
export const filesIn = ({ register, replaced }: Ledger): string[] => [...register, ...replaced].map(({ file }) => file);

function decide(all: readonly Sent[], decision: EntryDecision, ledger: Ledger): void {
  const { entry, replaces, comment, location } = decision;
  const give = (own: readonly Sent[], given: Partial<EntryDecision>) => {
    for (const sent of own) sent.decision = { ...sent.decision, ...given };
  };
  const named = (name: Parameters<typeof placesNamed>[0]) => placesNamed(name, all, filesIn(ledger), location);
  const isRefused = (sent: Sent) => sent.entry.errors !== undefined;
  if (typeof entry === 'number') {
    // An entry that needs a decision to be read cannot be known by its problem before that.
    const file = ledger.register.find(({ number }) => number === entry)?.file;
    const { testedBy, conditions, pieces, definition } = decision;
    const unread = all.filter((sent) => sent.file === file && isRefused(sent));
    if (testedBy) give(unread, { testedBy, conditions, pieces, definition });
  } else {
    const own = named(entry);
    if (own.length > 1 && (comment || (replaces && replaces !== 'none')))
      throw new InputError(`${entry.file} holds ${own.length} problems: name one, as in "${entry.file}#2"`, location);
    give(own, decision);
  }
  if (typeof replaces === 'object') give(named(replaces).filter(isRefused), { ignored: true });
}

/** Sorts what was sent by whether it can be read, under the decisions on its files. */
export function takeIn(
  submissions: readonly Submission[],
  { entries = [] }: Decisions,
  ledger: Ledger,
  catalogue: Catalogue,
): Intake {
  const all = [...groupBy(submissions, ({ file }) => file).values()].flatMap((own) =>
    own.map((one, index): Sent => ({ ...one, place: index + 1, isAlone: own.length === 1, decision: {} })),
  );
  for (const decision of entries) decide(all, decision, ledger);
  const [versions, refused, setAside]: [Version[], RefusedEntry[], SetAside[]] = [[], [], []];
  for (const { entry, decision, ...placed } of all) {
    const { credit } = entry.problem ?? entry;
    const read = entry.errors && decision.testedBy ? readWithLackingRules(entry, decision, catalogue) : entry;
    const problem = 'problem' in read ? read.problem : undefined;
    if (decision.ignored || (!problem && decision.withdrawn))
      setAside.push({ ...placed, credit, reason: decision.ignored ? 'ignored' : 'withdrawn' });
    else if (problem) {
      const lackingRules = 'rules' in read ? read.rules : [];
      const notes = (entry.problem && entry.notes) ?? [];
      versions.push({ ...placed, problem, notes, identity: identityOf(placed.file, problem), decision, lackingRules });
    } else refused.push({ ...entry, ...placed, errors: ('errors' in read && read.errors) || [] });
  }
  return { places: all, versions, refused, setAside };
}
