import { type Mention, says } from '../everyday/mentions.js';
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

const hasSpecialAction = ({ mentions }: Sentence): boolean =>
  mentions.some((one) => says([one], 'action') && !says([one], 'moving'));

const PLURAL = /(?:s|ern|[ыи])$/;

/** Whether the men spoken of are any men: "a piece", "each side", "no unit", or "pawns" without an article. */
function isOfAnyMan({ terms }: Sentence): boolean {
  const at = terms.findIndex((one) => one.kind === 'piece' || says([one], 'unit'));
  const before = terms.slice(Math.max(at - 2, 0), at);
  if (at < 0 || says(before, 'the') || before.some(({ kind }) => kind === 'number')) return false;
  const isUnit = says([terms[at]], 'unit');
  return (isUnit && says(before, 'some', 'all', 'negation')) || (at < 2 && (isUnit || PLURAL.test(terms[at].text)));
}

/** Whether it is put as laws are, so that a word such as "guarded" or "mate" does not make it thematic. */
function isPutAsLaw(sentence: Sentence): boolean {
  if (sentence.says('phase', 'hypothesis')) return false;
  const isDenial = sentence.says('modal') && sentence.says('negation');
  if (sentence.has('square')) return isDenial && !sentence.isThematic && !sentence.has('piece', 'colour');
  if (sentence.says('mate') && sentence.says('only') && sentence.says('if') && sentence.says('unit')) return true;
  if (!isOfAnyMan(sentence) || !sentence.says('action')) return false;
  if (sentence.says('modal', 'if')) return true;
  if (!hasSpecialAction(sentence) || sentence.has('colour')) return false;
  // "Pinned pieces do not check" and "Pawns promote on the sixth rank", but not "No piece is captured".
  return sentence.says('negation')
    ? !sentence.opensWith('negation')
    : !sentence.isThematic && !sentence.says('is', 'all');
}

/** "Black moves twice", "Each vacated square is blocked for ever" or "There is no check in this game". */
function changesGame(sentence: Sentence, { stipulations }: Facts): boolean {
  if (sentence.has('square') || sentence.says('phase', 'hypothesis')) return false;
  if (sentence.says('variant')) return sentence.says('action', 'unit');
  if (sentence.says('forever')) return sentence.says('all') && sentence.says('square', 'unit');
  const isOfSide =
    (sentence.has('colour') || sentence.says('unit')) && !sentence.has('piece') && !sentence.says('square');
  return (
    sentence.says('repeatedly') && sentence.says('moving') && isOfSide && !stipulations.some(({ series }) => series)
  );
}

/** "The lady on a2 hops", where the entry has a man who cannot. */
function makesManHop(sentence: Sentence, facts: Facts): boolean {
  const squares = sentence.mentions.flatMap((one) => one.squares);
  if (!sentence.says('hopping') || sentence.isThematic || squares.length !== 1) return false;
  return facts.menOn(squares[0]).some(({ piece }) => isOrthodox(piece) && piece !== 'S');
}

/** Whether a sentence states a rule of play in general terms, other than one of the entry's own. */
export function describesRule(sentence: Sentence, facts: Facts): boolean {
  const effects = EFFECTS.filter(([sense]) => sentence.says(sense));
  const isOwn =
    sentence.mentions.some((one) => isFairy(one) && facts.hasRule(one)) ||
    effects.some(([, conditions]) => facts.hasConditionLike(conditions));
  if (sentence.has('play')) return false;
  if (isOwn) return !sentence.isThematic && altersOwnRule(sentence, facts);
  if (isPutAsLaw(sentence) || changesGame(sentence, facts) || makesManHop(sentence, facts)) return true;
  const acts = sentence.says('action');
  const hasSubject = sentence.speaksOfMen || sentence.has('colour', 'piece', 'condition');
  const verb = sentence.mentions.findIndex((one) => says([one], 'action'));
  // "Black must capture the rook" is said of one position.
  const isParticular = sentence.mentions.some(
    (one, at) => at > verb && one.kind === 'piece' && says([sentence.mentions[at - 1]], 'the'),
  );
  const isGeneral = hasSubject && acts && !sentence.has('square') && (!isParticular || sentence.says('always'));
  const isLaw = sentence.says('always') || (sentence.says('unit') && sentence.says('modal') && sentence.says('if'));
  if (isLaw && (isGeneral || (acts && sentence.says('modal') && !sentence.has('square')))) return true;
  if (sentence.isThematic && !sentence.says('rule')) return false;
  if (sentence.says('paralysis', 'turning') && (hasSubject || acts)) return true;
  if (sentence.says('rebirth', 'borrowing') && hasSubject && (acts || sentence.says('unit'))) return true;
  if (sentence.says('ban')) return acts || hasSubject;
  // "Black moves only to check" restricts the play, and "the knight never moves" describes it.
  const restricts = sentence.says('modal') || (sentence.says('only', 'ever') && hasSpecialAction(sentence));
  return restricts && (isGeneral || sentence.says('castling') || (sentence.opensWith('action') && !hasSubject));
}

/** Whether a sentence on a rule of the entry says that it holds for the kings too, for one side or in one twin, or asks for a change. */
export function altersOwnRule(sentence: Sentence, facts: Facts): boolean {
  const valuesOf = (kind: string) =>
    new Set(sentence.mentions.filter((one) => one.kind === kind).map(({ value }) => value));
  const includesKings = valuesOf('piece').has('K') && sentence.says('also') && !sentence.says('negation');
  const isOneSided = valuesOf('colour').size === 1 && !valuesOf('colour').has('neutral') && sentence.says('only');
  return (
    (includesKings && !facts.hasKeyword('RexInclusive') && facts.conditions.length > 0) ||
    (isOneSided && !facts.hasConditionLike(/White|Black|mummer|Zwang/)) ||
    (sentence.says('twin') && sentence.says('only', 'negation')) ||
    (sentence.has('change', 'square') && sentence.says('add', 'correct'))
  );
}
