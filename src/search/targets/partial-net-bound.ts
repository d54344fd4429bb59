import { Bitboard } from '../../board/bitboard.js';
import { firstIn, inField, KING_SQUARE, ON_BOARD, WHOLE_FIELD, withoutFirst } from '../../board/field.js';
import { belongsTo, colourOf, colourOfSide, NEUTRAL, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Guards } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { Blockers } from '../net-bound/blockers.js';
import { Cover } from '../net-bound/cover.js';
import type { PartialTarget } from './partial-target.js';
import { FREE } from './requirement.js';

/** Tells early that the placeable men of a partial target cannot do all that is left to do. */
export class PartialNetBound {
  private readonly game: Game;
  private readonly given: number;
  private readonly guards: Guards;
  private readonly cover: Cover;
  private readonly defenders = new Bitboard();
  private readonly blockers = new Blockers();
  /** After `isHopeless`: the flights that nothing could guard, and those that the king's men stand on. */
  private unguarded = 0;
  private walls = 0;

  constructor(
    model: Model,
    private readonly partial: PartialTarget,
    private readonly attacker: SideCode,
    needsCheck: boolean,
  ) {
    this.game = model.game;
    this.given = needsCheck ? 0 : KING_SQUARE;
    this.guards = model.guards[attacker];
    this.cover = new Cover(model, attacker);
  }

  /** As `NetBound`, with the men that have their places counted for what they do there. */
  isHopeless(): boolean {
    const { partial, cover, blockers, attacker } = this;
    const { occupied, cells, kings } = this.game.position;
    const attackers = this.game.position.men[attacker];
    const king = kings[opponentOf(attacker)];
    const guards = this.guards.around(king);
    const walls = inField(this.defenders.except(occupied, attackers), king) & ~KING_SQUARE;
    let settled = (WHOLE_FIELD & ~ON_BOARD[king]) | this.given | (walls & inField(partial.settled, king));
    let covered = settled | walls;
    for (let square = attackers.first(); square !== NO_SQUARE; square = attackers.after(square)) {
      const field = guards.from(pieceOf(cells[square]), square);
      const man = partial.occupants[square];
      covered |= field;
      if (man < 0 || man >= partial.men.length || !belongsTo(partial.men[man], attacker) || !partial.isPlaceable(man))
        settled |= field;
    }
    this.unguarded = 0;
    this.walls = walls;
    if (covered === WHOLE_FIELD && this.given === 0) return false;
    cover.begin(king, settled, false);
    const own = this.addPlaceable(colourOfSide(attacker));
    const all = this.addPlaceable(NEUTRAL);
    blockers.count = 0;
    for (let man = 0; man < partial.men.length; man++) {
      const stays = partial.requirements[man] === FREE;
      if (!belongsTo(partial.men[man], attacker) && (stays || partial.isPlaceable(man)))
        blockers.add(partial.costMaps[man].distanceMap);
    }
    const colour = colourOfSide(opponentOf(attacker));
    const moves = partial.movesFor(colour);
    let guarded = 0;
    for (let index = 0; index < cover.count; index++) guarded |= cover.parts[index];
    this.unguarded = WHOLE_FIELD & ~guarded & ~KING_SQUARE;
    for (let index = 0; index < cover.count; index++) {
      const part = cover.parts[index];
      if (!(part & KING_SQUARE)) continue;
      const borrowed = Math.max(0, cover.costs[part] - Math.max(own, all - moves));
      if (blockers.canBlock(king, WHOLE_FIELD & ~part, moves - borrowed)) return false;
    }
    return true;
  }

  /** After `isHopeless`: sets the flights that have to be blocked, `evenIfHeld` by a man who might yet leave. */
  findBlocks(blocks: Bitboard, evenIfHeld: boolean): void {
    const king = this.game.position.kings[opponentOf(this.attacker)];
    blocks.clear();
    for (let rest = evenIfHeld ? this.unguarded : this.unguarded & ~this.walls; rest !== 0; rest = withoutFirst(rest))
      blocks.add(firstIn(rest, king));
  }

  /** Adds the placeable men of a colour to the cover, and returns the moves that all men so far may use. */
  private addPlaceable(colour: number): number {
    const { partial } = this;
    const budget = partial.movesFor(colour);
    for (let man = 0; man < partial.men.length; man++) {
      if (colourOf(partial.men[man]) === colour && partial.isPlaceable(man))
        this.cover.add(partial.costMaps[man].distanceMap, budget);
    }
    return budget;
  }
}
