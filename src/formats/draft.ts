import { makeSquare } from '../board/square.js';
import { namesImitators, squaresNamedBy } from '../problem/condition-squares.js';
import { InputError, type Location } from '../problem/error.js';
import type { PlacedMan, Side } from '../problem/man.js';
import type {
  ConditionUse,
  Credit,
  Entry,
  Intention,
  Options,
  PieceUse,
  Problem,
  Start,
  Twin,
  UnreadLine,
} from '../problem/problem.js';
import type { Stipulation } from '../problem/stipulation.js';
import { starterOf } from '../problem/turns.js';
import { manOn } from '../problem/twins.js';
import type { Catalogue } from '../rules/condition.js';
import { sideName } from '../rules/describe.js';
import { parseSource } from './credit.js';
import { MAX_TWINS } from './limits.js';
import { Reading } from './reading.js';
import { located, quoted, typewritten } from './source.js';

const MAX_ERRORS = 5;

const joined = (earlier: string | undefined, text: string) =>
  (earlier ? `${earlier}, ` : '') + text.replace(/\s/g, ' ').trim();

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };
type ListName = 'authors' | 'comments' | 'keywords';

/** A problem while it is being read. */
export class Draft {
  readonly men: PlacedMan[] = [];
  start: Start | undefined;
  stipulation: Stipulation | undefined;
  readonly conditions: ConditionUse[] = [];
  readonly ownPieces: PieceUse[] = [];
  options: Options = {};
  readonly twins: Twin[] = [];
  zeroposition = false;
  /** The stipulation has a star. */
  declaresSetPlay = false;
  readonly credit: Mutable<Omit<Credit, ListName>> & { [List in ListName]?: string[] } = {};
  readonly intention: Mutable<Intention> = {};
  readonly remarks: string[] = [];
  readonly assumptions: string[] = [];
  readonly unread: UnreadLine[] = [];
  readonly errors: InputError[] = [];
  private sourceLines: string | undefined;
  private readonly pending: ((problem: Problem | undefined) => void)[] = [];

  /** The piece that letters stand for, where the entry has a language or a legend of its own. */
  pieceOf: ((letters: string) => string | undefined) | undefined;

  constructor(
    readonly location?: Location,
    readonly reading = new Reading(),
  ) {}

  note(list: ListName, text: string): void {
    const tidy = list === 'authors' ? typewritten(text).replace(/\s+/g, ' ').trim() : text.trim();
    if (!tidy) return;
    this.credit[list] ??= [];
    this.credit[list].push(tidy);
  }

  addTitle(text: string): void {
    if (text.trim()) this.credit.title = joined(this.credit.title, text);
  }

  addAward(text: string): void {
    if (text.trim()) this.credit.award = joined(this.credit.award, text);
  }

  addSource(text: string): void {
    if (text.trim()) this.sourceLines = joined(this.sourceLines, text);
  }

  addSolution(lines: string, location: Location | undefined): void {
    const { intention } = this;
    if (intention.solution !== undefined) intention.solution += `\n${lines}`;
    else if (lines.trim()) Object.assign(intention, { solution: lines }, location && { solutionLocation: location });
  }

  addUnread(text: string, location: Location | undefined): void {
    this.unread.push({ text: text.trim(), ...(location && { location }) });
  }

  /** Puts off what can only be judged against the whole entry. A refused one has no problem. */
  whenRead(act: (problem: Problem | undefined) => void): void {
    this.pending.push(act);
  }

  assume(sentence: string): void {
    if (!this.assumptions.includes(sentence)) this.assumptions.push(sentence);
  }

  define(symbol: string, definition: string, catalogue: Catalogue): void {
    const use = { symbol: symbol.toUpperCase(), definition: typewritten(definition).trim() };
    if (!/^[A-Z\d]{1,2}$/.test(use.symbol)) {
      throw new InputError(`a piece's symbol is one or two letters or digits, not ${quoted(symbol)}`);
    }
    if (this.ownPieces.some((own) => own.symbol === use.symbol)) throw new InputError(`${use.symbol} is defined twice`);
    // Kept even if its definition is wrong, so that its men do not each give an error.
    this.ownPieces.push(use);
    catalogue.definePiece?.(use);
  }

  addTwin(twin: Twin): void {
    if (this.twins.length >= MAX_TWINS) throw new InputError(`a problem may have at most ${MAX_TWINS} twins`);
    this.twins.push(twin);
  }

  addConditions(uses: readonly ConditionUse[]): void {
    for (const use of uses) this.conditions.push(use);
  }

  /** The men and imitators that have been read are position A, and those that follow are position B. */
  endPositionA(): void {
    if (this.start || this.men.length === 0) return;
    const conditions = this.conditions.splice(0);
    const imitators = squaresNamedBy(conditions.filter(namesImitators));
    this.addConditions(conditions.filter((use) => !namesImitators(use)));
    this.start = { men: this.men.splice(0), ...(imitators.length > 0 && { imitators }) };
  }

  /** The side that makes the first move, once the stipulation is known. */
  get starter(): Side | undefined {
    const { stipulation, options } = this;
    return stipulation && sideName(starterOf({ stipulation, options, swapped: !!options.halfDuplex }));
  }

  fail(error: unknown, location = this.location): void {
    const fault = located(error, location);
    if (!this.isHopeless) this.errors.push(fault);
  }

  /** It has so many errors that more would tell the user nothing. */
  get isHopeless(): boolean {
    return this.errors.length >= MAX_ERRORS;
  }

  /** Reads one part. If it is wrong, keeps the error and lets the other parts be read. */
  attempt(read: () => void, locate?: () => Location | undefined): void {
    try {
      read();
    } catch (error) {
      this.fail(error, locate?.());
    }
  }

  /** `h#2` with `0.2.1.1` leaves out Black's first move. */
  private get whiteStarts(): boolean {
    const plies = /^0(?:\.\d+)+/.exec(this.intention.count ?? '')?.[0].split('.').length;
    const { play, series, moves = 0 } = this.stipulation ?? {};
    return play === 'help' && !series && moves % 1 === 0 && plies !== undefined && plies <= 2 * moves;
  }

  private tieUp(): void {
    for (const statement of this.reading.statements) this.assumptions.push(`${statement}.`);
    if (this.intention.solution) this.intention.solution = this.intention.solution.trimEnd();
    if (this.declaresSetPlay) {
      this.options = { ...this.options, setPlay: true };
      this.intention.count = `${this.intention.count?.replace('*', '') ?? ''}*`;
    }
    if (this.whiteStarts) this.options = { ...this.options, whiteToPlay: true };
    for (const square of this.options.enPassant ?? []) {
      if (!manOn(this.men, square) || this.twins.length > 0) continue;
      this.remarks.push(
        `EnPassant ${makeSquare(square)} has no effect: it must name the empty square that a pawn passed`,
      );
    }
  }

  private get problem(): Problem | undefined {
    const { men, stipulation, conditions, options, twins, zeroposition, credit, intention } = this;
    const { start, location, ownPieces, remarks, assumptions, unread } = this;
    if (!stipulation || this.errors.length > 0) return undefined;
    return {
      ...{ men, stipulation, conditions, options, twins, zeroposition, credit, intention },
      ...(start && { start }),
      ...(location && { location }),
      ...(ownPieces.length > 0 && { ownPieces }),
      ...(remarks.length > 0 && { remarks }),
      ...(assumptions.length > 0 && { assumptions }),
      ...(unread.length > 0 && { unread }),
    };
  }

  finish(): Entry {
    this.tieUp();
    if (!this.stipulation && this.errors.length === 0) this.fail(new InputError('the stipulation is missing'));
    const read = this.pending.length > 0 ? this.problem : undefined;
    for (const act of this.pending.splice(0)) act(read);
    this.unread.sort((a, b) => (a.location?.line ?? 0) - (b.location?.line ?? 0));
    if (this.sourceLines) this.credit.source = parseSource(this.sourceLines);
    const { problem, errors, credit } = this;
    return problem ? { problem } : { errors, credit };
  }
}
