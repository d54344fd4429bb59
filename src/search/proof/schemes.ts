import type { Squares } from '../../board/bitboard.js';
import { BLACK, opponentOf, SIDES, type SideCode, WHITE } from '../../board/man.js';
import { EN_PASSANT_CELL, type Position } from '../../board/position.js';
import { NO_SQUARE } from '../../board/square.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Context, Counter } from '../context.js';
import { AimlessMoves } from './aimless-moves.js';
import { Assignments } from './assignments.js';
import type { ProofBound, ProofFilter } from './bound.js';
import { Costs, Ends } from './costs.js';
import { Effort } from './effort.js';
import { LastSteps } from './last-steps.js';
import { Legs } from './legs.js';
import { Meetings } from './meetings.js';
import { Obstructions } from './obstructions.js';
import { Paths } from './paths.js';
import { unmovedMen } from './unmoved.js';

/** The search for a scheme gives up after so many steps. It seldom does: a line that ends early saves far more. */
const STEPS = 10_000;
/** So many steps take as long as a position of the search. */
const STEPS_A_POSITION = 32;

/**
 * A scheme says for each man where he ends or is taken, and where he captures on his way. Every solution has one, and
 * takes at least the moves of its legs. So a line ends where no scheme fits in the moves that are left.
 */
export class Schemes implements ProofBound, ProofFilter {
  private readonly position: Position;
  private readonly unmoved: Squares;
  private readonly assignments: readonly Assignments[];
  private readonly meetings: Meetings | undefined;
  private readonly obstructions: Obstructions | undefined;
  private readonly aimless: AimlessMoves | undefined;
  private readonly effort = new Effort();
  /** By side: how many men it has in the end. */
  private readonly finalMen: readonly number[];
  /** In the position at hand. */
  private blackMoves = 0;
  private isBlackNear = false;

  constructor(
    private readonly context: Context,
    private readonly final: FinalPosition,
    private readonly counter: Counter,
  ) {
    const { game, model } = context;
    const { army, position } = game;
    const { effort } = this;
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
    const lastSteps = context.pruning('lastSteps') && new LastSteps(army, legs, ends, paths, effort);
    this.obstructions =
      context.pruning('obstructions') &&
      new Obstructions(game, final, legs, ends, new Paths(model, final), unmoved, effort, lastSteps);
    this.meetings = context.pruning('meetings') && new Meetings(legs, ends, effort, this.isPassable);
    const aimless = context.pruning('aimlessMoves');
    this.aimless = aimless && new AimlessMoves(game, legs, this.assignments, aimless);
  }

  excludes(whiteMoves: number, blackMoves: number): boolean {
    const [whiteCaptures, blackCaptures] = [this.capturesOf(WHITE), this.capturesOf(BLACK)];
    this.blackMoves = blackMoves;
    const excludes =
      Math.min(whiteCaptures, blackCaptures, whiteMoves - whiteCaptures, blackMoves - blackCaptures) < 0 ||
      !this.hasUnmovedMen() ||
      !this.fits(whiteMoves, whiteCaptures);
    if (excludes) this.counter.fired++;
    return excludes;
  }

  private fits(whiteMoves: number, whiteCaptures: number): boolean {
    const { effort } = this;
    effort.left = STEPS;
    const fits = this.assignments[WHITE].some(whiteMoves, whiteCaptures, this.fitsBlack) && this.isBlackNear;
    this.context.spend(Math.trunc((STEPS - effort.left) / STEPS_A_POSITION));
    return fits;
  }

  dropMoves(start: number, side: SideCode, moves: number): void {
    this.aimless?.drop(start, side, moves, this.capturesOf(side));
  }

  /** If Black has no assignment at all, it is true too, as White's others need not be tried. */
  private readonly fitsBlack = (): boolean => {
    this.isBlackNear = false;
    return (
      this.assignments[BLACK].some(this.blackMoves, this.capturesOf(BLACK), this.fitsCaptures) || !this.isBlackNear
    );
  };

  private readonly fitsCaptures = (): boolean => {
    this.isBlackNear = true;
    return this.meetings && this.position.cells[EN_PASSANT_CELL] === 0 ? this.meetings.some() : this.isPassable();
  };

  private readonly isPassable = (): boolean => this.obstructions?.arePassable() ?? true;

  private capturesOf(side: SideCode): number {
    return this.position.men[opponentOf(side)].count() - this.finalMen[opponentOf(side)];
  }

  private hasUnmovedMen(): boolean {
    const { unmoved, final, position } = this;
    for (let square = unmoved.first(); square !== NO_SQUARE; square = unmoved.after(square))
      if (!final.agreesOn(position, square)) return false;
    return true;
  }
}
