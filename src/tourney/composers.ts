import type { Credit } from '../problem/problem.js';
import type { Decisions } from './decisions.js';

/** A name's words, without case or accents. */
export const wordsOfName = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for `Composer, Ä.` and `A COMPOSER`. Ledgers store it, so its form must stay. */
export const composerKey = (name: string): string => wordsOfName(name).sort().join(' ') || name;

/** The composers of a joint problem may stand on one line. */
export const namesOn = (line: string): string[] =>
  line
    .split(/[&;]| \+ | (?:and|und|et) /i)
    .map((name) => name.trim())
    .filter(Boolean);

export const namesOf = ({ authors = [] }: Credit): string[] => authors.flatMap(namesOn);

/** The keys of a problem's composers, each once. */
export const composersOf = (credit: Credit): string[] => [...new Set(namesOf(credit).map(composerKey))];

/** Who sent the mail that a problem came with; of one that was passed on, the first sender. */
export function senderOf(
  { comments = [] }: Credit,
  notes: readonly string[] = [],
): {
  readonly name?: string;
  readonly address?: string;
} {
  const texts = [comments.join('\n'), ...notes];
  const [line = ''] = texts.flatMap((text) => text.match(/(?<=^From: ).{1,300}/gm)?.at(-1) ?? []);
  const address = /[^\s<>]+@[^\s<>]+/.exec(line)?.[0].toLowerCase();
  const name = line
    .replace(/<.*|\S+@.*/, '')
    .replaceAll('"', '')
    .trim();
  return { ...(name && { name }), ...(address && { address }) };
}

/** Gives a credit the names that the controller has chosen. */
export function renaming({ composers = [] }: Decisions): (credit: Credit) => Credit {
  const chosen = new Map(
    composers.flatMap(({ name, spellings }) => [name, ...spellings].map((one) => [composerKey(one), name])),
  );
  return (credit) =>
    composersOf(credit).some((key) => chosen.has(key))
      ? { ...credit, authors: namesOf(credit).map((name) => chosen.get(composerKey(name)) ?? name) }
      : credit;
}

/** What a text for the judge gives away: a word of one of the entry's `own` names, or another name in full. */
export function nameIn(text: string, own: readonly string[], others: readonly string[]): string | undefined {
  const capitalised = new Set(text.match(/\p{Lu}[\p{L}\p{M}]{2,}/gu)?.flatMap(wordsOfName));
  const all = ` ${wordsOfName(text).join(' ')} `;
  const isWhole = (words: string[]) =>
    words.length > 1 && [words, words.toReversed()].some((order) => all.includes(` ${order.join(' ')} `));
  const bare = (name: string) => wordsOfName(name.replace(/\(.*?\)/g, ''));
  return (
    own.find((name) => bare(name).some((word) => capitalised.has(word))) ??
    [...own, ...others].find((name) => isWhole(bare(name)))
  );
}
