import { lineShapeOf } from '../notation/line-shape.js';
import { layoutsOf, outlineOf, type Passage } from '../notation/outline.js';
import { type Token, tokensOf } from '../notation/tokens.js';
import type { Step } from '../notation/written-play.js';
import type { Problem, Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { openSetting } from '../rules/open.js';
import { type IntendedPlay, readIntention } from '../verdict/intention.js';

/** A written move is known by its place: the index in the text at which it starts. */
export type Places = ReadonlySet<number>;

/** What a solution is read against. */
export interface SolutionContext {
  readonly problem: Problem;
  readonly settings: readonly Setting[];
  readonly catalogue: Catalogue;
}

const COMMENT = /\{[^{}]*\}/g;
/** What stands before a move and means nothing without it. */
const CUES: readonly Token['type'][] = ['number', 'or', 'comma', 'semicolon', 'threat', 'but'];
const SEPARATORS: readonly (Token['type'] | undefined)[] = ['or', 'comma'];

/** Every line from the diagram to one of these steps or those after them. */
export function* pathsTo(steps: readonly Step[], before: readonly Step[] = []): Generator<readonly Step[]> {
  for (const step of steps) {
    const path = [...before, step];
    yield path;
    yield* pathsTo([...(step.threats ?? []), ...step.next, ...(step.refutations ?? [])], path);
  }
}

export const placesOf = (steps: readonly Step[]): number[] => steps.flatMap(({ written }) => written?.at ?? []);
export const placesUnder = (steps: readonly Step[]): number[] =>
  [...pathsTo(steps)].flatMap((path) => placesOf(path.slice(-1)));

const placesIn = ({ moves }: Passage): number[] => moves.map(({ at }) => at);

/** An author's solution as a text from which lines can be taken, while all else stays as he typed it. */
export class SolutionText {
  /** What it says of each setting. */
  readonly plays: readonly IntendedPlay[];
  readonly tokens: readonly Token[];
  /** The passage of each move. Unlike the plays, it knows the moves that cannot be played too. */
  readonly #passages = new Map<number, Passage>();

  constructor(
    readonly text: string,
    readonly context: SolutionContext,
  ) {
    const { problem, settings, catalogue } = context;
    const games = settings.map((setting) => openSetting(setting, catalogue).game);
    const intention = { count: problem.intention.count, solution: text };
    this.plays = readIntention({ ...problem, intention }, settings, catalogue, games).plays;
    this.tokens = tokensOf(
      text,
      games.some(({ rules }) => rules.effects.length > 0),
    );
    const note = (passage: Passage): void => {
      for (const at of placesIn(passage)) this.#passages.set(at, passage);
      passage.next.forEach(note);
    };
    for (const setting of settings.filter(
      ({ letter }, index) => index === 0 || letter !== settings[index - 1].letter,
    )) {
      const [start, end] = this.sectionOf(setting.letter);
      const [tokens, shape] = [this.tokens.filter(({ at }) => at >= start && at < end), lineShapeOf(setting)];
      outlineOf(tokens, shape, layoutsOf(tokens, shape)[0]).forEach(note);
    }
  }

  /** Where the text of a twin begins and ends. What stands before any letter is the first twin's. */
  sectionOf(letter: string | undefined): [start: number, end: number] {
    const { length } = this.text;
    if (letter === undefined) return [0, length];
    const letters = this.tokens.filter((token) => token.type === 'twin');
    const index = letters.findIndex((token) => token.letter === letter);
    const end = letters[index + 1]?.at ?? length;
    if (letter === this.context.settings[0].letter && index <= 0) return [0, end];
    return index < 0 ? [length, length] : [letters[index].at, end];
  }

  /** The first move of the key, try or line that a move belongs to. */
  openingOf(at: number): number {
    const parent = this.#passages.get(at)?.parent;
    return parent?.parent ? this.openingOf(parent.moves[0].at) : at;
  }

  /** These moves with all that hangs on them, and those that lead to nothing else; but none of the `kept`. */
  linesThrough(places: Iterable<number>, kept: Places): Places {
    const taken = new Set<number>();
    const isTaken = (passage: Passage) => placesIn(passage).every((at) => taken.has(at));
    const take = (at: number): void => {
      const passage = this.#passages.get(at);
      if (!passage || kept.has(at) || taken.has(at)) return;
      taken.add(at);
      if (!isTaken(passage)) return;
      passage.next.flatMap(placesIn).forEach(take);
      if (passage.parent?.next.every(isTaken)) placesIn(passage.parent).forEach(take);
    };
    for (const at of places) take(at);
    return taken;
  }

  /** Where a move begins with its number. */
  startOf(at: number): number {
    const index = this.tokens.findIndex((token) => token.at === at);
    return this.tokens[index - 1]?.type === 'number' ? this.tokens[index - 1].at : at;
  }

  /** The text without these moves, and with `insertion` at its place. A line that is left empty goes too. */
  without(places: Places, insertion = { at: 0, text: '' }): string {
    const gone = this.#charactersOf(places);
    let offset = 0;
    const lines = `${this.text}\n`.split(/(?<=\n)/).map((line) => {
      const start = offset;
      offset += line.length;
      const left = line.replace(/./gs, (character, index) => {
        const before = start + index === insertion.at ? insertion.text : '';
        return before + (gone[start + index] ? '' : character);
      });
      return left === line ? line : left.trim() && `${left.trimEnd()}\n`;
    });
    return lines.join('').trim();
  }

  /** The text with these moves made into comments, which begin with `heading`. */
  commentingOut(places: Places, heading: string): string {
    const marked = Array.from(this.#charactersOf(places), (isGone, at) =>
      /\s/.test(this.text[at]) ? ' ' : isGone ? 'x' : '-',
    );
    let [text, done] = ['', 0];
    for (const { 0: run, index } of marked.join('').matchAll(/x(?:[x ]*x)?/g)) {
      const words = this.text.slice(index, index + run.length).replace(/[{}]/g, '');
      text += `${this.text.slice(done, index)}{${heading}: ${words}}`;
      done = index + run.length;
    }
    return text + this.text.slice(done);
  }

  /** Marks the moves with their numbers, brackets and labels, and words such as `zz` after them, but no comment. */
  #charactersOf(places: Places): Uint8Array {
    const { text, tokens } = this;
    const gone = new Uint8Array(text.length);
    const indices = this.#tokensOf(places);
    for (const index of indices) {
      const [{ at, end }, next = text.length] = [tokens[index], tokens[index + 1]?.at];
      const gap = text.slice(end, next);
      gone.fill(1, at, end + gap.search(/\n|$/));
      for (const comment of gap.matchAll(COMMENT)) {
        const after = comment.index + comment[0].length;
        gone.fill(0, end + comment.index, end + after + Number(gap[after] === ' '));
      }
    }
    return gone;
  }

  #tokensOf(places: Places): Set<number> {
    const { tokens } = this;
    const gone = new Set<number>();
    const opens: number[] = [];
    const standsAlone = ({ type }: Token) => type === 'move' || type === 'prose';
    tokens.forEach((token, index) => {
      const trails = gone.has(index - 1) && token.indent === undefined;
      if (token.type === 'move' && places.has(token.at)) for (const one of this.#withCues(index, places)) gone.add(one);
      else if (token.type === 'open') opens.push(index);
      else if (token.type === 'close' && opens.length > 0) {
        const open = opens.pop() as number;
        const inside = [...tokens.slice(open, index + 1).keys()].map((offset) => open + offset);
        const isEmptied = inside.every((one) => gone.has(one) || !standsAlone(tokens[one]));
        if (isEmptied && [open - 1, ...inside].some((one) => gone.has(one))) for (const one of inside) gone.add(one);
      } else if (trails && (token.type === 'label' || this.#isLast(index))) gone.add(index);
    });
    return gone;
  }

  /** Whether a token is a sign, or a word such as `cook`, that ends its line. */
  #isLast(index: number): boolean {
    const [{ type }, next] = [this.tokens[index], this.tokens[index + 1]];
    return ['cook', 'dual', 'comma', 'semicolon'].includes(type) && (!next || next.indent !== undefined);
  }

  /** Of `1...Sa3/Sb4` one move takes the stroke with it, and leaves the number to the other. */
  #withCues(index: number, places: Places): number[] {
    const { tokens } = this;
    const { at } = tokens[index];
    const others = placesIn(this.#passages.get(at) as Passage).filter((other) => !places.has(other));
    if (others.length > 0) {
      const beside = others[0] < at ? index - 1 : index + 1;
      return SEPARATORS.includes(tokens[beside]?.type) ? [index, beside] : [index];
    }
    const indices = [index];
    // On a line of its own, `Tries:` heads other lines too.
    const isCue = (cue: Token | undefined, next: Token) =>
      cue !== undefined && (CUES.includes(cue.type) || (cue.type === 'try' && next.indent === undefined));
    while (isCue(tokens[indices[0] - 1], tokens[indices[0]])) indices.unshift(indices[0] - 1);
    return indices;
  }
}
