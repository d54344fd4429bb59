import { type Bitboards, bitboards, include, lowest, squaresOf } from '../../board/bitboard.js';
import { colourOf, NEUTRAL, type SideCode } from '../../board/man.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import type { Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { EVERYWHERE } from '../../rules/generator.js';
import type { Context, Counter } from '../context.js';
import { FIELD_STEPS, inField, KING_SQUARE, ON_BOARD, squareInField } from './field.js';
import type { FieldCover } from './field-cover.js';
import { END, type Nets } from './nets.js';

/** With neutrals nearly every position needs nets of its own, so the side must have more men whose moves are saved. */
function pays({ position, hasNeutrals }: Game, side: SideCode): boolean {
  const men = squaresOf(position.sets, 2 * side);
  const neutrals = men.filter((square) => colourOf(position.cells[square]) === NEUTRAL).length;
  return !hasNeutrals || men.length - 1 > 2 * neutrals;
}

/**
 * Generates only those of the defender's last moves that could be followed by a mate or stalemate. A move that leaves
 * the attacker's men as they are, or merely removes one, must complete one of their `Nets`: take the king to it,
 * or block its one open flight, unless it is complete already. Moves of neutrals, captures with consequences,
 * castling and en passant are all generated.
 *
 * Needs: what `FieldCover` needs, and that kings are not captured.
 */
export class LastDefences {
  private readonly game: Game;
  private readonly nets: Nets;
  private readonly side: SideCode;
  private readonly capturesAreOdd: boolean;
  private readonly kingTargets = bitboards(1);
  private readonly targets = bitboards(1);
  private readonly counter: Counter;

  static of(context: Context, bound: FieldCover | undefined): LastDefences | undefined {
    const { rules, army } = context.game;
    const holds = bound && !rules.capturesKings && !army.overleaps;
    return holds && pays(context.game, bound.attacker ^ 1) ? new LastDefences(context, bound) : undefined;
  }

  private constructor(context: Context, bound: FieldCover) {
    this.game = context.game;
    this.nets = bound.nets;
    this.side = bound.attacker ^ 1;
    this.capturesAreOdd = !this.game.rules.promises.plainCaptures || this.game.rules.rebirthSquare !== undefined;
    this.counter = context.counter('last defence');
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, targets, kingTargets } = this;
    const { sets, cells, kings } = game.position;
    const king = kings[side];
    for (let half = 0; half < 2; half++) {
      targets[half] = kingTargets[half] = this.capturesAreOdd ? sets[2 * (side ^ 1) + half] : 0;
    }
    this.nets.survey(1, 0);
    this.findBlocks(king);
    for (let bits = ON_BOARD[king] & ~KING_SQUARE; bits; bits &= bits - 1) {
      const square = king + FIELD_STEPS[lowest(bits, 0)];
      if (this.hasCompleteNet(square)) include(kingTargets, 0, square);
    }
    const start = game.moves.length;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * side + half]; men; men &= men - 1) {
        const from = lowest(men, half);
        const own = colourOf(cells[from]) === NEUTRAL ? EVERYWHERE : from === king ? kingTargets : targets;
        if (from === king || this.mayReach(from, own)) game.generateFrom(side, from, own);
        else this.counter.fired++;
      }
    }
    return start;
  }

  private mayReach(from: Square, targets: Bitboards): boolean {
    const { cells } = this.game.position;
    const { moves, captures } = this.game.army.walks[walkIndex(cells[from], this.side)];
    const low = (moves.aims[2 * from] | captures.aims[2 * from]) & targets[0];
    const high = (moves.aims[2 * from + 1] | captures.aims[2 * from + 1]) & targets[1];
    return (low | high | cells[EN_PASSANT_CELL]) !== 0;
  }

  private standing(king: Square): number {
    const { sets } = this.game.position;
    return inField(sets[2 * this.side], sets[2 * this.side + 1], king);
  }

  private findBlocks(king: Square): void {
    const { nets, targets } = this;
    const standing = this.standing(king);
    for (let net = nets.around(king); nets.pool[net] !== END; net++) {
      const open = nets.pool[net] & ~standing;
      if (open === 0) targets[0] = targets[1] = -1;
      else if ((open & (open - 1)) === 0) include(targets, 0, king + FIELD_STEPS[lowest(open, 0)]);
    }
  }

  /** For a square that the king steps to. The square that he leaves is no block. */
  private hasCompleteNet(square: Square): boolean {
    const { nets } = this;
    let net = nets.around(square);
    if (nets.pool[net] === END) return false;
    const standing = this.standing(square) & ~squareInField(this.game.position.kings[this.side], square);
    for (; nets.pool[net] !== END; net++) if ((nets.pool[net] & ~standing) === 0) return true;
    return false;
  }
}
