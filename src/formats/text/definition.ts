import { InputError } from '../../problem/error.js';
import type { Problem } from '../../problem/problem.js';
import { Facts } from '../account/facts.js';
import { has, type Mention, says } from '../everyday/mentions.js';
import { isOrthodox, SOME_FAIRY_PIECE } from '../everyday/piece-names.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';
import { parseTypedConditions } from './conditions.js';
import { type Caption, captionsOf, fitsLegend, supported } from './legend.js';

/** A line that explains a rule: `Lion (L): moves on queen lines ...`, `In Circe a captured man is reborn.` */
export interface Definition {
  readonly rule: Mention;
  /** What its first words say of the men. */
  readonly captions: readonly Caption[];
}

const FEWEST_WORDS = 3;

const isRule = ({ kind, value }: Mention): boolean =>
  kind === 'condition' || kind === 'attribute' || value === 'neutral' || (kind === 'piece' && !isOrthodox(value));

export function definitionOf(mentions: readonly Mention[]): Definition | undefined {
  const at = mentions.slice(0, 6).findIndex(isRule);
  if (at < 0 || !mentions.slice(0, at).every((one) => fitsLegend(one) || says([one], 'place', 'with')))
    return undefined;
  const colon = mentions.findIndex(({ text }, index) => index > at && /[:-]$/.test(text));
  const firstWord = mentions.findIndex(
    (one, index) => index > at && !fitsLegend(one) && !has([one], 'keyword', 'condition'),
  );
  const end = colon >= 0 && colon < firstWord ? colon + 1 : firstWord;
  const text = end < 0 ? [] : mentions.slice(end);
  const explains = says(text, 'action', 'rebirth', 'paralysis', 'turning', 'borrowing', 'like') || end === colon + 1;
  if (text.filter(({ kind }) => kind === 'word').length < FEWEST_WORDS || !explains) return undefined;
  const head = mentions
    .slice(0, end === colon + 1 ? end : at + 4)
    .filter((one, index) => index < end && !says([one], 'link'));
  // `Chinese pieces: ...` explains no condition.
  const isFamily =
    mentions[at].kind === 'condition' && says([mentions[at + 1]], 'unit') && mentions[at].sureness === 'ordinary';
  const rule: Mention = isFamily ? { ...mentions[at], kind: 'piece', value: SOME_FAIRY_PIECE } : mentions[at];
  return { rule, captions: captionsOf(head) };
}

/** Throws an InputError unless the problem has the rule that is explained. */
export function requireRule({ rule }: Definition, problem: Problem, vocabulary: Vocabulary): void {
  if (new Facts(problem, vocabulary.catalogue).hasRule(rule)) return;
  if (rule.kind === 'condition') parseTypedConditions(rule.text, vocabulary);
  if (rule.kind === 'piece') supported(rule.value, rule.text, vocabulary);
  const remedy = 'put it with the stipulation or the men, or "Comment:" before it';
  throw new InputError(`this explains ${quoted(rule.text)}, which the entry does not have: ${remedy}`);
}
