import type { Vocabulary } from '../formats/popeye/vocabulary.js';
import type { Move } from '../problem/move.js';
import { type Branch, isComplete, isCutShort, type Play } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { describeLastMove } from '../rules/describe.js';
import { openSetting } from '../search/open.js';
import { popeyeBoard } from './popeye-board.js';
import { popeyeMove } from './popeye-move.js';
import { PHRASES } from './popeye-phrases.js';
import { popeyePlay } from './popeye-play.js';
import { twinHeadings } from './popeye-twin.js';

/** Popeye's whole output for one problem, a part at a time. */
export class PopeyePage {
  private readonly problem: Problem;
  private readonly vocabulary: Vocabulary;
  private readonly headings: Map<string, string>;
  /** The seconds so far; absent if no times are to be shown. */
  private readonly clock?: () => number;
  /** Under MoveNumbers, those of the setting at hand, and how many of them are listed. */
  private firstMoves: readonly Move[] = [];
  private listed = 0;
  /** It counts on through the twins. */
  private moveNumber = 0;

  constructor(problem: Problem, settings: readonly Setting[], vocabulary: Vocabulary, clock?: () => number) {
    this.problem = problem;
    this.vocabulary = vocabulary;
    this.headings = twinHeadings(problem, settings, vocabulary);
    this.clock = clock;
  }

  *opening(): Generator<string> {
    const { problem, vocabulary } = this;
    if (!problem.options.noBoard) yield* popeyeBoard(problem, vocabulary);
    yield '';
    if (problem.zeroposition) yield* [PHRASES[vocabulary.language].zeroposition, ''];
  }

  /** Begins a setting, whose play then comes by `part`, up to `ending`. */
  *heading(setting: Setting): Generator<string> {
    const heading = this.headings.get(setting.letter ?? '');
    if (heading && !(setting.swapped && setting.options.duplex)) yield* [heading, ''];
    this.firstMoves = setting.options.moveNumbers ? firstMovesOf(setting, this.vocabulary) : [];
    this.listed = 0;
  }

  part(setting: Setting, part: Play): Iterable<string> {
    return setting.options.moveNumbers
      ? this.numbered(setting, part)
      : popeyePlay(setting, part, this.vocabulary.language);
  }

  *ending({ reached = this.firstMoves.length }: Play): Generator<string> {
    while (this.listed < reached) yield this.nextMoveLine();
    yield '';
  }

  closing(plays: readonly Play[]): string[] {
    const phrases = PHRASES[this.vocabulary.language];
    const phrase = plays.some(isCutShort)
      ? phrases.interrupted
      : plays.every(isComplete)
        ? phrases.finished
        : phrases.partial;
    return [phrase + this.time(' '), '', ''];
  }

  private time(gap: string): string {
    return this.clock ? `${gap}${PHRASES[this.vocabulary.language].time} = ${this.clock().toFixed(3)} s` : '';
  }

  private nextMoveLine(): string {
    const move = popeyeMove(this.firstMoves[this.listed++], undefined, this.vocabulary.language);
    return `${String(++this.moveNumber).padStart(3)}  (${move}${this.time('    ')})`;
  }

  /** MoveNumbers: each first move that the search has reached, with the play that it begins. */
  private *numbered(setting: Setting, part: Play): Generator<string> {
    const { language } = this.vocabulary;
    const placeOf = ({ move }: Branch) =>
      this.firstMoves.findIndex(({ code, side }) => code === move.code && side === move.side);
    const playWhere = (test: (place: number) => boolean) => ({
      solutions: part.solutions.filter((branch) => test(placeOf(branch))),
      tries: part.tries.filter((branch) => test(placeOf(branch))),
    });
    const end = part.reached ?? Math.max(-1, ...[...part.tries, ...part.solutions].map(placeOf)) + 1;
    yield* popeyePlay(setting, { ...part, ...playWhere((place) => place < this.listed || place >= end) }, language);
    const unset = { ...setting, options: { ...setting.options, setPlay: false } };
    while (this.listed < end) {
      yield this.nextMoveLine();
      yield* popeyePlay(unset, { ...playWhere((place) => place === this.listed - 1), setPlay: [] }, language);
    }
  }
}

function firstMovesOf(setting: Setting, { catalogue }: Vocabulary): Move[] {
  const { game, starter } = openSetting(setting, catalogue);
  return game.legalMoves(starter).map((code) => {
    game.make(code);
    const move = describeLastMove(game);
    game.undo();
    return move;
  });
}
