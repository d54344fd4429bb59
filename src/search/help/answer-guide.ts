import { type Context, Stop } from '../context.js';
import { type Answer, type Answers, isSplit } from '../division.js';
import { type Guide, nodeName } from './builder.js';
import type { Stage } from './course.js';
import type { Prover } from './prover.js';

/** In place of the names of the positions through which solutions pass: the collector is to search the unit itself. */
export const UNNAMED: Answer = ['unnamed'];
export const isUnnamed = (answer: Answer | undefined): boolean => answer?.[0] === UNNAMED[0];

/** A unit's id is the index of its length, and the name of its position. */
export const unitId = (length: number, name: string): string => `${length}:${name}`;

/** Leads the collector by the answers of units, and by the prover within a unit that names nothing. */
export class AnswerGuide implements Guide {
  answers: Answers = new Map();
  /** Passes by what is not answered or not named, instead of waiting for it or searching it. */
  looksAhead = false;
  /** The unnamed unit that it entered last. */
  unnamed?: { readonly id: string; readonly stage: Stage };
  /** The positions that the answers name, as far as it has read them. */
  private readonly named = new Set<Answer[number]>();
  private readonly read = new WeakSet<Answer>();
  /** By ply: the answer of the last unit on the line. */
  private readonly line: Answer[] = [];
  private start = { stage: 0, ply: 0 };

  constructor(
    private readonly context: Context,
    private readonly prover: Prover,
    private readonly lengthOf: () => number,
  ) {}

  begin(stage: Stage, ply: number): void {
    this.start = { stage, ply };
    this.admitsUnit(stage);
  }

  admits(stage: Stage): boolean {
    const { game } = this.context;
    const above = this.line[game.ply - 1];
    if (isSplit(above)) return this.admitsUnit(stage) && (!this.isProving || this.prover.admits(stage));
    this.line[game.ply] = above;
    if (isUnnamed(above)) return this.prover.admits(stage);
    return above.length > 0 && this.named.has(nodeName(game, stage));
  }

  enter(stage: Stage): void {
    if (this.isProving) this.prover.enter(stage);
  }

  leave(): void {
    if (this.isProving) this.prover.leave();
  }

  private get isProving(): boolean {
    return isUnnamed(this.line[this.context.game.ply]);
  }

  private admitsUnit(stage: Stage): boolean {
    const { game } = this.context;
    const id = unitId(this.lengthOf(), nodeName(game, stage));
    const given = this.answers.get(id);
    const answer = this.looksAhead && (!given || isUnnamed(given)) ? [] : given;
    if (!answer) throw new Stop('cancelled');
    this.line[game.ply] = answer;
    if (isUnnamed(answer)) {
      this.unnamed = { id, stage };
      this.prover.begin(this.start.stage, this.start.ply);
    } else if (!this.read.has(answer)) {
      for (const name of answer) this.named.add(name);
      this.read.add(answer);
    }
    return answer.length > 0;
  }
}
