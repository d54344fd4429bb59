import { EVERYWHERE } from '../board/bitboard.js';
import { opponentOf, type SideCode } from '../board/man.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { captureOf } from '../notation/write-move.js';
import type { Step } from '../notation/written-play.js';
import type { Man } from '../problem/man.js';
import type { Move } from '../problem/move.js';
import type { Branch } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { GoalName } from '../problem/stipulation.js';
import { type Turns, turnsOf } from '../problem/turns.js';
import type { Army } from '../rules/army.js';
import { sideCode, sideName } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import type { Piece } from '../rules/piece.js';
import { setUp } from '../rules/set-up.js';
import type { SettingSearch } from '../verdict/verify.js';
import { branchOf, type Choice, chosen } from './choose-play.js';
import type { PhaseKind } from './report.js';
import { type PlayOptions, threatsOfGoal, virtualPlayOf } from './virtual-play.js';

/** The square on which a man began, by which he is known through promotion and rebirth. NO_SQUARE is nobody. */
export type Origin = Square;

/** A move in one line of play. */
export interface Ply {
  readonly tree: PlayTree;
  readonly phase: PhaseKind;
  readonly move: Move;
  readonly goal?: GoalName;
  readonly side: SideCode;
  readonly previous?: Ply;
  /** The number of moves before it. */
  readonly depth: number;
  /** The other side passes before it, as before a threat or set play. In a plain series nobody passes. */
  readonly afterPass: boolean;
  /** The attacker has other moves that do as well. The play after it is left out. */
  readonly isDual: boolean;
  readonly mover: Origin;
  readonly victim: Origin;
  /** Where the mover comes to rest, if anywhere. */
  readonly arrival: Square;
  /** By square: who stands there afterwards. */
  readonly origins: readonly Origin[];
  /** Threats are among these. */
  readonly next: Ply[];
}

/** The set play, a try or a key of battle play, with the defences that are met. */
export interface PlayPhase {
  readonly key?: Ply;
  readonly defences: readonly Ply[];
}

/** The moves that are looked at in one setting. */
const MOST_PLIES = 5000;

/** The moves from the diagram to this one. */
export function lineTo(last: Ply): Ply[] {
  const line: Ply[] = [];
  for (let ply: Ply | undefined = last; ply; ply = ply.previous) line.push(ply);
  return line.reverse();
}

/** By square: who stands there before a move. */
export const originsBefore = ({ previous, tree }: Ply): readonly Origin[] => previous?.origins ?? tree.origins;

/** The play of one setting in which themes are sought, and a game that can be taken to any of its positions. */
export class PlayTree {
  readonly setting: Setting;
  readonly turns: Turns;
  readonly army: Army;
  /** By square: who stands there at the start. */
  readonly origins: readonly Origin[];
  /** Every move of the solutions, and of the set play of help play, but no dual. A move stands before its sequels. */
  readonly content: readonly Ply[];
  isComplete: boolean;
  private readonly game: Game;
  private readonly solutions: readonly Ply[];
  private knownPhases?: readonly PlayPhase[];
  private readonly plies: Ply[] = [];
  /** The line that the game has played. */
  private readonly played: Ply[] = [];

  /** Throws an InputError if the rules leave no room to follow the men. */
  constructor(
    readonly index: number,
    private readonly search: SettingSearch,
    private readonly options: PlayOptions,
  ) {
    const { setting, play, intended } = search;
    this.setting = setting;
    this.turns = turnsOf(setting);
    this.game = setUp(setting, this.turns.starter, options.catalogue, EVERYWHERE);
    this.army = this.game.army;
    this.origins = this.originsNow();
    const { isCooperative } = this.turns;
    const { postKey, stopped } = play;
    const isGivenWhole =
      intended.solutions.length > 0 && (isCooperative || intended.solutions.every((key) => this.isKey(key)));
    this.isComplete = stopped === undefined || isGivenWhole;
    const solved = postKey?.next ?? play.solutions;
    this.solutions = this.grow(undefined, 'solution', solved, intended.solutions, stopped !== undefined);
    if (isCooperative) this.grow(undefined, 'setPlay', play.setPlay, intended.setPlay, stopped !== undefined);
    this.content = this.plies.filter(({ isDual }) => !isDual);
  }

  /** In battle play: the solutions, the set play and the tries. They are sought only when a theme asks. */
  get phases(): readonly PlayPhase[] {
    this.knownPhases ??= this.turns.isCooperative ? [] : this.findPhases();
    return this.knownPhases;
  }

  /** The game after a move, or at the start. Whoever changes it puts it back. */
  gameAfter(ply: Ply | undefined): Game {
    const { game, played } = this;
    if (!ply || played[ply.depth] === ply) {
      while (played.length > (ply ? ply.depth + 1 : 0)) {
        if (played.pop()?.afterPass) game.undo();
        game.undo();
      }
      return game;
    }
    this.gameAfter(ply.previous);
    this.make(ply.move, ply.afterPass);
    played.push(ply);
    return game;
  }

  /** The man on a square after a move, or at the start. */
  manAfter(ply: Ply | undefined, square: Square): Man {
    return this.army.decode(this.gameAfter(ply).position.cells[square]);
  }

  /** Whether a line that ends here is no short variation. */
  isFullLength(last: Ply): boolean {
    const { isCooperative, leader, moves } = this.turns;
    const played = lineTo(last).filter(({ side }) => side === leader).length;
    return isCooperative || played + Number(this.setting.options.postKeyPlay === true) >= moves;
  }

  pieceOf({ piece }: Man): Piece | undefined {
    return this.army.pieces[this.army.indexOf(piece)];
  }

  /** `the white rook`. */
  nameOf(man: Man): string {
    return `the ${man.colour} ${this.pieceOf(man)?.name.toLowerCase() ?? man.piece}`;
  }

  /** In battle play, whether this is a move of the side that resists. */
  isDefence({ side }: Ply): boolean {
    return !this.turns.isCooperative && side !== this.turns.leader;
  }

  private isKey({ move }: Branch): boolean {
    return this.search.play.solutions.some((key) => key.move.code === move.code);
  }

  private findPhases(): PlayPhase[] {
    const { search, solutions } = this;
    const { setPlay, tries, stopped } = virtualPlayOf(search, this.options);
    if (stopped) this.isComplete = false;
    const givenTries = search.intended.tries.filter((step) => !this.isKey(step));
    const opened = (key: Ply): PlayPhase => ({ key, defences: key.next.filter(({ side }) => side !== key.side) });
    return [
      ...(search.play.postKey ? [{ defences: solutions }] : solutions.map(opened)),
      { defences: this.grow(undefined, 'setPlay', setPlay, search.intended.setPlay, true) },
      ...this.grow(undefined, 'try', tries, givenTries, true).map(opened),
    ];
  }

  private make({ code }: Move, afterPass: boolean): void {
    if (afterPass) this.game.pass();
    this.game.make(code);
  }

  private originsNow(): Origin[] {
    const { position, origins } = this.game;
    const all: Origin[] = new Array(64).fill(NO_SQUARE);
    for (let square = position.occupied.first(); square !== NO_SQUARE; square = position.occupied.after(square))
      all[square] = origins?.of(position, square) ?? NO_SQUARE;
    return all;
  }

  private grow(
    previous: Ply | undefined,
    phase: PhaseKind,
    found: readonly Branch[],
    given: readonly Step[],
    trusts: boolean,
  ): Ply[] {
    if (found.length + given.length === 0) return [];
    const { isCooperative, leader } = this.turns;
    const defender = isCooperative ? undefined : sideName(opponentOf(leader));
    const mustBeUnique = previous !== undefined && this.isDefence(previous);
    return chosen(found, given, { defender, trusts, mustBeUnique }).flatMap((choice) => {
      if (this.plies.length === MOST_PLIES) {
        this.isComplete = false;
        return [];
      }
      const ply = this.add(previous, phase, choice);
      if (!choice.isDual) ply.next.push(...this.sequelsOf(ply, choice));
      return ply;
    });
  }

  private sequelsOf(ply: Ply, { found, given }: Choice): Ply[] {
    const [next, threats] = [given.flatMap((step) => step.next), given.flatMap((step) => step.threats ?? [])];
    const { isCooperative, isSeries, leaderMayReach } = this.turns;
    const mayThreaten =
      !isCooperative && !isSeries && leaderMayReach && !this.isDefence(ply) && !ply.goal && !ply.move.check;
    const lacksThreats = mayThreaten && !found && threats.length === 0;
    const foundThreats = lacksThreats
      ? threatsOfGoal(this.gameAfter(ply), ply.side, this.setting.stipulation.goal)
      : (found?.threats ?? []);
    return [
      ...this.grow(ply, ply.phase, found?.next ?? [], next, !found),
      ...this.grow(ply, ply.phase, foundThreats, threats, !found),
    ];
  }

  private add(previous: Ply | undefined, phase: PhaseKind, choice: Choice): Ply {
    const { move, goal } = branchOf(choice);
    const side = sideCode(move.side);
    const { isCooperative, leader, starter } = this.turns;
    const afterPass = previous ? !isCooperative && side === leader && previous.side === side : side !== starter;
    const before = previous?.origins ?? this.origins;
    const game = this.gameAfter(previous);
    this.make(move, afterPass);
    const ply: Ply = {
      tree: this,
      phase,
      move,
      goal,
      side,
      previous,
      depth: this.played.length,
      afterPass,
      isDual: choice.isDual,
      mover: move.name ? NO_SQUARE : before[move.from],
      victim: before[captureOf(move)?.square ?? NO_SQUARE] ?? NO_SQUARE,
      arrival: move.name ? NO_SQUARE : game.arrival,
      origins: this.originsNow(),
      next: [],
    };
    this.played.push(ply);
    this.plies.push(ply);
    return ply;
  }
}
