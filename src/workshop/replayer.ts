import { Bitboard } from '../board/bitboard.js';
import { opponentOf, pieceOf, type SideCode } from '../board/man.js';
import { choiceOf, fromOf, isCastling, isEnPassant, isSpecial, type MoveCode, sideOf, toOf } from '../board/move.js';
import type { Square } from '../board/square.js';
import { captureOf, makeLongMove } from '../notation/write-move.js';
import type { Move } from '../problem/move.js';
import type { Setting } from '../problem/problem.js';
import { type Turns, turnsOf } from '../problem/turns.js';
import { describeLastMove, sideCode } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import { type GoalRule, goalRule } from '../rules/goal.js';
import { bare, type MoveLine } from './lines.js';

/** Whether a line that ends in the goal is a solution, or shows a shorter one, whatever else could have been played. */
export function isProvedByReplay(setting: Setting): boolean {
  const { isCooperative, hasParries, ending } = turnsOf(setting);
  const { goal, exact } = setting.stipulation;
  const isPlain = isCooperative && !hasParries && !exact && !setting.options.goalIsEnd;
  return isPlain && (ending === 'chosen' || ending === 'forced') && (goal.name === 'mate' || goal.name === 'stalemate');
}

/** How the moves of a line are recognised. */
interface Matching {
  /** The generated moves that may be the one meant. */
  codesOf(move: Move, side: SideCode): MoveCode[];
  /** Asked after one of so many has been played. */
  accepts?(move: Move, rivals: number): boolean;
}

const target = new Bitboard();

/** Plays lines through in one setting. A line that holds is given as its codes. */
export class Replayer {
  readonly proves: boolean;
  private readonly turns: Turns;
  private readonly goal: GoalRule;

  constructor(
    readonly game: Game,
    readonly setting: Setting,
  ) {
    this.proves = isProvedByReplay(setting);
    this.turns = turnsOf(setting);
    this.goal = goalRule(game, setting.stipulation.goal);
  }

  /**
   * Whether a line is legal and, if replay `proves` that, solves.
   * Where a move of it has a capture, it must capture still; `uncaptured` lifts that.
   */
  exactly(line: MoveLine): MoveCode[] | undefined {
    if (line.length === 0) return undefined;
    // The move that gives a double mate need not be legal, so it is left to the search.
    return this.follow(this.goal.exposesKing ? line.slice(0, -1) : line, 0, this.turns.starter, {
      codesOf: ({ from, to }, side) => this.movesTo(to, side, from).filter((code) => fromOf(code) === from),
      accepts: (move, rivals) => this.isPlayed(move, rivals),
    });
  }

  /** The same for any line like it, `shift` squares further on. A man who has left his square may be replaced by any. */
  roughly(line: MoveLine, shift: number): MoveCode[] | undefined {
    return this.follow(line, 0, this.turns.starter, {
      codesOf: ({ from, to, code }, side) =>
        this.movesTo((to + shift) & 63, side, (from + shift) & 63).filter((one) => choiceOf(one) === choiceOf(code)),
    });
  }

  /**
   * Tells a solution from those that a verdict surely counts apart. Absent for set play, and for a line whose castling or
   * en passant the past of the position may forbid.
   */
  nameOf(codes: readonly MoveCode[]): string | undefined {
    const { starter, ending } = this.turns;
    if (
      !this.proves ||
      codes.length === 0 ||
      sideOf(codes[0]) !== starter ||
      isEnPassant(codes[0]) ||
      codes.some(isCastling)
    )
      return undefined;
    const chosen = ending === 'forced' ? codes.slice(0, -1) : codes;
    return chosen.map((code) => 64 * fromOf(code) + toOf(code)).join();
  }

  /** The moves to a square by the man on `from` or, if the side has none there, by all. */
  private movesTo(to: Square, side: SideCode, from: Square): MoveCode[] {
    const { game } = this;
    const start = game.moves.length;
    if (game.rules.addsBySide || !game.position.men[side].has(from)) game.generate(side);
    else game.generateFrom(side, from, target.only(to));
    const codes: MoveCode[] = [];
    for (let index = start; index < game.moves.length; index++)
      if (toOf(game.moves.codes[index]) === to) codes.push(game.moves.codes[index]);
    game.moves.length = start;
    return codes;
  }

  private isPlayed(move: Move, rivals: number): boolean {
    const { game } = this;
    if (game.victim === 0 && captureOf(move)) return false;
    if (rivals > 1 || isSpecial(game.lastMove))
      return makeLongMove(bare(describeLastMove(game))) === makeLongMove(bare(move));
    return game.army.pieces[pieceOf(game.mover)].symbol === move.man.piece;
  }

  private follow(line: MoveLine, index: number, toMove: SideCode, matching: Matching): MoveCode[] | undefined {
    const { game, turns } = this;
    if (index === line.length) return !this.proves || this.isReached(opponentOf(toMove)) ? [] : undefined;
    const side = sideCode(line[index].side);
    if (side !== toMove && game.inCheck(toMove)) return undefined;
    const passes = side !== toMove && !(turns.isSeries && turns.isCooperative && index > 0);
    if (passes) game.pass();
    let played: MoveCode[] | undefined;
    const codes = matching.codesOf(line[index], side);
    for (const code of codes) {
      if (!game.play(code)) continue;
      if (matching.accepts?.(line[index], codes.length) !== false)
        played = this.follow(line, index + 1, opponentOf(side), matching);
      game.undo();
      if (played?.unshift(code)) break;
    }
    const isLast = index === line.length - 1;
    if (played && isLast && this.proves && turns.ending === 'forced' && !this.isForced(side)) played = undefined;
    if (passes) game.undo();
    return played;
  }

  private isReached(side: SideCode): boolean {
    return this.goal.reached(this.game, side, this.setting.stipulation.goal);
  }

  private isForced(side: SideCode): boolean {
    const { game } = this;
    return game.legalMoves(side).every((code) => {
      game.make(code);
      const isReached = this.isReached(side);
      game.undo();
      return isReached;
    });
  }
}
