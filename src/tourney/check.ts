import { createHash } from 'node:crypto';
import { demands } from '../diagram/caption.js';
import { InputError, orInputError } from '../problem/error.js';
import type { Credit, Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import type { Result } from '../report/outcome.js';
import type { Catalogue } from '../rules/condition.js';
import { inOrder } from '../run/batch.js';
import type { Verdict } from '../verdict/verdict.js';
import { admit, quotaBreaches, sectionNamed } from './admission.js';
import { nameIn, namesOf, renaming, senderOf } from './composers.js';
import { correctionHint, tieCorrections, unreadInCorrection } from './corrections.js';
import { type Decisions, type Placed, placeText } from './decisions.js';
import { dedicationOf } from './dedication.js';
import { type DuplicateOptions, findDuplicates, type Several } from './find-duplicates.js';
import { composerHints, entryHints, noticesOn, refusalHint } from './hints.js';
import { type Submission, takeIn, type Version } from './intake.js';
import { problemText } from './numbering.js';
import { type Packed, packetsOf, withPacket } from './packet-log.js';
import { correctedBy, currentOf, decisionOn, type Enrolled, Roll } from './roll.js';
import type { TourneyRules } from './rules.js';
import type { CheckedEntry, Ledger, RefusedEntry, SetAside, Tourney } from './tourney.js';
import { solutionText, standingOf } from './wording.js';

export interface TourneyOptions extends DuplicateOptions, Partial<Ledger> {
  readonly catalogue: Catalogue;
  readonly rules?: TourneyRules;
  readonly decisions?: Decisions;
}

const placeOf = ({ file, place, isAlone }: Placed): Placed => ({ file, place, isAlone });

const untested = ({ unread = [], assumptions = [] }: Problem): Verdict => ({
  ...{ status: 'undecided', summary: 'fairymate lacks its rules', complete: false, cPlus: false, asRecorded: false },
  ...{ flawCount: 0, assumptions, unread, remarks: [], settings: [] },
});

/** The composers are those that the controller names; else those of the entry or of what it replaces; else its sender. */
function creditOf(entry: Enrolled, rename: (credit: Credit) => Credit): Credit {
  const { composers, dedication } = decisionOn(entry);
  const credits = entry.versions.map(({ problem }) => problem.credit).reverse();
  const sender = entry.versions
    .flatMap((version) => senderOf(version.problem.credit, version.notes).name ?? [])
    .slice(-1);
  const authors = composers ?? credits.find((credit) => credit.authors)?.authors ?? sender;
  const title = dedication === 'none' ? undefined : (dedication ?? credits.map(dedicationOf).find(Boolean));
  return rename({ ...credits[0], ...(authors.length > 0 && { authors }), title });
}

/** An entry's latest version, under the controller's decisions. */
function problemOf(entry: Enrolled, credit: Credit, catalogue: Catalogue): Problem {
  const { problem, identity } = currentOf(entry) as Version;
  const earlier = correctedBy(entry);
  const unread = earlier ? unreadInCorrection(problem, identity.problem, earlier, catalogue) : problem.unread;
  return { ...problem, credit, unread: decisionOn(entry).unread ? undefined : unread };
}

/** Throws an InputError if the controller's words for the judge name a composer. */
function checkAnonymity(entry: Enrolled, own: readonly string[], all: readonly string[]): void {
  const { comment, definition, testedBy, location } = decisionOn(entry);
  const { lackingRules, ...version } = currentOf(entry) as Version;
  for (const text of [comment, definition, testedBy, ...lackingRules.map(({ name }) => name)]) {
    const name = text && nameIn(text, own, all);
    if (name)
      throw new InputError(`the judge would read a name (${name}) with ${placeText(version)}: "${text}"`, location);
  }
}

/** An entry with a rule that fairymate lacks is not searched, if another program has tested it. */
async function verified(entry: Enrolled, problem: Problem, { verify }: TourneyOptions) {
  const isLacking = (currentOf(entry) as Version).lackingRules.length > 0;
  const found = isLacking ? undefined : await orInputError(() => verify(problem, {}));
  if (found && !(found instanceof InputError))
    return { problem, ...found, settings: found.searches.map(({ setting }) => setting) };
  if (found && !(decisionOn(entry).testedBy && /not supported/.test(found.message))) return found;
  return orInputError(() => ({ problem, verdict: untested(problem), searches: [], settings: settingsOf(problem) }));
}

async function verifyAll(problems: ReadonlyMap<Enrolled, Problem>, options: TourneyOptions) {
  const results = new Map<Enrolled, Result & { readonly settings: readonly Setting[] }>();
  const refused: RefusedEntry[] = [];
  const outcomes = inOrder(problems, options.width ?? (() => 1), async ([entry, problem]) => ({
    entry,
    credit: problem.credit,
    found: await verified(entry, problem, options),
  }));
  for await (const { entry, credit, found } of outcomes) {
    if (found instanceof InputError) refused.push({ ...placeOf(currentOf(entry) as Version), errors: [found], credit });
    else results.set(entry, found);
  }
  return { results, refused };
}

function setAsideIn(entry: Enrolled): SetAside[] {
  const { withdrawn, ignored } = decisionOn(entry);
  return entry.versions.flatMap((version): SetAside | [] => {
    const reason = version !== currentOf(entry) ? 'replaced' : (withdrawn || ignored) && 'withdrawn';
    return reason ? { ...placeOf(version), reason, number: entry.number, credit: version.problem.credit } : [];
  });
}

function packed(entry: CheckedEntry, catalogue: Catalogue): Packed {
  const { number, problem, section, comment, definition } = entry;
  const details = JSON.stringify([demands(problem), solutionText(entry, catalogue), comment, definition]);
  return {
    ...{ number, problem: problemText(problem), status: standingOf(entry), section },
    details: createHash('sha256').update(details).digest('hex').slice(0, 16),
  };
}

/** Verifies a tourney's entries, numbers them, holds them against its rules, and looks for duplicates. */
export async function checkTourney(submissions: Several<Submission>, options: TourneyOptions): Promise<Tourney> {
  const { catalogue, rules = {}, decisions = {}, register = [], replaced = [] } = options;
  const ledger = { register, replaced, packets: options.packets ?? packetsOf(register) };
  if ((decisions.lastPacket ?? 0) > ledger.packets.length)
    throw new InputError(`last-packet is ${decisions.lastPacket}, but no packet with that number has been made`);
  const sent: Submission[] = [];
  for await (const submission of submissions) sent.push(submission);
  const intake = takeIn(sent, decisions, ledger, catalogue);
  const roll = new Roll(intake, ledger);
  const rename = renaming(decisions);
  roll.decide(decisions.entries ?? []);
  const doubts = tieCorrections(roll, (entry) => creditOf(entry, rename));

  const taking = roll.entries.filter(
    (entry) => currentOf(entry) && !decisionOn(entry).withdrawn && !decisionOn(entry).ignored,
  );
  const problems = new Map(taking.map((entry) => [entry, problemOf(entry, creditOf(entry, rename), catalogue)]));
  const credits = [...problems.values(), ...intake.versions.map(({ problem }) => problem)].map(({ credit }) => credit);
  const names = [...new Set(credits.flatMap(namesOf))];
  // Better refused now than after hours of search.
  for (const decision of decisions.entries ?? []) sectionNamed(decision, rules);
  for (const [entry, { credit }] of problems) checkAnonymity(entry, namesOf(credit), names);

  const { results, refused: unplayable } = await verifyAll(problems, options);
  roll.number([...results.keys()]);
  const numbered = [...results]
    .map(([entry, result]) => ({ entry, number: entry.number as number, ...result }))
    .sort((a, b) => a.number - b.number);
  const { duplicates, collection } = await findDuplicates(numbered, options);
  const admitted = numbered.map((one) => ({
    ...one,
    ...admit(one, one.settings, decisionOn(one.entry), rules, catalogue),
  }));
  const overQuota = quotaBreaches(admitted, rules);
  const entries = admitted.map(({ entry, settings, ...checked }, index): CheckedEntry => {
    const { testedBy, comment, definition, eligible } = decisionOn(entry);
    const version = currentOf(entry) as Version;
    const breaches = [...checked.ownBreaches, ...(eligible ? [] : overQuota[index])];
    const faults = { unsound: checked.verdict.status === 'unsound', ineligible: breaches.length > 0 };
    return {
      ...{ ...checked, ...placeOf(version), lackingRules: version.lackingRules, testedBy, comment, definition },
      ...{
        breaches,
        duplicates: duplicates[index],
        isLeftOut: decisions.leaveOut?.some((kind) => faults[kind]) ?? false,
      },
    };
  });

  const refused = [...intake.refused, ...unplayable];
  const { rows } = roll;
  const packets = withPacket(
    ledger.packets,
    entries.filter(({ isLeftOut }) => !isLeftOut).map((entry) => packed(entry, catalogue)),
    (number) => {
      const { file, now } = rows.register.find((row) => row.number === number) ?? {};
      const isKept = entries.some((entry) => entry.number === number) || refused.some((entry) => entry.file === file);
      return { number, withdrawn: !isKept, now };
    },
  );
  const hints = [
    ...numbered.flatMap(({ entry, problem }) => noticesOn(entry, problem, ledger)),
    ...doubts.filter(([entry]) => results.has(entry)).map(correctionHint),
    ...composerHints(entries, rules, decisions),
    ...entries.flatMap(entryHints),
    ...refused.flatMap((one) => refusalHint(one, [...results.keys()])),
  ];
  const setAside = [...intake.setAside, ...roll.entries.flatMap(setAsideIn)];
  return { rules, decisions, catalogue, entries, refused, setAside, hints, collection, ...rows, packets };
}
