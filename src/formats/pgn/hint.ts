import { Draft } from '../draft.js';
import { has, mentionsIn, says } from '../everyday/mentions.js';
import { stipulationAt } from '../everyday/shorthand.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { typewritten } from '../source.js';
import { readDemand } from '../text/demand.js';

/** A stipulation in a tag or a comment that may also hold other things. */
export interface Hint {
  readonly demand: string;
  /** The text says nothing else. */
  readonly isWhole: boolean;
}

function isDemand(text: string, { men }: Draft, vocabulary: Vocabulary): boolean {
  const trial = new Draft();
  trial.men.push(...men);
  trial.attempt(() => readDemand(trial, text, vocabulary));
  return trial.errors.length === 0;
}

export function hintIn(text: string, draft: Draft, vocabulary: Vocabulary): Hint | undefined {
  const plain = typewritten(text.slice(0, 1000)).replace(/\s+/g, ' ').trim();
  // In the midst of other words, #2 may be a serial number.
  const starts = /^\S{0,30}[#=]|^[hsr]{1,3}[mp]\b|(?<![^ (])(?:\p{L}{4}|[hsr][#=]|s?pg|dia)/giu;
  for (const { index } of plain.slice(0, 200).matchAll(starts)) {
    const end = stipulationAt(plain, index)?.end;
    if (!end) continue;
    const demand = plain.slice(index, end);
    const isWhole = demand === plain || (index === 0 && /[#=]/.test(demand) && isDemand(plain, draft, vocabulary));
    return { demand: isWhole ? plain : demand, isWhole };
  }
  return undefined;
}

/** Whether an annotation goes beyond the play. Only then can its men and squares mean another position. */
export function speaksOfRules(text: string, { catalogue }: Vocabulary): boolean {
  const mentions = mentionsIn(text, catalogue);
  const isFairy = mentions.some(({ kind, value }) => kind === 'piece' && !/^[KQRBSP]$/.test(value));
  const addsMan = mentions.some(({ kind, text }) => kind === 'change' && text[0] === '+');
  return isFairy || addsMan || has(mentions, 'condition', 'attribute', 'part') || says(mentions, 'add', 'twin');
}

/** A text without the numbers that books give their puzzles, such as `#12`. */
export const withoutSerials = (text: string): string => text.replace(/(?<![\p{L}-])#\s?\d+/gu, '');
