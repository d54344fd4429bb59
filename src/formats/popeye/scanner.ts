import { parseSquare, type Square } from '../../board/square.js';
import { InputError, type Location } from '../../problem/error.js';
import { conditionKeyed } from '../everyday/condition-names.js';
import { keyOf } from '../everyday/fold.js';
import { suggestion } from '../near-miss.js';
import { opensSolution } from '../notes.js';
import { QUOTING, quoted, typewritten } from '../source.js';
import type { Vocabulary } from './vocabulary.js';
import type { WordList } from './word-list.js';

const WORD = /[^\s,;:]+/g;

export function parseSquares(word: string): Square[] | undefined {
  if (word.length > 128 || !/^(?:[a-h][1-8])+$/i.test(word)) return undefined;
  return word.match(/../g)?.map((name) => parseSquare(name) as Square);
}

/** Walks through Popeye's input language, a word at a time. */
export class Scanner {
  /** The word at hand; empty at the end. */
  word = '';
  offset = 0;
  private readonly original: string;
  private readonly text: string;

  constructor(
    text: string,
    public vocabulary: Vocabulary,
    private readonly locate: (offset: number) => Location | undefined = () => undefined,
  ) {
    this.original = text;
    this.text = typewritten(text).replace(QUOTING, (marks) => ' '.repeat(marks.length));
    this.moveTo(0);
  }

  get location(): Location | undefined {
    return this.locate(this.offset);
  }

  get startsLine(): boolean {
    let before = this.offset - 1;
    while (this.text[before] === ' ') before--;
    return before < 0 || this.text[before] === '\n';
  }

  /** Whether the author's solution begins here, pasted in among the commands. */
  get atSolution(): boolean {
    return this.startsLine && opensSolution(this.text.slice(this.offset, this.offset + 60).split('\n', 1)[0]);
  }

  get precedesSquares(): boolean {
    WORD.lastIndex = this.offset + this.word.length;
    return parseSquares(WORD.exec(this.text)?.[0] ?? '') !== undefined;
  }

  moveTo(offset: number): void {
    WORD.lastIndex = offset;
    const match = WORD.exec(this.text);
    this.word = match?.[0] ?? '';
    this.offset = match?.index ?? this.text.length;
  }

  /** Returns the word at hand and goes on to the next. */
  take(): string {
    const { word } = this;
    this.moveTo(this.offset + word.length);
    return word;
  }

  /** Returns the line from the word at hand, as it was typed, and goes on to the next line. */
  takeLine(): string {
    const start = this.offset;
    const found = this.text.indexOf('\n', start);
    const end = found < 0 ? this.text.length : found;
    this.moveTo(end);
    return this.original.slice(start, end).trimEnd();
  }

  takeRestOfLine(): string {
    const { length } = this.word;
    return this.takeLine()
      .slice(length)
      .replace(/^:?\s?/, '');
  }

  /** Takes one or more squares, with or without spaces between them. */
  takeSquares(): Square[] {
    const squares: Square[] = [];
    for (let more = parseSquares(this.word); more; more = parseSquares(this.word)) {
      squares.push(...more);
      this.take();
    }
    if (squares.length === 0) throw this.expected('a square');
    return squares;
  }

  takeNumber(): number {
    if (!/^\d{1,9}$/.test(this.word)) throw this.expected('a number');
    return Number(this.take());
  }

  /** The name of the word at hand in a list, if it is there. A word that could be several is an error. */
  lookUp(list: WordList): string | undefined {
    // In French, the command Pieces begins the condition PiecesPerdues.
    if (this.vocabulary.commands.exactly(this.word)) return list.exactly(this.word);
    const names = list.candidates(this.word);
    if (names.length < 2) return names[0];
    if (
      list === this.vocabulary.conditions &&
      !this.vocabulary.catalogue.conditions.some(({ name }) => names.includes(name))
    ) {
      throw this.error(`the condition ${quoted(this.word)} is not supported`);
    }
    const some = names.slice(0, 6).map((name) => list.spell(name));
    throw this.error(
      `${quoted(this.word)} is ambiguous: it begins ${some.join(', ')}${names.length > 6 ? ', ...' : ''}`,
    );
  }

  /** Whether a list of words ends here: with the text, or at a command or one of `others`. */
  endsList(others?: WordList): boolean {
    const lists = [this.vocabulary.commands, others];
    return !this.word || lists.some((list) => list?.candidates(this.word).length) || this.atSolution;
  }

  /** The error for the word at hand, with the nearest of the words that could stand here. */
  unknown(what: string, ...lists: WordList[]): InputError {
    if (!this.word) return this.expected(`${/^[aeiou]/.test(what) ? 'an' : 'a'} ${what}`);
    const foreign = conditionKeyed(keyOf(this.word))?.words;
    if (
      foreign &&
      what !== 'command' &&
      !this.vocabulary.catalogue.conditions.some(({ name }) => foreign.split(' ').includes(name))
    ) {
      return this.error(`the condition ${foreign} is not supported`);
    }
    const words = lists.flatMap((list) => list.words);
    return this.error(`unknown ${what} ${quoted(this.word)}${suggestion(this.word, words)}`);
  }

  error(message: string): InputError {
    return new InputError(message, this.location);
  }

  expected(what: string): InputError {
    return this.error(`expected ${what}${this.word ? `, not ${quoted(this.word)}` : ' here'}`);
  }
}
