import type { Mention } from '../everyday/mentions.js';
import { isOrthodox } from '../everyday/piece-names.js';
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

const isFairy = ({ kind, value, sureness }: Mention): boolean =>
  kind === 'condition' ? sureness !== 'ordinary' : kind === 'piece' && !isOrthodox(value);

/** Whether a sentence states a rule of play in general terms, other than one of the entry's own. */
export function describesRule(sentence: Sentence, facts: Facts): boolean {
  const effects = EFFECTS.filter(([sense]) => sentence.says(sense));
  const isOwn =
    sentence.mentions.some((one) => isFairy(one) && facts.hasRule(one)) ||
    effects.some(([, conditions]) => facts.hasConditionLike(conditions));
  if (isOwn || sentence.has('play')) return false;
  const acts = sentence.says('action');
  const hasSubject = sentence.speaksOfMen || sentence.has('colour', 'piece', 'condition');
  const isGeneral = hasSubject && acts && !sentence.has('square');
  if (
    isGeneral &&
    (sentence.says('always') || (sentence.says('unit') && sentence.says('modal') && sentence.says('if')))
  )
    return true;
  if (sentence.isThematic && !sentence.says('rule')) return false;
  const hasEffect =
    sentence.says('paralysis', 'turning') || (sentence.says('rebirth', 'borrowing') && (acts || sentence.says('unit')));
  if (hasSubject && hasEffect) return true;
  if (sentence.says('ban')) return acts || hasSubject;
  return (
    sentence.says('modal') &&
    (isGeneral || sentence.says('castling') || (sentence.demands('action') && !sentence.has('square')))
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
