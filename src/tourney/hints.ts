import type { Problem } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import { quotaBreaches } from './admission.js';
import { alikeNames } from './alike-names.js';
import { composerKey, composersOf, namesOf, renaming, senderOf } from './composers.js';
import { type Decisions, placeText, placeYaml } from './decisions.js';
import type { Version } from './intake.js';
import { differenceText } from './packet-log.js';
import { currentOf, decisionOn, type Enrolled } from './roll.js';
import type { TourneyRules } from './rules.js';
import type { CheckedEntry, Hint, Ledger, RefusedEntry } from './tourney.js';

const quote = (name: string): string => JSON.stringify(name);

/** Who may be one person, and whether that would be one with too many entries. */
export function composerHints(entries: readonly CheckedEntry[], rules: TourneyRules, decisions: Decisions): Hint[] {
  const settled = decisions.composers ?? [];
  const names = entries.flatMap(({ problem }) => namesOf(problem.credit));
  return alikeNames(
    names,
    settled.map(({ name }) => name),
  ).map(([name, ...others]) => {
    const keys = [name, ...others].map(composerKey);
    const own = entries.filter(({ problem }) => composersOf(problem.credit).some((key) => keys.includes(key)));
    const rename = renaming({ composers: [{ name, spellings: others }] });
    const merged = own.map(({ problem, section }) => ({
      section,
      problem: { ...problem, credit: rename(problem.credit) },
    }));
    const isOver = quotaBreaches(merged, rules).some(({ length }) => length > 0);
    const spellings = [...(settled.find((one) => one.name === name)?.spellings ?? []), ...others];
    const numbers = own.map(({ number }) => number).join(', ');
    return {
      text: `${[name, ...others].map(quote).join(', ')} may be one person, with no. ${numbers}${isOver ? ', which is over the limit' : ''}.`,
      decision: `composers:\n  ${quote(name)}: [${spellings.map(quote).join(', ')}]`,
    };
  });
}

export function entryHints(entry: CheckedEntry): Hint[] {
  const { number, verdict, unchecked, lackingRules, definition, testedBy } = entry;
  const name = `No. ${number} (${placeText(entry)})`;
  const hints: (Hint | false)[] = [
    verdict.unread.length > 0 && {
      text: `${name} has ${counted(verdict.unread.length, 'line')} not read, such as ${quote(verdict.unread[0].text.slice(0, 200))}. Mend the entry, unless that changes nothing.`,
      decision: `${number}: { unread: ignored }`,
    },
    unchecked.length > 0 && {
      text: `${name}: see for yourself ${unchecked.join(', and ')}.`,
      decision: `${number}: { eligible: yes }`,
    },
    lackingRules.length > 0 &&
      !definition && {
        text: `${name} is read with ${lackingRules.map((rule) => quote(rule.name)).join(', ')}, of which the judge has no definition.`,
        decision: `${placeYaml(entry)}: { tested-by: ${quote(testedBy ?? '')}, definition: "..." }`,
      },
    testedBy !== undefined &&
      verdict.status === 'unsound' && { text: `${name} is unsound here, so the test by ${testedBy} is not shown.` },
  ];
  return hints.filter((hint) => hint !== false);
}

/** `It is from the sender of no. 3, 4`, if it is a mail from the address of some entries. */
function kinOf({ credit = {} }: RefusedEntry, entries: readonly Enrolled[]): string {
  const { address } = senderOf(credit);
  const numbers = entries
    .filter(({ versions }) =>
      versions.some(({ problem, notes }) => senderOf(problem.credit, notes).address === address),
    )
    .map(({ number }) => number as number)
    .sort((one, other) => one - other);
  if (!address || numbers.length === 0) return '';
  return ` It is from the sender of no. ${numbers.join(', ')}. To withdraw one, write also "${numbers[0]}: withdrawn".`;
}

export function refusalHint(refused: RefusedEntry, entries: readonly Enrolled[]): Hint[] {
  const messages = refused.errors.map(({ message }) => message).join('\n');
  const name = placeText(refused);
  if (/no position found|no problem here|kind of file is not read|only position is in quoted/.test(messages))
    return [
      {
        text: `${name} holds no problem that can be read. It may be a withdrawal, or no entry.${kinOf(refused, entries)}`,
        decision: `${placeYaml(refused)}: ignored`,
      },
    ];
  if (/(?:is|are) not supported|unknown (?:condition|piece)/.test(messages))
    return [
      {
        text: `${name} may have a rule that fairymate lacks. It reaches the judge once another program has tested it.`,
        decision: `${placeYaml(refused)}: tested by PROGRAM`,
      },
    ];
  return [];
}

/** What this run has taken upon itself, so that the controller can overrule it. */
export function noticesOn(entry: Enrolled, { credit }: Problem, { replaced }: Ledger): Hint[] {
  const { number, versions, row } = entry;
  const version = currentOf(entry) as Version;
  const { replaces, composers } = decisionOn(entry);
  const earlier = versions.at(-2)?.identity ?? row;
  const known = [row, ...replaced];
  const isNew = !known.some((one) => one?.file === version.file && one.problem === version.identity.problem);
  const isTied = earlier && isNew && !replaces && (versions.length > 1 || earlier.problem !== version.identity.problem);
  const kept = entry.decision.testedBy ?? entry.decision.comment ?? entry.decision.eligible ?? entry.decision.unread;
  const hints: (Hint | false | undefined)[] = [
    isTied && {
      text: `${placeText(version)} is taken as a correction of no. ${number} (${differenceText(earlier.problem, version.identity.problem) || 'the same position'}).${versions.length > 1 ? ' If it is an entry of its own:' : ''}`,
      decision: versions.length > 1 ? `${placeYaml(version)}: replaces none` : undefined,
    },
    row &&
      row.problem !== version.identity.problem &&
      kept !== undefined && {
        text: `Your decisions on no. ${number} now hold for its correction: see that they are still true.`,
      },
    !row &&
      !composers &&
      credit.authors &&
      versions.every(({ problem }) => !problem.credit.authors) && {
        text: `No. ${number} (${placeText(version)}) names no composer, and is credited to its sender, ${credit.authors[0]}. If that is wrong:`,
        decision: `${number}: { composer: NAME }`,
      },
  ];
  return hints.filter((hint) => typeof hint === 'object');
}
