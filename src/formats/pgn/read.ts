import { InputError, type Location } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { turnsOf } from '../../problem/turns.js';
import { accountFor } from '../account/account.js';
import { sourceOf } from '../credit.js';
import { Draft } from '../draft.js';
import { assume, type FenFields, readFen, takeAsGame, takeAsProblem } from '../fen/fen.js';
import { Heading } from '../file-heading.js';
import { MAX_PROBLEM_LENGTH, tooLong } from '../limits.js';
import { opensSolution } from '../notes.js';
import { withOriginal } from '../original.js';
import { refuseUnsolvable } from '../popeye/stipulation.js';
import { type Vocabulary, vocabularyOf } from '../popeye/vocabulary.js';
import { located, type ReadOptions, SourceText, type Span, textLinesOf, typewritten } from '../source.js';
import { isNote, readComment, readTag } from '../tags.js';
import { readDemand } from '../text/demand.js';
import { type GameText, gamesIn, TAG, type Tag } from './games.js';
import { hintIn, speaksOfRules, withoutSerials } from './hint.js';
import { makeSolutionText, parseMovetext, type TextMove } from './movetext.js';

/** Where collections put a stipulation, for want of a tag. */
const HINTS = ['termination', 'black', 'white', 'event', 'round', 'site'];
/** These say nothing that the position and the moves do not. */
const IDLE_TAGS = ['fen', 'setup', 'variant', 'result', 'plycount'];

const linesIn = ({ text, offset }: Span): Span[] =>
  [...textLinesOf(text)].map((line) => ({ text: line.text.trim(), offset: offset + line.offset }));

const isUnknown = (value: string): boolean => /^[?.*-]*$/.test(value);

class GameReader {
  /** The lines after the result, which may also be the heading of the next game. */
  after: Span[] = [];
  private readonly firstTags: ReadonlyMap<string, Tag>;
  /** The tags and comments that the problem holds in full, in its credit or as its stipulation. */
  private readonly taken = new Set<Span | undefined>();

  constructor(
    private readonly game: GameText,
    private readonly draft: Draft,
    private readonly vocabulary: Vocabulary,
    private readonly source: SourceText,
  ) {
    this.firstTags = new Map(game.tags.toReversed().map((tag) => [tag.name.toLowerCase(), tag]));
  }

  private find(name: string): Tag | undefined {
    return this.firstTags.get(name);
  }

  private tag(name: string): string {
    const value = this.find(name)?.text.trim() ?? '';
    return isUnknown(value) ? '' : value;
  }

  private locate(part: Span | undefined): Location {
    return this.source.locate((part ?? this.game).offset);
  }

  private take(...names: string[]): void {
    for (const name of names) this.taken.add(this.find(name));
  }

  /** Collections of problems put the composer in White and the source in Event. */
  readCredit(): void {
    const { draft, vocabulary } = this;
    const hint = (name: string) => hintIn(this.tag(name), draft, vocabulary);
    const [white, black] = ['white', 'black'].map((name) => (hint(name) ? '' : this.tag(name)));
    const isGame = white && black && !/[\d#=+]/.test(black) && !this.find('stipulation');
    const composer = this.tag('composer') || this.tag('author');
    if (isGame) draft.addTitle(`${white} - ${black}`);
    else if (!composer) draft.note('authors', white);
    if (isGame) this.take('black');
    if (isGame || (white && !composer)) this.take('white');
    if (this.tag('source')) return;
    const places = ['event', 'site'].filter((name) => this.tag(name) && !hint(name)?.isWhole);
    const date = /^\d{4}(?:\.\d\d){0,2}/.exec(this.tag('date'))?.[0].replaceAll('.', '-');
    const name = places.map((place) => this.tag(place)).join(', ');
    if (name || date) draft.credit.source = sourceOf({ name, date });
    this.take(...places, ...(date ? ['date'] : []));
  }

  read(fallback: string | undefined): void {
    const { draft, game, vocabulary } = this;
    const others = game.tags.filter(
      ({ name, text }) => !isUnknown(text.trim()) && !IDLE_TAGS.includes(name.toLowerCase()),
    );
    const history = this.readPosition();
    const unknown = others.filter((tag) => {
      let isKnown = true;
      draft.attempt(
        () => {
          isKnown = readTag(draft, tag.name.toLowerCase(), tag.text.trim(), vocabulary, this.locate(tag));
        },
        () => this.locate(tag),
      );
      return !isKnown;
    });
    const comments = game.comments.map((comment) => this.textOf(comment));
    const { line, start } = this.readMoves();
    if (draft.errors.length > 0) return;
    const isStated = draft.stipulation !== undefined;
    const first = comments.find(({ text }) => /\S/.test(text) && !isNote(text));
    const hinted = isStated ? undefined : this.findStipulation(history, line, first, fallback);
    for (const comment of comments) this.readComment(comment, comment === hinted, comment.offset < start);
    if (isStated) takeAsProblem(draft, history);
    for (const tag of unknown) this.accountForTag(tag, tag === hinted);
    for (const stray of [...game.strays.flatMap(linesIn), ...this.after])
      accountFor(draft, { text: stray.text, location: this.locate(stray) }, vocabulary);
    const { stipulation, options } = draft;
    if (!stipulation || draft.intention.solution !== undefined) return;
    const { isCooperative, isSeries, starter, leader } = turnsOf({ stipulation, options, swapped: false });
    const text = makeSolutionText(line, {
      startsLate: !isSeries && starter !== leader,
      isSeries,
      hasTries: !isCooperative && !isSeries && stipulation.goal.name === 'mate',
    });
    draft.addSolution(text, this.source.locate(start));
  }

  private readPosition(): FenFields {
    const { draft, vocabulary } = this;
    if (!this.tag('fen') && this.tag('stipulation'))
      throw new InputError('the diagram is missing: there is no FEN tag');
    if (!this.tag('fen')) throw new InputError('this is a game, not a problem: it has no FEN tag');
    if (!/^(?:standard|normal|chess|from ?position|)$/i.test(this.tag('variant')))
      throw new InputError(`the variant ${this.tag('variant')} is not supported`, this.locate(this.find('variant')));
    const location = this.locate(this.find('fen'));
    try {
      const { rest, ...history } = readFen(draft, typewritten(this.tag('fen')), vocabulary);
      if (!/^[\s\d;-]*$/.test(rest)) readDemand(draft, rest, vocabulary, location);
      return history;
    } catch (error) {
      throw located(error, location);
    }
  }

  /** The main line, and the offset of its first move. */
  private readMoves(): { line: readonly TextMove[]; start: number } {
    const { text, offset } = this.game.movetext;
    const { line, end } = parseMovetext(text, (at) => this.source.locate(offset + at));
    this.after = linesIn({ text: text.slice(end), offset: offset + end });
    const play = this.after.find((stray) => opensSolution(stray.text) || /^\d+ ?\.+ ?\S*[a-h][1-8]/.test(stray.text));
    if (play) throw new InputError('there are moves after the result', this.locate(play));
    return { line, start: offset + (line.length > 0 ? text.search(/\S/) : text.length) };
  }

  /** A comment without its delimiters. A line that starts with `%` is for other programs. */
  private textOf(comment: Span): Span {
    const { text, offset } = comment;
    if (text[0] === '{' && !text.endsWith('}'))
      throw new InputError('this comment is never closed', this.locate(comment));
    return { text: text[0] === '%' ? '' : text.slice(1, text[0] === '{' ? -1 : undefined), offset };
  }

  /** Above the moves a comment may state the problem. Among them it speaks of the play, in moves that are no solution. */
  private readComment(comment: Span, isTaken: boolean, isAbove: boolean): void {
    const { draft, vocabulary } = this;
    const location = this.locate(comment);
    const text = comment.text
      .replace(/\[%[^\]]{0,200}\]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    const keep = () => draft.note('comments', text);
    const isDisabledTag = text.search(TAG) === 0;
    if (isNote(comment.text)) {
      for (const line of comment.text.split('\n'))
        readComment(draft, line.replaceAll('｛', '{').replaceAll('｝', '}'), vocabulary, location);
    } else if (isTaken || isDisabledTag || !text) keep();
    else if (isAbove) accountFor(draft, { text: withoutSerials(text), location, keep }, vocabulary);
    else if (speaksOfRules(text, vocabulary)) accountFor(draft, { text, location, role: 'play' }, vocabulary);
    else readComment(draft, text, vocabulary, location);
  }

  /** A tag that fairymate has no field for becomes a comment, unless it only repeats the credit. */
  private accountForTag(tag: Tag, isStipulation: boolean): void {
    const { draft, vocabulary } = this;
    const name = tag.name.toLowerCase();
    const value = tag.text.trim();
    const dashed = name === 'date' ? value.replace(/\.\?.*/, '').replaceAll('.', '-') : value;
    const named = name === 'white' ? this.tag('composer') || this.tag('author') : this.tag('source');
    if (isStipulation || (['white', 'event', 'date'].includes(name) && named.includes(dashed))) return;
    const keep = () => draft.note('comments', this.taken.has(tag) ? '' : `${tag.name}: ${value}`);
    // Frankfurt and Glasgow are conditions too, but not as a site, or as the event where two people played.
    const isPlace =
      name === 'site' || (name === 'event' && this.taken.has(this.find('black')) && draft.options.rightsGiven);
    if (isPlace && !hintIn(value, draft, vocabulary)) {
      keep();
      return;
    }
    const line = HINTS.includes(name)
      ? { text: withoutSerials(value), role: 'heading' as const, isName: true }
      : { text: `${tag.name}: ${value}` };
    accountFor(draft, { ...line, location: this.locate(tag), keep }, vocabulary);
  }

  /** Returns the tag or the comment that is the stipulation and nothing else, if there is one. */
  private findStipulation(
    history: FenFields,
    line: readonly TextMove[],
    comment?: Span,
    fallback?: string,
  ): Span | undefined {
    const { draft, vocabulary } = this;
    const mate = line.length % 2 === 1 && line.at(-1)?.sign === '#' ? (line.length + 1) / 2 : undefined;
    const places = [...HINTS.map((name) => this.find(name)), comment].filter((place) => place !== undefined);
    const hints = places.flatMap((place) => {
      const hint = hintIn(place.text, draft, vocabulary);
      if (!hint) return [];
      // `#3 Puzzle book` is a serial number. So is an Event or a Round of `#12`, if the main line mates in 2.
      const isCounted = place === this.find('event') || place === this.find('round');
      const isSerial = /^#\s?\d+$/.test(hint.demand) && (!hint.isWhole || (isCounted && mate !== undefined));
      return isSerial && Number(hint.demand.slice(1)) !== mate ? [] : { ...hint, place };
    });
    const [hint] = hints;
    const demand = hint?.demand ?? fallback;
    if (demand) {
      readDemand(draft, demand, vocabulary, draft.location);
      // "Mate in 2" is said of games too, and there the side to move gives it.
      if (!/^mate/i.test(demand) || !draft.stipulation) takeAsProblem(draft, history);
      else takeAsGame(draft, history, draft.stipulation.moves);
      return hint?.isWhole ? hint.place : undefined;
    }
    for (const { text } of places) refuseUnsolvable(text.trim().replace(/^\(?([+=])\d{4}\.\d\d.*/, '$1'));
    if (!mate) {
      throw new InputError(
        'this is a study or a position from a game: it has no stipulation, and its moves end in no mate',
      );
    }
    takeAsGame(draft, history, mate);
    assume(draft, `The stipulation #${mate} is taken from the main line.`);
    return undefined;
  }
}

/** Reads PGN a game at a time, so that a broken one loses no other. */
export function* readPgn(text: string, { file, catalogue, stipulation }: ReadOptions): Generator<Entry> {
  const source = new SourceText(text, file);
  const vocabulary = vocabularyOf('english', catalogue);
  const heading = new Heading(source, vocabulary);
  for (const game of gamesIn(source.text)) {
    const location = source.locate(game.offset);
    const original = { format: 'pgn', text: game.text } as const;
    if (game.text.length > MAX_PROBLEM_LENGTH)
      yield withOriginal(tooLong('this game', MAX_PROBLEM_LENGTH, location), original);
    else if (game.tags.length === 0) heading.begin(linesIn(game.movetext));
    else {
      const draft = new Draft(location);
      const reader = new GameReader(game, draft, vocabulary, source);
      reader.readCredit();
      draft.attempt(() => reader.read(stipulation));
      heading.apply(draft);
      heading.beginSection(reader.after);
      yield withOriginal(draft.finish(), original);
    }
  }
}
