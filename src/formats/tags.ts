import { startText } from '../diagram/caption.js';
import type { Location } from '../problem/error.js';
import type { Problem, Setting } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { accountFor } from './account/account.js';
import { isCaveat } from './caveats.js';
import { makeSource } from './credit.js';
import type { Draft } from './draft.js';
import { COUNT } from './everyday/counts.js';
import { makeNotes, opensSolution, readNote } from './notes.js';
import { parseOptions } from './popeye/parse.js';
import { makeOptions } from './popeye/phrases.js';
import type { Vocabulary } from './popeye/vocabulary.js';
import { namesConditions } from './text/conditions.js';
import { readDemand } from './text/demand.js';

// PGN's tags and EPD's operations have no names for a problem's parts. These serve both.

const NOTE = new RegExp(`^\\s*(?:(?:Solutions?|Comment|Keyword):|${COUNT}$)`, 'i');
const RULE = /^(?:\+?\(?[b-z]\)\s|(?:conditions?|twins?|stipulation|options?)\s?:)/i;

/** A semicolon parts the items of a list, so one inside an item is written in its wide form. */
const makeList = (items: readonly string[] = []): string => items.map((item) => item.replaceAll(';', '；')).join('; ');
const parseList = (text: string): string[] => text.split(/;\s/).map((item) => item.replaceAll('；', ';'));

/** Whether a comment has a label, as those that fairymate writes have. */
export const isNote = (text: string): boolean => NOTE.test(text) || isCaveat(text.trimStart().split('\n', 1)[0]);

const statesRule = (text: string, vocabulary: Vocabulary): boolean =>
  RULE.test(text.trim()) || namesConditions(text.trim(), vocabulary);

/** A comment changes nothing, whatever moves it tells of, unless it has a label or is nothing but a rule or a twin. */
export function readComment(draft: Draft, text: string, vocabulary: Vocabulary, location?: Location): void {
  if (isNote(text)) readNote(draft, text, location);
  else if (statesRule(text, vocabulary)) accountFor(draft, { text, location }, vocabulary);
  else draft.note('comments', text);
}

/** Reads a tag, by its name in small letters, and says whether it is one of a problem's. */
export function readTag(
  draft: Draft,
  name: string,
  value: string,
  vocabulary: Vocabulary,
  location?: Location,
): boolean {
  if (/^(?:stipulation|conditions?|twins?)$/.test(name)) readDemand(draft, value, vocabulary, location);
  else if (/^options?$/.test(name)) draft.options = parseOptions(value, vocabulary, draft.options);
  else if (/^(?:composer|author)s?$/.test(name)) for (const author of parseList(value)) draft.note('authors', author);
  else if (name === 'source') draft.addSource(value);
  else if (name === 'award') draft.addAward(value);
  else if (name === 'title') draft.addTitle(value);
  else if (name === 'solutions') draft.intention.count = value;
  else if (name === 'keywords') for (const keyword of parseList(value)) draft.note('keywords', keyword);
  else if (name === 'solution' && opensSolution(value)) draft.addSolution(value, location);
  else if (/^(?:comment|remark)s?$/.test(name)) draft.note('comments', value);
  else return false;
  return true;
}

/** The value of PGN's tag `White`. */
export const makeComposers = ({ credit }: Problem): string => makeList(credit.authors);

/** The comments of one twin, a line each. */
export function makeComments(
  problem: Problem,
  solution: string | undefined,
  vocabulary: Vocabulary,
  asGame: boolean,
): string[] {
  const { credit, options } = problem;
  const own = { credit: { comments: credit.comments }, intention: { solution }, options: asGame ? {} : options };
  const notes = makeNotes({ ...problem, ...own }, (text) => text.split(/\r\n?|\n/));
  return notes.map((note) => (statesRule(note, vocabulary) ? `Comment: ${note}` : note));
}

/** The tags of one twin, which stands alone in these formats. `asGame` leaves to the FEN what a FEN can say. */
export function makeTags(
  { credit, intention }: Problem,
  setting: Setting,
  vocabulary: Vocabulary,
  asGame: boolean,
): [string, string][] {
  const { noCastling, enPassant, halfDuplex, postKeyPlay, ...beyondFen } = setting.options;
  const tags = {
    Stipulation: asGame ? '' : [makeStipulation(setting.stipulation), startText(setting)].filter(Boolean).join(' '),
    Options: makeOptions(asGame ? beyondFen : setting.options, setting.men, vocabulary).join(' '),
    Solutions: intention.count,
    Composer: makeList(credit.authors),
    Source: makeSource(credit.source ?? {}),
    Award: credit.award,
    Title: [credit.title, setting.letter && `${setting.letter})`].filter(Boolean).join(' '),
    Keywords: makeList(credit.keywords),
  };
  return Object.entries(tags).flatMap(([name, value]) => (value ? [[name, value.replace(/\s+/g, ' ')]] : []));
}
