import { Bitboard, type Squares } from '../../board/bitboard.js';
import { type Field, inField } from '../../board/field.js';
import { BLACK, belongsTo, type ManCode, opponentOf, pieceOf, type SideCode, WHITE } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Model } from '../model/model.js';

/**
 * The men who may leave behind a man that matters: one in a king's field, or aiming at it. Any other man who is left
 * only keeps a square filled that was filled before, which checks nobody and takes no move away.
 *
 * Exception: where there are hoppers, whoever is left may be a hurdle.
 */
export class Leavers {
  private readonly men = new Bitboard();

  constructor(private readonly model: Model) {}

  /** The next call overwrites them. */
  find(): Squares {
    const { game, exceptions, assumes } = this.model;
    this.men.clear();
    for (let side = WHITE; side <= BLACK; side++) {
      const own = game.position.men[side];
      for (let from = own.first(); from !== NO_SQUARE; from = own.after(from)) {
        const left = exceptions.leftBy(side, from);
        if (left === 0) continue;
        if (!assumes.noHurdles || this.bearsOnField(left, from, WHITE) || this.bearsOnField(left, from, BLACK))
          this.men.add(from);
      }
    }
    return this.men;
  }

  /** The flights that a king's own step may guard, by the man that he leaves behind. */
  spoiltFlights(side: SideCode, king: Square): Field {
    const left = this.model.exceptions.leftBy(side, king);
    const attacker = opponentOf(side);
    return belongsTo(left, attacker) ? inField(this.model.game.army.walkOf(left, attacker).aims[king], king) : 0;
  }

  private bearsOnField(man: ManCode, square: Square, attacker: SideCode): boolean {
    const king = this.model.game.position.kings[opponentOf(attacker)];
    return king !== NO_SQUARE && this.model.guards[attacker].around(king).from(pieceOf(man), square) !== 0;
  }
}
