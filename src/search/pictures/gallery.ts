import { squaresOf } from '../../board/bitboard.js';
import { colourOfSide, PAWN, type SideCode } from '../../board/man.js';
import { CASTLING_CELL } from '../../board/position.js';
import { rankOf } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { FieldCover } from '../bounds/field-cover.js';
import type { Context } from '../context.js';
import { Rebirths } from '../rebirths.js';
import { Accounts } from './accounts.js';
import type { Easel } from './critic.js';
import { castOf, Distances } from './distances.js';
import { OnlyMove } from './only-move.js';
import { Outlook } from './outlook.js';
import { Painter, type Subject } from './painter.js';
import { PawnCaptures } from './pawn-captures.js';
import { Remedies } from './remedies.js';
import { MAX_MEN, Sketch } from './sketch.js';

/** The last move of a selfmate is painted as one man's step, so nothing else may come of it, or rule it out. */
function hasPlainLastMove({ position, rules, army, hasNeutrals }: Game, attacker: SideCode): boolean {
  const { sets, cells } = position;
  const mayTakeEnPassant = (square: number) =>
    army.enPassantTaker(cells[square]) !== 0 && (army.enPassantTakers !== 1 << PAWN || rankOf(square) === 4 - attacker);
  const mayCastle = (cells[CASTLING_CELL] >> (3 * attacker + 1)) & 1 && (cells[CASTLING_CELL] >> (3 * attacker)) & 5;
  return (
    !rules.rebirthSquare &&
    !rules.ranks[attacker] &&
    !hasNeutrals &&
    !mayCastle &&
    !squaresOf(sets, 2 * attacker).some(mayTakeEnPassant)
  );
}

/**
 * Final pictures first: lists the ways in which the play could end, and then searches only towards them.
 *
 * Needs: all the promises of orthodox chess but that a victim stays off the board, and no piece that captures
 * elsewhere than where it arrives.
 */
export class Gallery {
  private readonly subject: Subject;
  private readonly context: Context;
  private readonly attacker: SideCode;
  private readonly distances: Distances;

  /** `moves` is the most that each side will make before the last move. Undefined where the method does not apply. */
  static of(context: Context, bound: FieldCover | undefined, moves: readonly number[]): Gallery | undefined {
    const { game, setting } = context;
    const { play, goal } = setting.stipulation;
    const { promises, capturesKings } = game.rules;
    const checksAreKnown = Rebirths.of(game).saveKings || (promises.attackGivesCheck && !capturesKings);
    if (!bound || !checksAreKnown || !promises.freeQuietMoves || !promises.plainCaptures || !promises.freeCaptures)
      return undefined;
    if (game.army.overleaps || castOf(game.position).length > MAX_MEN) return undefined;
    if (goal.name !== 'mate' && goal.name !== 'stalemate') return undefined;
    const isSelfmate =
      play === 'self' && goal.name === 'mate' && moves[bound.attacker] === 0 && hasPlainLastMove(game, bound.attacker);
    return new Gallery(context, bound, isSelfmate ? 'selfmate' : goal.name, moves[0] + moves[1] + 1);
  }

  private constructor(context: Context, bound: FieldCover, subject: Subject, moves: number) {
    this.context = context;
    this.subject = subject;
    this.attacker = bound.attacker;
    this.distances = new Distances(context.game, bound.journeys, moves);
  }

  /** About how many moves one sketch is worth. Pictures know nothing of ranks, and so save far less under them. */
  get sketchCost(): number {
    const isRanked = this.context.game.rules.ranks.some((rank) => rank !== undefined);
    return (this.subject === 'stalemate' ? 12 : 6) * (isRanked ? 8 : 1);
  }

  /** A stalemate leaves its men few places, so a sharp picture of it is seldom many. */
  get favoursDetail(): boolean {
    return this.subject === 'stalemate' && this.context.game.rules.rebirthSquare === undefined;
  }

  /** The moves that lead to the picture, from those before the last: a selfmate is pictured before its last move. */
  movesOf(side: SideCode, beforeLast: number): number {
    return beforeLast + (side === this.attacker && this.subject !== 'selfmate' ? 1 : 0);
  }

  /** A painter of the pictures that are within so many moves of the present position. */
  painter(moves: readonly number[], detail: number): Painter {
    return new Painter(this.context, this.easel(moves), this.subject, detail);
  }

  private easel(moves: readonly number[]): Easel {
    const { distances, attacker } = this;
    const { game } = this.context;
    const sketch = new Sketch(game.position, distances, moves, colourOfSide(attacker ^ 1));
    const accounts = new Accounts(game, sketch, distances);
    const remedies = new Remedies(game, sketch, accounts);
    const outlook = new Outlook(game, sketch, attacker, this.subject !== 'stalemate');
    const isDisplaced = game.rules.rebirthSquare || game.hasNeutrals || distances.journeys.mayCastle[attacker];
    const onlyMove = moves[attacker] === 1 && !isDisplaced ? new OnlyMove(game, sketch, remedies, attacker) : undefined;
    const pawnCaptures = new PawnCaptures(game, sketch, distances, accounts, remedies);
    return { game, sketch, distances, accounts, remedies, outlook, pawnCaptures, onlyMove, defender: attacker ^ 1 };
  }
}
