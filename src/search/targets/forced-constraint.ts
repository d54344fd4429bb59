import { belongsTo, colourOfSide, NEUTRAL, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, NO_MOVE, toOf } from '../../board/move.js';
import { hasPlainKing } from '../model/king-field.js';
import { checkAgainst } from '../model/king-routes.js';
import type { Choice } from './branches.js';
import { type Constraint, type Enumeration, escapeOf, isUnsettled, kingOf, violatesMate } from './constraint.js';
import { type FinalMove, FinalMoves } from './final-moves.js';
import { PartialNetBound } from './partial-net-bound.js';
import { NOBODY } from './partial-target.js';
import { isPlace } from './requirement.js';
import { hasLooseMan, violatesStalemate } from './stalemate-constraint.js';

/** Where the goal has more branches, another violation may have fewer. */
const FEW_BRANCHES = 2;
const FEW_MOVES = 40;

/**
 * In the position before the last move of self play, one chosen move must be legal and reach the goal, and so must
 * every other legal move. Either the attacker's king has a legal move, and that can be the chosen one, or he has none. His
 * flights are then settled before a move is chosen, as a check against him leaves few to choose from.
 */
export class ForcedConstraint implements Constraint {
  private readonly attacker: SideCode;
  /** The attacker's king among the men, if he has one. */
  private readonly king: number;
  private readonly netOfAttacker: PartialNetBound | undefined;
  private readonly finalMoves: FinalMoves;
  private last: FinalMove | undefined = undefined;
  private isKingStuck = false;

  constructor(private readonly enumeration: Enumeration) {
    const { game, model, partial, costTables, defender } = enumeration;
    const attacker = opponentOf(defender);
    this.attacker = attacker;
    this.king = kingOf(enumeration, attacker);
    if (hasPlainKing(game.position, attacker))
      this.netOfAttacker = new PartialNetBound(model, partial, costTables.distances, defender, false);
    this.finalMoves = new FinalMoves(enumeration);
  }

  decide(choice: Choice | FinalMove, isMade: boolean): void {
    if ('move' in choice) this.last = isMade ? choice : undefined;
    else this.isKingStuck = isMade;
  }

  findViolation(): boolean {
    const { branches, moveCosts, netBound, pawnCaptures, defender } = this.enumeration;
    const { last } = this;
    if (this.isKingStuck && this.netOfAttacker?.isHopeless()) return true;
    if (last === undefined && netBound.isHopeless(true)) return true;
    if (!moveCosts.isAffordable() || pawnCaptures?.findViolation()) return true;
    if (last === undefined)
      return this.kingIsUnsettled() || this.hasFewMoves() || this.kingHasFlight() || this.chooseMove();
    if (this.moveIsImpossible(last) || this.isHopelessAfter(last) || branches.relieve(defender)) return true;
    const start = branches.begin();
    if (!this.moveFails(last)) return this.kingHasFlight() || this.anotherMoveFails(last) || this.defenderIsLoose();
    const end = branches.begin();
    if (end - start > FEW_BRANCHES && (this.kingHasFlight() || this.anotherMoveFails(last)))
      branches.keepFewer(start, end);
    return true;
  }

  /** First where he stands, and then whether he moves. */
  private kingIsUnsettled(): boolean {
    const { king } = this;
    const { partial, branches } = this.enumeration;
    if (king === NOBODY || this.isKingStuck) return false;
    if (isUnsettled(this.enumeration, king)) return true;
    const requirement = partial.requirements[king];
    branches.choose({ man: king, requirement: isPlace(requirement) ? requirement : partial.startPlace(king) });
    this.finalMoves.list(1 << king, undefined);
    return true;
  }

  /** A chosen move cuts more than anything else, so it is chosen at once where there are few. */
  private hasFewMoves(): boolean {
    const { list } = this.enumeration.branches;
    const start = list.length;
    if (this.finalMoves.list(this.others, undefined, FEW_MOVES)) return true;
    list.length = start;
    return false;
  }

  private get others(): number {
    return this.king === NOBODY ? -1 : ~(1 << this.king);
  }

  private kingHasFlight(): boolean {
    const { game, branches } = this.enumeration;
    const step = this.isKingStuck ? escapeOf(game, this.attacker, game.position.kings[this.attacker]) : NO_MOVE;
    if (step !== NO_MOVE) branches.prevent(step, false);
    return step !== NO_MOVE;
  }

  /** The checks come first, so that they are barred from the moves that are chosen without one. */
  private chooseMove(): true {
    const { game, branches } = this.enumeration;
    const check = this.isKingStuck ? checkAgainst(game, this.attacker) : undefined;
    if (check !== undefined) branches.relieve(this.attacker);
    else if (this.isKingStuck) branches.attack(this.attacker);
    this.finalMoves.list(this.others, check);
    return true;
  }

  private moveIsImpossible({ move, route, captures }: FinalMove): boolean {
    const { game, branches, defender } = this.enumeration;
    const to = toOf(move);
    const occupant = game.position.cells[to];
    if (branches.open(route)) return true;
    if (occupant === 0 && captures) for (const colour of [colourOfSide(defender), NEUTRAL]) branches.fill(to, colour);
    else if (occupant === 0) return false;
    else if (captures === false || !belongsTo(occupant, defender) || to === game.position.kings[defender])
      branches.vacate(to);
    else return false;
    return true;
  }

  private isHopelessAfter({ move }: FinalMove): boolean {
    const { game, branches, netBound } = this.enumeration;
    game.make(move);
    const isViolated = netBound.isHopeless(false, toOf(move)) || branches.relieve(this.attacker);
    game.undo();
    return isViolated;
  }

  private moveFails({ move }: FinalMove): boolean {
    this.enumeration.game.make(move);
    const isViolated = this.missesGoal(move);
    this.enumeration.game.undo();
    return isViolated;
  }

  private missesGoal(move: MoveCode): boolean {
    return this.enumeration.isMate
      ? violatesMate(this.enumeration, move)
      : violatesStalemate(this.enumeration, this.enumeration.defender);
  }

  private defenderIsLoose(): boolean {
    const { enumeration } = this;
    return !enumeration.isMate && hasLooseMan(enumeration, enumeration.defender, enumeration.branches.begin(), false);
  }

  /** Another move must be prevented, or reach the goal as well. The king's come first, as they are the hardest to stop. */
  private anotherMoveFails(last: FinalMove): boolean {
    const { game, branches } = this.enumeration;
    const king = game.position.kings[this.attacker];
    const moves = game.moves.take(game.generate(this.attacker));
    const fails = (move: MoveCode) => {
      if (move === last.move || !game.play(move)) return false;
      const isViolated = this.missesGoal(move);
      game.undo();
      return isViolated;
    };
    const other =
      moves.find((move) => fromOf(move) === king && fails(move)) ??
      moves.find((move) => fromOf(move) !== king && fails(move));
    if (other !== undefined) branches.prevent(other, false);
    return other !== undefined;
  }
}
