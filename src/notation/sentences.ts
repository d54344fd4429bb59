import {
  type Clause,
  clausesOf,
  denies,
  FAULTS,
  HEADINGS,
  IDLE,
  is,
  isMove,
  isOpening,
  isPlay,
  isUnknown,
  lastMoveOf,
  type NestedLexeme,
  nestBrackets,
  tailOf,
} from './clauses.js';
import type { Lexeme } from './lexer.js';
import type { Token } from './tokens.js';

/** How play is to be taken: as the author's, as perhaps his, or as part of a sentence. */
type PlayStatus = 'play' | 'doubtful' | 'prose';

/** What some words make of the play after them. */
interface Preamble {
  readonly standing: PlayStatus;
  /** How far it reaches: to the end of their line, over the next line, or over the next paragraph. */
  reach: 'line' | 'next' | 'paragraph';
}

/** So many unknown words may be a heading or the name of a theme. More are a sentence. */
const FEW_WORDS = 2;

/** Tells play from prose by the shape of each clause, so that it needs to know few words of the language. */
class ProseFilter {
  readonly tokens: Token[] = [];
  private readonly numbered: boolean;
  /** Some play has been read since the last twin's letter. */
  private hasPlay = false;
  /** The last line of play ended with a full stop. */
  private stops = false;
  /** The places in `tokens` of the last move, and of the first move of its line. */
  private lastMove = -1;
  private lineStart = -1;
  /** The column of a line whose first lexemes were left out. */
  private indent: number | undefined;

  constructor(lexemes: readonly Lexeme[]) {
    this.numbered = lexemes.some((lexeme, index) => lexeme.type === 'number' && isMove(lexemes[index + 1]));
    this.filter(nestBrackets(lexemes), false);
  }

  private filter(items: readonly NestedLexeme[], inBrackets: boolean): void {
    let lead: Preamble | undefined;
    let sentence: Clause = [];
    const clauses = clausesOf(items);
    for (const [index, clause] of clauses.entries()) {
      const [first] = clause;
      if (is('twin', 'solution', ...HEADINGS)(first)) lead = undefined;
      else if (first.indent !== undefined && lead?.reach === 'next') lead.reach = 'line';
      else if (first.indent !== undefined && (lead?.reach === 'line' || (first.afterBlank && sentence.length === 0)))
        lead = undefined;
      if (!lead && this.isWrapped(sentence, clause)) lead = { standing: 'doubtful', reach: 'line' };
      const isProse = this.goesOn(sentence, clause) || this.isStray(clause, lead, clauses[index + 1]);
      const words = isProse ? this.prose(clause) : this.read(clause, lead, inBrackets);
      if (words.length === 0 && clause.some(isMove)) this.stops = is('stop')(clause.at(-1));
      sentence = words;
      if (words.length > 0) lead = this.leadOf(words);
    }
  }

  /** Whether a clause carries on the moves of the sentence on the line before it. */
  private goesOn(sentence: Clause, [first]: Clause): boolean {
    const number = sentence.findLast((item) => item.type === 'number');
    return isMove(sentence.at(-1)) && number !== undefined && first.type === 'number' && first.from > number.from;
  }

  /** Whether a full stop, which the lines before it lack, may end a sentence that began on the line above. */
  private isWrapped(sentence: Clause, clause: Clause): boolean {
    const isOpen = is('word')(sentence.at(-1)) && !clause[0].afterBlank;
    return isOpen && this.hasPlay && !this.stops && is('stop')(clause.at(-1)) && isMove(clause.at(-2));
  }

  /** Whether moves with no number, in a text that has numbers, are only spoken of. */
  private isStray(clause: Clause, lead: Preamble | undefined, [next, nextMove]: Clause = []): boolean {
    if (!this.numbered || !clause.some(isMove) || clause.some(is('number'))) return false;
    const opensLine = clause[0].indent !== undefined;
    if (lead?.reach === 'line' || (lead && !opensLine) || clause.some(isUnknown) || clause.some(is('theme')))
      return true;
    const { claim, mark } = lastMoveOf(clause) ?? {};
    if (claim || mark) return false;
    const last = this.tokens[this.lastMove];
    const isOver = last?.type !== 'move' || last.moves[0].claim !== undefined;
    const isDefence = next?.type === 'number' && (next.from > 1 || (next.second && !this.hasPlay)) && isMove(nextMove);
    return clause.some(is('filler', 'link')) || (opensLine && !isDefence && isOver && !is('solution')(clause[0]));
  }

  private leadOf(words: Clause): Preamble {
    const end = words.at(-1);
    const reach =
      end?.type === 'colon' ? 'paragraph' : is('filler', 'link', 'negation', 'comma')(end) ? 'next' : 'line';
    const unknown = words.filter(isUnknown).length;
    const isSentence = denies(words) || unknown > FEW_WORDS || words.some(isMove);
    const standsAlone = end?.endsLine === true && reach === 'paragraph';
    if (unknown === 0 || (!this.hasPlay && (standsAlone ? !denies(words) : !isSentence)))
      return { standing: 'play', reach };
    const standing = this.hasPlay && isSentence && !standsAlone ? 'prose' : 'doubtful';
    return { standing, reach: reach === 'paragraph' && !standsAlone ? 'line' : reach };
  }

  /** Reads a clause, and returns the words at its end that may bear on what follows. */
  private read(clause: Clause, lead: Preamble | undefined, inBrackets: boolean): Clause {
    if (!clause.some(isMove)) return this.readWords(clause);
    const number = clause.find((item) => item.type === 'number');
    if (lead?.standing === 'prose' && (!number || isOpening(number) ? !number?.second : !lastMoveOf(clause)?.claim))
      return this.prose(clause);
    const standing = lead && lead.standing !== 'play' ? 'doubtful' : 'play';
    const unknown = clause.findIndex(isUnknown);
    const start = clause.findIndex(isPlay);
    if (unknown >= 0 && unknown < start) return this.readLed(clause);
    const taken = isOpening(number) && !number?.second ? this.standingOf(clause, start, standing) : standing;
    if (taken === 'prose') return this.prose(clause);
    return unknown < 0 ? this.play(clause, taken) : this.readTrailed(clause, taken, inBrackets);
  }

  /** Known words can make a sentence too: `After 1.Kb8 the mate is an echo`. */
  private standingOf(clause: Clause, start: number, standing: PlayStatus): PlayStatus {
    const { claim, mark } = lastMoveOf(clause.some(isUnknown) ? clause.slice(0, tailOf(clause)) : clause) ?? {};
    const before = clause.slice(0, start);
    const isLed = before.some(is('filler', 'but')) && this.hasPlay;
    if (clause.some(is(...HEADINGS)) && !clause.some(isUnknown)) return standing;
    if (!claim && !mark) return isLed || clause.slice(start).some(is('filler')) ? 'prose' : standing;
    if (!isLed) return standing;
    return clause.some(isUnknown) ? 'prose' : before.some(is('solution')) ? standing : 'doubtful';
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
    const isAlone = clause.slice(0, start).filter(is('word', 'filler', 'link', 'theme')).length === 1;
    if (!isWord || !isAlone || !(claim || mark)) return this.prose(clause);
    return this.play(clause, this.hasPlay ? 'doubtful' : 'play');
  }

  /** Words after a finished line are a note on it. After an unfinished one they make it the subject of a sentence. */
  private readTrailed(clause: Clause, standing: PlayStatus, inBrackets: boolean): Clause {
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
    const [first] = words.filter((item) => !is('filler', 'link', 'comma', 'dash')(item));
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

  private play(clause: Clause, standing: PlayStatus): Clause {
    let isFirst = true;
    for (const [index, item] of clause.entries()) {
      if (item.inner) this.brackets(item, item.inner, isMove(clause[index - 1]));
      else if (item.type === 'word') this.prose([item]);
      else if (item.type === 'move') this.move(item, isFirst, standing);
      else if (is(...IDLE)(item)) this.skip(item, clause[index - 1]);
      else this.push(item);
      isFirst = isOpening(item) || (isFirst && item.type !== 'move');
      if (item.type === 'twin') this.hasPlay = false;
    }
    return [];
  }

  private move(item: NestedLexeme, isFirst: boolean, standing: PlayStatus): void {
    this.lastMove = this.tokens.length;
    this.hasPlay = true;
    this.push(item);
    if (!isFirst) return;
    this.lineStart = this.lastMove;
    if (standing === 'doubtful') this.doubt();
  }

  private skip(item: NestedLexeme, before: NestedLexeme | undefined): void {
    this.indent ??= item.indent;
    const move = this.tokens[this.lastMove];
    if (item.type !== 'zugzwang' || move?.type !== 'move' || is('filler', 'theme')(before)) return;
    // On a line of its own the word speaks of a key or a try, if of any move.
    const isNear =
      this.indent === undefined || (this.lastMove === this.lineStart && move.moves[0].mark && !item.afterBlank);
    const between = this.tokens.slice(this.lastMove + 1, this.lastMove + 4);
    if (isNear && between.every(({ type }) => type === 'open' || type === 'comma')) {
      this.tokens[this.lastMove] = { ...move, zugzwang: true };
    }
  }

  private brackets({ inner: _, close, ...open }: NestedLexeme, inner: Clause, afterMove: boolean): void {
    const isNote = inner.some(isUnknown) && !inner.some(isMove);
    if (isNote && afterMove) this.note(inner);
    else if (isNote) this.prose(inner);
    else {
      const { lineStart } = this;
      this.push(open as Lexeme);
      this.filter(inner, true);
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
export const withoutSentences = (lexemes: readonly Lexeme[]): Token[] => new ProseFilter(lexemes).tokens;
