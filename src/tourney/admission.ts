import { suggestion } from '../formats/near-miss.js';
import { InputError } from '../problem/error.js';
import type { Setting } from '../problem/problem.js';
import type { Result } from '../report/outcome.js';
import { judgePosition } from '../retro/legality.js';
import type { Catalogue } from '../rules/condition.js';
import { composersOf } from './composers.js';
import type { EntryDecision } from './decisions.js';
import { breachesOf, type History, isAsked } from './eligibility.js';
import { checkPlay } from './play-rules.js';
import type { Section, TourneyRules } from './rules.js';
import type { CheckedEntry } from './tourney.js';
import { folded } from './yaml-reader.js';

export type Admission = Pick<CheckedEntry, 'section' | 'history' | 'ownBreaches' | 'unchecked'>;

/** The section that a decision names. Throws an InputError if there is no such section. */
export function sectionNamed({ section, location }: Partial<EntryDecision>, { sections = [] }: TourneyRules) {
  const found = section === undefined ? undefined : sections.find(({ name }) => folded(name) === folded(section));
  if (found || section === undefined) return found;
  const names = sections.map(({ name }) => name);
  throw new InputError(`the rules have no section "${section}"${suggestion(section, names)}`, location);
}

function historyOf({ searches }: Result, catalogue: Catalogue): History {
  const judged = searches.map(({ setting }) => judgePosition(setting, catalogue));
  const all = (kind: keyof History) => [...new Set(judged.flatMap((one) => one[kind]))];
  return { illegal: all('illegal'), promoted: all('promoted'), obtrusive: all('obtrusive') };
}

/** Holds an entry against the rules. Its section is the first that it fits, or else the one that it comes nearest to. */
export function admit(
  result: Result,
  settings: readonly Setting[],
  decision: Partial<EntryDecision>,
  tourneyRules: TourneyRules,
  catalogue: Catalogue,
): Admission {
  const { problem } = result;
  const history = historyOf(result, catalogue);
  const chosen = sectionNamed(decision, tourneyRules);
  const sections: readonly (Section | undefined)[] = chosen ? [chosen] : (tourneyRules.sections ?? [undefined]);
  const trials = sections.map((section) => {
    const rules = { ...tourneyRules, ...section?.rules };
    const { breaches, unchecked } = checkPlay(result, rules, catalogue);
    const ownBreaches = [...breachesOf(problem, settings, history, rules), ...breaches];
    const isOtherKind = rules.stipulations?.every((asked) => !isAsked(problem.stipulation, asked)) ?? false;
    return { section: section?.name, ownBreaches, unchecked, isOtherKind };
  });
  const [{ section, ownBreaches, unchecked }] = trials.sort(
    (a, b) => +a.isOtherKind - +b.isOtherKind || a.ownBreaches.length - b.ownBreaches.length,
  );
  if (decision.eligible === undefined) return { section, history, ownBreaches, unchecked };
  const ruling = ownBreaches.length > 0 ? ownBreaches : ['the controller has so ruled'];
  return { section, history, ownBreaches: decision.eligible ? [] : ruling, unchecked: [] };
}

type Counted = Pick<CheckedEntry, 'problem' | 'section'>;

/** A joint entry counts for each of its composers. Which entries to withdraw is theirs to say, so all are marked. */
export function quotaBreaches(entries: readonly Counted[], rules: TourneyRules): string[][] {
  const breaches = entries.map((): string[] => []);
  for (const section of [undefined, ...(rules.sections ?? [])]) {
    const limit = (section?.rules ?? rules).entriesPerComposer ?? Infinity;
    const composers = entries.map((entry) =>
      !section || entry.section === section.name ? composersOf(entry.problem.credit) : [],
    );
    const counts = new Map<string, number>();
    for (const composer of composers.flat()) counts.set(composer, (counts.get(composer) ?? 0) + 1);
    for (const [index, own] of composers.entries()) {
      if (own.some((composer) => (counts.get(composer) ?? 0) > limit))
        breaches[index].push(
          `its composer has too many entries${section ? ' in this section' : ''} (the limit is ${limit})`,
        );
    }
  }
  return breaches;
}
