import { contains } from '../../board/bitboard.js';
import { belongsTo, type SideCode } from '../../board/man.js';
import { OCCUPIED } from '../../board/position.js';
import { MATTERS, ROUTE_SIZE } from '../../board/reach.js';
import { NO_SQUARE } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { movesTo, squareOf } from '../bounds/journey.js';
import { FREE, fateAt, isPlace } from './fate.js';
import type { Remedies } from './remedies.js';
import { NOBODY, type Sketch } from './sketch.js';

/**
 * The faults of a sketch in which the attacker makes one move in all, the last, as in a series-helpmate.
 * Needs: that nothing else displaces his men, so no rebirth and no neutrals, and that he cannot castle.
 */
export class OnlyMove {
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly remedies: Remedies;
  private readonly attacker: SideCode;
  private readonly men: readonly number[];
  private readonly hasPawn: boolean;

  constructor(game: Game, sketch: Sketch, remedies: Remedies, attacker: SideCode) {
    this.game = game;
    this.sketch = sketch;
    this.remedies = remedies;
    this.attacker = attacker;
    this.men = [...sketch.men.keys()].filter((man) => belongsTo(sketch.men[man], attacker));
    this.hasPawn = this.men.some((man) => game.army.isPawn(sketch.men[man]));
  }

  /** The man who makes the move, if the sketch says so yet. */
  get mover(): number {
    const { men } = this;
    for (let index = 0; index < men.length; index++) if (isPlace(this.sketch.fates[men[index]])) return men[index];
    return NOBODY;
  }

  /** Objects unless the square that the mover has left is empty, and his way is open. */
  objects(): boolean {
    const { game, sketch, remedies, mover } = this;
    if (mover === NOBODY) return false;
    const from = sketch.starts[mover];
    if (game.position.cells[from] !== 0) return true;
    const { moves, captures } = game.army.walks[walkIndex(sketch.men[mover], this.attacker)];
    const pair = (from << 6) | squareOf(sketch.fates[mover]);
    const isOnlyWay = moves.firstRoute[pair + 1] === moves.firstRoute[pair] + ROUTE_SIZE;
    const isSameWay = moves === captures || captures.firstRoute[pair + 1] === captures.firstRoute[pair];
    return isOnlyWay && isSameWay && remedies.open(moves, moves.firstRoute[pair]);
  }

  /** Objects if nobody has made the move. */
  objectsToDelay(): boolean {
    if (this.mover !== NOBODY) return false;
    for (const man of this.men) {
      for (const stop of this.sketch.travellers[man].journey.stops)
        if (movesTo(stop) === 1) this.remedies.place(man, fateAt(stop));
    }
    return true;
  }

  /**
   * A check by a man that has not moved, on a line that no other has left, would have stood before the last move.
   * A pawn taken en passant leaves its line too, so no line counts if the attacker has a pawn.
   */
  isCheckOld(): boolean {
    const { game, sketch, attacker } = this;
    const { kings, cells, sets } = game.position;
    const from = game.army.hops ? NO_SQUARE : game.checkerOf(attacker ^ 1);
    if (from === NO_SQUARE || sketch.fates[sketch.standing[from]] !== FREE) return false;
    const { captures } = game.army.walks[walkIndex(cells[from], attacker)];
    const route = captures.routeTo(from, kings[attacker ^ 1], sets[OCCUPIED], sets[OCCUPIED + 1]);
    if (this.hasPawn && (captures.routes[route + MATTERS] | captures.routes[route + MATTERS + 1]) !== 0) return false;
    return !this.men.some((man) => contains(captures.routes, route + MATTERS, sketch.starts[man]));
  }
}
