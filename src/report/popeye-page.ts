import type { Vocabulary } from '../formats/popeye/vocabulary.js';
import type { Move } from '../problem/move.js';
import { hasMoveRange, isInMoveRange } from '../problem/narrowing.js';
import { isCutShort, type Play, ranToEnd } from '../problem/play.js';
import type { Problem, Setting } from '../problem/problem.js';
import { popeyeBoard } from './popeye-board.js';
import { popeyeMove } from './popeye-move.js';
import { MoveNumbers } from './popeye-move-numbers.js';
import { PHRASES } from './popeye-phrases.js';
import { popeyePlay } from './popeye-play.js';
import { twinHeadings } from './popeye-twin.js';

/** Popeye's whole output for one problem, a part at a time. */
export class PopeyePage {
  private readonly headings: Map<string, string>;
  /** Of the setting at hand. */
  private numbers?: MoveNumbers;
  /** It counts on through the twins. */
  private moveNumber = 0;

  constructor(
    private readonly problem: Problem,
    settings: readonly Setting[],
    private readonly vocabulary: Vocabulary,
    /** The seconds so far; absent if no times are to be shown. */
    private readonly clock?: () => number,
  ) {
    this.headings = twinHeadings(problem, settings, vocabulary);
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
    this.numbers =
      setting.options.moveNumbers || hasMoveRange(setting.options)
        ? new MoveNumbers(setting, this.vocabulary, (move) => this.moveLines(move))
        : undefined;
  }

  *part(setting: Setting, part: Play): Generator<string> {
    yield* this.numbers?.part(setting, part) ?? popeyePlay(setting, part, this.vocabulary.language);
  }

  *ending(play: Play): Generator<string> {
    yield* this.numbers?.ending(play) ?? [];
    yield '';
  }

  closing(plays: readonly Play[]): string[] {
    const phrases = PHRASES[this.vocabulary.language];
    const phrase = plays.some(isCutShort)
      ? phrases.interrupted
      : plays.every(ranToEnd)
        ? phrases.finished
        : phrases.partial;
    return [phrase + this.time(' '), '', ''];
  }

  private time(gap: string): string {
    return this.clock ? `${gap}${PHRASES[this.vocabulary.language].time} = ${this.clock().toFixed(3)} s` : '';
  }

  private moveLines(move: Move): string[] {
    if (!isInMoveRange(this.problem.options, ++this.moveNumber)) return [];
    const text = popeyeMove(move, undefined, this.vocabulary.language);
    return [`${String(this.moveNumber).padStart(3)}  (${text}${this.time('    ')})`];
  }
}
