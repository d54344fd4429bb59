import { countBits, lowest } from '../../board/bitboard.js';
import { isRoyal, pieceOf } from '../../board/man.js';
import { type MoveCode, toOf } from '../../board/move.js';
import { OCCUPIED } from '../../board/position.js';
import { scanned } from '../../board/reach.js';
import { NO_SQUARE } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import { Parries } from '../parries.js';
import type { Terms } from './terms.js';

/** Costs are logarithms: this much stands for twice the work. */
const DOUBLE = 256;
const LOGS = Int32Array.from({ length: 256 }, (_, count) => Math.round(DOUBLE * Math.log2(count + 1)));
const logOf = (count: number): number => LOGS[Math.min(count, LOGS.length - 1)];

const MAN_HANGS = DOUBLE / 8;
/** A piece's moves are counted from d4, with men on b2, f4, d6 and g7. */
const CENTRE = 27;
const SOME_MEN = [(1 << 9) | (1 << 29), (1 << 11) | (1 << 22)];
const KING_SHELTERED = -10 * DOUBLE;
const ATTACKER_STUCK = -100 * DOUBLE;

/**
 * Guesses how much work it is to prove that a defence holds. That is the number of attacks next move, which a check
 * makes small, times those of the move after, which captures and further checks make small. A wrong guess costs
 * only time, so the walks are read as if there were no fairy condition.
 */
export class DefenceCost {
  private readonly game: Game;
  private readonly terms: Terms;
  private readonly parries: Parries;
  /** By piece: about how many moves it has. */
  private readonly usualMoves: Int32Array;

  constructor(context: Context, terms: Terms) {
    this.game = context.game;
    this.terms = terms;
    this.usualMoves = Int32Array.from(context.game.army.pieces, (_, piece) => {
      context.game.army.walks[2 * piece].moves.scan(CENTRE, SOME_MEN[0], SOME_MEN[1]);
      return 1 + countBits(scanned[0]) + countBits(scanned[1]);
    });
    this.parries = new Parries(context);
  }

  /** Called with the defence played. */
  estimate(defence: MoveCode): number {
    const { game, terms } = this;
    const mobility = this.mobility();
    const isCheck = game.inCheck(terms.attacker);
    const attacks = isCheck ? this.legalParries() : mobility + 1;
    if (attacks === 0) return ATTACKER_STUCK;
    // A safe king needs no help. Choosing alike against all attacks then makes their lines transpose.
    if (game.isSheltered(terms.attackerGoal ? terms.defender : terms.attacker))
      return isCheck ? 2 * KING_SHELTERED + logOf(attacks) : KING_SHELTERED;
    const cost = logOf(attacks) + logOf(mobility) - ((3 * logOf(this.furtherChecks())) >> 2);
    return game.attackerOf(toOf(defence), terms.attacker) === NO_SQUARE ? cost : cost + MAN_HANGS;
  }

  /** Takes no account of where the men stand, so that the same defence is chosen against most attacks. */
  private mobility(): number {
    const { attacker } = this.terms;
    const { sets, cells } = this.game.position;
    let count = 0;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * attacker + half]; men; men &= men - 1)
        count += this.usualMoves[pieceOf(cells[lowest(men, half)])];
    }
    return count;
  }

  private legalParries(): number {
    const { game } = this;
    const { moves } = game;
    const start = this.parries.generate(this.terms.attacker);
    let count = 0;
    for (let index = start; index < moves.length; index++) if (game.isLegal(moves.codes[index])) count++;
    moves.length = start;
    return count;
  }

  /** About how many checks the defender has next move: most men check from where they would attack, seen from the king. */
  private furtherChecks(): number {
    const { attacker, defender } = this.terms;
    const { army, position } = this.game;
    const { sets, cells, kings } = position;
    if (kings[attacker] === NO_SQUARE || this.game.isSheltered(attacker)) return 0;
    let count = 0;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * defender + half]; men; men &= men - 1) {
        const from = lowest(men, half);
        if (isRoyal(cells[from])) continue;
        army.walks[walkIndex(cells[from], attacker)].captures.scan(kings[attacker], sets[OCCUPIED], sets[OCCUPIED + 1]);
        const low = scanned[0] & ~sets[2 * defender];
        const high = scanned[1] & ~sets[2 * defender + 1];
        army.walks[walkIndex(cells[from], defender)].moves.scan(from, sets[OCCUPIED], sets[OCCUPIED + 1]);
        count += countBits(low & scanned[0]) + countBits(high & scanned[1]);
      }
    }
    return count;
  }
}
