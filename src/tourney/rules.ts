import { conditionText } from '../diagram/caption.js';
import type { ConditionUse } from '../problem/problem.js';

/** Both ends are included. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
}

export type Policy = 'allowed' | 'banned' | 'required';

export interface Selection<Item> {
  /** An entry has all of these. */
  readonly required?: readonly Item[];
  /** An entry has none of these. */
  readonly banned?: readonly Item[];
  /** An entry has no fairy element but these and the required. */
  readonly allowed?: readonly Item[];
  /** An entry has at least one fairy element. */
  readonly some?: boolean;
}

/** Themes by their names. */
export interface ThemeRule {
  /** An entry shows all of these. */
  readonly required?: readonly string[];
  /** An entry shows at least one of these. */
  readonly oneOf?: readonly string[];
}

/** What is asked of an entry. Whatever is absent is free. */
export interface SectionRules {
  /** Such as `h#2`, or `h#` for any length. */
  readonly stipulations?: readonly string[];
  readonly moves?: Range;
  readonly men?: Range;
  /** The solutions, set play and tries of all twins together. */
  readonly phases?: Range;
  readonly conditions?: Selection<ConditionUse>;
  /** By symbol. */
  readonly pieces?: Selection<string>;
  readonly themes?: ThemeRule;
  readonly neutrals?: Policy;
  readonly neutralKings?: Policy;
  readonly twins?: Policy;
  readonly zeropositions?: Policy;
  readonly duplex?: Policy;
  readonly promotedForce?: Policy;
  readonly obtrusiveForce?: Policy;
  readonly illegalPositions?: Policy;
  readonly entriesPerComposer?: number;
}

export interface Section {
  readonly name: string;
  /** Each takes the place of the tourney's rule of that name, but a limit of entries holds beside the tourney's. */
  readonly rules: SectionRules;
}

export interface TourneyRules extends SectionRules {
  readonly name?: string;
  readonly sections?: readonly Section[];
}

/** The rules that are a policy, with what they are about. */
export const FEATURES = {
  neutrals: 'neutral men',
  neutralKings: 'neutral kings',
  twins: 'twins',
  zeropositions: 'zeropositions',
  duplex: 'duplex problems',
  promotedForce: 'promoted men',
  obtrusiveForce: 'obtrusive men',
  illegalPositions: 'illegal positions',
} as const;

export type Feature = keyof typeof FEATURES;

export function rangeText({ min, max }: Range): string {
  if (min === undefined) return `at most ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `${min}` : `${min} to ${max}`;
}

function selectionTexts<Item>(what: string, selection: Selection<Item> = {}, text: (item: Item) => string) {
  const { required, banned, allowed, some } = selection;
  const others = required?.length ? 'other ' : '';
  return [
    some && `${what} required`,
    !!required?.length && `${what} required: ${required.map(text).join(', ')}`,
    allowed &&
      (allowed.length ? `${others}${what} allowed: ${allowed.map(text).join(', ')}` : `no ${others}fairy ${what}`),
    !!banned?.length && `${what} banned: ${banned.map(text).join(', ')}`,
  ];
}

/** The rules in words, as every report states them. */
export function rulesText(rules: TourneyRules): string {
  const { stipulations, moves, men, phases, themes, entriesPerComposer, sections = [] } = rules;
  const clauses = [
    stipulations && `stipulations: ${stipulations.join(', ')}`,
    moves && `${rangeText(moves)} moves`,
    men && `${rangeText(men)} men`,
    phases && `${rangeText(phases)} phases`,
    themes?.required && `theme: ${themes.required.join(' and ')}`,
    themes?.oneOf && `theme: ${themes.oneOf.join(' or ')}`,
    ...selectionTexts('conditions', rules.conditions, conditionText),
    ...selectionTexts('pieces', rules.pieces, String),
    ...(Object.keys(FEATURES) as Feature[]).map(
      (feature) => rules[feature] && `${FEATURES[feature]} ${rules[feature]}`,
    ),
    entriesPerComposer !== undefined && `entries per composer: at most ${entriesPerComposer}`,
    ...sections.map((section) => `section ${section.name} (${rulesText(section.rules)})`),
  ];
  return clauses.filter(Boolean).join('; ') || 'no restrictions';
}
