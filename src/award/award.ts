import { keyOf } from '../formats/everyday/fold.js';
import { suggestion } from '../formats/near-miss.js';
import type { Language } from '../notation/letters.js';
import { InputError } from '../problem/error.js';
import { groupBy } from '../problem/group-by.js';
import type { Catalogue } from '../rules/condition.js';
import { definitionsOf } from './definitions.js';
import type { Distinction } from './distinction.js';
import { withLackingRules } from './lacking-rules.js';
import type { Placing, RankedSection, Ranking } from './ranking.js';
import type { ProblemList, TestedProblem } from './tested-problem.js';
import { AWARD_WORDS } from './words.js';

export interface AwardOptions {
  readonly catalogue: Catalogue;
  /** Without distinctions, or without it, every problem is printed. */
  readonly ranking?: Ranking;
  /** Of captions, notation and headings. English by default. */
  readonly language?: Language;
}

export interface AwardItem extends TestedProblem {
  readonly distinction?: Distinction;
  readonly comment: readonly string[];
}

export interface AwardSection {
  readonly heading?: string;
  readonly judge?: string;
  readonly introduction: readonly string[];
  readonly items: readonly AwardItem[];
}

/** An award, or a column of problems, before it is written in one of the formats. */
export interface Award {
  readonly title: string;
  /** The name of the tourney, if these are its entries or the ranking gives one. */
  readonly tourney?: string;
  readonly source?: string;
  readonly judge?: string;
  readonly language: Language;
  readonly catalogue: Catalogue;
  readonly introduction: readonly string[];
  readonly sections: readonly AwardSection[];
  readonly closing: readonly string[];
  readonly definitions: readonly { readonly name: string; readonly text: string; readonly isEnglish: boolean }[];
  /** Sentences for whoever publishes it. They are not printed. */
  readonly warnings: readonly string[];
}

const NO_RANKING: Ranking = { introduction: [], sections: [], closing: [], definitions: [] };

function itemsByPlacing({ problems, gone = {} }: ProblemList, placings: readonly Placing[]): Map<Placing, AwardItem> {
  const byNumber = new Map(problems.map((one) => [one.number, one]));
  const seen = new Set<number>();
  return new Map(
    placings.map((placing) => {
      const { number, distinction, comment, location } = placing;
      const problem = byNumber.get(number);
      if (!problem)
        throw new InputError(gone[number] ? `no. ${number} ${gone[number]}` : `there is no no. ${number}`, location);
      if (seen.has(number)) throw new InputError(`no. ${number} is placed twice`, location);
      seen.add(number);
      return [placing, { ...problem, distinction, comment }];
    }),
  );
}

/** Where the ranking names no section, the tourney's own are headed, unless it ranks across them. */
function sectionsOf(
  { name, judge, introduction }: Omit<RankedSection, 'placings'>,
  items: readonly AwardItem[],
  language: Language,
): AwardSection[] {
  const heading = (own?: string) =>
    own && /^(?:[A-Z]|[IVX]+|\d+)(?:$| ?[:.(-])/.test(own) ? `${AWARD_WORDS[language].section} ${own}` : own;
  if (name) return [{ heading: heading(name), judge, introduction, items }];
  const groups = [...groupBy(items, ({ section }) => section)];
  const isAcross = groups
    .flatMap(([, group]) => group)
    .some((item, index) => item.distinction && item !== items[index]);
  if (isAcross) return [{ introduction, items }];
  return groups.map(([own, group]) => ({
    heading: heading(own),
    introduction: [],
    items: group,
  }));
}

function chosenDefinitions(items: readonly AwardItem[], ranking: Ranking, catalogue: Catalogue, language: Language) {
  const usual = definitionsOf(
    items.map(({ problem }) => problem),
    catalogue,
    language,
  );
  const given = new Map(
    ranking.definitions.map(({ name, text, location }) => {
      const rule = usual.find(({ keys }) => keys.includes(keyOf(name)));
      if (rule) return [rule, text];
      throw new InputError(
        `no problem here has the rule "${name}"${suggestion(
          name,
          usual.map((one) => one.name),
        )}`,
        location,
      );
    }),
  );
  return usual.map((rule) => ({
    name: rule.name,
    text: given.get(rule) ?? rule.text,
    isEnglish: rule.isEnglish && !given.has(rule),
  }));
}

/** Puts a ranking and its problems together. Throws a located InputError if it names a number that has no problem. */
export function makeAward(list: ProblemList, options: AwardOptions): Award {
  const { ranking = NO_RANKING, language = 'english' } = options;
  const placed = itemsByPlacing(
    list,
    ranking.sections.flatMap(({ placings }) => placings),
  );
  const isRanked = [...placed.keys()].some(({ distinction }) => distinction);
  const ranked = ranking.sections.flatMap((section) =>
    sectionsOf(
      section,
      section.placings.map((placing) => placed.get(placing) as AwardItem),
      language,
    ),
  );
  const comments = new Map([...placed.values()].map(({ number, comment }) => [number, comment]));
  const hasHeadings = ranking.sections.some(({ name }) => name);
  const rest = list.problems
    .filter(({ number }) => !(hasHeadings && comments.has(number)))
    .map((one) => ({ ...one, comment: comments.get(one.number) ?? [] }));
  const sections = isRanked
    ? ranked
    : [...sectionsOf({ introduction: [] }, rest, language), ...(hasHeadings ? ranked : [])];
  const items = sections.flatMap((section) => section.items);
  const catalogue = withLackingRules(
    options.catalogue,
    items.flatMap(({ lackingRules = [] }) => lackingRules),
  );
  const definitions = chosenDefinitions(items, ranking, catalogue, language);
  const words = AWARD_WORDS[language];
  const kind = isRanked ? words.award : words.problems;
  const untranslated = definitions.filter(({ text, isEnglish }) => text && isEnglish && language !== 'english');
  const { source, judge, introduction, closing } = ranking;
  return {
    title: ranking.title ?? (list.name ? `${list.name}: ${kind}` : kind),
    tourney: list.name ?? ranking.title,
    ...{ source, judge, language, catalogue, introduction, sections, closing },
    definitions: definitions.filter(({ text }) => text),
    warnings: [
      ...items.flatMap(({ number, warnings, problem }) =>
        [...warnings, ...(problem.credit.authors ? [] : ['names no composer'])].map(
          (warning) => `No. ${number} ${warning}.`,
        ),
      ),
      ...definitions.filter(({ text }) => !text).map(({ name }) => `${name} has no definition.`),
      ...(untranslated.length > 0
        ? [`These definitions are in English: ${untranslated.map(({ name }) => name).join(', ')}.`]
        : []),
    ],
  };
}
