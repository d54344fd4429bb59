import { bitboards, contains } from '../../board/bitboard.js';
import { colourOf, isRoyal, type ManCode, NEUTRAL, pieceOf, type SideCode } from '../../board/man.js';
import { isCastling, type MoveCode, toOf, victimOf } from '../../board/move.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import { mayCastle } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { Net } from './net.js';

/**
 * Generates only the moves that could reach a goal. A plain move changes one man, so that man must guard every
 * flight that the `Net` leaves to him, and arrive where the goal wants him. Moves that may change more (castling,
 * en passant, a capture with consequences) are all generated.
 *
 * Needs: checkNeedsAttack, plainQuietMoves.
 */
export abstract class LastMoves {
  protected readonly game: Game;
  protected readonly side: SideCode;
  protected readonly net: Net;
  /** Where `wanted` is dear, it is asked only about a man who can guard the flights. */
  protected readonly asksFlightsFirst: boolean = false;
  private readonly skipped: Counter;
  private readonly targets = bitboards(1);

  constructor(context: Context, side: SideCode, traps: boolean, name: string) {
    this.game = context.game;
    this.side = side;
    this.net = new Net(context.game, side, 1, traps);
    this.skipped = context.counter(name);
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, net, targets } = this;
    const { oddVictims } = net;
    const { position, army } = game;
    const { cells } = position;
    const king = position.kings[side ^ 1];
    if (king === NO_SQUARE || colourOf(cells[king]) === NEUTRAL || cells[EN_PASSANT_CELL] !== 0)
      return game.generate(side);
    net.survey();
    this.prepare();
    const { ranges } = army;
    const start = game.moves.length;
    const anywhere = game.rules.promises.plainCaptures || game.followsWalks ? 0 : -1;
    for (let index = 0; index < net.count; index++) {
      const from = net.men[index];
      const man = cells[from];
      const walk = walkIndex(man, side);
      let useful = 0;
      for (let half = 0; half < 2; half++) {
        const range = ranges[(walk << 7) | (from << 1) | half];
        const promotions = range & army.promotionSquares[2 * walk + half];
        let squares = this.usefulAs(pieceOf(man), index, half, range & ~promotions);
        for (let choice = 0; promotions !== 0 && choice < army.promotions.length; choice++)
          squares |= this.usefulAs(army.promotions[choice], index, half, promotions);
        targets[half] = squares | (oddVictims[half] & (anywhere | (range & this.oddTargets(from, man, half))));
        useful |= targets[half];
      }
      if (useful !== 0 || army.walks[walk].captures.overleaps || (isRoyal(man) && mayCastle(position, side)))
        this.addMoves(index);
      else this.skipped.fired++;
    }
    return start;
  }

  /** Looks at the position, which the net has surveyed. */
  protected abstract prepare(): void;

  /** One half of the squares on which a man must arrive, as the piece that he then is. */
  protected abstract wanted(from: Square, man: ManCode, piece: number, half: number): number;

  /** A closer look at a plain move to a wanted square, by a man who does not promote. */
  protected abstract keeps(move: MoveCode, index: number): boolean;

  /** One half of the squares on which a man's capture with consequences could reach the goal. */
  protected oddTargets(_from: Square, _man: ManCode, _half: number): number {
    return -1;
  }

  /** The same for a move that may change more than two squares. */
  protected keepsOdd(_move: MoveCode, _index: number): boolean {
    return true;
  }

  protected flightsLeftTo(index: number): number {
    return this.net.leftTo(index);
  }

  /** Those of some squares on which a man might reach the goal, as the piece that he then is. */
  private usefulAs(piece: number, index: number, half: number, arrivals: number): number {
    const { net } = this;
    const from = net.men[index];
    const man = this.game.position.cells[from];
    if (this.asksFlightsFirst) {
      const guarding = arrivals && arrivals & net.posts(piece, this.flightsLeftTo(index), half);
      return guarding && guarding & this.wanted(from, man, piece, half);
    }
    const wanted = arrivals && arrivals & this.wanted(from, man, piece, half);
    return wanted && wanted & net.posts(piece, this.flightsLeftTo(index), half);
  }

  private addMoves(index: number): void {
    const { game, side, targets } = this;
    const { moves } = game;
    const from = this.net.men[index];
    const man = game.position.cells[from];
    let kept = moves.length;
    game.generateFrom(side, from, targets);
    for (let at = kept; at < moves.length; at++) {
      const move = moves.codes[at];
      const to = toOf(move);
      const isOdd = isCastling(move) || victimOf(move) !== to || contains(this.net.oddVictims, 0, to);
      const isUseful = isOdd
        ? this.keepsOdd(move, index)
        : contains(targets, 0, to) && (game.promotes(man, side, to) || this.keeps(move, index));
      if (isUseful) moves.codes[kept++] = move;
    }
    moves.length = kept;
  }
}
