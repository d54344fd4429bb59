import type { Lexeme } from './lexer.js';
import type { Token } from './tokens.js';

/** A lexeme. An opening bracket holds all up to its closing one. */
type Item = Lexeme & { readonly inner?: Item[]; readonly close?: Lexeme };
type Clause = readonly Item[];
type Type = Lexeme['type'];

/** How play is to be taken: as the author's, as perhaps his, or as part of a sentence. */
type Standing = 'play' | 'doubtful' | 'prose';

/** What some words make of the play after them. */
interface Lead {
  readonly standing: Standing;
  /** How far it reaches: to the end of their line, over the next line, or over the next paragraph. */
  reach: 'line' | 'next' | 'paragraph';
}

/** Deeper brackets are plain signs, so that no text can make the work deep. */
const MAX_DEPTH = 20;
/** So many unknown words may be a heading or the name of a theme. More are a sentence. */
const FEW_WORDS = 2;

const UNKNOWN: readonly Type[] = ['word', 'negation'];
const FAULTS: readonly Type[] = ['cook', 'dual'];
const HEADINGS: readonly Type[] = [...FAULTS, 'try', 'set'];
const IDLE: readonly Type[] = ['filler', 'theme', 'stop', 'colon', 'dash', 'zugzwang'];
const ENDS: readonly Type[] = ['stop', 'colon', 'semicolon'];

const is =
  (...types: readonly Type[]) =>
  (item: Item | undefined): boolean =>
    item !== undefined && types.includes(item.type);
const isUnknown = is(...UNKNOWN);
const isMove = is('move');
const isPlay = is('number', 'move');
const isOpening = (item: Item | Token | undefined): boolean => item?.type === 'number' && item.from === 1;
const lastMoveOf = (clause: Clause) => clause.findLast((item) => item.type === 'move')?.moves.at(-1);

function nested(lexemes: readonly Lexeme[]): Item[] {
  const items: Item[] = [];
  const opens: number[] = [];
  for (const lexeme of lexemes) {
    const start = lexeme.type === 'close' ? opens.pop() : undefined;
    if (start !== undefined && opens.length < MAX_DEPTH) {
      const [open, ...inner] = items.splice(start);
      items.push({ ...open, inner, close: lexeme });
      continue;
    }
    if (lexeme.type === 'open') opens.push(items.length);
    items.push(lexeme);
  }
  return items;
}

/** A clause ends with its line or its punctuation, and before a twin's letter unless that stands in a sentence. */
function clausesOf(items: readonly Item[]): Clause[] {
  const clauses: Item[][] = [];
  for (const item of items) {
    const last = clauses.at(-1);
    const isTwin = item.type === 'twin' && !isUnknown(last?.[0]);
    if (!last || item.indent !== undefined || isTwin || is(...ENDS)(last.at(-1))) clauses.push([item]);
    else last.push(item);
  }
  return clauses;
}

/** Whether words deny the line that they go with, and not some move, fault or theme that they name themselves. */
function denies(words: Clause): boolean {
  const telling = words.filter((item) => item.type !== 'filler');
  return telling.some(
    (item, index) =>
      item.type === 'negation' && !is('number', 'move', 'theme', 'zugzwang', 'threat', ...HEADINGS)(telling[index + 1]),
  );
}

/** Where the words after a line begin. In `Qf7# Sb3 is idle` the knight belongs to them. */
function tailOf(clause: Clause): number {
  const unknown = clause.findIndex(isUnknown);
  const before = clause.slice(0, unknown);
  const finish = before.findLastIndex((item) => item.type === 'move' && item.moves[0].claim !== undefined);
  const isEnd = finish >= 0 && !before.slice(finish).some(is('number', 'but', 'or'));
  const last = isEnd ? finish : before.findLastIndex(isMove);
  return last + 1 + before.slice(last + 1).findLastIndex(is('open', 'zugzwang')) + 1;
}

/** Tells play from prose by the shape of each clause, so that it needs to know few words of the language. */
class Sifter {
  readonly tokens: Token[] = [];
  private readonly numbered: boolean;
  /** Some play has been read since the last twin's letter. */
  private hasPlay = false;
  /** The places in `tokens` of the last move, and of the first move of its line. */
  private lastMove = -1;
  private lineStart = -1;
  /** The column of a line whose first lexemes were left out. */
  private indent: number | undefined;

  constructor(lexemes: readonly Lexeme[]) {
    this.numbered = lexemes.some((lexeme, index) => lexeme.type === 'number' && isMove(lexemes[index + 1]));
    this.sift(nested(lexemes), false);
  }

  private sift(items: readonly Item[], inBrackets: boolean): void {
    let lead: Lead | undefined;
    let sentence: Clause = [];
    for (const clause of clausesOf(items)) {
      const [first] = clause;
      if (is('twin', 'solution', ...HEADINGS)(first)) lead = undefined;
      else if (first.indent !== undefined && lead?.reach === 'next') lead.reach = 'line';
      else if (first.indent !== undefined && (lead?.reach === 'line' || (first.afterBlank && sentence.length === 0)))
        lead = undefined;
      const words = this.goesOn(sentence, clause) ? this.prose(clause) : this.read(clause, lead, inBrackets);
      sentence = words;
      if (words.length > 0) lead = this.leadOf(words);
    }
  }

  /** Whether a clause carries on the moves of the sentence on the line before it. */
  private goesOn(sentence: Clause, [first]: Clause): boolean {
    const number = sentence.findLast((item) => item.type === 'number');
    return isMove(sentence.at(-1)) && number !== undefined && first.type === 'number' && first.from > number.from;
  }

  private leadOf(words: Clause): Lead {
    const end = words.at(-1);
    const reach = end?.type === 'colon' ? 'paragraph' : is('filler', 'negation', 'comma')(end) ? 'next' : 'line';
    const unknown = words.filter(isUnknown).length;
    const isSentence = denies(words) || unknown > FEW_WORDS || words.some(isMove);
    const standsAlone = end?.endsLine === true && reach === 'paragraph';
    if (unknown === 0 || (!this.hasPlay && (standsAlone ? !denies(words) : !isSentence)))
      return { standing: 'play', reach };
    const standing = this.hasPlay && isSentence && !standsAlone ? 'prose' : 'doubtful';
    return { standing, reach: reach === 'paragraph' && !standsAlone ? 'line' : reach };
  }

  /** Reads a clause, and returns the words at its end that may bear on what follows. */
  private read(clause: Clause, lead: Lead | undefined, inBrackets: boolean): Clause {
    if (!clause.some(isMove)) return this.readWords(clause);
    const number = clause.find((item) => item.type === 'number');
    if (this.numbered && !number) {
      const { claim, mark } = lastMoveOf(clause) ?? {};
      const isLed = lead?.reach === 'line' || (lead !== undefined && clause[0].indent === undefined);
      const hasWords = clause.some(is('theme', ...UNKNOWN)) || (clause.some(is('filler')) && !claim && !mark);
      if (isLed || hasWords) return this.prose(clause);
    }
    if (lead?.standing === 'prose' && (!number || isOpening(number) ? !number?.second : !lastMoveOf(clause)?.claim))
      return this.prose(clause);
    const standing = lead && lead.standing !== 'play' ? 'doubtful' : 'play';
    const unknown = clause.findIndex(isUnknown);
    if (unknown < 0) return this.play(clause, standing);
    return unknown < clause.findIndex(isPlay) ? this.readLed(clause) : this.readTrailed(clause, standing, inBrackets);
  }

  /** Words with no move are a heading if they name a part of the solution and little else, or end in a colon. */
  private readWords(clause: Clause): Clause {
    const isBrief = is(...FAULTS)(clause.at(-1)) && clause.filter(isUnknown).length < FEW_WORDS;
    const isHeading = (clause.at(-1)?.type === 'colon' || isBrief) && !clause.some(is('negation'));
    const isSentence = clause.some(isUnknown) || (clause.some(is('filler')) && clause.at(-1)?.type === 'stop');
    if (!isSentence) {
      this.play(clause, 'play');
      return clause.every(is(...IDLE)) && clause.some(is('theme')) ? clause : [];
    }
    const heading = isHeading ? clause.find(is(...HEADINGS)) : undefined;
    const twin = clause[0].type === 'twin' ? clause.slice(0, 1) : [];
    this.play(twin, 'play');
    if (!heading) return this.prose(clause.slice(twin.length));
    return this.play([{ ...heading, indent: clause[0].indent }], 'play');
  }

  /** One unknown word before a finished line may be a heading, or a word for `threat` or `but`. More make a sentence. */
  private readLed(clause: Clause): Clause {
    const { claim, mark } = lastMoveOf(clause) ?? {};
    const isWord = clause.filter(isUnknown).length === 1 && !clause.some(is('negation')) && clause.some(is('number'));
    const start = clause.findIndex(isPlay);
    const isAlone = clause.slice(0, start).filter(is('word', 'filler', 'theme')).length === 1;
    if (!isWord || !isAlone || !(claim || mark)) return this.prose(clause);
    return this.play(clause, this.hasPlay ? 'doubtful' : 'play');
  }

  /** Words after a finished line are a note on it. After an unfinished one they make it the subject of a sentence. */
  private readTrailed(clause: Clause, standing: Standing, inBrackets: boolean): Clause {
    const cut = tailOf(clause);
    const [line, tail] = [clause.slice(0, cut), clause.slice(cut)];
    const { claim, mark } = lastMoveOf(line) ?? {};
    const isSetOff = is('comma', 'dash')(tail[0]);
    const isShort = tail.filter(isUnknown).length <= FEW_WORDS;
    if (!line.some(isMove)) return this.prose(clause);
    if (!claim && !mark && (!isSetOff || denies(tail))) {
      const isWhole = isShort && !tail.some(is('negation')) && lastMoveOf(tail)?.claim !== undefined;
      return isWhole ? this.play(clause, 'doubtful') : this.prose(clause);
    }
    if (mark !== '?' && !isSetOff && denies(tail) && this.hasPlay && isOpening(line.find(isPlay)))
      return this.prose(clause);
    const isNote = claim !== undefined && !inBrackets && (isSetOff || isShort);
    this.play(line, standing);
    if (!isNote) this.doubt();
    return tail.some(isMove) ? this.readLed(tail.slice(Number(isSetOff))) : this.note(tail);
  }

  /** Words that follow a line may call it a cook, or cast doubt on it. */
  private note(words: Clause): Clause {
    const [first] = words.filter((item) => !is('filler', 'comma', 'dash')(item));
    if (first.type === 'cook' || first.type === 'dual') this.push({ ...first, type: 'label', label: first.type });
    else if (denies(words) || (words.some(is(...FAULTS)) && !words.some(is('negation')))) this.doubt();
    return this.prose(words);
  }

  private doubt(): void {
    const token = this.tokens[this.lineStart];
    if (token?.type === 'move') this.tokens[this.lineStart] = { ...token, doubtful: true };
  }

  private push(token: Token): void {
    this.tokens.push({ ...token, indent: token.indent ?? this.indent });
    this.indent = undefined;
  }

  private play(clause: Clause, standing: Standing): Clause {
    let isFirst = true;
    for (const [index, item] of clause.entries()) {
      if (item.inner) this.brackets(item, item.inner, isMove(clause[index - 1]));
      else if (item.type === 'word') this.prose([item]);
      else if (item.type === 'move') this.move(item, isFirst, standing);
      else if (is(...IDLE)(item)) this.skip(item);
      else this.push(item);
      isFirst = isOpening(item) || (isFirst && item.type !== 'move');
      if (item.type === 'twin') this.hasPlay = false;
    }
    return [];
  }

  private move(item: Item, isFirst: boolean, standing: Standing): void {
    this.lastMove = this.tokens.length;
    this.hasPlay = true;
    this.push(item);
    if (!isFirst) return;
    this.lineStart = this.lastMove;
    if (standing === 'doubtful') this.doubt();
  }

  private skip(item: Item): void {
    this.indent ??= item.indent;
    const move = this.tokens[this.lastMove];
    const follows =
      this.indent === undefined &&
      this.tokens.slice(this.lastMove + 1).every(({ type }) => type === 'open' || type === 'comma');
    if (item.type === 'zugzwang' && follows && move?.type === 'move')
      this.tokens[this.lastMove] = { ...move, zugzwang: true };
  }

  private brackets({ inner: _, close, ...open }: Item, inner: Clause, afterMove: boolean): void {
    const isNote = inner.some(isUnknown) && !inner.some(isMove);
    if (isNote && afterMove) this.note(inner);
    else if (isNote) this.prose(inner);
    else {
      const { lineStart } = this;
      this.push(open as Lexeme);
      this.sift(inner, true);
      this.push(close as Lexeme);
      this.lineStart = lineStart;
    }
  }

  private prose(clause: Clause): Clause {
    const names = (items: Clause): boolean =>
      items.some((item, index) => (isOpening(item) && isMove(items[index + 1])) || names(item.inner ?? []));
    const last = clause.at(-1);
    if (!last) return clause;
    this.indent ??= clause[0].indent;
    this.tokens.push({ type: 'prose', at: clause[0].at, end: (last.close ?? last).end, namesLine: names(clause) });
    return clause;
  }
}

/** The lexemes of the play, with each sentence as one token. */
export const withoutSentences = (lexemes: readonly Lexeme[]): Token[] => new Sifter(lexemes).tokens;
