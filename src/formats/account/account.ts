import type { Location } from '../../problem/error.js';
import type { Problem } from '../../problem/problem.js';
import type { Stipulation } from '../../problem/stipulation.js';
import type { Catalogue } from '../../rules/condition.js';
import type { Draft } from '../draft.js';
import { cutAt, has, hasWords, type Mention, mentionsIn, says } from '../everyday/mentions.js';
import { footerLanguageOf } from '../popeye/footer.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { changesBoard } from './board.js';
import { addsDuplex, addsSetPlay, addsTwin, changesCount, changesStarter, changesStipulation } from './demands.js';
import { altersOwnRule, describesRule } from './described-rules.js';
import { Facts } from './facts.js';
import { type Label, labelOf } from './labels.js';
import { loneNameIn } from './lone-name.js';
import { changesMen } from './men.js';
import { isYear, mistypesRule, namesAnotherRule, namesUnknownRule, renamesPiece, withdrawsRule } from './names.js';
import { isAllTerms, type Role, Sentence } from './sentence.js';

/** A line that stands outside a format's data. */
export interface StrayLine {
  readonly text: string;
  readonly location?: Location;
  readonly role?: Role;
  /** It is the value of a field that is meant for names. */
  readonly isName?: boolean;
  /** Files the line if it changes nothing. Without this, it becomes a comment. */
  readonly keep?: () => void;
}

const CHANGES = [
  namesUnknownRule,
  renamesPiece,
  mistypesRule,
  withdrawsRule,
  describesRule,
  changesMen,
  changesBoard,
  changesStipulation,
  changesStarter,
  addsDuplex,
  addsSetPlay,
  changesCount,
  addsTwin,
];

/** Whether a line names a magazine, a tourney, an award or a dedication, and is no sentence. */
export const isSource = (mentions: readonly Mention[]): boolean =>
  !says(mentions, 'small', 'correct', 'add', 'remove', 'rule') &&
  !has(mentions, 'square', 'change', 'play') &&
  (mentions.some(isYear) || says(mentions, 'institution', 'tourney', 'award', 'original', 'dedication'));

/** The parts of a source that could stand under a diagram: the `Madrasi` of `Original, Madrasi`. */
function termsOfSource(mentions: readonly Mention[]): Mention[][] {
  const parts = cutAt(mentions, 'comma', 'stop').map((part) => part.slice(part.findLastIndex(isYear) + 1));
  const isTerm = ({ kind, sureness, text }: Mention) =>
    kind !== 'number' && kind !== 'word' && sureness === 'term' && !/^(?:#|[a-z]{2,3}\.? ?\d)/i.test(text);
  // "Entry for the Madrasi section" says what the problem is, and not where it was.
  const isOffer = says(mentions, 'submission') && !says(mentions, 'award', 'institution');
  const offered = isOffer ? mentions.filter((one) => one.kind === 'condition' && isTerm(one)).map((one) => [one]) : [];
  return [...parts.filter((part) => isAllTerms(part) && part.some(isTerm)), ...offered];
}

const HARMLESS: readonly Label[] = ['comment', 'header', 'author', 'source', 'title', 'award'];

/** Above any other problem, `#12` is its number. */
const isDirectMate = ({ play, series }: Stipulation): boolean => play === 'direct' && !series;

/** `Kh1-g1` or `II) a2-a3` with no number and no sign, as a twin or a correction is written. */
const LONE_SHIFT = /^\s*(?:[IV]{1,3}[.):] ?)?[A-Za-z]{0,3}[a-h][1-8]-[a-h][1-8]\s*$/;

/** `M a d r a s i`, as typewriters stress a word. */
const SPACED = /(?<!\S)\p{L}(?: \p{L}){3,}(?!\S)/gu;
const unspaced = (text: string): string => text.replace(SPACED, (word) => word.replaceAll(' ', ''));

function changes(line: string, facts: Facts, place: Role | undefined): boolean {
  const { label, text = line } = labelOf(line) ?? {};
  // Russian has one word for a theme and for a mail's subject.
  const isSubject = label === 'subject' || (place === 'heading' && /^\s*тема/i.test(line));
  if (label && !isSubject && HARMLESS.includes(label)) return false;
  if (footerLanguageOf(line)) return false;
  const role = isSubject ? undefined : place;
  if (role === 'heading' && /^\s*#\d+\W*$/.test(text) && !facts.stipulations.some(isDirectMate)) return false;
  const mentions = mentionsIn(unspaced(label === 'demand' || label === 'twin' ? line : text), facts.catalogue);
  if (LONE_SHIFT.test(text) && (role === 'signature' || (role === 'play' && facts.followsEnd(text)))) return true;
  const isCredit = role !== undefined && role !== 'definition' && isSource(mentions);
  // Moves without their numbers are no changes.
  const isMoves =
    role === 'play' &&
    !hasWords(mentions) &&
    !has(mentions, 'part') &&
    !/^\s*(?:[+-]|[wb]\p{Lu} ?\S{2,3}\s*$)|[>→]/u.test(text);
  return (isCredit ? termsOfSource(mentions) : cutAt(mentions, 'stop')).some((run) => {
    const sentence = new Sentence(run);
    if (namesAnotherRule(sentence, facts, role)) return true;
    if (role === 'definition') return altersOwnRule(sentence, facts);
    return (isMoves ? [changesStipulation, addsSetPlay] : CHANGES).some((change) => change(sentence, facts));
  });
}

const known = new WeakMap<Problem, Facts>();

function factsOf(problem: Problem, catalogue: Catalogue): Facts {
  const facts = known.get(problem) ?? new Facts(problem, catalogue);
  known.set(problem, facts);
  return facts;
}

/** A lone word is a person's name under a farewell, and in a heading that has named no composer yet. */
function mayNameRule(line: string, facts: Facts, role: Role | undefined): boolean {
  const { label, text = line } = labelOf(line) ?? {};
  const isNamed = role === 'signature' || (role === 'heading' && !facts.problem.credit.authors);
  if (label ? HARMLESS.includes(label) : isNamed) return false;
  const word = loneNameIn(text, facts.catalogue);
  return word !== undefined && !facts.isCredited(word);
}

/** Whether a line could change a problem: its rules, men, twins or stipulation. */
export function changesProblem(text: string, problem: Problem, catalogue: Catalogue, role?: Role): boolean {
  const facts = factsOf(problem, catalogue);
  return changes(text, facts, role) || mayNameRule(text, facts, role);
}

/** Once the whole entry is read, keeps the line if it changes nothing, and else lists it as unread. */
export function accountFor(draft: Draft, line: StrayLine, { catalogue }: Vocabulary): void {
  const { text, location, role, isName, keep = () => draft.note('comments', text) } = line;
  draft.whenRead((problem) => {
    if (!problem) return keep();
    const isUnread = isName
      ? changes(text, factsOf(problem, catalogue), role)
      : changesProblem(text, problem, catalogue, role);
    if (isUnread) return draft.addUnread(text, location);
    const name = !isName && role === 'heading' && !draft.credit.authors && loneNameIn(text, catalogue);
    if (name) draft.assume(`"${name}" is taken as a name or a title, and not as a condition.`);
    keep();
  });
}
