import { InputError } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { isSource } from '../account/account.js';
import { isFarewell, isLeftBlank, isPostscript, type Label, labelOf } from '../account/labels.js';
import type { Role } from '../account/sentence.js';
import { Draft } from '../draft.js';
import { has, type Mention, mentionsIn, says } from '../everyday/mentions.js';
import { opensSolution, readNote } from '../notes.js';
import { footerLanguageOf } from '../popeye/footer.js';
import { parseOptions } from '../popeye/parse.js';
import { refuseUnsolvable } from '../popeye/stipulation.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import type { Reading } from '../reading.js';
import { located, quoted, typewritten } from '../source.js';
import { type Definition, definitionOf, requireRule } from './definition.js';
import { opensDemand, readDemand, statesStipulation, twinPlaceOf } from './demand.js';
import { isPlainSource, isSentence, readAuthors, readHeading } from './heading.js';
import { applyCaptions, type Caption, captionsOf } from './legend.js';
import { type Line, withoutFenLabel } from './lines.js';
import { carriesOnList, readLists } from './list-lines.js';
import { type List, listsIn } from './men.js';
import { addPlay, firstMoveIn, opensPlay, readPlay, readTermsAndPlay } from './solution-lines.js';
import { parseTypedTwin } from './twins.js';
import { TypedEntry } from './typed-entry.js';

/** Words that are terms under a diagram, and head a part of the play in a solution. */
const HEADS_PLAY = /[a-h][1-8]|^\s*(?:white|black|duplex|set|tr[iy]|var|\W*[a-z]\))/i;

const ON_FORMS: readonly Label[] = ['demand', 'twin', 'options'];

/** A line, with what it names. */
type ReadLine = Line & { readonly mentions: readonly Mention[] };

/** The prose that the next line may carry on. */
interface OpenProse {
  readonly role: Role | undefined;
  readonly isUnfinished: boolean;
}

const wordsOf = (text: string): string[] => text.trim().split(/[\s,]+/);

/** Sorts the lines of one problem in a message. Each is data, or is left to the accounting, or is refused. */
export class MessageReader {
  private readonly entry: TypedEntry;
  private readonly hasSolution: boolean;
  /** The lines from the position on that state a stipulation. */
  private readonly stipulations: number;
  /** A line of these alone is a signature. */
  private readonly headingWords = new Set<string>();
  private part: 'heading' | 'diagram' | 'solution' | 'signature' | 'postscript' = 'heading';
  private openList: List | undefined;
  private openProse: OpenProse | undefined;

  constructor(
    private readonly lines: readonly Line[],
    private readonly vocabulary: Vocabulary,
    reading: Reading,
  ) {
    this.entry = new TypedEntry(lines[0].location, vocabulary, reading);
    this.hasSolution = lines.some(({ text }) => opensSolution(text));
    this.stipulations = lines
      .slice(lines.findIndex(({ gives }) => gives))
      .filter(({ text }) => statesStipulation(text)).length;
  }

  read(fallback: string | undefined): Entry {
    for (const line of this.lines) this.entry.at(line.location, () => this.readLine(line));
    return this.entry.finish(fallback);
  }

  private readLine(typed: Line): void {
    const { entry, openList, openProse, vocabulary } = this;
    const line = { ...typed, mentions: typed.gives ? [] : mentionsIn(typed.text, vocabulary.catalogue) };
    const text = typewritten(line.text);
    const label = labelOf(text);
    [this.openList, this.openProse] = [undefined, undefined];
    if (this.part !== 'heading' && isPostscript(text)) this.part = 'postscript';
    else if (this.part !== 'heading' && isFarewell(text)) this.part = 'signature';
    if (line.gives) this.readPosition(line);
    else if (footerLanguageOf(text)) entry.addStray(line);
    else if (label) this.readLabelled(label.label, line.text.slice(line.text.length - label.text.length), line);
    else if (openList && carriesOnList(openList, text, vocabulary))
      this.openList = readLists(entry, [{ ...openList, text }], line.location);
    else if (this.part !== 'heading' && opensPlay(text) && !this.isCount(text)) this.readSolution(line);
    else if (openProse && this.carriesOn(line, openProse)) this.readMoreProse(line, openProse);
    else if (this.part === 'diagram') this.readUnderDiagram(line);
    else this.readElsewhere(line);
  }

  /** `Two solutions:` heads the play, and is a term too. */
  private isCount(text: string): boolean {
    return (
      this.part === 'diagram' && has(mentionsIn(text.slice(0, 40), this.vocabulary.catalogue).slice(0, 1), 'count')
    );
  }

  private readPosition(line: Line): void {
    const { entry } = this;
    const text = withoutFenLabel(typewritten(line.text));
    this.part = 'diagram';
    if (line.gives?.[0] !== 'board') this.openList = readLists(entry, listsIn(text), line.location);
    else {
      entry.position.addBoard(text, line.location);
      entry.noteLegendIn(text.trim().replace(/^\S+/, ''));
    }
  }

  private leaveOpen({ text }: Line, role: Role | undefined): void {
    this.openProse = { role, isUnfinished: !/[.!?#=]\W*$/.test(text.slice(-9)) };
  }

  private readProse(line: Line, role?: Role, keep?: () => void, goesOn = false): void {
    this.entry.addStray({ text: line.text, location: line.location, role, keep }, goesOn);
    this.leaveOpen(line, role);
  }

  private readSolution(line: Line): void {
    this.part = 'solution';
    readPlay(this.entry, line);
    this.leaveOpen(line, 'play');
  }

  private readCredit(line: ReadLine): void {
    for (const word of wordsOf(line.text)) this.headingWords.add(word);
    this.readProse(line, 'heading', () => readHeading(this.entry.draft, line.text, line.mentions));
    if (!isSentence(line.mentions)) this.openProse = undefined;
  }

  /** Mail programs break long lines, and a definition may run to several sentences. */
  private carriesOn({ text, opensParagraph, mentions }: ReadLine, { role, isUnfinished }: OpenProse): boolean {
    const opening = mentions.slice(0, 1);
    if (opensParagraph || has(opening, 'play', 'part')) return false;
    if (!(isUnfinished && has(opening, 'word')) && opensDemand(text, this.vocabulary)) return false;
    if (
      role === 'definition' &&
      !definitionOf(mentions) &&
      mentions.length > 4 &&
      !isPostscript(text) &&
      !opensDemand(text, this.vocabulary)
    )
      return true;
    return isUnfinished && /^\s*\p{Ll}(?![1-8]|\p{Lu})/u.test(text);
  }

  private readMoreProse(line: Line, { role, isUnfinished }: OpenProse): void {
    if (role === 'play') addPlay(this.entry, line, line.text, isUnfinished);
    else this.readProse(line, isUnfinished ? role : undefined, undefined, isUnfinished);
    this.leaveOpen(line, role);
  }

  /** Between the position and the first move, what is not understood is refused. */
  private readUnderDiagram(line: ReadLine): void {
    const { entry, vocabulary } = this;
    const { text, mentions, location } = line;
    const definition = definitionOf(mentions);
    const isProse = mentions.filter(({ kind }) => kind === 'word').length > 3 && !statesStipulation(text);
    const move = firstMoveIn(text);
    if (move && opensDemand(text.slice(0, move), vocabulary)) {
      readTermsAndPlay(entry, text, location);
      this.part = 'solution';
    } else if (definition) {
      entry.draft.whenRead(
        (problem) => problem && entry.at(location, () => requireRule(definition, problem, vocabulary)),
      );
      this.readDefinition(line, definition);
    } else if (twinPlaceOf(text) !== undefined || (opensDemand(text, vocabulary) && !isSource(mentions)))
      entry.addDemand(text, location);
    else if (isPlainSource(mentions) || /^\s*by\s/i.test(text)) this.readCredit(line);
    else if (wordsOf(text).every((word) => this.headingWords.has(word))) this.readProse(line, 'signature');
    else if (says(mentions, 'program')) this.readProse(line);
    else if (isProse && line.opensParagraph && !this.hasSolution) {
      // With no first move, the letter goes on in the next paragraph.
      this.part = 'postscript';
      entry.later(location, () => entry.draft.stipulation ?? refuseUnsolvable(typewritten(text).trim()));
      this.readProse(line);
    } else {
      entry.noteLegendIn(text);
      entry.later(location, () => this.readTermsOrRefuse(line, isProse));
    }
  }

  private readTermsOrRefuse({ text, location }: Line, isProse: boolean): void {
    try {
      readDemand(this.entry.draft, text, this.vocabulary, location);
    } catch (error) {
      const { message } = located(error, location);
      const isUnknown = isProse ? /^(?:unknown|unexpected|expected|say which)/ : /^unknown condition "[^;]*$/;
      if (!isUnknown.test(message)) throw error;
      const fault = isProse ? `${quoted(text.trim())} stands before the solution and is not understood` : message;
      throw new InputError(`${fault}; put "Comment:" before a comment`);
    }
  }

  private readDefinition(line: Line, { captions }: Definition): void {
    const { entry } = this;
    const placed = captions.filter(({ squares }) => squares.length > 0);
    entry.position.captions.push(...captions);
    entry.later(line.location, () => applyCaptions(entry.draft, placed, this.vocabulary));
    this.readProse(line, 'definition');
  }

  /** Above the position and after the first move, a line is data only if it can be nothing else. */
  private readElsewhere(line: ReadLine): void {
    const { entry, part } = this;
    const { text, mentions } = line;
    const captions = has(mentions, 'colour') ? [] : captionsOf(mentions);
    const isLegend = captions.some(
      ({ piece, squares, letters }) => piece && (squares.length > 0 || (letters && /[=(:]/.test(text))),
    );
    const definition = text.includes(':') ? definitionOf(mentions) : undefined;
    // Whoever speaks of nightriders means them by N.
    const nightrider = mentions.find(({ kind, value }) => kind === 'piece' && value === 'N');
    if (nightrider && !isLegend) entry.position.captions.push(...captionsOf([nightrider]));
    if (isLegend) this.readLegend(captions, line);
    else if (definition) this.readDefinition(line, definition);
    else if (this.isTerms(line)) entry.addDemand(text, line.location);
    else if (part === 'heading') this.readCredit(line);
    else if (part === 'solution' || twinPlaceOf(text) !== undefined) this.readSolution(line);
    else this.readProse(line, part === 'signature' ? part : undefined);
  }

  private isTerms({ text, mentions }: ReadLine): boolean {
    const { part, vocabulary, stipulations } = this;
    const isSure = mentions.every(({ kind, sureness }) => kind !== 'condition' || sureness === 'term');
    if (!isSure || isSource(mentions) || isSentence(mentions) || !opensDemand(text, vocabulary)) return false;
    if (part === 'heading') return twinPlaceOf(text) === undefined && !(/^\s*#\d+\W*$/.test(text) && stipulations > 0);
    if (part !== 'solution' || HEADS_PLAY.test(text)) return false;
    const trial = new Draft();
    trial.attempt(() => readDemand(trial, text, vocabulary));
    return trial.errors.length === 0 && (!trial.stipulation || stipulations < 2);
  }

  /** Away from the diagram, a legend that does not agree with the men is unread. */
  private readLegend(captions: readonly Caption[], { text, location }: Line): void {
    const { entry } = this;
    entry.position.captions.push(...captions);
    entry.later(location, () => {
      try {
        applyCaptions(entry.draft, captions, this.vocabulary);
      } catch (error) {
        located(error, location);
        entry.draft.addUnread(text, location);
      }
    });
  }

  private readLabelled(label: Label, text: string, line: ReadLine): void {
    const { entry, vocabulary } = this;
    const { draft } = entry;
    const { location } = line;
    if (ON_FORMS.includes(label) && isLeftBlank(typewritten(text))) return;
    if (label === 'author') {
      for (const word of wordsOf(text)) this.headingWords.add(word);
      readAuthors(draft, text);
    } else if (label === 'source') draft.addSource(text);
    else if (label === 'title') draft.addTitle(text);
    else if (label === 'award') draft.addAward(text);
    else if (label === 'options') draft.options = parseOptions(text, vocabulary, draft.options);
    else if (label === 'count') draft.intention.count = text.trim();
    else if (label === 'header') entry.addStray(line);
    else if (label === 'comment')
      this.readProse(line, this.part === 'heading' ? 'heading' : undefined, () => readNote(draft, line.text, location));
    else if (label === 'subject' || label === 'note')
      this.readProse(line, definitionOf(line.mentions.slice(2)) && 'definition');
    else if (label === 'demand' || twinPlaceOf(text) !== undefined || !text.trim()) entry.addDemand(text, location);
    else entry.later(location, () => draft.addTwin({ ...parseTypedTwin(text, draft, vocabulary), location }));
  }
}
