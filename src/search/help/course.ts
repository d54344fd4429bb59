import { opponentOf, type SideCode } from '../../board/man.js';
import type { Game } from '../../rules/game.js';

/** A point in cooperative play: how many moves are left before the finish, and a phase that tells whose they are. */
export type Stage = number;

export const FINISH: Stage = 0;
export const DEAD_END: Stage = -1;

const stageOf = (left: number, phase: number): Stage => left | (phase << 10);
export const movesLeft = (stage: Stage): number => stage & 1023;
export const phaseOf = (stage: Stage): number => stage >> 10;

/**
 * Who moves when. Within one phase, a stage with more moves left allows all that one with fewer does,
 * once short solutions count.
 */
export interface Course {
  sideAt(stage: Stage): SideCode;
  /** The stage after the move just played at `stage`. With `shorten`, the move may cut the play short. */
  after(stage: Stage, shorten: boolean): Stage;
  /** The stage after a move that gives no check. */
  usuallyAfter(stage: Stage): Stage;
  /** Whether a short solution could have its finish here. */
  mayFinishAt(stage: Stage): boolean;
  /** The most moves that a side can make from here, before the finish. */
  movesOf(side: SideCode, stage: Stage): number;
}

/** The sides take turns. The phase is 0 when the finisher is to move. */
export class Alternation implements Course {
  constructor(private readonly finisher: SideCode) {}

  static stage(left: number): Stage {
    return stageOf(left, left & 1);
  }

  sideAt(stage: Stage): SideCode {
    return this.finisher ^ (stage & 1);
  }

  after(stage: Stage): Stage {
    return this.usuallyAfter(stage);
  }

  usuallyAfter(stage: Stage): Stage {
    return Alternation.stage(movesLeft(stage) - 1);
  }

  mayFinishAt(stage: Stage): boolean {
    return phaseOf(stage) === 0;
  }

  movesOf(side: SideCode, stage: Stage): number {
    return (movesLeft(stage) + (side ^ this.finisher)) >> 1;
  }
}

const SERIES = 0;
const PARRY = 1;
/** The phases from here on count the moves left of the introduction. */
const INTRODUCTION = 2;

/** One side moves again and again. It checks only with its last move, unless the other side may parry. */
export class Series implements Course {
  constructor(
    private readonly game: Game,
    private readonly mover: SideCode,
    private readonly finisher: SideCode,
    private readonly parries: boolean,
  ) {}

  static stage(left: number, introduction: number): Stage {
    return stageOf(left, introduction > 0 ? INTRODUCTION + introduction - 1 : SERIES);
  }

  sideAt(stage: Stage): SideCode {
    return phaseOf(stage) === SERIES ? this.mover : opponentOf(this.mover);
  }

  after(stage: Stage, shorten: boolean): Stage {
    const phase = phaseOf(stage);
    const left = movesLeft(stage);
    if (phase > INTRODUCTION && this.game.inCheck(this.mover)) return DEAD_END;
    const handsOver = this.finisher !== this.mover;
    if (phase !== SERIES || (left === 1 && handsOver) || !this.game.inCheck(opponentOf(this.mover)))
      return this.usuallyAfter(stage);
    if (this.parries) return stageOf(left - 1, PARRY);
    return shorten && handsOver ? FINISH : DEAD_END;
  }

  usuallyAfter(stage: Stage): Stage {
    const phase = phaseOf(stage);
    if (phase === SERIES) return stage - 1;
    return stageOf(movesLeft(stage), phase > INTRODUCTION ? phase - 1 : SERIES);
  }

  mayFinishAt(stage: Stage): boolean {
    // A finish by the other side follows a series move, never a check that still stands against the series side.
    if (phaseOf(stage) === PARRY) return this.finisher !== this.mover;
    return phaseOf(stage) === SERIES && (this.finisher === this.mover || !this.game.inCheck(this.mover));
  }

  movesOf(side: SideCode, stage: Stage): number {
    if (side === this.mover) return movesLeft(stage);
    const phase = phaseOf(stage);
    return (phase > PARRY ? phase - PARRY : phase) + (this.parries ? movesLeft(stage) : 0);
  }
}
