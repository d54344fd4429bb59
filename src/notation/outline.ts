import type { LineShape, Turn } from './line-shape.js';
import type { Token } from './tokens.js';
import type { WrittenMove } from './written-move.js';
import type { LineLabel } from './written-play.js';

/** One turn of a written solution, before any move is played. */
export interface Passage {
  readonly turn: Turn;
  /** The alternatives: `Sd4/Sf4`. */
  readonly moves: WrittenMove[];
  readonly next: Passage[];
  readonly parent?: Passage;
  role?: 'try' | 'refutation';
  label?: LineLabel;
  /** The author calls it a threat, so no move of the other side stands before it. */
  readonly isThreat?: boolean;
  readonly zugzwang?: boolean;
}

/** The habits of writing that the text alone does not show. */
export interface Layout {
  /** By how many turns the author's numbers run ahead of the usual ones. */
  readonly lead: number;
  /** A comma stands between the moves of a line, and not between alternatives. */
  readonly commasInLine: boolean;
  /** A line that lacks its first move starts from the diagram, and does not branch from the line before it. */
  readonly fromDiagram: boolean;
  /** Where White starts a helpmate, the set play is numbered from Black's `1.` as well. */
  readonly setFromOne?: boolean;
  /** A move in brackets with no number is another attack, and not a threat. */
  readonly bracketsAlternate?: boolean;
}

type NumberToken = Token & { type: 'number' };

/** Moves further past the end all get one turn, so that no text can make the outline deep. */
const FAR_BEYOND = 40;
const HEADINGS: readonly Token['type'][] = ['solution', 'set', 'try', 'twin'];

const writtenTurn = (number: number, second: boolean): Turn => 2 * (number - 1) + Number(second);

/** Hangs each move under the last one of an earlier turn. Brackets hold an aside, after which the line goes on. */
class Outliner {
  readonly root: Passage;
  private readonly tokens: readonly Token[];
  private readonly numbered: boolean;
  private readonly asides: Passage[] = [];
  private current: Passage;
  /** What stands between the last move and the next. */
  private cues: Token[] = [];
  private heading?: 'cook' | 'dual';
  private lineIndent = 0;
  /** The turns of the introduction, if the numbers start again after it. */
  private restart = 0;

  constructor(
    tokens: readonly Token[],
    private readonly shape: LineShape,
    private readonly layout: Layout,
  ) {
    this.tokens = tokens.filter(({ type }) => type !== 'prose');
    this.numbered = tokens.some(({ type }) => type === 'number');
    this.root = { turn: shape.first - 1, moves: [], next: [] };
    this.current = this.root;
    for (const [index, token] of this.tokens.entries()) this.read(token, index);
  }

  private read(token: Token, index: number): void {
    const following = this.tokens[index + 1];
    if (token.type === 'move') {
      this.place(token, following);
      this.cues = [];
      return;
    }
    if (token.type === 'open') this.asides.push(this.current);
    else if (token.type === 'close') this.current = this.asides.pop() ?? this.current;
    else if (token.type === 'label') this.label(token.label, token.indent === undefined);
    else if (token.type === 'cook' || token.type === 'dual') {
      const endsLine = following === undefined || following.indent !== undefined || following.type === 'close';
      this.label(token.type, endsLine && token.indent === undefined && this.tokens[index - 1]?.type === 'move');
    } else if (HEADINGS.includes(token.type)) {
      this.heading = undefined;
      if (token.indent !== undefined || following?.type === 'number') this.current = this.root;
    }
    if (token.type === 'close' || token.type === 'twin') this.cues = [];
    else this.cues = [...this.cues.filter(({ type }) => type !== token.type), token];
  }

  /** In battle play only a key can be a cook. */
  private label(label: 'cook' | 'dual', follows: boolean): void {
    const isBattle = this.shape.kind === 'battle';
    if (isBattle && label === 'dual') return;
    if (!follows || this.current === this.root) this.heading = label;
    else (isBattle ? this.openingOf(this.current) : this.current).label = label;
  }

  private openingOf(passage: Passage): Passage {
    return passage.parent === undefined || passage.parent === this.root ? passage : this.openingOf(passage.parent);
  }

  private cue(type: Token['type']): Token | undefined {
    return this.cues.find((cue) => cue.type === type);
  }

  private get lineEnded(): boolean {
    const { moves, turn } = this.current;
    const last = moves.at(-1);
    return last?.claim !== undefined || (turn >= this.shape.last && last?.mark !== '?');
  }

  private place(token: Token & { type: 'move' }, following: Token | undefined): void {
    const number = this.cue('number') as NumberToken | undefined;
    const indent = token.indent ?? this.cues.findLast((cue) => cue.indent !== undefined)?.indent;
    // `0...g5` is the move that led to the diagram.
    if (number?.from === 0 && this.layout.lead >= 0) return;
    if (!number && this.isAlternative(token, indent)) {
      const { moves } = this.current;
      const last = moves[moves.length - 1];
      const sharedHead = last.sharedHead ?? last.head.replace(/[a-h]?[1-8]?$/, '');
      const isBare = ({ head, squares }: WrittenMove) => head === '' && squares.length === 1;
      moves.push(...token.moves.map((move) => (sharedHead && isBare(move) ? { ...move, sharedHead } : move)));
      return;
    }
    const written = number ? this.turnAt(number, indent) : this.unnumberedTurn(token, following, indent);
    const start = Math.min(written, this.shape.last + FAR_BEYOND);
    const turn = start + (number ? 2 * (number.to - number.from) : 0);
    const isBattle = this.shape.kind === 'battle';
    const lastBefore = start - (this.cue('threat') && isBattle ? 2 : 1);
    let parent = this.current;
    while (parent.parent && parent.turn > lastBefore) parent = parent.parent;
    // A move that stands alone under a finished line may be a note on it.
    const isStray = this.numbered && !number && indent !== undefined && this.lineEnded && parent !== this.root;
    const isDoubtful = isBattle
      ? token.doubtful && parent === this.root
      : token.doubtful || isStray || parent.label === 'doubtful';
    const passage: Passage = {
      ...{ turn, moves: [...token.moves], next: [], parent, zugzwang: token.zugzwang },
      label: this.heading ?? (isDoubtful ? 'doubtful' : undefined),
      isThreat: isBattle && (this.cue('threat') ?? this.cue('open')) !== undefined,
    };
    if (parent === this.root) {
      this.lineIndent = indent ?? this.lineIndent;
      if (this.cue('try') && token.moves[0].mark !== '!') passage.role = 'try';
    } else if (this.cue('but') && isBattle && turn === 1) {
      passage.role = 'refutation';
      parent.role = 'try';
    }
    parent.next.push(passage);
    this.current = passage;
  }

  private isAlternative({ moves: [move] }: Token & { type: 'move' }, indent: number | undefined): boolean {
    if (this.current === this.root || this.cue('threat') || this.cue('but')) return false;
    if (this.cue('or')) return true;
    if (this.cue('comma')) return !this.layout.commasInLine && indent === undefined;
    // After an attacking move, a move in brackets is the threat, unless it is a bare square.
    const mayThreaten =
      this.shape.kind === 'battle' && this.current.turn % 2 === 0 && !this.lineEnded && !this.layout.bracketsAlternate;
    return this.cue('open') !== undefined && move.mark !== '?' && (!mayThreaten || (move.head === '' && !move.claim));
  }

  private turnAt({ from, second }: NumberToken, indent: number | undefined): Turn {
    const { kind, first, last, seriesStart, seriesEnd } = this.shape;
    if (seriesStart > 0 && from === 1) this.restart = this.current.turn === seriesStart - 2 ? seriesStart : 0;
    if (this.layout.setFromOne && from === 1) this.restart = second ? 0 : 2;
    const turn = writtenTurn(from, second) + this.restart - this.layout.lead;
    // Popeye gives a series of one move no number, and counts on from the introduction for the move that it forces.
    const isLone = from > 1 && seriesStart === seriesEnd && last > seriesEnd && !this.lineEnded;
    if (isLone && turn === seriesStart && this.current.turn === turn) return turn + 1;
    const isSetPlay = turn === first + 1 && (kind === 'series' || (indent ?? 0) <= this.lineIndent);
    const startsAfresh =
      kind === 'series' ? isSetPlay || this.layout.fromDiagram : isSetPlay && this.layout.fromDiagram;
    if (kind !== 'battle' && this.lineEnded && startsAfresh && this.asides.length === 0) this.current = this.root;
    return turn;
  }

  private unnumberedTurn(token: Token & { type: 'move' }, following: Token | undefined, indent?: number): Turn {
    const { kind, first, last, seriesEnd, parried } = this.shape;
    const { turn } = this.current;
    const isBattle = kind === 'battle';
    if (this.current === this.root) return this.numbered && isBattle && this.cue('set') ? first + 1 : first;
    if (isBattle && this.cue('but')) return 1;
    if (this.cue('open') && token.moves[0].mark === '?') return turn;
    if (isBattle && (this.cue('threat') || this.cue('open'))) return turn + 2 - (turn % 2);
    if (!this.numbered && (this.lineEnded || (indent !== undefined && kind !== 'series'))) return first;
    if (this.cue('solution') || this.cue('try') || this.cue('cook')) return first;
    if (this.lineEnded || (isBattle && (indent !== undefined || this.cue('semicolon')))) {
      if (following?.type === 'number') return writtenTurn(following.from, following.second) - this.layout.lead - 1;
      if (this.lineEnded) return turn;
    }
    const goesOn =
      following?.type === 'move' || following?.type === 'comma' || (following?.type === 'number' && following.from > 1);
    const closes = last > seriesEnd && (token.moves[0].claim !== undefined || (this.numbered && !goesOn));
    return kind === 'series' && !parried && turn < seriesEnd && !closes ? turn + 2 : turn + 1;
  }
}

/** The opening passages of a solution: its keys, tries, first moves and set play. */
export function outlineOf(tokens: readonly Token[], shape: LineShape, layout: Layout): Passage[] {
  return new Outliner(tokens, shape, layout).root.next;
}

/** The layouts that a text may have, the likeliest first. */
export function layoutsOf(tokens: readonly Token[], { kind, first }: LineShape): Layout[] {
  const number = tokens.find((token) => token.type === 'number');
  const ahead = number ? writtenTurn(number.from, number.second) - first : 0;
  // A series that starts with a later number has left out a path.
  const lead = kind === 'series' && ahead > 1 ? 0 : ahead;
  const commas = tokens.some(({ type }) => type === 'comma') ? [false, true] : [false];
  const starts = { battle: [false], help: [true, false], series: [false, true] }[kind];
  const layouts = [...new Set([0, lead])].flatMap((lead) =>
    commas.flatMap((commasInLine) => starts.map((fromDiagram): Layout => ({ lead, commasInLine, fromDiagram }))),
  );
  if (kind === 'help' && first === 1) layouts.push({ ...layouts[0], setFromOne: true });
  if (kind === 'battle' && tokens.some(({ type }, index) => type === 'open' && tokens[index + 1]?.type === 'move')) {
    layouts.push({ ...layouts[0], bracketsAlternate: true });
  }
  return layouts;
}
