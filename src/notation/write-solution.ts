import { type Branch, countLines, type Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';
import { openSetting } from '../rules/open.js';
import type { Language } from './letters.js';
import { type LineShape, lineShapeOf, makeNumber, type Turn, turnOf } from './line-shape.js';
import { rivalsOf } from './rivals.js';
import { signOf } from './write-line.js';
import { makeShortMove } from './write-move.js';
import type { Step } from './written-play.js';

export interface SolutionOptions {
  readonly catalogue: Catalogue;
  readonly language?: Language;
  /** What follows a move after which the author's line fails. */
  readonly cut?: string;
}

const WORDS: Record<Language, { readonly but: string; readonly zugzwang: string }> = {
  english: { but: 'but', zugzwang: 'zz' },
  german: { but: 'aber', zugzwang: 'Zzw.' },
  french: { but: 'mais', zugzwang: 'blocus' },
};

/** So many moves of one man, or more, are written as `4-7.e8=B`. */
const SHORTEST_JOURNEY = 3;

/** A move and the play after it: what goes on in the same line, and the lines below. */
interface Variation {
  readonly turn: Turn;
  readonly move: string;
  readonly sequel: string;
  readonly below: readonly string[];
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A pawn's step comes first, as the `e5` of `Sa4/e5` would be read as the knight's. */
function alternatives(moves: readonly string[]): string {
  const isBare = (move: string) => Number(/^[a-h][1-8]/.test(move));
  return moves.toSorted((a, b) => isBare(b) - isBare(a)).join('/');
}

class SolutionWriter {
  private readonly game: Game;
  private readonly shape: LineShape;
  private readonly language: Language;
  private readonly cut: string;

  constructor(setting: Setting, { catalogue, language = 'english', cut }: SolutionOptions) {
    this.game = openSetting(setting, catalogue).game;
    this.shape = lineShapeOf(setting);
    this.language = language;
    this.cut = cut ? ` ${cut}` : '';
  }

  *battle({ solutions, tries, setPlay, postKey }: Play): Generator<string> {
    const { shape, game } = this;
    if (postKey) yield* this.linesOf(postKey.next, shape.first - 1);
    game.pass();
    yield* this.linesOf(setPlay, shape.first);
    game.undo();
    for (const attack of [...tries, ...solutions]) {
      const { move, sequel, below } = this.variation(attack, shape.first - 1, tries.includes(attack) ? '?' : '!');
      game.make(attack.move.code);
      const refutations = (attack.refutations ?? []).map((refutation) => `${this.move(refutation)}!`);
      game.undo();
      const but = refutations.length > 0 ? [`${WORDS[this.language].but} 1...${refutations.join('/')}`] : [];
      if (below.length > 0) yield* [`1.${move}${sequel}`, ...indented([...below, ...but])];
      else yield [`1.${move}${sequel}`, ...but].join(' ');
    }
  }

  *cooperation({ solutions, setPlay, stopped }: Play): Generator<string> {
    const { shape, game } = this;
    game.pass();
    yield* this.solutions(setPlay, -2, '', false);
    game.undo();
    // Moves may be left out only where no other line could fill them in.
    const isOnly = shape.kind === 'series' && !stopped && countLines(solutions) === 1;
    yield* this.solutions(solutions, -2, '', isOnly);
  }

  private move(branch: Branch): string {
    return makeShortMove(branch.move, rivalsOf(this.game, branch.move.code), this.language) + signOf(branch);
  }

  private cutAfter(branch: Branch): string {
    return (branch as Step).broken && branch.next.length === 0 ? this.cut : '';
  }

  /** Each line in full, save that the choices for its last move stand together. */
  private *solutions(branches: readonly Branch[], last: Turn, text: string, abridged: boolean): Generator<string> {
    const { game, shape } = this;
    const turnAt = ({ move }: Branch, before: Turn) => turnOf(shape, move.side, Math.max(shape.first, before + 1));
    const numberAt = (turn: Turn) => (turn % 2 === 1 && turn === last + 1 ? '' : makeNumber(shape, turn));
    const ends = branches.filter(({ next }) => next.length === 0);
    for (const branch of branches.filter(({ next }) => next.length > 0)) {
      const journey = abridged ? this.journeyFrom(branch) : [branch];
      const arrival = journey[journey.length - 1];
      const start = turnAt(branch, last);
      const turn = start + 2 * (journey.length - 1);
      for (const { move } of journey.slice(0, -1)) game.make(move.code);
      const number =
        turn === start ? numberAt(turn) : makeNumber(shape, start).replace('.', `-${makeNumber(shape, turn)}`);
      const line = `${text}${number}${this.move(arrival)}`;
      game.make(arrival.move.code);
      if (arrival.next.length === 0) yield line;
      else yield* this.solutions(arrival.next, turn, `${line} `, abridged);
      for (const _ of journey) game.undo();
    }
    if (ends.length > 0)
      yield text +
        numberAt(turnAt(ends[0], last)) +
        alternatives(ends.map((end) => this.move(end) + this.cutAfter(end)));
  }

  /** The moves of one man from here on, as far as the first that captures, promotes or has an effect. */
  private journeyFrom(start: Branch): Branch[] {
    const journey = [start];
    for (let step = start; step.move.effects.length === 1; ) {
      const [next] = step.next;
      if (!next || next.move.side !== step.move.side || next.move.from !== step.move.to) break;
      journey.push(next);
      step = next;
    }
    return journey.length >= SHORTEST_JOURNEY ? journey : [start];
  }

  private variation(branch: Branch, last: Turn, mark = ''): Variation {
    const { game, shape } = this;
    const turn = turnOf(shape, branch.move.side, last + 1);
    const move = this.move(branch) + mark + this.cutAfter(branch);
    game.make(branch.move.code);
    game.pass();
    const threats = this.linesOf(branch.threats ?? [], turn).map((line) => line.trim());
    game.undo();
    const lines = this.linesOf(branch.next, turn);
    game.undo();
    const remark =
      threats.length > 0 ? ` (${threats.join(', ')})` : branch.zugzwang ? ` ${WORDS[this.language].zugzwang}` : '';
    if (lines.length === 0 || lines.slice(1).some((line) => !line.startsWith(' ')) || (mark && lines.length > 1)) {
      return { turn, move, sequel: remark, below: lines };
    }
    const [first, ...below] = lines;
    const next = remark ? first : first.replace(/^\d+\.\.\./, '');
    return { turn, move, sequel: `${remark} ${next}`, below: below.map((line) => line.slice(2)) };
  }

  /** Moves that lead to the same play stand together: `1...Sa3/Sb4 2.Qc1#`. */
  private linesOf(branches: readonly Branch[], last: Turn): string[] {
    const groups = new Map<string, Variation[]>();
    for (const variation of branches.map((branch) => this.variation(branch, last))) {
      const play = [variation.turn, variation.sequel, ...variation.below].join('\n');
      groups.set(play, [...(groups.get(play) ?? []), variation]);
    }
    return [...groups.values()].flatMap((group) => {
      const [{ turn, sequel, below }] = group;
      return [makeNumber(this.shape, turn) + alternatives(group.map(({ move }) => move)) + sequel, ...indented(below)];
    });
  }
}

/** The play of one setting in the compact notation of magazines, line by line. */
export function solutionLines(play: Play, setting: Setting, options: SolutionOptions): Generator<string> {
  const writer = new SolutionWriter(setting, options);
  return turnsOf(setting).isCooperative ? writer.cooperation(play) : writer.battle(play);
}

/** The play of one setting as a magazine prints it. Read as an author's solution, it gives the same play. */
export function makeSolution(play: Play, setting: Setting, options: SolutionOptions): string {
  return [...solutionLines(play, setting, options)].join('\n');
}
