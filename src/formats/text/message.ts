import { InputError, type Location } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { accountFor, isSource, type StrayLine } from '../account/account.js';
import { Facts } from '../account/facts.js';
import { isFarewell, isPostscript, type Label, labelOf } from '../account/labels.js';
import type { Role } from '../account/sentence.js';
import { Draft } from '../draft.js';
import { SOLUTION_WORD } from '../everyday/counts.js';
import { has, type Mention, mentionsIn, says } from '../everyday/mentions.js';
import { takeAsProblem } from '../fen/fen.js';
import { FIRST_MOVE, opensSolution, PHASE, readNote, readSolutionLine } from '../notes.js';
import { parseOptions } from '../popeye/parse.js';
import { refuseUnsolvable } from '../popeye/stipulation.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import type { Reading } from '../reading.js';
import { located, quoted, typewritten } from '../source.js';
import { parseTypedConditions } from './conditions.js';
import { type Definition, definitionOf } from './definition.js';
import { opensDemand, readDemand, statesStipulation, twinPlaceOf, withTwinLetter } from './demand.js';
import { isSentence, readAuthors, readHeading } from './heading.js';
import { applyCaptions, type Caption, captionsOf, fitsLegend } from './legend.js';
import { type Line, withoutFenLabel } from './lines.js';
import { type List, listsIn, parseList } from './men.js';
import { TypedPosition } from './position.js';
import { parseTypedTwin } from './twins.js';

const LIST_COUNT = /^(?:\((\d+)\)|= ?(\d+)$)[\s,;./]*/;
/** A twin that is defined where its solution is given: `b) Ka1-b2 1.Kd3`. */
const TWIN_IN_SOLUTION = /^(\+?\(?[b-z]\))(?! ?1 ?[.…-])( ?\S.{0,200}?):?(?: (1 ?[.…-].*))?$/i;
/** `Tries:`, `Here is the solution:` */
const PLAY_HEADING = new RegExp(
  `^\\s*(?:(?:${PHASE})\\s?:|(?:[\\p{L}'’]+ ){0,4}(?:${SOLUTION_WORD})(?: \\S{1,9}){0,3}\\s?:|sol\\.?\\s?:)`,
  'iu',
);
const FIRST_MOVE_AHEAD = new RegExp(`(?<=\\s)${FIRST_MOVE}`, 'u');

/** A line, with what it names. */
type ReadLine = Line & { readonly mentions: readonly Mention[] };

/** Reads the lines of one problem in a message. Each is data, or is accounted for, or is refused. */
export class MessageReader {
  private readonly lines: readonly Line[];
  private readonly vocabulary: Vocabulary;
  private readonly draft: Draft;
  private readonly position: TypedPosition;
  /** What is checked against the men, and so is read after them all. */
  private readonly later: [Location, () => void][] = [];
  private readonly strays: (StrayLine & { readonly keep: () => void })[] = [];
  private readonly definitions: [Location, Definition][] = [];
  private readonly headingWords = new Set<string>();
  private readonly hasSolution: boolean;
  private part: 'heading' | 'diagram' | 'solution' | 'signature' | 'postscript' = 'heading';
  private board: Line | undefined;
  /** What the next line may carry on. */
  private open: { readonly list?: List; readonly prose?: Role | 'comment' | 'note'; readonly isUnfinished?: boolean } =
    {};

  constructor(lines: readonly Line[], vocabulary: Vocabulary, reading: Reading) {
    this.lines = lines;
    this.vocabulary = vocabulary;
    this.draft = new Draft(lines[0].location, reading);
    this.position = new TypedPosition(this.draft, vocabulary);
    this.draft.pieceOf = this.position.pieceOf;
    this.hasSolution = lines.some(({ text }) => opensSolution(text));
  }

  read(fallback: string | undefined): Entry {
    const { draft, vocabulary, position } = this;
    for (const line of this.lines) this.at(line.location, () => this.readLine(line));
    const history = this.placeMen();
    // After a fault in the lists, a count of men or a twin would only echo it.
    if (draft.errors.length === 0) for (const [location, read] of this.later) this.at(location, read);
    if (draft.errors.length === 0 && !draft.stipulation && fallback)
      draft.attempt(() => readDemand(draft, fallback, vocabulary));
    if (history) takeAsProblem(draft, history);
    if (draft.intention.solution) draft.intention.solution = position.respell(draft.intention.solution);
    for (const [location, definition] of this.definitions) this.checkDefinition(definition, location);
    for (const stray of this.strays) accountFor(draft, stray, vocabulary);
    return draft.finish();
  }

  private placeMen() {
    const { board, position } = this;
    let history: ReturnType<TypedPosition['placeBoard']> | undefined;
    if (board) {
      this.at(board.location, () => {
        history = position.placeBoard(withoutFenLabel(typewritten(board.text)));
        const { rest } = history;
        this.later.unshift([board.location, () => readDemand(this.draft, rest, this.vocabulary, board.location)]);
      });
    }
    position.placeLists();
    return history;
  }

  private at(location: Location, read: () => void): void {
    if (!this.draft.isHopeless) this.draft.attempt(read, () => location);
  }

  /** Reads terms once the men are placed. A legend among them, as in `h#2 Lion a1`, is needed before that. */
  private demand(text: string, { location }: Line): void {
    this.noteLegendIn(text);
    this.later.push([location, () => readDemand(this.draft, text, this.vocabulary, location)]);
  }

  private noteLegendIn(text: string): void {
    const mentions = mentionsIn(text.slice(0, 1000), this.vocabulary.catalogue);
    const twin = mentions.findIndex(({ kind, text }) => kind === 'part' && /[a-h]/.test(text));
    const runs: Mention[][] = [[]];
    for (const one of twin < 0 ? mentions : mentions.slice(0, twin)) {
      if (fitsLegend(one)) runs[runs.length - 1].push(one);
      else runs.push([]);
    }
    this.position.captions.push(...runs.flatMap(captionsOf));
  }

  /** Leaves a line to the accounting. One that carries on an unfinished sentence is judged with it. */
  private stray(
    line: Line,
    role: Role | undefined,
    keep = () => this.draft.note('comments', line.text),
    goesOn = false,
  ): void {
    const last = goesOn ? this.strays.pop() : undefined;
    const both = () => {
      last?.keep();
      keep();
    };
    const isJoined = last && last.text.length < 1000;
    if (last && !isJoined) this.strays.push(last);
    this.strays.push(
      isJoined
        ? { ...last, text: `${last.text} ${line.text.trim()}`, keep: both }
        : { text: line.text, location: line.location, role, keep },
    );
    this.open = { prose: role ?? 'note', isUnfinished: !/[.!?#=]\W*$/.test(line.text.slice(-9)) };
  }

  private readLine(typed: Line): void {
    const { open, vocabulary } = this;
    const line = { ...typed, mentions: typed.gives ? [] : mentionsIn(typed.text, vocabulary.catalogue) };
    const text = typewritten(line.text);
    const label = labelOf(text);
    this.open = {};
    if (this.part !== 'heading' && isPostscript(text)) this.part = 'postscript';
    else if (this.part !== 'heading' && isFarewell(text)) this.part = 'signature';
    if (line.gives) this.readPosition(line);
    else if (label) this.readLabelled(label.label, line.text.slice(line.text.length - label.text.length), line);
    else if (open.list && this.isMoreMen(open.list, text)) this.readLists([{ ...open.list, text }], line);
    else if (this.part !== 'heading' && this.opensPlay(line)) this.readSolution(line);
    else if (open.prose && this.carriesOn(line, open)) this.readMoreProse(line, open);
    else if (this.part === 'diagram') this.readUnderDiagram(line);
    else this.readElsewhere(line);
  }

  private opensPlay({ text }: Line): boolean {
    if (opensSolution(text)) return true;
    const isTwin = twinPlaceOf(text) !== undefined && this.part === 'diagram';
    return (
      (isTwin && FIRST_MOVE_AHEAD.test(text.slice(0, 300))) ||
      (PLAY_HEADING.test(text) && !opensDemand(text.replace(/:.*/, ''), this.vocabulary)) ||
      /^\s*set ?play\s?:/i.test(text)
    );
  }

  private isMoreMen(list: List, text: string): boolean {
    const { men, rest } = parseList({ ...list, text: withTwinLetter(text) }, this.vocabulary);
    const isNamed = men.some(({ piece, attributes }) => piece || attributes.length > 0);
    const isLegend = isNamed && list.text.trim() !== '' && !/[,;]\s*$/.test(list.text);
    return men.length > 0 && !isLegend && (!rest || LIST_COUNT.test(rest) || opensDemand(rest, this.vocabulary));
  }

  /** Mail programs break long lines. */
  private carriesOn({ text, opensParagraph, mentions }: ReadLine, { prose, isUnfinished }: typeof this.open): boolean {
    if (opensParagraph || has(mentions.slice(0, 1), 'play', 'part') || opensDemand(text, this.vocabulary)) return false;
    if (prose === 'definition' && !definitionOf(mentions) && mentions.length > 4) return true;
    return !!isUnfinished && /^\s*\p{Ll}(?![1-8])/u.test(text) && prose !== 'heading';
  }

  private readMoreProse(line: ReadLine, { prose, isUnfinished }: typeof this.open): void {
    if (prose === 'comment') this.readLabelled('comment', line.text, line);
    else if (prose === 'play') this.addPlay(line, line.text, isUnfinished);
    else this.stray(line, prose === 'note' ? undefined : prose, undefined, isUnfinished && this.strays.length > 0);
  }

  /** Between the position and the first move, what is not understood is refused. */
  private readUnderDiagram(line: ReadLine): void {
    const { text, mentions, location } = line;
    const definition = definitionOf(mentions);
    const isProse = mentions.filter(({ kind }) => kind === 'word').length > 3 && !statesStipulation(text);
    const move = FIRST_MOVE_AHEAD.exec(text.slice(0, 300));
    if (move && opensDemand(text.slice(0, move.index), this.vocabulary)) {
      this.demand(text.slice(0, move.index), line);
      this.part = 'solution';
      this.addPlay(
        { ...line, location: { ...location, column: location.column + move.index } },
        text.slice(move.index),
      );
    } else if (definition) {
      this.definitions.push([location, definition]);
      this.readDefinition(line, definition);
    } else if (twinPlaceOf(text) !== undefined || (opensDemand(text, this.vocabulary) && !isSource(mentions)))
      this.demand(text, line);
    else if (isSource(mentions) || /^\s*by\s/i.test(text)) this.readCredit(line);
    else if (
      text
        .trim()
        .split(/[\s,]+/)
        .every((word) => this.headingWords.has(word))
    )
      this.stray(line, 'signature');
    else if (says(mentions, 'program') || (isProse && line.opensParagraph && !this.hasSolution)) {
      if (!says(mentions, 'program')) this.part = 'postscript';
      this.later.push([location, () => this.draft.stipulation ?? refuseUnsolvable(typewritten(text).trim())]);
      this.stray(line, undefined);
    } else {
      this.noteLegendIn(text);
      this.later.push([location, () => this.readTermsOrRefuse(line, isProse)]);
    }
  }

  private readTermsOrRefuse({ text, location }: Line, isProse: boolean): void {
    try {
      readDemand(this.draft, text, this.vocabulary, location);
    } catch (error) {
      const { message } = located(error, location);
      const isUnknown = isProse ? /^(?:unknown|unexpected|expected|say which)/ : /^unknown condition "[^;]*$/;
      if (!isUnknown.test(message)) throw error;
      const fault = isProse ? `${quoted(text.trim())} stands before the solution and is not understood` : message;
      throw new InputError(`${fault}; put "Comment:" before a comment`);
    }
  }

  private readDefinition(line: Line, { captions }: Definition): void {
    this.position.captions.push(...captions);
    const placed = captions.filter(({ squares }) => squares.length > 0);
    this.later.push([line.location, () => applyCaptions(this.draft, placed, this.vocabulary)]);
    this.stray(line, 'definition');
  }

  private checkDefinition({ rule }: Definition, location: Location): void {
    const { draft, vocabulary } = this;
    draft.whenRead((problem) => {
      if (!problem || new Facts(problem, vocabulary.catalogue).hasRule(rule)) return;
      this.at(location, () => {
        if (rule.kind === 'condition') parseTypedConditions(rule.text, vocabulary);
        throw new InputError(
          `this explains ${quoted(rule.text)}, which the entry does not have: put it with the stipulation or the men, or "Comment:" before it`,
        );
      });
    });
  }

  private readCredit(line: ReadLine): void {
    this.stray(line, 'heading', () => readHeading(this.draft, line.text, line.mentions));
  }

  /** Above the position and after the first move, a line is data only if it can be nothing else. */
  private readElsewhere(line: ReadLine): void {
    const { part, vocabulary } = this;
    const { text, mentions } = line;
    const captions = has(mentions, 'colour') ? [] : captionsOf(mentions);
    const definition = /:/.test(text) ? definitionOf(mentions) : undefined;
    const isSure = mentions.every(({ kind, sureness }) => kind !== 'condition' || sureness === 'term');
    const isProse = isSource(mentions) || isSentence(mentions) || !isSure;
    const isTerms =
      !isProse &&
      (part === 'heading'
        ? twinPlaceOf(text) === undefined
        : !/[a-h][1-8]|^\s*(?:white|black|duplex|set|tr|var|\W*[a-z]\))/i.test(text));
    const isLegend = captions.some(
      ({ piece, squares, letters }) => piece && (squares.length > 0 || (letters && /[=(:]/.test(text))),
    );
    if (isLegend) this.readLegend(captions, line);
    else if (definition) this.readDefinition(line, definition);
    else if (
      isTerms &&
      opensDemand(text, vocabulary) &&
      part === 'heading' &&
      !/^\s*#\d+\W*$/.test(this.hasOwnStipulation ? text : '')
    )
      this.demand(text, line);
    else if (isTerms && opensDemand(text, vocabulary) && part === 'solution' && this.holds(text))
      this.demand(text, line);
    else if (part === 'solution' || (part !== 'heading' && twinPlaceOf(text) !== undefined)) this.readSolution(line);
    else if (part !== 'heading') this.stray(line, part === 'signature' ? part : undefined);
    else {
      for (const word of text.split(/[\s,]+/)) this.headingWords.add(word);
      this.readCredit(line);
    }
    if (!isLegend && !definition)
      this.position.captions.push(
        ...mentions.filter(({ kind, value }) => kind === 'piece' && value === 'N').flatMap((one) => captionsOf([one])),
      );
  }

  private get hasOwnStipulation(): boolean {
    return this.lines.slice(this.lines.findIndex(({ gives }) => gives)).some(({ text }) => statesStipulation(text));
  }

  /** Whether a line is all terms, and no stipulation beside the one that the entry has. */
  private holds(text: string): boolean {
    const trial = new Draft();
    trial.attempt(() => readDemand(trial, text, this.vocabulary));
    const stipulations = this.lines.filter((line) => trial.stipulation && statesStipulation(line.text));
    return trial.errors.length === 0 && stipulations.length < 2;
  }

  /** A legend that does not agree with the men is unread. */
  private readLegend(captions: readonly Caption[], line: Line): void {
    const { draft } = this;
    this.position.captions.push(...captions);
    const apply = () => {
      try {
        applyCaptions(draft, captions, this.vocabulary);
      } catch (error) {
        located(error, line.location);
        draft.addUnread(line.text, line.location);
      }
    };
    this.later.push([line.location, apply]);
  }

  private readPosition(line: Line): void {
    this.part = 'diagram';
    if (line.gives?.[0] !== 'board') this.readLists(listsIn(withoutFenLabel(typewritten(line.text))), line);
    else {
      this.board = line;
      this.noteLegendIn(withoutFenLabel(line.text).trim().replace(/^\S+/, ''));
    }
  }

  private readLists(lists: readonly List[], line: Line): void {
    for (const list of lists) {
      const { men, rest } = parseList(list, this.vocabulary);
      this.position.add(men, line.location);
      const [counted = '', count = list.count] = LIST_COUNT.exec(rest)?.filter(Boolean) ?? [];
      if (count) this.later.push([line.location, () => this.checkCount(list, men, Number(count))]);
      const left = rest.slice(counted.length);
      if (!left) this.open = { list: { ...list, count: undefined } };
      else if (opensDemand(left, this.vocabulary)) this.demand(left, line);
      else {
        refuseUnsolvable(left);
        throw new InputError(`expected a man, such as Sb1 or a2, not ${quoted(left.split(' ', 1)[0])}`);
      }
    }
  }

  private checkCount(list: List, [first]: readonly { square: number }[], count: number): void {
    const { men } = this.draft;
    const colour = men.find(({ square }) => square === first?.square)?.colour ?? list.colour;
    const { length } = men.filter((man) => man.colour === colour);
    if (length !== count) throw new InputError(`the count says ${count}, but the list has ${length} ${colour} men`);
  }

  private readLabelled(label: Label, text: string, line: ReadLine): void {
    const { draft, vocabulary } = this;
    const { location } = line;
    const definition = definitionOf(mentionsIn(text, vocabulary.catalogue));
    if (label === 'author') readAuthors(draft, text);
    else if (label === 'source') draft.addSource(text);
    else if (label === 'title') draft.addTitle(text);
    else if (label === 'award') draft.addAward(text);
    else if (label === 'options') draft.options = parseOptions(text, vocabulary, draft.options);
    else if (label === 'count') draft.intention.count = text.trim();
    else if (label === 'header') this.stray(line, undefined);
    else if (label === 'comment') {
      this.stray(line, undefined, () => readNote(draft, line.text, location), text === line.text);
      this.open = { ...this.open, prose: 'comment' };
    } else if (label === 'subject' || label === 'note') this.stray(line, definition && 'definition');
    else if (label === 'demand' || twinPlaceOf(text) !== undefined || !text.trim()) this.demand(text, line);
    else this.later.push([location, () => draft.addTwin({ ...parseTypedTwin(text, draft, vocabulary), location })]);
    if (label === 'author') for (const word of text.split(/[\s,]+/)) this.headingWords.add(word);
  }

  private readSolution(line: ReadLine): void {
    const { text, location } = line;
    this.part = 'solution';
    const twin = TWIN_IN_SOLUTION.exec(withTwinLetter(typewritten(text)).replace(/\s+/g, ' ').trim());
    if (!twin) {
      this.addPlay(line, text);
      return;
    }
    this.later.push([location, () => this.defineTwin(twin[1], twin[2], location)]);
    this.addPlay(line, `${twin[1]} ${twin[3] ?? ''}`);
  }

  private addPlay(line: Line, text: string, goesOn = false): void {
    const { location } = line;
    if (line.opensParagraph) this.draft.addSolution('', location);
    readSolutionLine(this.draft, text, { ...location, column: location.column - line.text.search(/\S/) });
    this.stray({ ...line, text }, 'play', () => {}, goesOn);
  }

  /** A twin that stands under the diagram may be repeated here, and must then be the same. */
  private defineTwin(letter: string, text: string, location: Location): void {
    const { draft, vocabulary } = this;
    const place = (twinPlaceOf(letter) ?? 0) - (draft.zeroposition ? 0 : 1);
    const given = draft.twins[place];
    try {
      if (!given) readDemand(draft, letter + text, vocabulary, location);
      else {
        const { changes } = parseTypedTwin(text, { ...draft, men: [] }, vocabulary);
        if (JSON.stringify(changes) !== JSON.stringify(given.changes)) draft.addUnread(letter + text, location);
      }
    } catch (error) {
      located(error, location);
      if (given) this.strays.push({ text, location, role: 'play', keep: () => {} });
      else draft.addUnread(letter + text, location);
    }
  }
}
