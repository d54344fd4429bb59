import { Bitboard, EVERYWHERE } from '../../board/bitboard.js';
import { type Field, KING_SQUARE } from '../../board/field.js';
import { isNeutral, isRoyal, type ManCode, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { isCastling, type MoveCode, toOf } from '../../board/move.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { mayCastle } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import type { Counter } from '../context.js';
import type { Assumptions } from '../model/assumptions.js';
import { isPromotion, isSingleMove } from '../model/effects.js';
import type { Exceptions } from '../model/exceptions.js';
import { plainKing } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { KingAttacks } from './king-attacks.js';
import { RecolouringChecks } from './recolouring-checks.js';

/**
 * Generates only the moves that could reach a goal. A plain move changes one man, so that man must guard every
 * flight that the others leave to him, and arrive where the goal wants him.
 *
 * Exceptions, all generated: castling; a capture with side effects, or beyond its victim; any move while en passant
 * is possible, or against a neutral or absent king; whatever the rules except from their promises.
 */
export abstract class LastMoves {
  protected readonly game: Game;
  protected readonly assumes: Assumptions;
  protected readonly attacks: KingAttacks;
  /** Where `keepWanted` is dear, it is asked only about a man who can guard the flights. */
  protected readonly asksFlightsFirst: boolean = false;
  private readonly exceptions: Exceptions;
  private readonly recolourings: RecolouringChecks | undefined;
  private readonly targets = new Bitboard();
  private readonly checks = new Bitboard();
  private readonly others = new Bitboard();

  constructor(
    model: Model,
    protected readonly side: SideCode,
    countsFlights: boolean,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
    this.assumes = model.assumes;
    this.exceptions = model.exceptions;
    this.attacks = new KingAttacks(model, side, 1, countsFlights);
    const onlyRecolours = model.assumes.checksOnlyRecolour && model.assumes.victimsStayOff;
    this.recolourings = onlyRecolours ? new RecolouringChecks(model.game.position, this.attacks) : undefined;
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, attacks, targets, others } = this;
    const { position, army } = game;
    const { cells } = position;
    const king = position.kings[opponentOf(side)];
    if (king === NO_SQUARE || isNeutral(cells[king]) || cells[EN_PASSANT_CELL] !== 0) return game.generate(side);
    if (!this.exceptions.isCalm()) return this.generatePending();
    attacks.survey();
    this.recolourings?.survey();
    this.prepare();
    const start = game.moves.length;
    const victims = attacks.victimsWithEffects;
    for (let index = 0; index < attacks.count; index++) {
      const from = attacks.men[index];
      const man = cells[from];
      if (this.isExcepted(from)) {
        game.generateFrom(side, from, EVERYWHERE);
        continue;
      }
      const { ranges, promotionSquares, captures } = army.walkOf(man, side);
      const range = ranges[from];
      this.keepUseful(targets.except(range, promotionSquares), index, pieceOf(man));
      for (let choice = 0; range.meets(promotionSquares) && choice < army.promotions.length; choice++)
        targets.or(this.keepUseful(others.both(range, promotionSquares), index, army.promotions[choice]));
      for (let piece = 0; this.mayChange(man) && piece < army.pieces.length; piece++)
        targets.or(this.keepUseful(others.copy(range), index, piece));
      if (!this.assumes.capturesFollowWalks) targets.or(victims);
      else if (victims.meets(range)) targets.or(this.keepVictims(others.both(victims, range), from, man));
      if (this.exceptions.ofChecks && !this.recolourings) targets.orBoth(range, this.exceptions.arrivalsOf(man, side));
      if (!targets.isEmpty() || captures.overleaps || (isRoyal(man) && mayCastle(position, side))) this.addMoves(index);
      else this.counter.fired++;
    }
    return start;
  }

  /** Whether any move of the man on a square may do what no plain move does. */
  protected isExcepted(from: Square): boolean {
    return this.attacks.leavers.has(from) || (this.exceptions.ofKings && isRoyal(this.game.position.cells[from]));
  }

  /** The same as `generate`, while an effect is pending. */
  protected generatePending(): number {
    return this.game.generate(this.side);
  }

  /** Looks at the position, which `attacks` has surveyed. */
  protected abstract prepare(): void;

  /** Keeps those of some squares on which a man must arrive, as the piece that he then is. */
  protected abstract keepWanted(squares: Bitboard, from: Square, piece: number): void;

  /** A closer look at a plain move to a wanted square, by a man who does not promote. */
  protected abstract keeps(move: MoveCode, index: number): boolean;

  /** Keeps those of a man's captures with side effects that could reach the goal. */
  protected keepVictims(victims: Bitboard, _from: Square, _man: ManCode): Bitboard {
    return victims;
  }

  /** A closer look at a capture that has side effects, or ends beyond its victim. */
  protected keepsCapture(_move: MoveCode, _index: number): boolean {
    return true;
  }

  /** Keeps those of some flights that a man must guard even if his check changes the colours of others. */
  protected flightsAfterRecolouring(flights: Field, _from: Square): Field {
    return flights;
  }

  protected flightsLeftTo(index: number): Field {
    return this.attacks.leftTo(index);
  }

  /** Whether a man may arrive as any piece. As a defender he closes only the flight on which he stands, as any may. */
  private mayChange(man: ManCode): boolean {
    return !this.assumes.moversStay && man !== plainKing(this.side);
  }

  private keepUseful(squares: Bitboard, index: number, piece: number): Bitboard {
    const { recolourings, checks } = this;
    if (recolourings === undefined) return this.keepPlain(squares, index, piece);
    const { guards, men } = this.attacks;
    const flights = this.flightsAfterRecolouring(recolourings.leftTo(men[index]), men[index]);
    checks.both(squares, guards.squaresFor(piece, flights | KING_SQUARE));
    return this.keepPlain(squares, index, piece).or(checks);
  }

  private keepPlain(squares: Bitboard, index: number, piece: number): Bitboard {
    const { attacks, asksFlightsFirst } = this;
    if (!asksFlightsFirst) this.keepWanted(squares, attacks.men[index], piece);
    if (squares.isEmpty()) return squares;
    squares.and(attacks.guards.squaresFor(piece, this.flightsLeftTo(index)));
    if (asksFlightsFirst && !squares.isEmpty()) this.keepWanted(squares, attacks.men[index], piece);
    return squares;
  }

  private addMoves(index: number): void {
    const { game, side, targets, attacks } = this;
    const { moves } = game;
    const start = moves.length;
    const mayChange = this.mayChange(game.position.cells[attacks.men[index]]);
    let kept = start;
    // The outcomes of one move stand or fall together.
    game.addFirstOutcomes(side, attacks.men[index], targets);
    for (let at = start; at < moves.length; at++) {
      const move = moves.codes[at];
      const isUseful =
        isSingleMove(move) && !attacks.victimsWithEffects.has(toOf(move))
          ? targets.has(toOf(move)) &&
            (mayChange || isPromotion(game, move) || this.exceptions.covers(move) || this.keeps(move, index))
          : isCastling(move) || isPromotion(game, move) || this.keepsCapture(move, index);
      if (isUseful) moves.codes[kept++] = move;
    }
    moves.length = kept;
    game.complete(side, start);
  }
}
