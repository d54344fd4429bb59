import { InputError } from '../../problem/error.js';
import { makeStipulation, parseStipulation, type Stipulation } from '../../problem/stipulation.js';
import { starterOf } from '../../problem/turns.js';
import { sideName } from '../../rules/describe.js';
import { digitsOf, NUMBER } from '../everyday/counts.js';
import { has, type Mention, says } from '../everyday/mentions.js';
import type { Sense } from '../everyday/senses.js';
import type { Facts } from './facts.js';
import { type Sentence, THEMATIC } from './sentence.js';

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

const LENGTH = new RegExp(
  `(?:^| )(?:in|en|в|make that|make it) (${NUMBER})( and a half| et demi| y medi[oa]| с половиной)? (?:moves|z(?:ü|ue)gen|coups|ход|jugadas|zetten)`,
  'i',
);

/** "The problem is now in three moves." */
function hasOtherLength(sentence: Sentence, { stipulations }: Facts): boolean {
  const found = !sentence.speaksOfMen && sentence.mentions.length >= 3 && LENGTH.exec(sentence.text);
  if (!found) return false;
  const whole = Number(digitsOf(found[1]));
  return !stipulations.some(({ moves }) => (found[2] ? moves === whole + 0.5 : Math.abs(moves - whole) < 1));
}

export function changesStipulation(sentence: Sentence, facts: Facts): boolean {
  const { mentions } = sentence;
  const isAsked = sentence.says('correct', 'demand', 'please');
  const isTerse = mentions.length < 5 && sentence.says('contrast');
  const isOfPlay = sentence.isSurelyThematic || (sentence.isThematic && sentence.speaksOfMen);
  if (!isAsked && !isTerse && (isOfPlay || (sentence.says('tourney') && !sentence.says('is')))) return false;
  if (mentions.some((one, index) => isOtherStipulation(one, mentions[index - 1], facts))) return true;
  if (hasOtherLength(sentence, facts)) return true;
  if (sentence.says('demand') && sentence.says('correct', 'contrast', 'order') && !sentence.has('stipulation'))
    return true;
  // "The aim is stalemate", but not "Black is in stalemate".
  const isStated = !sentence.has('colour') && !sentence.speaksOfMen && says(mentions.slice(-2, -1), 'is');
  return KINDS.some(
    ([sense, fits]) =>
      sentence.says(sense) &&
      !facts.stipulations.some(fits) &&
      (sense !== 'series' || sentence.says('help', 'self', 'is')) &&
      (sense !== 'stalemate' || isAsked || sentence.says('contrast', 'help') || isStated),
  );
}

/** "Duplex", or "Black and White both solve it". */
export function addsDuplex(sentence: Sentence, { problem }: Facts): boolean {
  if (problem.options.duplex || sentence.says('negation')) return false;
  const colours = new Set(sentence.mentions.flatMap(({ kind, value }) => (kind === 'colour' ? value : [])));
  const isOfBoth = colours.size > 1 || (sentence.says('all') && sentence.says('sides'));
  const bothSolve = sentence.says('solving') || (sentence.says('mate') && sentence.says('modal') && colours.size === 0);
  const isPlain = !sentence.isSurelyThematic && !sentence.has('piece', 'square');
  return sentence.says('duplex') || (isOfBoth && bothSolve && isPlain);
}

/** In help play, a set play is a part of the demand. */
export function addsSetPlay(sentence: Sentence, { problem, stipulations }: Facts): boolean {
  const { count = '', solution = '' } = problem.intention;
  if (problem.options.setPlay || count.includes('*') || /\b1 ?(?:\.\s?\.|…)/.test(solution)) return false;
  const isStarred = sentence.mentions.some(({ kind, text }) => kind === 'stipulation' && text.endsWith('*'));
  const isNamed = sentence.says('setPlay') && !sentence.says('negation', 'hypothesis') && !sentence.has('play');
  return isStarred || (isNamed && stipulations.some(({ play }) => /help/.test(play)));
}

export function changesStarter(sentence: Sentence, { problem }: Facts): boolean {
  const { mentions } = sentence;
  const starter = () => sideName(starterOf({ ...problem, swapped: !!problem.options.halfDuplex }));
  // The "first" of "moves first" tells of no theme.
  const isOfPlay = (one: Mention, index: number) =>
    says([one], 'with') || (says([one], ...THEMATIC) && !says([mentions[index - 1]], 'starts'));
  const isBare = mentions.length < 7 && !has(mentions, 'play', 'square', 'piece') && !mentions.some(isOfPlay);
  const isOther = (one: Mention, index: number) =>
    one.kind === 'colour' &&
    says(mentions.slice(Math.max(index - 3, 0), index + 3), 'starts') &&
    one.value !== starter();
  const isClaimed = sentence.says('solving') && !sentence.says('negation', 'hypothesis');
  return (isBare || isClaimed) && !problem.options.duplex && !problem.options.setPlay && mentions.some(isOther);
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
  if (sentence.says('zeroposition') && !sentence.says('negation', 'hypothesis')) return !facts.problem.zeroposition;
  if (!sentence.says('twin') || sentence.isSmallTalk) return false;
  if (facts.problem.twins.length > 0)
    return sentence.says('add', 'remove', 'correct') || (sentence.says('also') && !sentence.isThematic);
  const at = mentions.findIndex((one) => says([one], 'twin'));
  return !says(mentions.slice(Math.max(at - 4, 0), at), 'negation') && !says([mentions[at + 1]], ...THEMATIC);
}
