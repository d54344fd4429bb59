import type { Entry, PieceUse, UnreadLine } from '../../problem/problem.js';
import { Draft } from '../draft.js';
import { MAX_PROBLEM_LENGTH, tooLong } from '../limits.js';
import { nearMiss } from '../near-miss.js';
import { opensSolution, readSolutionLine } from '../notes.js';
import { withOriginal } from '../original.js';
import { type ReadOptions, SourceText } from '../source.js';
import { type Requests, readCommand } from './commands.js';
import { beginLanguage, GLANCE, hasPosition, languageOf, opensProblem } from './language.js';
import { Scanner } from './scanner.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

/** The lines in and around a problem that are no commands. They may yet change it. */
export interface Strays {
  readonly draft: Draft;
  /** Each stretch of solution text. */
  readonly solutions: UnreadLine[][];
  readonly titles: readonly (UnreadLine & { keep(): void })[];
  /** The prose after the end word, if this is the last problem before it. */
  readonly afterEnd?: readonly UnreadLine[];
}

/** A problem whose commands have been read. */
export interface OpenProblem {
  readonly vocabulary: Vocabulary;
  readonly requests: Requests;
  readonly strays?: Strays;
  /** To be called once the stray lines are accounted for. */
  finish(): Entry;
}

/** Where a problem ends, for a reader of input that comes in pieces. */
export interface ProblemEnd {
  /** `NextProblem`, `EndProblem`, or the next `BeginProblem`. */
  readonly bound: string;
  /** The text from that word on, and the line on which it begins. */
  readonly rest: string;
  readonly line: number;
  readonly vocabulary: Vocabulary;
}

const BOUNDS = ['BeginProblem', 'NextProblem', 'EndProblem'];
/** A line that starts with a near miss of one of these is a slip, and no title. */
const WEIGHTY = ['Condition', 'Option', 'Stipulation', 'Pieces', 'Forsyth', 'Twin'];

export class PopeyeReader {
  private readonly source: SourceText;
  private readonly scanner: Scanner;
  /** Those of the problem at hand. */
  private solutions: UnreadLine[][] = [];

  constructor(text: string, { file, catalogue }: ReadOptions, firstLine = 1) {
    this.source = new SourceText(text, file, firstLine);
    this.scanner = new Scanner(this.source.text, vocabularyOf('english', catalogue), (at) => this.source.locate(at));
  }

  private get bound(): string | undefined {
    const command = this.scanner.vocabulary.commands.find(this.scanner.word) ?? '';
    return BOUNDS.includes(command) ? command : undefined;
  }

  private get ahead(): string {
    return this.source.text.slice(this.scanner.offset, this.scanner.offset + GLANCE);
  }

  private get atTitle(): boolean {
    const { word, vocabulary } = this.scanner;
    const { commands, conditions, options, colours } = vocabulary;
    const line = this.ahead.split('\n', 1)[0].trim();
    if (/^for$/i.test(word)) return !hasPosition(line, vocabulary.catalogue);
    if (this.bound === 'BeginProblem') return !opensProblem(line, vocabulary);
    if (!word || (word.length > 2 && commands.find(word))) return false;
    if (colours.exactly(word) && /[a-h][1-8]/.test(line)) return false;
    if (conditions.exactly(line) ?? options.exactly(line)) return false;
    return (
      !nearMiss(
        word,
        WEIGHTY.map((name) => commands.spell(name)),
      ) || word.length < 5
    );
  }

  private takeLine(): UnreadLine {
    const { location } = this.scanner;
    return { text: this.scanner.takeLine(), location };
  }

  /** Takes the lines above a problem's first command. */
  private takeTitles(): UnreadLine[] {
    const { scanner } = this;
    const start = scanner.offset;
    const titles: UnreadLine[] = [];
    while (scanner.offset - start < GLANCE && this.atTitle) titles.push(this.takeLine());
    if (scanner.word && scanner.offset - start < GLANCE) return titles;
    scanner.moveTo(start);
    return [];
  }

  /** After an error, goes on to the next line that starts with a command, or to the next problem. */
  private recover({ isHopeless }: Draft, limit: number): void {
    const { scanner } = this;
    const atCommand = () => scanner.word.length > 2 && scanner.vocabulary.commands.find(scanner.word);
    if (this.bound) return;
    do scanner.take();
    while (
      scanner.word &&
      scanner.offset <= limit &&
      !(atCommand() && ((scanner.startsLine && !isHopeless) || this.bound))
    );
  }

  /** Solution text may follow a problem's commands, up to its end word. */
  private readSolution(draft: Draft, limit: number): void {
    const { scanner } = this;
    let line = scanner.location?.line ?? 0;
    const lines: UnreadLine[] = [];
    this.solutions.push(lines);
    while (scanner.word && scanner.offset <= limit && !(scanner.word.length > 2 && this.bound) && !this.atProblem) {
      const location = this.source.locate(scanner.offset);
      const indent = ' '.repeat(scanner.startsLine ? location.column - 1 : 0);
      if (location.line > line + 1) draft.addSolution('', location);
      const text = scanner.takeLine();
      readSolutionLine(draft, indent + text, { ...location, column: 1 });
      lines.push({ text, location });
      line = location.line;
    }
  }

  private get atProblem(): boolean {
    const { word, vocabulary } = this.scanner;
    return word.length > 3 && vocabulary.commands.find(word) !== undefined;
  }

  private readCommands(ownPieces: readonly PieceUse[], limit: number): [Draft, Requests] {
    const { scanner } = this;
    const { language, catalogue } = scanner.vocabulary;
    scanner.vocabulary = vocabularyOf(language, catalogue, ownPieces);
    const draft = new Draft(scanner.location);
    const requests: Requests = { echoes: [] };
    this.solutions = [];
    while (scanner.word && scanner.offset <= limit) {
      if (this.bound && (this.bound !== 'BeginProblem' || draft.men.length > 0)) break;
      try {
        if (this.bound) scanner.take();
        else if (scanner.atSolution) this.readSolution(draft, limit);
        else readCommand(scanner, draft, requests);
      } catch (error) {
        draft.fail(error, scanner.location);
        this.recover(draft, limit);
      }
    }
    return [draft, requests];
  }

  /** What follows the end word is another problem, or the solution, or prose, which is returned. */
  private readAfterEnd(draft: Draft): UnreadLine[] {
    const { scanner } = this;
    const { vocabulary } = scanner;
    const isProblem = (text: string) =>
      beginLanguage(text, vocabulary.catalogue) ?? hasPosition(text, vocabulary.catalogue);
    const prose: UnreadLine[] = [];
    const takeProse = (end: number) => {
      while (scanner.word && scanner.offset < end) prose.push(this.takeLine());
    };
    if (!scanner.word || opensProblem(this.ahead.split('\n', 1)[0], vocabulary)) return [];
    const limit = scanner.offset + MAX_PROBLEM_LENGTH;
    const lines = this.ahead.split('\n', 40);
    const first = lines.findIndex(opensSolution);
    const between = lines.slice(0, Math.max(first, 0)).join('\n');
    if (first >= 0 && !isProblem(between)) {
      takeProse(scanner.offset + between.length);
      this.readSolution(draft, limit);
    }
    if (scanner.word && !isProblem(this.ahead)) {
      takeProse(limit);
      if (scanner.word) draft.addUnread(scanner.word, scanner.location);
      scanner.moveTo(this.source.text.length);
    }
    return prose;
  }

  *problems(pastEnd: boolean, onClosing?: (closing?: ProblemEnd) => void): Generator<OpenProblem> {
    const { scanner, source } = this;
    const { catalogue } = scanner.vocabulary;
    let bound: string | undefined;
    let titles: UnreadLine[] = [];
    while (scanner.word) {
      const fresh = bound !== 'NextProblem';
      if (fresh) scanner.vocabulary = vocabularyOf(languageOf(this.ahead, catalogue), catalogue);
      if (fresh) titles = this.takeTitles();
      if (this.bound === 'BeginProblem') scanner.take();
      const start = scanner.offset;
      const limit = start + MAX_PROBLEM_LENGTH;
      let [draft, requests] = this.readCommands([], limit);
      if (scanner.offset > limit) {
        const entry = tooLong('this problem', MAX_PROBLEM_LENGTH, source.locate(start));
        yield { vocabulary: scanner.vocabulary, requests: { echoes: [] }, finish: () => entry };
        return;
      }
      const isEmpty = scanner.offset === start;
      if (draft.ownPieces.length > 0) {
        // A piece may be defined after it is used.
        scanner.moveTo(start);
        [draft, requests] = this.readCommands(draft.ownPieces, limit);
      }
      const headings = titles.map((title) => ({ ...title, keep: () => fresh && draft.addTitle(title.text) }));
      const original = { format: 'popeye', text: source.text.slice(start, scanner.offset) } as const;
      bound = this.bound;
      const { offset, vocabulary } = scanner;
      onClosing?.(
        bound ? { bound, rest: source.text.slice(offset), line: source.locate(offset).line, vocabulary } : undefined,
      );
      if (bound !== 'BeginProblem') scanner.take();
      const afterEnd = bound === 'EndProblem' && pastEnd ? this.readAfterEnd(draft) : undefined;
      const { solutions } = this;
      const hasStrays = solutions.length + titles.length > 0 || afterEnd !== undefined;
      const strays = hasStrays ? { draft, solutions, titles: headings, afterEnd } : undefined;
      const finish = () => {
        const entry = draft.finish();
        return entry.problem ? entry : withOriginal(entry, original);
      };
      if (!isEmpty) yield { vocabulary, requests, strays, finish };
      if (bound === 'EndProblem' && !pastEnd) return;
    }
  }
}
