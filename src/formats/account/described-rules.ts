import type { Sense } from '../everyday/senses.js';
import type { Facts } from './facts.js';
import type { Sentence } from './sentence.js';

/** What happens only under some conditions. */
const EFFECTS: readonly [Sense, RegExp][] = [
  ['rebirth', /Circe|PWC|Parrain|Phantom/],
  ['paralysis', /Madrasi|Isardam|Eiffel/],
  ['turning', /Andernach|Masand|Turncoats|Agents|chrom/],
  ['borrowing', /Transmuted|Reflective|Annan|Take&Make|Kobul|Phantom|Mars|Einstein|Chameleon/],
  ['always', /mummer|MustCapture|Zwang|Alphabetic|Koeko|Sentinelles|Haan/i],
];

/** Whether a sentence states a rule of play in general terms, other than one of the entry's own. */
export function describesRule(sentence: Sentence, facts: Facts): boolean {
  const effects = EFFECTS.filter(([sense]) => sentence.says(sense));
  const namesOwn = sentence.mentions.some(
    ({ kind, value, sureness }) =>
      (kind === 'condition' && sureness !== 'ordinary') ||
      (kind === 'piece' && value.length > 0 && !/^[KQRBSP]$/.test(value) && facts.hasPiece(value)),
  );
  if (namesOwn || effects.some(([, conditions]) => facts.hasConditionLike(conditions))) return false;
  const hasSubject = sentence.speaksOfMen || sentence.has('colour', 'piece');
  const acts = sentence.says('action');
  if (sentence.has('play')) return false;
  if (hasSubject && acts && sentence.says('always') && !sentence.has('square')) return true;
  if (sentence.isThematic && !sentence.says('rule')) return false;
  if (
    hasSubject &&
    effects.some(
      ([sense]) =>
        sense !== 'always' && (acts || sense === 'paralysis' || sense === 'turning' || sentence.says('unit')),
    )
  )
    return true;
  if (sentence.says('ban')) return acts || hasSubject;
  return (
    (hasSubject || sentence.demands('action')) &&
    acts &&
    sentence.says('modal') &&
    (!sentence.has('square') || sentence.says('castling'))
  );
}

/** Whether a definition says that its rule holds for the kings too, for one side or in one twin, or asks for a change. */
export function altersOwnRule(sentence: Sentence, facts: Facts): boolean {
  const valuesOf = (kind: string) =>
    new Set(sentence.mentions.filter((one) => one.kind === kind).map(({ value }) => value));
  const includesKings = valuesOf('piece').has('K') && sentence.says('also') && !sentence.says('negation');
  const isOneSided = valuesOf('colour').size === 1 && !valuesOf('colour').has('neutral') && sentence.says('only');
  return (
    (includesKings &&
      facts.hasConditionLike(/^(?!Anti|Mars).*(?:Circe|PWC|Madrasi)/) &&
      !facts.hasKeyword('RexInclusive')) ||
    (isOneSided && !facts.hasConditionLike(/White|Black|mummer|Zwang/)) ||
    sentence.says('please', 'twin') ||
    (sentence.has('change', 'square') && sentence.says('add', 'correct'))
  );
}
