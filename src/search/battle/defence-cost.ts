import { Bitboard } from '../../board/bitboard.js';
import { isRoyal, pieceOf, WHITE } from '../../board/man.js';
import { type MoveCode, toOf } from '../../board/move.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import { Evasions } from '../movegen/evasions.js';
import type { Terms } from './terms.js';

/** Costs are logarithms: this much stands for twice the work. */
const DOUBLE = 256;
const LOGS = Int32Array.from({ length: 256 }, (_, count) => Math.round(DOUBLE * Math.log2(count + 1)));
const logOf = (count: number): number => LOGS[Math.min(count, LOGS.length - 1)];

const MAN_HANGS = DOUBLE / 8;
/** A piece's moves are counted from d4, with men on b2, f4, d6 and g7. */
const CENTRE = 27;
const SOME_MEN = Bitboard.of([9, 29, 43, 54]);
const KING_RETURNS = -10 * DOUBLE;
const ATTACKER_STUCK = -100 * DOUBLE;

/**
 * Guesses how much work it is to prove that a defence holds. That is the number of attacks next move, which a check
 * makes small, times those of the move after, which captures and further checks make small. A wrong guess costs
 * only time, so the walks are read as if there were no fairy condition.
 */
export class DefenceCost {
  private readonly game: Game;
  private readonly evasions: Evasions;
  private readonly checks = new Bitboard();
  /** By piece: about how many moves it has. */
  private readonly usualMoves: Int32Array;

  constructor(
    context: Context,
    private readonly terms: Terms,
  ) {
    this.game = context.game;
    const { army } = context.game;
    this.usualMoves = Int32Array.from(
      army.pieces,
      (_, piece) => 1 + army.walkAs(piece, WHITE).moves.scan(CENTRE, SOME_MEN).count(),
    );
    this.evasions = new Evasions(context);
  }

  /** Called with the defence played. */
  estimate(defence: MoveCode): number {
    const { game, terms } = this;
    const mobility = this.mobility();
    const isCheck = game.inCheck(terms.attacker);
    const attacks = isCheck ? this.legalParries() : mobility + 1;
    if (attacks === 0) return ATTACKER_STUCK;
    // A safe king needs no help. Choosing alike against all attacks then makes their lines transpose.
    if (game.kingWouldReturn(terms.attackerGoal ? terms.defender : terms.attacker))
      return isCheck ? 2 * KING_RETURNS + logOf(attacks) : KING_RETURNS;
    const cost = logOf(attacks) + logOf(mobility) - ((3 * logOf(this.furtherChecks())) >> 2);
    return game.attackerOf(toOf(defence), terms.attacker) === NO_SQUARE ? cost : cost + MAN_HANGS;
  }

  /** Takes no account of where the men stand, so that the same defence is chosen against most attacks. */
  private mobility(): number {
    const { cells } = this.game.position;
    const men = this.game.position.men[this.terms.attacker];
    let count = 0;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from))
      count += this.usualMoves[pieceOf(cells[from])];
    return count;
  }

  private legalParries(): number {
    const { game } = this;
    const { moves } = game;
    const start = this.evasions.generate(this.terms.attacker);
    let count = 0;
    for (let index = start; index < moves.length; index++) if (game.isLegal(moves.codes[index])) count++;
    moves.length = start;
    return count;
  }

  /**
   * About how many checks the defender has next move: most men check from where they would attack, seen from the king.
   */
  private furtherChecks(): number {
    const { attacker, defender } = this.terms;
    const { army, position } = this.game;
    const { occupied, cells, kings } = position;
    const men = position.men[defender];
    if (kings[attacker] === NO_SQUARE || this.game.kingWouldReturn(attacker)) return 0;
    let count = 0;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      if (isRoyal(cells[from])) continue;
      this.checks.except(army.walkOf(cells[from], attacker).captures.scan(kings[attacker], occupied), men);
      count += this.checks.and(army.walkOf(cells[from], defender).moves.scan(from, occupied)).count();
    }
    return count;
  }
}
