import { InputError, type Location } from '../problem/error.js';
import { type Decision, type EntryDecision, type EntryName, placesNamed, placeText } from './decisions.js';
import { filesIn, type Intake, type Version } from './intake.js';
import { type Identity, inOrderOfNumbers, type Registration, recognise } from './numbering.js';
import type { Ledger } from './tourney.js';

/** An entry with the versions of it that are in the folder, the oldest first. The last is the one that counts. */
export interface Enrolled {
  number?: number;
  versions: Version[];
  /** What the last run knew under its number. */
  readonly row?: Registration;
  /** The decisions that name its number. */
  decision: Partial<EntryDecision>;
}

export const currentOf = ({ versions }: Enrolled): Version | undefined => versions.at(-1);

export const identityIn = (entry: Enrolled): Identity => currentOf(entry)?.identity ?? (entry.row as Registration);

/** The problem that an entry's latest version has corrected, as `problemText` gives it. */
export function correctedBy(entry: Enrolled): string | undefined {
  const { versions, row } = entry;
  return versions.at(-2)?.identity.problem ?? (row?.problem === identityIn(entry).problem ? row.was : row?.problem);
}

/** A correction keeps the composers, the dedication and the section that were decided for what it replaces. */
export function decisionOn(entry: Enrolled): Partial<EntryDecision> {
  const last = <Key extends keyof Decision>(key: Key) =>
    entry.versions.findLast(({ decision }) => decision[key])?.decision[key];
  const kept = { composers: last('composers'), dedication: last('dedication'), section: last('section') };
  return { ...kept, ...entry.decision, ...currentOf(entry)?.decision };
}

/** The entries of a tourney: which versions belong to each, and what its number is. */
export class Roll {
  readonly #entries = new Set<Enrolled>();
  /** The numbers that were given up, each with the entry that it has joined. */
  readonly #joined = new Map<Registration, Enrolled>();

  constructor(
    private readonly intake: Intake,
    private readonly ledger: Ledger,
  ) {
    const { register, replaced } = ledger;
    const identities = intake.versions.map(({ identity }) => identity);
    const rows = recognise(identities, register, replaced);
    const versions = new Map(intake.versions.map((version) => [rows.get(version.identity), version]));
    const byNumber = new Map<number | undefined, Enrolled>();
    for (const row of register.filter(({ now }) => now === undefined)) {
      const own = [...replaced.filter(({ number }) => number === row.number), row];
      const entry = { number: row.number, row, versions: own.flatMap((one) => versions.get(one) ?? []), decision: {} };
      this.#entries.add(entry);
      byNumber.set(row.number, entry);
    }
    for (const row of register.filter(({ now }) => byNumber.has(now)))
      this.#joined.set(row, byNumber.get(row.now) as Enrolled);
    for (const version of intake.versions) {
      if (!byNumber.has(rows.get(version.identity)?.number)) this.#entries.add({ versions: [version], decision: {} });
    }
  }

  get entries(): Enrolled[] {
    return [...this.#entries];
  }

  /** Applies the decisions that name numbers, and every `replaces`. Throws an InputError if one names no entry. */
  decide(decisions: readonly EntryDecision[]): void {
    const subjects = decisions.map((decision) => {
      const { entry: name, location } = decision;
      if (typeof name !== 'number') return this.versionsNamed(name, location);
      const entry = this.numbered(name, location);
      entry.decision = { ...entry.decision, ...decision };
      return entry.versions.slice(-1);
    });
    const orders: [earlier: Version, later: Version, location?: Location][] = [];
    for (const [index, { replaces, location }] of decisions.entries()) {
      for (const version of subjects[index]) {
        if (replaces === 'none') this.part(version);
        else if (replaces !== undefined) {
          const earlier = this.replace(version, replaces, location);
          if (earlier) orders.push([earlier, version, location]);
        }
      }
    }
    for (const [earlier, later, location] of orders) {
      const { versions } = this.holding(later);
      if (versions.indexOf(earlier) >= versions.indexOf(later))
        throw new InputError(`${placeText(later)} would replace itself`, location);
    }
  }

  /** Makes an entry the latest version of another. */
  tie(correction: Enrolled, entry: Enrolled): void {
    entry.versions.push(...correction.versions);
    entry.decision = { ...entry.decision, ...correction.decision };
    this.#entries.delete(correction);
    for (const [row, joined] of this.#joined) if (joined === correction) this.#joined.set(row, entry);
    // The judge knows the correction by its number, if what it replaces never had one.
    if (entry.number === undefined) Object.assign(entry, { number: correction.number, row: correction.row });
    else if (correction.row) this.#joined.set(correction.row, entry);
  }

  /** Gives the next numbers to those of these entries that have none. A number is never given twice. */
  number(entries: readonly Enrolled[]): void {
    let last = this.ledger.register.reduce((highest, { number }) => Math.max(highest, number), 0);
    const waiting = entries.filter(({ number }) => number === undefined);
    for (const entry of inOrderOfNumbers(waiting, identityIn)) entry.number = ++last;
  }

  get rows(): Pick<Ledger, 'register' | 'replaced'> {
    const numbered = this.entries.flatMap(({ number, ...entry }) => (number === undefined ? [] : { number, ...entry }));
    const register = [
      ...numbered.map((entry) => ({ number: entry.number, ...identityIn(entry), was: correctedBy(entry) })),
      ...[...this.#joined].map(([row, { number }]) => ({ ...row, now: number })),
    ];
    return {
      register: register.sort((a, b) => a.number - b.number),
      replaced: numbered.flatMap(({ number, versions }) =>
        versions.slice(0, -1).map(({ identity }) => ({ number, ...identity })),
      ),
    };
  }

  private holding(version: Version): Enrolled {
    return this.entries.find(({ versions }) => versions.includes(version)) as Enrolled;
  }

  private numbered(number: number, location?: Location): Enrolled {
    const joined = [...this.#joined].find(([row]) => row.number === number)?.[1];
    const entry = joined ?? this.entries.find((one) => one.number === number);
    if (entry) return entry;
    throw new InputError(`no entry has the number ${number}; name the file of one that has no number yet`, location);
  }

  private versionsNamed(name: Exclude<EntryName, number>, location?: Location): Version[] {
    const places = placesNamed(name, this.intake.places, filesIn(this.ledger), location).map(placeText);
    return this.intake.versions.filter((version) => places.includes(placeText(version)));
  }

  /** Makes a version an entry of its own, with those that came after it. */
  private part(version: Version): void {
    const { versions } = this.holding(version);
    const place = versions.indexOf(version);
    if (place > 0) this.#entries.add({ versions: versions.splice(place), decision: {} });
  }

  /** Returns the version that is replaced, if its file is named. */
  private replace(version: Version, name: EntryName, location?: Location): Version | undefined {
    const named = typeof name === 'number' ? [] : this.versionsNamed(name, location);
    if (named.length > 1)
      throw new InputError(`name one problem of that file, as in "${placeText(named[1])}"`, location);
    const [earlier] = named;
    const absent = (file: string) =>
      this.entries.find(({ row, versions }) => row?.file === file && versions.length === 0);
    const target =
      typeof name === 'number' ? this.numbered(name, location) : earlier ? this.holding(earlier) : absent(name.file);
    const { versions } = this.holding(version);
    if (target && target.versions !== versions) {
      this.part(version);
      this.tie(this.holding(version), target);
    } else if (earlier && versions.indexOf(earlier) > versions.indexOf(version))
      versions.push(...versions.splice(versions.indexOf(version), 1));
    return earlier;
  }
}
