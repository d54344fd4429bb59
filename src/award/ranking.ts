import { MAX_PROBLEM_LENGTH } from '../formats/limits.js';
import { nearMiss } from '../formats/near-miss.js';
import { quoted, SourceText, typewritten } from '../formats/source.js';
import { InputError, type Location } from '../problem/error.js';
import { type Distinction, distinctionAt, opensWithOrdinal } from './distinction.js';

/** A problem that the judge or the editor speaks of. */
export interface Placing {
  readonly number: number;
  readonly distinction?: Distinction;
  /** In paragraphs. */
  readonly comment: readonly string[];
  readonly location?: Location;
}

export interface RankedSection {
  readonly name?: string;
  readonly judge?: string;
  readonly introduction: readonly string[];
  readonly placings: readonly Placing[];
}

/** What a judge or an editor has written. */
export interface Ranking {
  readonly title?: string;
  readonly source?: string;
  readonly judge?: string;
  readonly introduction: readonly string[];
  readonly sections: readonly RankedSection[];
  readonly closing: readonly string[];
  /** By the name of a rule, to be printed in place of fairymate's. */
  readonly definitions: readonly { readonly name: string; readonly text: string; readonly location?: Location }[];
}

const LABELS = {
  title: 'title|titel|titre',
  source: 'source|quelle',
  judge: 'judge|(?:preis)?richter(?:in)?|juge',
  closing: 'closing(?: remarks)?|conclusion|schluss(?:wort)?',
};
const LABEL = new RegExp(`^(?:(${Object.values(LABELS).join(')|(')})) ?: ?`, 'i');
const SECTION =
  /^(?:[Ss]ection|SECTION|Abteilung|ABTEILUNG)(?: ?: ?| (?=(?:[A-Z]|[IVX]+|\d+)(?:$| ?[:.(-])))(.{1,80}?):?$/;
/** `Section Fairies` and `Helpmate section`, but not `Section was weak` or `A strong section`. */
const NAMED_SECTION = [
  /^(?:Section|SECTION|Abteilung|ABTEILUNG) (?:- |des )?(\p{Lu}\S*(?: \S+){0,2}?(?<![.!?]):?|(?:\S*[#=]\S*|aidés|inverses|féeriques):?)$/u,
  /^(?!(?:An?|The|This|Eine|Die) )(\p{Lu}[^\s.,]*(?: \p{Lu}\S*)?[ -](?:[Ss]ection|SECTION|Abteilung)|\p{Lu}\p{Ll}+abteilung):?$/u,
];
const DEFINITION = /^d[eé]finition (?:of |von |de )?([^:]{1,60}?) ?: ?(?=\S)/i;
const NO = String.raw`(?:(?:entry|problem|problème|aufgabe) ?)?(?:nos?\.?|nr\.?|n°|№|#|entry|problem|aufgabe) ?`;
/** What may end a number, so that `3 model mates` and `1.Qc2` name no entry. */
const END = String.raw`(?:$|\)[.:]?(?: |$)| ?[:;,-](?: |$)|\.(?: |$)| (?=\())`;
const NUMBERS = new RegExp(
  String.raw`^((?:${NO})?\d{1,6}(?:(?:,? (?:and|und|et|&) |, ?|; ?)(?:${NO})?\d{1,6})*)${END}`,
  'i',
);
const NAMED_NUMBER = new RegExp(String.raw`^(${NO}\d{1,6})(?: |$)`, 'i');
const NAMES_NUMBER = new RegExp(`${NO.replace('|#', '')}\\d`, 'i');
const OPENS_WITH_NO = new RegExp(`^${NO}\\d`, 'i');
const DISTINCTION_WORDS = ['Prize', 'Preis', 'Honourable Mention', 'Ehrende Erwähnung', 'Commendation', 'Recommandé'];
const SENTENCE_END = /[.!?:]["'”)]?$/;
/** Mail programs break lines at about these lengths. */
const BROKEN = { shortest: 45, atStop: 60, longest: 80 };

const numbersIn = (parts: RegExpExecArray | null) =>
  parts ? { numbers: (parts[1].match(/\d+/g) ?? []).map(Number), length: parts[0].length } : undefined;

/** The placings of a line, and where its comment begins. */
interface PlacingLine {
  readonly distinction?: Distinction;
  readonly numbers: readonly number[];
  readonly end: number;
}

/** `1st Prize: No. 7`, `Special Prize for a miniature - 3`, `Commendations: 4, 9`. */
function distinctionFirst(line: string): PlacingLine | undefined {
  const found = distinctionAt(line);
  if (!found) return undefined;
  const { distinction, rest } = found;
  const isSurely = (gap: string) => /[:-]/.test(gap) || distinction.ranks.length > 0;
  for (const gap of [
    /^() ?[:,.(-]? ?/,
    /^ (?:goes |is awarded |geht )?(?:to|for|an|für|au|à) ()/,
    /^,? ([^:]{1,60}?) ?(?::| -) ?/,
  ]) {
    const [skipped, addition] = gap.exec(rest) ?? [];
    if (skipped === undefined) continue;
    const tail = rest.slice(skipped.length);
    const named = numbersIn(NUMBERS.exec(tail) ?? (isSurely(skipped) ? NAMED_NUMBER.exec(tail) : null));
    if (!named) continue;
    const isOfAll = /order|rang|ordre|number/i.test(addition);
    const end = line.length - tail.length + named.length;
    return { distinction: { ...distinction, ...(addition && !isOfAll && { addition }) }, numbers: named.numbers, end };
  }
  return undefined;
}

/** `No. 7: 1st Prize`, or `No. 7` with no distinction. */
function numberFirst(line: string): PlacingLine | undefined {
  const named = numbersIn(NUMBERS.exec(line));
  if (!named) return undefined;
  const found = distinctionAt(line.slice(named.length));
  const gap = found && new RegExp(`^${END}`).exec(found.rest);
  if (found && gap)
    return {
      distinction: found.distinction,
      numbers: named.numbers,
      end: line.length - found.rest.length + gap[0].length,
    };
  const isPlain = OPENS_WITH_NO.test(line) || named.length === line.length || /^\d+ ?[:-] /.test(line);
  return isPlain ? { numbers: named.numbers, end: named.length } : undefined;
}

/** `Commendations (without order):`, under which the numbers follow. */
function headingOf(line: string): Distinction | undefined {
  const found = distinctionAt(line);
  return found && /^(?:,? \(?[^:.\d]{0,40}(?:order|rang\p{L}*|ordre)\)?)? ?:?$/iu.test(found.rest)
    ? found.distinction
    : undefined;
}

/** A placing that is mistyped must not pass for a comment. */
function isFailedPlacing(line: string): boolean {
  if (distinctionAt(line)?.distinction.ranks.length && NAMES_NUMBER.test(line.slice(0, 60))) return true;
  const [, head, tail] = /^([^:]{1,40}?) ?(?::| -) ?(.*)/.exec(line) ?? [];
  if (!head) return false;
  if (distinctionAt(head)?.rest === '') return true;
  return NUMBERS.test(tail) && (opensWithOrdinal(head) || nearMiss(head, DISTINCTION_WORDS) !== undefined);
}

/** Without bullets and the stars of bold type. */
const unadorned = (line: string): string => line.replace(/\*\*|__/g, '').replace(/^(?:[-–•*·]|#{1,4}) /, '');

/** A placing or a label loses its marks, and prose keeps them. */
function undecorated(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const bare = unadorned(line);
  const isShaped = [LABEL, SECTION, OPENS_WITH_NO].some((pattern) => pattern.test(bare)) || distinctionAt(bare);
  return isShaped ? bare : line;
}

type Open<Value> = { -readonly [Key in keyof Value]: Value[Key] extends readonly (infer Item)[] ? Item[] : Value[Key] };

class RankingReader {
  readonly ranking: Open<Ranking> = { introduction: [], sections: [], closing: [], definitions: [] };
  private section: Open<RankedSection> | undefined;
  /** The paragraphs to which prose belongs. */
  private prose = this.ranking.introduction;
  private goesOn = false;
  private heading: Distinction | undefined;

  /** With no distinction in the whole text, a bare number opens an editor's comment. */
  constructor(
    private readonly hasDistinctions: boolean,
    private readonly sectionNames: readonly string[],
  ) {}

  read(typed: string, location: Location): void {
    const line = typewritten(typed);
    if (!line) this.goesOn = false;
    else if (!this.readLabelled(line, typed, location) && !this.readPlacing(line, typed, location)) {
      if (!this.isInSentence(line) && isFailedPlacing(line))
        throw new InputError(`${quoted(typed)} is not understood: write a placing as "1st Prize: No. 7"`, location);
      this.addProse(typed, typed);
    }
  }

  /** A comment need not end in a full stop, so a line that is plainly a placing or a heading ends it. */
  private isInSentence(line: string): boolean {
    const isOpen = this.goesOn && !SENTENCE_END.test(this.prose.at(-1) ?? '');
    return isOpen && !/^[^.,;]{0,4}\.?[^.,;]{0,40}(?::| - )|^[\p{Lu}\d][^.,;]{0,3}\.?[^.,;]{0,25}$/u.test(line);
  }

  /** `first` is the end of the `line` that opens it. */
  private open(prose: string[], first = '', line = first): void {
    [this.prose, this.goesOn] = [prose, false];
    if (first) this.addProse(first, line);
  }

  private addProse(text: string, { length }: string): void {
    const { prose } = this;
    prose.push(this.goesOn ? `${prose.pop()} ${text}` : text);
    this.goesOn = SENTENCE_END.test(text)
      ? length >= BROKEN.atStop && length <= BROKEN.longest
      : length >= BROKEN.shortest;
  }

  private openSection(name?: string): Open<RankedSection> {
    this.section = { ...(name && { name }), introduction: [], placings: [] };
    this.ranking.sections.push(this.section);
    return this.section;
  }

  /** The name of the section that a line heads. One of the tourney's own may stand alone. */
  private sectionIn(line: string): string | undefined {
    const labelled = SECTION.exec(line)?.[1];
    if (labelled || this.isInSentence(line)) return labelled;
    const bare = unadorned(line);
    const named = NAMED_SECTION.map((pattern) => pattern.exec(bare)?.[1].replace(/:$/, '')).find(Boolean);
    return named ?? this.sectionNames.find((name) => bare.replace(/:$/, '').toLowerCase() === name.toLowerCase());
  }

  private readLabelled(line: string, typed: string, location: Location): boolean {
    const { ranking } = this;
    const [label, definition] = [LABEL, DEFINITION].map((pattern) => pattern.exec(line));
    const section = this.sectionIn(line);
    if (label) {
      const name = Object.keys(LABELS)[label.slice(1).findIndex(Boolean)] as keyof typeof LABELS;
      const text = typed.slice(label[0].length);
      if (name === 'closing') this.open(ranking.closing, text, typed);
      else if (name === 'judge' && this.section?.name && this.section.placings.length === 0) this.section.judge = text;
      else if (ranking[name] === undefined && (name === 'judge' || !this.section)) ranking[name] = text;
      else return false;
    } else if (section) this.open(this.openSection(section).introduction);
    else if (definition)
      ranking.definitions.push({ name: definition[1], text: typed.slice(definition[0].length), location });
    else if (/^(?:[-_*=] ?){3,}$/.test(line)) this.open(this.section?.placings.length ? ranking.closing : this.prose);
    else return false;
    if (section || this.prose === ranking.closing) this.heading = undefined;
    return true;
  }

  private readPlacing(line: string, typed: string, location: Location): boolean {
    const heading = this.isInSentence(line) ? undefined : headingOf(line);
    if (heading) {
      this.heading = heading;
      return true;
    }
    const found = distinctionFirst(line) ?? numberFirst(line);
    const distinction = found?.distinction ?? this.heading;
    if (!found || (!found.distinction && (this.isInSentence(line) || (!distinction && this.hasDistinctions))))
      return false;
    // `1st Prize` heads one problem, and `Commendations` any number.
    if (found.distinction || distinction?.ranks.length === 1) this.heading = undefined;
    const { placings } = this.section ?? this.openSection();
    for (const number of found.numbers) {
      const comment: string[] = [];
      placings.push({ number, ...(distinction && { distinction }), comment, location });
      this.open(comment);
    }
    this.open(this.prose, typed.slice(found.end).trim(), typed);
    return true;
  }
}

interface RankingOptions {
  readonly file?: string;
  /** The names of the tourney's sections. A line that is one of them is a heading. */
  readonly sections?: readonly string[];
}

/** Reads a judge's ranking and comments, or an editor's comments. Throws a located InputError at a mistyped placing. */
export function readRanking(text: string, { file, sections = [] }: RankingOptions = {}): Ranking {
  const start = { ...(file && { file }), line: 1, column: 1 };
  if (text.length > MAX_PROBLEM_LENGTH) throw new InputError('this is too long for a ranking', start);
  const lines = new SourceText(text).text.split('\n').map((line) => undecorated(line));
  if (!lines.some(Boolean))
    throw new InputError('this ranking is empty; write lines such as "1st Prize: No. 7"', start);
  const isRanked = (line: string) => headingOf(line) ?? (distinctionFirst(line) ?? numberFirst(line))?.distinction;
  const reader = new RankingReader(lines.map(typewritten).some(isRanked), sections);
  for (const [index, line] of lines.entries()) reader.read(line, { ...start, line: index + 1 });
  return reader.ranking;
}
