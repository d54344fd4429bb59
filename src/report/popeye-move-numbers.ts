import type { Vocabulary } from '../formats/popeye/vocabulary.js';
import { lineShapeOf } from '../notation/line-shape.js';
import type { Move } from '../problem/move.js';
import { type Branch, type Play, ranToEnd } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { describeMove } from '../rules/describe.js';
import { openSetting } from '../rules/open.js';
import { solvesShort } from '../verdict/judge-help.js';
import { popeyePlay } from './popeye-play.js';

function firstMovesOf(setting: Setting, { catalogue }: Vocabulary): Move[] {
  const { game, starter } = openSetting(setting, catalogue);
  return game.legalMoves(starter).map((code) => describeMove(game, code));
}

/**
 * The play of one setting under MoveNumbers: each first move that the search has reached, with the play that it begins.
 * The text does not depend on how the play is cut into parts.
 */
export class MoveNumbers {
  private readonly setting: Setting;
  private readonly moves: readonly Move[];
  private listed = 0;
  /** Play whose first move is not listed yet. */
  private held: readonly Branch[] = [];

  constructor(
    setting: Setting,
    private readonly vocabulary: Vocabulary,
    private readonly linesOf: (move: Move) => string[],
  ) {
    this.setting = { ...setting, options: { ...setting.options, setPlay: false } };
    this.moves = firstMovesOf(setting, vocabulary);
  }

  /** As in Popeye, the short solutions of help play come before the list, and a short key stands under its move. */
  *part(setting: Setting, part: Play): Generator<string> {
    const { isCooperative: isHelp, moves } = turnsOf(setting);
    const isShort = (branch: Branch) =>
      isHelp ? solvesShort(branch, lineShapeOf(setting)) : (branch.solvesIn ?? 1) < moves;
    const isDue = (branch: Branch) => this.placeOf(branch) < this.listed || (isHelp && isShort(branch));
    const found = [...part.tries, ...part.solutions];
    yield* popeyePlay(setting, { ...part, tries: [], solutions: found.filter(isDue) }, this.vocabulary.language);
    this.held = [...this.held, ...found.filter((branch) => !isDue(branch))];
    const places = found.filter((branch) => !isShort(branch)).map((branch) => this.placeOf(branch) + 1);
    yield* this.listUpTo(Math.max(part.reached ?? 0, ...places));
  }

  *ending(play: Play): Generator<string> {
    yield* this.listUpTo(play.reached ?? (ranToEnd(play) ? this.moves.length : 0));
    yield* this.release(() => true);
  }

  private placeOf({ move }: Branch): number {
    return this.moves.findIndex(({ code, side }) => code === move.code && side === move.side);
  }

  private *listUpTo(end: number): Generator<string> {
    while (this.listed < end) {
      yield* this.linesOf(this.moves[this.listed++]);
      yield* this.release((branch) => this.placeOf(branch) < this.listed);
    }
  }

  private release(isDue: (branch: Branch) => boolean): Iterable<string> {
    const solutions = this.held.filter(isDue);
    this.held = this.held.filter((branch) => !solutions.includes(branch));
    return popeyePlay(this.setting, { solutions, tries: [], setPlay: [] }, this.vocabulary.language);
  }
}
