import { isMistypedCondition } from '../everyday/condition-names.js';
import { keyOf } from '../everyday/fold.js';
import { has, type Mention, says } from '../everyday/mentions.js';
import { isOrthodox, SOME_FAIRY_PIECE } from '../everyday/piece-names.js';
import type { Facts } from './facts.js';
import { type Role, type Sentence, THEMATIC } from './sentence.js';

// Whether a sentence names a condition or a kind of man that the entry has not.

/** Keywords that mean nothing else. */
const SURE_KEYWORDS =
  /^(?:RexInclusive|RexExclusive|Cheylan|Calvet|Pion|Couscous|Parrain|Equipollents|Turncoats|Volcanic)/;
/** Such as `Zombie chess` or `Spiegelschach`, alone on a line. */
const SOME_CHESS =
  /^(?:\p{L}{3,}[ -]?(?:chess|schach|schaak)|\p{L}+ шахматы|(?:[eé]checs|ajedrez|scacchi) \p{L}{4,})$/u;
const PLAIN_CHESS =
  /^(?:fairy|orthodox|problem|variant|british|happy|m(?:ä|ae)rchen|feen|kunst|abzugs|doppel|kreuz|gegen|dauer|probleem|sprookjes|aftrek|dubbel|сказочные)|féeriques|orthodox|crois|doubles|fantas|eterodoss/i;

export const isYear = (one: Mention | undefined): boolean => /^(?:1[89]|20)\d\d$/.test(one?.text ?? '');
export const isCapitalised = (one: Mention | undefined): boolean => /^\p{Lu}/u.test(one?.text ?? '');

/** A capitalised word that need say nothing else, as a first name does. */
function isNameLike(one: Mention | undefined): boolean {
  if (!one || !isCapitalised(one)) return false;
  if (one.kind === 'word') return one.senses.size === 0 || one.text.length === 1;
  return one.kind === 'piece' ? isOrthodox(one.value) || one.sureness === 'ordinary' : PEOPLE_AND_TOWNS.test(one.value);
}

/** Conditions that are also first names or towns, and so may stand alone in a signature. */
const PEOPLE_AND_TOWNS = /^(?:Alice|Glasgow|Frankfurt|Geneva|Tibet|April|Brunner)/;

/** Whether a name is that of a person, a place, a club or a magazine. */
function isProperName(sentence: Sentence, index: number, facts: Facts, role: Role | undefined): boolean {
  const { mentions } = sentence;
  const one = mentions[index];
  const [before, after] = [mentions[index - 1], mentions[index + 1]];
  const ofInstitution = says([before], 'link', 'place') && says([mentions[index - 2]], 'institution');
  if (ofInstitution || says([before, after], 'institution')) return true;
  const mayBeSurname = one.kind !== 'keyword' || (/^C[ah]/.test(one.text) && !has([before, after], 'condition'));
  if (!isCapitalised(one) || !mayBeSurname || has([before, after], 'square')) return false;
  if (/^\p{Lu}$/u.test(before?.text ?? '') && !says([before], 'small', 'with') && mentions.length < 5) return true;
  const isTitled = /^(?:mrs?|ms|dr|herrn?|frau|m|mme|sr)$/i.test(before?.text ?? '');
  if (isTitled) return true;
  const isPerson =
    (isNameLike(before) && (index > 1 || role !== undefined)) ||
    isNameLike(after) ||
    (one.value.startsWith('Alice') && after?.sureness === 'proper');
  if (one.sureness === 'term')
    return one.kind === 'piece' && role === 'heading' && isPerson && !sentence.has('square', 'comma');
  if (one.kind === 'keyword') return isPerson;
  const isPlace = one.kind === 'condition' && (says([before], 'place') || has([before, after], 'number'));
  // "Einstein" alone under a farewell may as well be an afterthought.
  const isSurname = one.sureness === 'proper' && (sentence.terms.length > 1 || facts.isCredited(one.text));
  const maySign = one.kind === 'piece' || isSurname || PEOPLE_AND_TOWNS.test(one.value);
  return (
    isPerson ||
    isPlace ||
    (role === 'signature' && maySign && !sentence.says('small', 'rule', 'is') && !sentence.speaksOfMen)
  );
}

/** Whether an everyday word such as "grid" or "royal" stands where it can only be a term. */
function isUsedAsTerm(sentence: Sentence, index: number): boolean {
  const { mentions } = sentence;
  const one = mentions[index];
  const [before, after] = [mentions[index - 1], mentions[index + 1]];
  if (sentence.says('rule')) return true;
  if (says([one, after], ...THEMATIC)) return false;
  if (sentence.isAllTerms || has([before, after], 'stipulation', 'condition')) return true;
  if (one.kind === 'piece') return sentence.speaksOfMen || /^[B-HJ-Z]$/.test(mentions[0].text);
  if (isCapitalised(one) && says([before], 'with', 'also', 'add', 'is') && !says([one], 'action')) return true;
  if (one.kind === 'condition')
    return one.value === 'Hole' && (sentence.has('square') || sentence.says('square')) && !sentence.isThematic;
  const isOfMan =
    has([before, after, mentions[index + 2]], 'square') ||
    has([before, after], 'piece') ||
    says([before, after], 'unit');
  return isOfMan || (sentence.speaksOfMen && says(mentions.slice(Math.max(index - 3, 0), index), 'is'));
}

function isLacking({ mentions }: Sentence, index: number, facts: Facts): boolean {
  const { kind, value, text } = mentions[index];
  // In Spanish the alfil is the bishop.
  if (kind === 'piece' && (isOrthodox(value) || (/^alfil/i.test(text) && facts.hasPiece('B')))) return false;
  if (kind === 'piece' || kind === 'condition' || kind === 'attribute' || value === 'neutral')
    return !facts.hasRule(mentions[index]);
  const qualifies = isCapitalised(mentions[index]) && has([mentions[index - 1], mentions[index + 1]], 'condition');
  return (
    kind === 'keyword' && (qualifies || (SURE_KEYWORDS.test(value) && text.length > 2)) && !facts.hasKeyword(value)
  );
}

/** A definition explains its rule by others: a lion by the grasshopper, Isardam by Madrasi. */
function explains(sentence: Sentence, index: number): boolean {
  const { kind, value, sureness } = sentence.mentions[index];
  if (kind === 'keyword') return value !== 'RexInclusive' || sentence.says('negation');
  if (kind !== 'condition') return !sentence.has('square');
  if (sureness === 'ordinary') return true;
  return !sentence.isAllTerms && !says(sentence.mentions.slice(Math.max(index - 2, 0), index + 3), 'also', 'add');
}

export function namesAnotherRule(sentence: Sentence, facts: Facts, role: Role | undefined): boolean {
  return sentence.mentions.some((one, index) => {
    if (!isLacking(sentence, index, facts) || isProperName(sentence, index, facts, role)) return false;
    if (one.value === SOME_FAIRY_PIECE && sentence.says('negation')) return false;
    if (role === 'definition' && explains(sentence, index)) return false;
    if (one.value === 'Circe' && sentence.isThematic && facts.hasConditionLike(/Circe|Phantom/)) return false;
    return one.kind === 'keyword' || one.sureness !== 'ordinary' || isUsedAsTerm(sentence, index);
  });
}

/** "The condition is Zombie", where no list has that name. */
export function namesUnknownRule(sentence: Sentence, facts: Facts): boolean {
  const { mentions, text } = sentence;
  if (!sentence.has('condition') && text.length < 60 && SOME_CHESS.test(text.toLowerCase()) && !PLAIN_CHESS.test(text))
    return true;
  if (!sentence.says('rule') || sentence.says('negation', 'tourney') || sentence.isSmallTalk) return false;
  if (facts.conditions.length === 0) return !sentence.has('piece') || !facts.hasPiece(SOME_FAIRY_PIECE);
  const at = mentions.findIndex((one) => says([one], 'rule'));
  const named = mentions.slice(at + 1, at + 3).find((one) => one.kind !== 'comma' && !says([one], 'is'));
  return (
    (!sentence.has('condition') && sentence.says('also', 'add', 'correct')) ||
    (named?.kind === 'word' && isNameLike(named) && !sentence.isThematic)
  );
}

/** "Die Dame ist eine Sissa", where no list has that name. */
export function renamesPiece({ terms }: Sentence): boolean {
  const [piece, verb, article, name] = terms.slice(-4);
  const isUnknown = name?.kind === 'word' ? isNameLike(name) : name?.value === SOME_FAIRY_PIECE;
  if (!isUnknown || terms.length > 6 || piece.kind !== 'piece') return false;
  return isOrthodox(piece.value) && says([verb], 'is') && says([article], 'some');
}

/** A word that stands alone, and is nearly a condition's name. */
export function mistypesRule({ terms }: Sentence, facts: Facts): boolean {
  const isLoneWord = terms.length === 1 && terms[0].kind === 'word' && terms[0].senses.size === 0;
  return isLoneWord && !facts.isCredited(terms[0].text) && isMistypedCondition(keyOf(terms[0].text));
}

/** "Please ignore Circe". */
export function withdrawsRule(sentence: Sentence): boolean {
  const { mentions } = sentence;
  const isRule = (one: Mention) => one.kind === 'condition' && one.sureness !== 'ordinary';
  const isDenied = mentions.some((one, index) => isRule(one) && says([mentions[index - 1]], 'negation'));
  // "Checks are ignored."
  const isOfAction = sentence.opensWith('action') && sentence.says('is') && !sentence.isThematic;
  const isWithdrawn = sentence.says('remove') && (mentions.some(isRule) || sentence.says('rule') || isOfAction);
  return isWithdrawn || (isDenied && !sentence.isThematic);
}
