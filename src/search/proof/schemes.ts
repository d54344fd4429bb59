import type { Squares } from '../../board/bitboard.js';
import { BLACK, opponentOf, SIDES, type SideCode, WHITE } from '../../board/man.js';
import { EN_PASSANT_CELL, type Position } from '../../board/position.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Context, Counter } from '../context.js';
import { Assignments } from './assignments.js';
import type { ProofBound } from './bound.js';
import { Costs, Ends } from './costs.js';
import { Effort } from './effort.js';
import { Legs } from './legs.js';
import { Meetings } from './meetings.js';
import { Obstructions } from './obstructions.js';
import { Paths } from './paths.js';
import { unmovedMen } from './unmoved.js';

/** The steps after which the search for a scheme gives up. */
const STEPS = 300;
const always = () => true;

/**
 * A scheme says for each man where he ends or is taken, and where he captures on his way. Every solution has one, and
 * takes at least the moves of its legs. So a line ends where no scheme fits in the moves that are left.
 */
export class Schemes implements ProofBound {
  private readonly position: Position;
  private readonly unmoved: Squares;
  private readonly assignments: readonly Assignments[];
  private readonly meetings: Meetings | undefined;
  private readonly obstructions: Obstructions | undefined;
  private readonly effort = new Effort();
  /** By side: how many men it has in the end, and in the position at hand its moves. */
  private readonly finalMen: readonly number[];
  private readonly moves = new Int32Array(2);

  constructor(
    context: Context,
    private readonly final: FinalPosition,
    private readonly counter: Counter,
  ) {
    const { game, model } = context;
    const { army, position } = game;
    const unmoved = unmovedMen(model, final);
    const ends = new Ends(army);
    const paths = new Paths(model, final);
    paths.setObstacles(unmoved);
    this.position = position;
    this.unmoved = unmoved;
    this.finalMen = final.men.map((men) => men.count());
    const legs = SIDES.map((side) => new Legs(new Costs(army, side, ends, paths, this.capturesOf(side) > 0)));
    this.assignments = SIDES.map(
      (side) => new Assignments(position, final, side, legs[side], ends, unmoved, paths.hasKing[side]),
    );
    this.obstructions =
      context.pruning('obstructions') &&
      new Obstructions(game, final, legs, ends, new Paths(model, final), unmoved, this.effort);
    this.meetings = context.pruning('meetings') && new Meetings(legs, ends, this.effort, this.isPassable);
  }

  /** The part that asks of each side's men alone whether they are too far from their places. */
  readonly quick: ProofBound = {
    excludes: (whiteMoves, blackMoves) => {
      const excludes = !this.hasUnmovedMen() || this.isTooFar(WHITE, whiteMoves) || this.isTooFar(BLACK, blackMoves);
      if (excludes) this.counter.fired++;
      return excludes;
    },
  };

  /** Whether no scheme fits in so many moves of each side. Neither side must be too far. */
  excludes(whiteMoves: number, blackMoves: number): boolean {
    this.moves[BLACK] = blackMoves;
    this.effort.left = STEPS;
    const excludes = !this.assignments[WHITE].some(whiteMoves, this.capturesOf(WHITE), this.fitsBlack);
    if (excludes) this.counter.fired++;
    return excludes;
  }

  private readonly fitsBlack = (): boolean =>
    this.assignments[BLACK].some(this.moves[BLACK], this.capturesOf(BLACK), this.fitsCaptures);

  private readonly fitsCaptures = (): boolean =>
    this.meetings && this.position.cells[EN_PASSANT_CELL] === 0 ? this.meetings.some() : this.isPassable();

  private readonly isPassable = (): boolean => this.obstructions?.arePassable() ?? true;

  private isTooFar(side: SideCode, moves: number): boolean {
    const captures = this.capturesOf(side);
    return captures < 0 || captures > moves || !this.assignments[side].some(moves, captures, always);
  }

  private capturesOf(side: SideCode): number {
    return this.position.men[opponentOf(side)].count() - this.finalMen[opponentOf(side)];
  }

  private hasUnmovedMen(): boolean {
    const { unmoved, final, position } = this;
    for (let square = unmoved.first(); square >= 0; square = unmoved.after(square))
      if (!final.agreesOn(position, square)) return false;
    return true;
  }
}
