import { bitboards, contains, lowest, onlyIn } from '../../board/bitboard.js';
import { colourOf, KING, type ManCode, NEUTRAL, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, toOf } from '../../board/move.js';
import { OCCUPIED } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import { hasPlainKing, inField, WHOLE_FIELD } from '../bounds/field.js';
import { Lines } from '../bounds/lines.js';
import type { Context } from '../context.js';
import { Rebirths } from '../rebirths.js';
import { CheckChances } from './check-chances.js';
import { KingSteps } from './king-steps.js';
import { LastMoves } from './last-moves.js';
import { Recaptures } from './recaptures.js';
import { Stoppers } from './stoppers.js';

/**
 * The moves that could force the other side to check, or to mate. Such a move must take away every reply that is no
 * check. So it guards all flights, unless the king's step could itself give check, and it either stops every
 * harmless quiet move or is a check. A check helps only if some parry could be a check too: the man must arrive
 * where he could be taken, or his route filled, with check.
 * Other moves give the other side new ways to check: the `KingSteps`, and those that put a neutral or a reborn man
 * where he bears on the king, which are all generated.
 *
 * Needs: checkNeedsAttack, plainQuietMoves, freeQuietMoves; attackGivesCheck, or kings that are reborn; no ranks for
 * the other side.
 */
export class ForcingMoves extends LastMoves {
  private readonly chances: CheckChances;
  private readonly stoppers: Stoppers;
  private readonly kingSteps: KingSteps;
  private readonly recaptures: Recaptures;
  private readonly lines: Lines;
  private readonly rebirths: Rebirths;
  /** Only the king's step, a capture of the checking man or an arrival in his way can parry, or a rebirth. */
  private readonly parriesArePlain: boolean;
  /** The squares from which a check could be parried with check. */
  private readonly provoking = bitboards(1);
  /** The flights to which the king might go with check, whatever the last move. */
  private checkingFlights = 0;

  constructor(context: Context, side: SideCode) {
    super(context, side, true, 'last move to force');
    const { game } = context;
    const { army, rules } = game;
    this.chances = new CheckChances(game, side ^ 1);
    this.kingSteps = new KingSteps(game, side);
    this.stoppers = new Stoppers(game, side, this.net, this.chances, this.kingSteps);
    this.recaptures = new Recaptures(game, side, this.net);
    this.lines = new Lines(army, side);
    this.rebirths = Rebirths.of(game);
    this.parriesArePlain =
      rules.promises.plainCaptures && rules.promises.attackGivesCheck && !army.hops && !army.overleaps;
  }

  override generate(): number {
    const { position } = this.game;
    return hasPlainKing(position, 0) && hasPlainKing(position, 1) ? super.generate() : this.game.generate(this.side);
  }

  protected prepare(): void {
    const { chances, rebirths } = this;
    chances.survey();
    this.kingSteps.survey();
    this.stoppers.find();
    const capturesMayCheck =
      !this.game.rules.promises.plainCaptures || (rebirths.happen && this.neutralReturnsWithCheck());
    this.checkingFlights = this.findCheckingFlights(capturesMayCheck);
    if (rebirths.happen) this.addOddVictims();
    this.findProvoking(capturesMayCheck);
  }

  protected wanted(from: Square, man: ManCode, piece: number, half: number): number {
    const { net, chances } = this;
    if (from === this.game.position.kings[this.side]) return this.wantedSteps(from, half);
    const isNeutral = colourOf(man) === NEUTRAL;
    // A neutral may check and be moved away, and a pawn be taken en passant.
    const provoking = isNeutral || this.game.army.isPawn(man) ? -1 : this.provoking[half];
    let squares = contains(net.openers, 0, from) ? -1 : (net.checks(piece, half) & provoking) | net.hurdles[half];
    if (net.shelter !== NO_SQUARE) squares &= onlyIn(net.shelter, half);
    if (chances.shelter !== NO_SQUARE) squares |= onlyIn(chances.shelter, half);
    if (isNeutral)
      squares |= chances.posts(man, half) | this.game.army.promotionSquares[2 * walkIndex(man, this.side) + half];
    return squares | this.stoppers.of(man, half);
  }

  protected override flightsLeftTo(index: number): number {
    const { cells, kings } = this.game.position;
    const from = this.net.men[index];
    const { doubtful, fronts } = this.kingSteps;
    const stepMayBeChecked = (doubtful[0] | doubtful[1]) !== 0 || contains(fronts, 0, this.net.king);
    const isKingInDoubt = stepMayBeChecked || this.checkingFlights !== 0 || this.rebirthMayCheckStep;
    const mayBeChecked = from === kings[this.side] ? isKingInDoubt : colourOf(cells[from]) === NEUTRAL;
    if (mayBeChecked) return 0;
    const flights = this.net.leftTo(index) & ~this.checkingFlights;
    const { hurdles, shelter } = this.chances;
    if (flights === 0 || (hurdles[0] | hurdles[1]) === 0) return flights;
    // The king may take the man and have him reborn as a hurdle, or the man may fill the shelter himself.
    const { ranges } = this.game.army;
    const at = (walkIndex(cells[from], this.side) << 7) | (from << 1);
    if (shelter !== NO_SQUARE && contains(ranges, at, shelter)) return 0;
    return this.rebirths.happen ? flights & ~inField(ranges[at], ranges[at + 1], this.net.king) : flights;
  }

  protected keeps(move: MoveCode, index: number): boolean {
    const { game, net, side } = this;
    const { sets, cells, kings } = game.position;
    const from = fromOf(move);
    const to = toOf(move);
    const man = cells[from];
    if (from === kings[side] || colourOf(man) === NEUTRAL || to === this.chances.shelter) return true;
    const flights = this.flightsLeftTo(index);
    if (flights !== 0 && net.guardedFrom(man, to, flights) !== flights) return false;
    if (contains(net.openers, 0, from) || contains(net.hurdles, 0, to)) return true;
    const { captures } = game.army.walks[walkIndex(man, side)];
    if (this.rebirths.happen && cells[to] !== 0 && captures.hops) return true;
    const low = sets[OCCUPIED] & ~onlyIn(from, 0);
    const high = sets[OCCUPIED + 1] & ~onlyIn(from, 1);
    if (captures.routeTo(to, net.king, low, high) < 0) return this.stoppers.includes(man, to);
    return !this.isTakenHarmlessly(man, to, low, high);
  }

  /** A step takes the king to where other reborn men bear on him, and to another rebirth square. */
  private get rebirthMayCheckStep(): boolean {
    return this.rebirths.saveKings || (this.rebirths.happen && this.game.hasNeutrals);
  }

  /** Whether the other side could check by capturing a neutral where it stands. */
  private neutralReturnsWithCheck(): boolean {
    const { sets, cells } = this.game.position;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[half] & sets[2 + half]; men; men &= men - 1) {
        const square = lowest(men, half);
        const home = this.rebirths.homeOf(cells[square], square, this.side ^ 1);
        // A pawn may promote there, as the side that it is reborn for.
        if (
          home !== NO_SQUARE &&
          (this.game.promotes(cells[square], this.side, home) || this.chances.bearsOnKing(cells[square], home))
        )
          return true;
      }
    }
    return false;
  }

  private findCheckingFlights(capturesMayCheck: boolean): number {
    const { chances, game, net, side } = this;
    const { sets, cells } = game.position;
    const { hurdles } = chances;
    if (!game.rules.promises.plainCaptures || contains(chances.openers, 0, net.king)) return WHOLE_FIELD;
    const capturesCount = capturesMayCheck || (this.rebirths.happen && (hurdles[0] | hurdles[1]) !== 0);
    // Where kings are reborn, one may check the other.
    const king = cells[net.king];
    const low = hurdles[0] | chances.posts(king, 0) | (capturesCount ? sets[2 * side] : 0);
    const high = hurdles[1] | chances.posts(king, 1) | (capturesCount ? sets[2 * side + 1] : 0);
    return inField(low, high, net.king);
  }

  private wantedSteps(king: Square, half: number): number {
    const { net } = this;
    const { steps, open, doubtful } = this.kingSteps;
    let checks = contains(net.openers, 0, king) ? -1 : net.hurdles[half];
    if (this.rebirths.saveKings) checks |= net.checks(KING, half);
    if (net.shelter !== NO_SQUARE) checks &= onlyIn(net.shelter, half);
    return steps[half] & (open[half] | doubtful[half] | checks);
  }

  /** Whether a lone check is parried by a capture that is no check, with the men on the two halves given. */
  private isTakenHarmlessly(man: ManCode, to: Square, low: number, high: number): boolean {
    const { game, chances } = this;
    const { cells, kings } = game.position;
    const taker = (chances.hurdles[0] | chances.hurdles[1]) === 0 ? this.recaptures.find(man, to) : NO_SQUARE;
    if (taker === NO_SQUARE || contains(chances.openers, 0, taker)) return false;
    const { captures } = game.army.walks[walkIndex(cells[taker], this.side ^ 1)];
    if (game.promotes(cells[taker], this.side ^ 1, to)) return false;
    return captures.routeTo(to, kings[this.side], low & ~onlyIn(taker, 0), high & ~onlyIn(taker, 1)) < 0;
  }

  /** A victim matters too if he returns into the way of a witness, or where he bears on the king. */
  private addOddVictims(): void {
    const { chances, side, game } = this;
    const { sets, cells } = game.position;
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * (side ^ 1) + half]; men; men &= men - 1) {
        const square = lowest(men, half);
        const home = this.rebirths.homeOf(cells[square], square, side);
        if (home === NO_SQUARE) continue;
        if (contains(this.stoppers.ways, 0, home) || chances.bearsOnKing(cells[square], home))
          this.net.oddVictims[half] |= 1 << square;
      }
    }
  }

  private findProvoking(capturesMayCheck: boolean): void {
    const { provoking, side } = this;
    const { sets } = this.game.position;
    const { openers, arrivals } = this.chances;
    // A capture with check parries if its victim returns into the route.
    const rebirthMayParry =
      this.rebirths.happen && ((arrivals[0] & sets[2 * side]) | (arrivals[1] & sets[2 * side + 1])) !== 0;
    if (!this.parriesArePlain || capturesMayCheck || rebirthMayParry || (openers[0] | openers[1]) !== 0) {
      provoking[0] = provoking[1] = -1;
      return;
    }
    const { pinners } = this.lines.to(this.net.king);
    let low = arrivals[0];
    let high = arrivals[1];
    for (let half = 0; half < 2; half++) {
      for (let squares = arrivals[half]; squares; squares &= squares - 1) {
        low |= pinners[2 * lowest(squares, half)];
        high |= pinners[2 * lowest(squares, half) + 1];
      }
    }
    // A reborn victim may be the man that parries.
    provoking[0] = this.rebirths.happen ? low | sets[2 * (side ^ 1)] : low;
    provoking[1] = this.rebirths.happen ? high | sets[2 * (side ^ 1) + 1] : high;
  }
}
