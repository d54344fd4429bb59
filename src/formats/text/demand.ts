import { withLatinFiles } from '../../notation/letters.js';
import { InputError, type Location } from '../../problem/error.js';
import type { Change } from '../../problem/problem.js';
import { twinLetter } from '../../problem/twins.js';
import type { Draft } from '../draft.js';
import { has, mentionsIn, partLetter } from '../everyday/mentions.js';
import { isUnmistakable, stipulationAt } from '../everyday/shorthand.js';
import { opensSolution } from '../notes.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { typewritten } from '../source.js';
import { namesConditions } from './conditions.js';
import { captionsOf } from './legend.js';
import { CENSUS, POSITION_A, readTerms, SOLUTIONS, STARTER, ZEROPOSITION } from './terms.js';
import { parseTypedTwin } from './twins.js';

/** No demand is this long, and reading one takes more than linear time. */
const MAX_DEMAND = 1000;
const TWIN_LETTER = /(?<![^ ;,.:])(\+?)\(?([a-z])\)/;
/** What holds for the whole problem may follow its last twin. */
const AFTER_TWINS = new RegExp(`(?<!\\S)(?:${CENSUS.source.slice(1)}|${SOLUTIONS.source.slice(1)}|c\\+$)`, 'i');

/** A date, a serial number, or a source such as `Matt 1980`. */
const NO_DEMAND = /^(?:\d+\.\d+\.\d{4}|\d+$|\p{L}+\.? \d{4})/u;
const STUDY = /^(?:white to\b|(?:win|draw|[+=])(?:$| ?\())/i;

/** With `b)` for the Russian `б)`, and at its start for `B:` and `Twin b:`. */
export const withTwinLetter = (text: string): string =>
  text
    .replace(/(?<![^\s;,.(+])[абвгд](?=\))/giu, partLetter)
    .replace(/^\s*(?:(?:twin|zwilling|jumeau|близнец|gemelo|tweeling) )?(\+?\(?[a-h])[:)]/i, '$1)');

/** The place of the twin whose letter opens a line: 0 for `a)`. */
export function twinPlaceOf(text: string): number | undefined {
  const letter = /^\s*\+?\(?([a-z])\)/i.exec(withTwinLetter(text.slice(0, 100)))?.[1];
  return letter ? Number.parseInt(letter, 36) - 10 : undefined;
}

const tidied = (text: string) =>
  withLatinFiles(withTwinLetter(typewritten(text)))
    .replace(/[‡≠♯]/g, '#')
    .replace(/\s+/g, ' ')
    .trim();

/** Whether a stipulation stands among the first words of a line, or after its men. */
export function statesStipulation(line: string): boolean {
  const text = tidied(line.slice(0, 200));
  return (
    !opensSolution(text) &&
    [...text.matchAll(/(?<![^ (:])\S/g)].some(({ index }) => isUnmistakable(stipulationAt(text, index)?.notation ?? ''))
  );
}

/** Where a legend begins that follows a twin on its line: `b) a1-a2 Grasshopper h1`. */
function legendAfterTwin(text: string, { catalogue }: Vocabulary): number {
  const mentions = mentionsIn(text, catalogue);
  const at = mentions.findIndex(
    ({ kind }, index) => kind === 'piece' && has([mentions[index - 1]], 'change', 'square', 'stop'),
  );
  return at > 0 && captionsOf(mentions.slice(at)).length > 0 ? text.indexOf(mentions[at].text) : text.length;
}

/** In `b) a1-a2 Circe`, as a caption runs when it is put on one line, the condition may hold for every part. */
function withoutCommonConditions(draft: Draft, changes: readonly Change[], text: string): readonly Change[] {
  const last = changes.at(-1);
  if (
    changes.length < 2 ||
    last?.type !== 'condition' ||
    !/[1-8][;.]? \p{L}/u.test(text) ||
    /\b(?:cond|bed|with|mit|avec|and|und|et\b)/i.test(text)
  )
    return changes;
  const names = last.conditions.map(({ name }) => name).join(', ');
  const isCommon = draft.reading.choose('condition after a twin', [
    { value: false, statement: `${names} is read as part of the last twin` },
    { value: true, statement: `${names} is read as holding in every twin` },
  ]);
  if (isCommon) draft.addConditions(last.conditions);
  return isCommon ? changes.slice(0, -1) : changes;
}

interface Lettered {
  readonly label: string;
  readonly text: string;
  /** No twin follows on its line. */
  readonly isLast: boolean;
}

/** `a)` is the diagram, unless it changes something: then the diagram is a zeroposition. */
function readLettered(
  draft: Draft,
  { label, text, isLast }: Lettered,
  vocabulary: Vocabulary,
  location?: Location,
): void {
  const isFirst = label === 'a' && draft.twins.length === 0;
  if (isFirst && /^\(?(?:diag\p{L}*\.?|диагр\p{L}*\.?|as set)?\)?[,;.]?$/iu.test(text)) return;
  if (isFirst && !draft.zeroposition && !draft.stipulation && stipulationAt(text, 0)) {
    readTerms(draft, text, vocabulary);
    return;
  }
  draft.zeroposition ||= isFirst;
  const expected = twinLetter(draft.twins.length + (draft.zeroposition ? 0 : 1));
  if (!label.endsWith(expected)) throw new InputError(`expected twin ${expected}), not ${label})`);
  const end = Math.min(AFTER_TWINS.exec(text)?.index ?? text.length, legendAfterTwin(text, vocabulary));
  const twin = parseTypedTwin(text.slice(0, end), draft, vocabulary);
  const changes = isLast ? withoutCommonConditions(draft, twin.changes, text.slice(0, end)) : twin.changes;
  draft.addTwin({ changes, continued: twin.continued || label[0] === '+', ...(location && { location }) });
  readTerms(draft, text.slice(end), vocabulary);
}

/**
 * Reads what stands under a diagram, once its men are in the draft: the stipulation in any usual spelling, and
 * with it the count of men, the number of solutions, conditions, options and twins.
 */
export function readDemand(draft: Draft, typed: string, vocabulary: Vocabulary, location?: Location): void {
  const text = tidied(typed);
  if (text.length > MAX_DEMAND) throw new InputError(`this line is too long: the limit is ${MAX_DEMAND} characters`);
  // In a legend, `(G)` is the letter of a piece.
  const isCaseless = !/[a-z]/.test(text);
  const [terms, ...twins] = text
    .replace(
      isCaseless ? /[A-Z](?=\))/g : /(?<![^ +])[A-Z](?=\))|(?<=^\+?\()[A-Z](?=\))|(?<=\()[AB](?=\) \S)/g,
      (letter) => letter.toLowerCase(),
    )
    .split(TWIN_LETTER);
  readTerms(draft, terms, vocabulary);
  for (let index = 0; index < twins.length; index += 3) {
    const [plus, letter, changes] = twins.slice(index, index + 3);
    readLettered(
      draft,
      { label: plus + letter, text: changes.trim(), isLast: index + 3 === twins.length && terms.trim() !== '' },
      vocabulary,
      location,
    );
  }
}

/** Whether a line starts like a demand, so that it is no name and no remark. */
export function opensDemand(line: string, vocabulary: Vocabulary): boolean {
  const text = tidied(line.slice(0, MAX_DEMAND));
  if (
    stipulationAt(text, 0) ||
    [CENSUS, SOLUTIONS, STARTER, POSITION_A, STUDY, TWIN_LETTER].some((term) => text.search(term) === 0)
  ) {
    return !NO_DEMAND.test(text);
  }
  const [words] = text.split(/ \S*[#=] ?\d| ?[(,;]|\.$/, 1);
  return (
    vocabulary.options.exactly(words) !== undefined ||
    ZEROPOSITION.test(words.split(/[ :]/, 1)[0]) ||
    namesConditions(words, vocabulary)
  );
}
