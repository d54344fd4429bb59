import { InputError } from '../../problem/error.js';
import { makeStipulation, parseStipulation, type Stipulation } from '../../problem/stipulation.js';
import { starterOf } from '../../problem/turns.js';
import { sideName } from '../../rules/describe.js';
import { digitsOf, NUMBER } from '../everyday/counts.js';
import { has, type Mention, says } from '../everyday/mentions.js';
import type { Sense } from '../everyday/senses.js';
import type { Facts } from './facts.js';
import type { Sentence } from './sentence.js';

// Whether a sentence asks for another stipulation, number of solutions, starting side or twin.

const KINDS: readonly [Sense, (stipulation: Stipulation) => boolean][] = [
  ['help', ({ play }) => /help|reciprocal/.test(play)],
  ['self', ({ play }) => /self/i.test(play)],
  ['stalemate', ({ goal }) => /stalemate/i.test(goal.name)],
  ['series', ({ series }) => series !== undefined],
];

function stipulationOf({ value }: Mention): Stipulation | undefined {
  try {
    return parseStipulation(value);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function isOtherStipulation(one: Mention, before: Mention | undefined, facts: Facts): boolean {
  const named = one.kind === 'stipulation' ? stipulationOf(one) : undefined;
  // "Problem #3" is a number, and "2nd HM 4" an award.
  if (
    !named ||
    (one.text[0] === '#' && says([before], 'numbering')) ||
    (/^hm/i.test(one.text) && before?.kind === 'number')
  )
    return false;
  // "Twomover" and "mate in two" are said of helpmates too.
  const isLoose = named.play === 'direct' && !named.series && !/[#=]/.test(one.text);
  return !facts.stipulations.some((own) =>
    isLoose
      ? Math.floor(own.moves) === named.moves || Math.ceil(own.moves) === named.moves
      : makeStipulation(own) === makeStipulation(named),
  );
}

const LENGTH = new RegExp(`(?:^| )(?:in|en|в) (${NUMBER}) (?:moves|z(?:ü|ue)gen|coups|ход|jugadas|zetten)`, 'i');

/** "The problem is now in three moves." */
function hasOtherLength(sentence: Sentence, { stipulations }: Facts): boolean {
  const number = sentence.speaksOfMen ? undefined : LENGTH.exec(sentence.text)?.[1];
  return number !== undefined && !stipulations.some(({ moves }) => Math.abs(moves - Number(digitsOf(number))) < 1);
}

export function changesStipulation(sentence: Sentence, facts: Facts): boolean {
  const { mentions } = sentence;
  const isAsked = sentence.says('correct', 'demand', 'please');
  if (sentence.says('duplex') && !facts.problem.options.duplex && !sentence.says('negation')) return true;
  const isTerse = mentions.length < 5 && sentence.says('contrast');
  if (!isAsked && !isTerse && (sentence.isThematic || (sentence.says('tourney') && !sentence.says('is')))) return false;
  if (mentions.some((one, index) => isOtherStipulation(one, mentions[index - 1], facts))) return true;
  if (hasOtherLength(sentence, facts)) return true;
  if (sentence.says('demand') && sentence.says('correct', 'contrast', 'order') && !sentence.has('stipulation'))
    return true;
  return KINDS.some(
    ([sense, fits]) =>
      sentence.says(sense) &&
      !facts.stipulations.some(fits) &&
      (sense !== 'series' || sentence.says('help', 'self', 'is')) &&
      (sense !== 'stalemate' || isAsked || sentence.says('contrast', 'help')),
  );
}

export function changesStarter({ mentions }: Sentence, { problem }: Facts): boolean {
  const starter = () => sideName(starterOf({ ...problem, swapped: !!problem.options.halfDuplex }));
  const isBare = mentions.length < 7 && !has(mentions, 'play', 'square', 'piece') && !says(mentions, 'theme', 'with');
  const isOther = (one: Mention, index: number) =>
    one.kind === 'colour' &&
    says([...mentions.slice(index + 1, index + 3), mentions[index - 1]], 'starts') &&
    one.value !== starter();
  return isBare && !problem.options.duplex && !problem.options.setPlay && mentions.some(isOther);
}

export function changesCount(sentence: Sentence, { problem, parts }: Facts): boolean {
  const declared = problem.intention.count ?? '';
  const isOther = ({ kind, value, text }: Mention) =>
    kind === 'count' &&
    !/ways?$/i.test(text) &&
    value !== declared &&
    (value !== '1' || sentence.says('only', 'correct'));
  return /^\d+$/.test(declared) && parts === 1 && !problem.options.duplex && sentence.mentions.some(isOther);
}

/** A part of the solution without its twin is found where the solution is read. */
function isOtherPart(one: Mention, after: Mention | undefined, facts: Facts): boolean {
  return (
    one.kind === 'part' && 'abcdefgh'.indexOf(one.value) >= facts.parts && after !== undefined && after.kind !== 'play'
  );
}

export function addsTwin(sentence: Sentence, facts: Facts): boolean {
  const { mentions } = sentence;
  // Within the play, `(B)` is a promotion or the label of a move.
  const opens = (index: number) =>
    index === 0 ||
    ((!mentions[index].text.includes('(') || mentions[index - 1].kind !== 'play') &&
      /[a-hа-д]/.test(mentions[index].text));
  if (mentions.some((one, index) => isOtherPart(one, mentions[index + 1], facts) && opens(index))) return true;
  if (!sentence.says('twin')) return false;
  if (facts.problem.twins.length > 0)
    return sentence.says('add', 'remove', 'correct') || (sentence.says('also') && !sentence.isThematic);
  const at = mentions.findIndex((one) => says([one], 'twin'));
  return !says(mentions.slice(Math.max(at - 4, 0), at), 'negation') && !says([mentions[at + 1]], 'theme');
}
