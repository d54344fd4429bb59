import { makeSquare } from '../board/square.js';
import { type Keyword, keywordAt } from './words.js';
import { DASH, L, matchAt, readWrittenMoves, sticky, type WrittenMove } from './written-move.js';

type Sign = 'comma' | 'semicolon' | 'stop' | 'colon' | 'dash' | 'open' | 'close';

type LexemeBody =
  | { readonly type: 'number'; readonly from: number; readonly to: number; readonly second: boolean }
  | { readonly type: 'move'; readonly moves: readonly WrittenMove[] }
  | { readonly type: 'twin'; readonly letter: string }
  /** A label is a comment that calls the line before it a cook or a dual. */
  | { readonly type: 'label'; readonly label: 'cook' | 'dual' }
  /** A `word` is any that is no keyword. */
  | { readonly type: Keyword | Sign | 'word' };

export interface TextRange {
  readonly at: number;
  readonly end: number;
  /** Its column, if it is the first on its line. */
  readonly indent?: number;
}

export type Lexeme = LexemeBody & TextRange & { readonly afterBlank?: boolean; readonly endsLine?: boolean };

export const MAX_TOKENS = 50_000;

const GAP = String.raw`[^\S\n]{0,8}`;
const SPACE = sticky(String.raw`[\s\uFEFF\u200B]+`);
const COMMENT = sticky(String.raw`\{[^{}]*\}|[[(](?:(?:minor|major) )?(?:cook(?:s|ed)?|duals?|nl)[!.]*[\])]`);
const BEFORE_LABEL = sticky(`[^${L}]*(?:(?:minor|major) )?`);
/** Under Lost Pieces the pass before a threat has effects too: `threat:[-wPd7]`. */
const EFFECTS_OF_PASS = String.raw`(?<=[a-z]:)(?:\[[+-]\w{1,12}\])+`;
const NOISE = sticky(
  String.raw`(?:1${DASH}0|0${DASH}1|1/2-1/2|\$\d+|C\+)(?![\d.])|(?:[IVX]{1,4}|\d{1,2})\)|[IVX]{1,4}[.:](?= *1)|${EFFECTS_OF_PASS}`,
  '',
);
const SMALL_ROMAN = sticky(String.raw`\(?(?:i{1,3}|iv|vi{0,3})\)`, '');
const RANGE = sticky(String.raw`([1-9]\d{0,2})\.?${GAP}${DASH}${GAP}([1-9]\d{0,2})(?!\d)\.?`);
const NUMBER = sticky(String.raw`(\d{1,3})(?:${GAP}(\.?(?:${GAP}(?:[.…]|${DASH}(?!>))){1,5}))`);
const BARE_NUMBER = sticky(String.raw`([1-9]\d{0,2})${GAP}`);
const TWIN = sticky(String.raw`\+?(?:\(([a-z]|z\d+)\)|([a-zабвгд]|z\d+)\))`);
/** `B: 1.Ka8`, where `B:e4` is a capture. */
const TWIN_WITH_COLON = sticky(String.raw`\+?()([a-h]):(?= *(?:\n|1 ?[.…]))`);
const CYRILLIC_TWINS = 'абвгд';
/** What tells how a twin is made, up to its first move. */
const TWIN_CHANGE = sticky(
  String.raw`[^\n]*?(?=(?<![${L}\d#=.-])(?:\d{1,3}(?:${DASH}\d+)? ?[.…](?!5\s)|1(?:${DASH}\d+)? {0,3}[a-z])|\n|$)`,
);
const MARKED_MOVE = /[a-h][1-8]\S{0,4} ?[!#](?!\d)/i;
const TILDE = sticky(`${GAP}~`);
const CHUNK = sticky(String.raw`[${L}\d\u0500-\u1FFF\u3040-\uFDFF][^\s,;/()[\]{}]*`, '');
/** A word, and not a move such as `RxS`. */
const WORD = new RegExp(`^[${L}'’][^x\\d#+=:-]+:?$|^[${L}]{4,}[.:]?$|^[AI]$`);
const LINE_END = sticky(`${GAP}(?:\\n|$)`);
const NO_THREAT = sticky(String.raw`[[(]${DASH}[\])]`);
const LONE_DASH = sticky(`${DASH}(?=\\s)`);
/** It goes on after such a word, where a full stop would end the clause. */
const SHORTENED: readonly Keyword[] = ['threat', 'zugzwang', 'solution'];
const IN_SENTENCE: readonly Lexeme['type'][] = ['word', 'negation', 'theme', 'filler', 'link', 'dash'];
const SIGNS: Record<string, LexemeBody['type'] | undefined> = {
  '/': 'or',
  ',': 'comma',
  ';': 'semicolon',
  '.': 'stop',
  ':': 'colon',
  '(': 'open',
  '[': 'open',
  ')': 'close',
  ']': 'close',
  '>': 'threat',
  '→': 'threat',
  '*': 'set',
};

type Scan = readonly [length: number, content?: LexemeBody];

class Lexer {
  readonly tokens: Lexeme[] = [];
  /** The moves bear numbers with dots, so a digit before a letter is part of a move. */
  private readonly dotted: boolean;
  private readonly numbered: boolean;
  /** `i)` is the ninth twin unless there is an `ii)`. */
  private readonly roman: boolean;
  private at = 0;
  private afterBlank = false;
  private indent: number | undefined = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly fairy: boolean,
  ) {
    this.dotted = /\b\d{1,3} ?[.…]/.test(text);
    this.numbered = this.dotted || /\b1(?:\W\d+)? {0,3}[a-z]{1,4}[1-8]/i.test(text);
    this.roman = /\bii\)/.test(text);
    while (this.at < text.length && this.tokens.length <= MAX_TOKENS) this.advance();
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    return matchAt(pattern, this.text, this.at);
  }

  /** The type of the token before this one on its line. */
  private get before(): Lexeme['type'] | undefined {
    return this.indent === undefined ? this.tokens.at(-1)?.type : undefined;
  }

  private advance(): void {
    const space = this.match(SPACE)?.[0];
    if (space) {
      if (this.at === 0 || space.includes('\n')) this.indent = space.length - space.lastIndexOf('\n') - 1;
      this.afterBlank = space.indexOf('\n') < space.lastIndexOf('\n');
      this.at += space.length;
      return;
    }
    const [length, content] =
      this.comment() ?? this.twin() ?? this.number() ?? this.move() ?? this.keyword() ?? this.rest();
    if (content) {
      const { at, indent, afterBlank } = this;
      const endsLine = content.type === 'colon' && matchAt(LINE_END, this.text, at + length) !== null;
      this.tokens.push({ ...content, at, end: at + length, indent, afterBlank, endsLine });
      this.indent = undefined;
      if (content.type === 'open') this.depth++;
      if (content.type === 'close' && this.depth > 0) this.depth--;
    }
    this.at += length;
  }

  private comment(): Scan | undefined {
    const comment = this.match(COMMENT)?.[0];
    if (!comment) return undefined;
    const [, label] = keywordAt(comment, matchAt(BEFORE_LABEL, comment, 0)?.[0].length ?? 0) ?? [];
    return [comment.length, label === 'cook' || label === 'dual' ? { type: 'label', label } : undefined];
  }

  private twin(): Scan | undefined {
    if (this.depth > 0 && this.indent === undefined) return undefined;
    const noise = this.match(NOISE) ?? (this.roman ? this.match(SMALL_ROMAN) : null);
    if (noise) return [noise[0].length];
    const twin = this.match(TWIN) ?? (this.indent === undefined ? null : this.match(TWIN_WITH_COLON));
    if (!twin) return undefined;
    const [rest = ''] = matchAt(TWIN_CHANGE, this.text, this.at + twin[0].length) ?? [];
    const change = this.numbered && !MARKED_MOVE.test(rest) ? rest : '';
    const letter = (twin[1] || twin[2]).toLowerCase();
    return [
      twin[0].length + change.length,
      { type: 'twin', letter: 'abcde'[CYRILLIC_TWINS.indexOf(letter)] ?? letter },
    ];
  }

  private number(): Scan | undefined {
    const range = this.match(RANGE);
    if (range && Number(range[1]) < Number(range[2])) {
      return [range[0].length, { type: 'number', from: Number(range[1]), to: Number(range[2]), second: false }];
    }
    let number = this.match(NUMBER);
    if (number && !/^[.…]/.test(number[2])) number = null;
    if (!number && this.before !== 'number' && this.before !== 'word') {
      number = this.match(BARE_NUMBER);
      const isHead = this.dotted && number?.[0] === number?.[1];
      if (!number || isHead || readWrittenMoves(this.text, this.at + number[0].length, false).length === 0) return;
    }
    if (!number || this.isFigure(this.at + number[0].length)) return undefined;
    const second = number[2] !== undefined && number[2] !== '.';
    return [number[0].length, { type: 'number', from: Number(number[1]), to: Number(number[1]), second }];
  }

  /** Whether the digits after a dot go on as in `4.87` or a date, and start no move or number. */
  private isFigure(at: number): boolean {
    return /^\.\d/.test(this.text.slice(at - 1, at + 1)) && readWrittenMoves(this.text, at, false).length === 0;
  }

  private keyword(): Scan | undefined {
    if (this.match(NO_THREAT)) return [3, { type: 'zugzwang' }];
    const [length, type] = keywordAt(this.text, this.at) ?? [];
    if (!length || !type) return undefined;
    const isShortened = SHORTENED.includes(type) && length <= 5 && this.text[this.at + length] === '.';
    return [length + Number(isShortened), { type }];
  }

  private move(): Scan | undefined {
    const moves = readWrittenMoves(this.text, this.at, this.fairy);
    if (moves.length === 0) return undefined;
    const [move] = moves;
    // Among words, `de` and `any` are words too.
    if (this.before && IN_SENTENCE.includes(this.before) && /^[a-z ]+$/i.test(move.text)) return undefined;
    // In `1...Sg1 ~` the square is where the random move starts.
    const previous = this.tokens.at(-1);
    const random = previous?.type === 'number' && previous.second && move.squares.length === 1 && !move.claim;
    const tilde = random ? matchAt(TILDE, this.text, this.at + move.text.length) : null;
    if (tilde) {
      const text = move.text + tilde[0];
      const head = move.head + makeSquare(move.squares[0]);
      return [text.length, { type: 'move', moves: [{ ...move, text, form: 'any', head, squares: [] }] }];
    }
    return [move.text.length, { type: 'move', moves }];
  }

  /** A sign, a word of prose, or something in the place of a move that cannot be read as one. */
  private rest(): Scan {
    const text = this.match(CHUNK)?.[0];
    if (!text) {
      const type = this.match(LONE_DASH) ? 'dash' : SIGNS[this.text[this.at]];
      return type ? [1, { type } as LexemeBody] : [1];
    }
    if (!this.isInPlaceOfMove(text)) return [text.length - Number(/.[.:]$/.test(text)), { type: 'word' }];
    const move: WrittenMove = { text, at: this.at, form: 'unreadable', head: '', squares: [], notes: [] };
    return [text.length, { type: 'move', moves: [move] }];
  }

  /** A number that opens a line may count the sentences of a list. */
  private isInPlaceOfMove(text: string): boolean {
    const { before } = this;
    if (before !== 'number') return (before === 'move' || before === 'or') && /^\D.*[\d#+=]/.test(text);
    const number = this.tokens.at(-1);
    const mayCount = number?.type === 'number' && number.indent !== undefined && !number.second;
    return !mayCount || !WORD.test(text);
  }
}

/** Cuts a solution into numbers, moves, words and signs, and stops just past MAX_TOKENS. Comments are left out. */
export const lexemesOf = (text: string, fairy: boolean): Lexeme[] => new Lexer(text, fairy).tokens;
