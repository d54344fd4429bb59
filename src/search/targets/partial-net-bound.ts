import { Bitboard } from '../../board/bitboard.js';
import { type Field, firstIn, inField, KING_SQUARE, ON_BOARD, WHOLE_FIELD, withoutFirst } from '../../board/field.js';
import { belongsTo, colourOf, colourOfSide, NEUTRAL, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Distances } from '../model/distances.js';
import type { Guards } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { Blockers } from '../net-bound/blockers.js';
import { Cover } from '../net-bound/cover.js';
import { NOBODY, type PartialTarget } from './partial-target.js';
import { FREE } from './requirement.js';

const UNKNOWN = -1;

/** Tells early that the placeable men of a partial target cannot do all that is left to do. */
export class PartialNetBound {
  private readonly game: Game;
  private readonly given: number;
  private readonly guards: Guards;
  private readonly cover: Cover;
  private readonly defenders = new Bitboard();
  private readonly movers = new Bitboard();
  private readonly blockers = new Blockers();
  /** After `isHopeless`: the flights that nothing could guard, and those that the king's men stand on. */
  private unguarded = 0;
  private walls = 0;
  /** The part of the field that needs nothing more, and the moves that each side has for the rest. */
  private settled: Field = 0;
  private attacks = 0;
  private defences = 0;
  /** By part of the field: what `isCompletedBy` has said. */
  private readonly answers = new Int8Array(WHOLE_FIELD + 1);

  constructor(
    model: Model,
    private readonly partial: PartialTarget,
    private readonly distances: Distances,
    private readonly attacker: SideCode,
    needsCheck: boolean,
  ) {
    this.game = model.game;
    this.given = needsCheck ? 0 : KING_SQUARE;
    this.guards = model.guards[attacker];
    this.cover = new Cover(model, attacker);
  }

  /**
   * As `NetBound`, with the men that have their places counted for what they do there, or after a `lastMove`. If that
   * has been made, the man on its `arrival` is the mover, and not the one whom the partial target has there.
   */
  isHopeless(lastMove = false, arrival = NO_SQUARE): boolean {
    const { cover } = this;
    const covered = this.gather(NOBODY, lastMove, arrival);
    this.unguarded = 0;
    if (covered === WHOLE_FIELD && this.given === 0) return false;
    this.addPlaceableMen(NOBODY, Number(lastMove));
    let guarded = 0;
    for (let index = 0; index < cover.count; index++) guarded |= cover.parts[index];
    this.unguarded = WHOLE_FIELD & ~guarded & ~KING_SQUARE;
    return !this.hasNet(0);
  }

  /** Looks at what all men can do but the one who is to make the last move. */
  surveyWithout(man: number): void {
    this.gather(man, false, NO_SQUARE);
    this.addPlaceableMen(man, 0);
    this.answers.fill(UNKNOWN);
  }

  /** After `surveyWithout`: whether it would do if he guarded a part of the field. */
  isCompletedBy(part: Field): boolean {
    if (this.answers[part] === UNKNOWN) this.answers[part] = Number(this.hasNet(part));
    return this.answers[part] === 1;
  }

  /** After `isHopeless`: sets the flights that have to be blocked, `evenIfHeld` by a man who might yet leave. */
  findBlocks(blocks: Bitboard, evenIfHeld: boolean): void {
    const king = this.game.position.kings[opponentOf(this.attacker)];
    blocks.clear();
    for (let rest = evenIfHeld ? this.unguarded : this.unguarded & ~this.walls; rest !== 0; rest = withoutFirst(rest))
      blocks.add(firstIn(rest, king));
  }

  /** Notes what is settled, and returns the part of the field that is guarded or blocked as the men stand. */
  private gather(without: number, lastMove: boolean, arrival: Square): Field {
    const { partial, attacker, movers } = this;
    const { occupied, cells, kings } = this.game.position;
    const attackers = this.game.position.men[attacker];
    const king = kings[opponentOf(attacker)];
    const guards = this.guards.around(king);
    this.walls = inField(this.defenders.except(occupied, attackers), king) & ~KING_SQUARE;
    this.settled = (WHOLE_FIELD & ~ON_BOARD[king]) | this.given | (this.walls & inField(partial.settled, king));
    let covered = this.settled | this.walls;
    movers.clear();
    for (let square = attackers.first(); square !== NO_SQUARE; square = attackers.after(square)) {
      const field = guards.from(pieceOf(cells[square]), square);
      const man = square === arrival ? NOBODY : partial.occupants[square];
      const isOwn = man >= 0 && man < partial.men.length && belongsTo(partial.men[man], attacker);
      covered |= field;
      if (isOwn && (man === without || partial.isPlaceable(man))) continue;
      if (lastMove) movers.add(square);
      else this.settled |= field;
    }
    return covered;
  }

  /** Shares out the moves that are left, and so many more. */
  private addPlaceableMen(without: number, more: number): void {
    const { partial, cover, blockers, attacker, movers } = this;
    const { cells, kings } = this.game.position;
    const own = partial.movesFor(colourOfSide(attacker)) + more;
    const all = partial.movesFor(NEUTRAL) + more;
    cover.begin(kings[opponentOf(attacker)], this.settled, false);
    for (let square = movers.first(); square !== NO_SQUARE; square = movers.after(square))
      cover.add(this.distances.of(cells[square], square, 0), 1);
    this.addColour(colourOfSide(attacker), without, own);
    this.addColour(NEUTRAL, without, all);
    this.defences = partial.movesFor(colourOfSide(opponentOf(attacker)));
    this.attacks = Math.max(own, all - this.defences);
    blockers.count = 0;
    for (let man = 0; man < partial.men.length; man++) {
      const stays = partial.requirements[man] === FREE;
      if (!belongsTo(partial.men[man], attacker) && (stays || partial.isPlaceable(man)))
        blockers.add(partial.costMaps[man].distanceMap);
    }
  }

  private addColour(colour: number, without: number, budget: number): void {
    const { partial } = this;
    for (let man = 0; man < partial.men.length; man++) {
      if (colourOf(partial.men[man]) === colour && man !== without && partial.isPlaceable(man))
        this.cover.add(partial.costMaps[man].distanceMap, budget);
    }
  }

  private hasNet(more: Field): boolean {
    const { cover, blockers } = this;
    const king = this.game.position.kings[opponentOf(this.attacker)];
    for (let index = 0; index < cover.count; index++) {
      const part = cover.parts[index] | more;
      const borrowed = Math.max(0, cover.costs[cover.parts[index]] - this.attacks);
      if (part & KING_SQUARE && blockers.canBlock(king, WHOLE_FIELD & ~part, this.defences - borrowed)) return true;
    }
    return false;
  }
}
