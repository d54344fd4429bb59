import { type Bitboards, include, lowest } from '../../board/bitboard.js';
import { belongsTo, colourOf, colourOfSide, NEUTRAL, pieceOf, type SideCode } from '../../board/man.js';
import { OCCUPIED } from '../../board/position.js';
import type { Game } from '../../rules/game.js';
import { Blockers } from '../bounds/blockers.js';
import { Cover } from '../bounds/cover.js';
import { FIELD_STEPS, Guards, inField, KING_SQUARE, ON_BOARD, WHOLE_FIELD } from '../bounds/field.js';
import { FREE } from './fate.js';
import type { Sketch } from './sketch.js';

/** Tells early that the loose men of a sketch cannot do all that is left to do. */
export class Outlook {
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly attacker: SideCode;
  private readonly given: number;
  private readonly guards: Guards;
  private readonly cover: Cover;
  private readonly blockers = new Blockers();
  /** After `isHopeless`: the flights that nothing could guard, and those that the king's men stand on. */
  private unguarded = 0;
  private walls = 0;

  constructor(game: Game, sketch: Sketch, attacker: SideCode, needsCheck: boolean) {
    this.game = game;
    this.sketch = sketch;
    this.attacker = attacker;
    this.given = needsCheck ? 0 : KING_SQUARE;
    this.guards = Guards.of(game, attacker);
    this.cover = new Cover(game, attacker);
  }

  /** As `FieldCover`, with the men that have their places counted for what they do there. */
  isHopeless(): boolean {
    const { sketch, cover, blockers, attacker } = this;
    const { sets, cells, kings } = this.game.position;
    const king = kings[attacker ^ 1];
    const tables = this.guards.at(king);
    const walls =
      inField(sets[OCCUPIED] & ~sets[2 * attacker], sets[OCCUPIED + 1] & ~sets[2 * attacker + 1], king) & ~KING_SQUARE;
    let settled =
      (WHOLE_FIELD & ~ON_BOARD[king]) | this.given | (walls & inField(sketch.settled[0], sketch.settled[1], king));
    let covered = settled | walls;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * attacker + half]; men; men &= men - 1) {
        const square = lowest(men, half);
        const field = this.guards.fields[((tables + pieceOf(cells[square])) << 6) | square];
        const man = sketch.standing[square];
        covered |= field;
        if (man < 0 || man >= sketch.men.length || !belongsTo(sketch.men[man], attacker) || !sketch.isLoose(man))
          settled |= field;
      }
    }
    this.unguarded = 0;
    this.walls = walls;
    if (covered === WHOLE_FIELD && this.given === 0) return false;
    cover.begin(king, settled, false);
    const own = this.addLoose(colourOfSide(attacker));
    const all = this.addLoose(NEUTRAL);
    blockers.count = 0;
    for (let man = 0; man < sketch.men.length; man++) {
      const stays = sketch.fates[man] === FREE;
      if (!belongsTo(sketch.men[man], attacker) && (stays || sketch.isLoose(man)))
        blockers.enlist(sketch.travellers[man].journey);
    }
    const colour = colourOfSide(attacker ^ 1);
    const moves = sketch.movesFor(colour);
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
  findBlocks(blocks: Bitboards, evenIfHeld: boolean): void {
    const king = this.game.position.kings[this.attacker ^ 1];
    blocks[0] = blocks[1] = 0;
    for (let bits = evenIfHeld ? this.unguarded : this.unguarded & ~this.walls; bits; bits &= bits - 1)
      include(blocks, 0, king + FIELD_STEPS[lowest(bits, 0)]);
  }

  /** Adds the loose men of a colour to the cover, and returns the moves that all men so far may use. */
  private addLoose(colour: number): number {
    const { sketch } = this;
    const budget = sketch.movesFor(colour);
    for (let man = 0; man < sketch.men.length; man++) {
      if (colourOf(sketch.men[man]) === colour && sketch.isLoose(man))
        this.cover.add(sketch.travellers[man].journey, budget);
    }
    return budget;
  }
}
