import { bitboards, contains, countBits, include, lowest, onlyIn } from '../../board/bitboard.js';
import { colourOf, type ManCode, NEUTRAL, pieceOf, type SideCode } from '../../board/man.js';
import { OCCUPIED } from '../../board/position.js';
import { FULL, MATTERS, type Reach, ROUTE_SIZE } from '../../board/reach.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import {
  FIELD_STEPS,
  Guards,
  hasPlainKing,
  KING_SQUARE,
  kingStepsFreely,
  openField,
  squareInField,
} from '../bounds/field.js';
import { Rebirths } from '../rebirths.js';

/**
 * What one side's men do to the other king, or could do after a move or two of their own while the other side
 * stands still. A plain move empties one square and fills one, and a plain capture leaves its square filled. So a
 * defender in a route is a wall that stays, while an attacker in it may leave and a missing hurdle may arrive.
 *
 * Needs: checkNeedsAttack, plainQuietMoves; for the flights, freeKingSteps.
 */
export class Net {
  king: Square = NO_SQUARE;
  /** The king's neighbours that his own men do not block, as a field. */
  flights = 0;
  /** The attackers' squares, and the flights that each may guard. */
  count = 0;
  readonly men = new Int32Array(64);
  readonly fields = new Int32Array(64);
  /** The flights that at least one, two and three men may guard. */
  once = 0;
  twice = 0;
  thrice = 0;
  /** The men whose departure may give check, and the squares on which an arrival may give a hopper its check. */
  readonly openers = bitboards(1);
  readonly hurdles = bitboards(1);
  /** The men that stand in some attacker's route to the king. */
  readonly screens = bitboards(1);
  /** The defenders that were found to bar a route to a flight. */
  readonly walls = bitboards(1);
  /** The defenders whose capture may do more to the king than replace them. */
  readonly oddVictims = bitboards(1);
  /** The empty square that must be filled before the king can be in check at all, or NO_SQUARE. */
  shelter: Square = NO_SQUARE;
  private readonly game: Game;
  private readonly side: SideCode;
  /** How many attackers may leave a route. */
  private readonly moves: number;
  private readonly traps: boolean;
  private readonly guards: Guards;
  private readonly rebirths: Rebirths;
  private tables = 0;

  /** Without `traps` the goal asks nothing of the flights. */
  constructor(game: Game, side: SideCode, moves: number, traps: boolean) {
    this.game = game;
    this.side = side;
    this.moves = moves;
    this.traps = traps && kingStepsFreely(game.rules.promises);
    this.guards = Guards.of(game, side);
    this.rebirths = Rebirths.of(game);
  }

  survey(): void {
    const { game, side, men, fields, openers, hurdles, screens, walls } = this;
    const { position, army } = game;
    const { sets, cells } = position;
    const king = position.kings[side ^ 1];
    const flights = this.traps && hasPlainKing(position, side ^ 1) ? openField(position, side, king) & ~KING_SQUARE : 0;
    const tables = this.guards.at(king);
    const best = this.guards.fields;
    this.king = king;
    this.flights = flights;
    this.tables = tables;
    openers[0] = openers[1] = hurdles[0] = hurdles[1] = screens[0] = screens[1] = walls[0] = walls[1] = 0;
    let count = 0;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let half = 0; half < 2; half++) {
      for (let bits = sets[2 * side + half]; bits; bits &= bits - 1) {
        const from = lowest(bits, half);
        const man = cells[from];
        let field = best[((tables + pieceOf(man)) << 6) | from] & (flights | KING_SQUARE);
        if (field !== 0) {
          const { captures } = army.walks[walkIndex(man, side)];
          if (field & KING_SQUARE) this.addRoutes(captures, from);
          field = this.unwalled(captures, from, field & flights);
          thrice |= twice & field;
          twice |= once & field;
          once |= field;
        }
        men[count] = from;
        fields[count++] = field;
      }
    }
    this.count = count;
    this.once = once;
    this.twice = twice;
    this.thrice = thrice;
    if (this.rebirths.happen || !game.rules.promises.plainCaptures) this.findOddVictims();
  }

  /** For goals that need a check: while the shelter is empty, no victim matters who does not fill it, save the king. */
  dropShelteredVictims(): void {
    const { oddVictims, shelter } = this;
    const { cells } = this.game.position;
    for (let half = 0; half < 2 && shelter !== NO_SQUARE; half++) {
      for (let men = oddVictims[half] & ~onlyIn(this.king, half); men; men &= men - 1) {
        const square = lowest(men, half);
        if (this.rebirths.homeOf(cells[square], square, this.side) !== shelter) oddVictims[half] ^= 1 << square;
      }
    }
  }

  /** The flights that a man would have to guard himself after his move. */
  leftTo(index: number): number {
    return this.flights & ~(this.twice | (this.once & ~this.fields[index]));
  }

  /** One half of the squares from which a piece could guard all of a part of the field. */
  posts(piece: number, part: number, half: number): number {
    const { posts } = this.guards;
    const at = 18 * (this.tables + piece) + half;
    let squares = -1;
    for (let bits = part; bits !== 0 && squares !== 0; bits &= bits - 1) squares &= posts[at + 2 * lowest(bits, 0)];
    return squares;
  }

  /** Whether a man could guard all that is left to him from a square, were every line open. */
  mayGuardAll(index: number, square: Square): boolean {
    const piece = pieceOf(this.game.position.cells[this.men[index]]);
    return (this.leftTo(index) & ~this.guards.fields[((this.tables + piece) << 6) | square]) === 0;
  }

  /** One half of the squares from which a piece could check. */
  checks(piece: number, half: number): number {
    return this.guards.posts[18 * (this.tables + piece) + 8 + half];
  }

  /** Those of the flights that a man on a square may guard. */
  guardedFrom(man: ManCode, square: Square, flights: number): number {
    const best = this.guards.fields[((this.tables + pieceOf(man)) << 6) | square];
    return this.unwalled(this.game.army.walks[walkIndex(man, this.side)].captures, square, best & flights);
  }

  private unwalled({ routes, firstRoute }: Reach, from: Square, flights: number): number {
    const { king, side, walls } = this;
    const { sets } = this.game.position;
    const defendersLow = sets[OCCUPIED] & ~sets[2 * side] & ~onlyIn(king, 0);
    const defendersHigh = sets[OCCUPIED + 1] & ~sets[2 * side + 1] & ~onlyIn(king, 1);
    let field = flights;
    for (let bits = flights; bits; bits &= bits - 1) {
      const pair = (from << 6) | (king + FIELD_STEPS[lowest(bits, 0)]);
      const route = firstRoute[pair];
      if (firstRoute[pair + 1] !== route + ROUTE_SIZE) continue;
      const low = defendersLow & routes[route + MATTERS] & ~routes[route + FULL];
      const high = defendersHigh & routes[route + MATTERS + 1] & ~routes[route + FULL + 1];
      if ((low | high) === 0) continue;
      field ^= bits & -bits;
      walls[0] |= low;
      walls[1] |= high;
    }
    return field;
  }

  private addRoutes({ routes, firstRoute }: Reach, from: Square): void {
    const { side, openers, hurdles, screens } = this;
    const { sets } = this.game.position;
    const pair = (from << 6) | this.king;
    for (let route = firstRoute[pair]; route < firstRoute[pair + 1]; route += ROUTE_SIZE) {
      const low = sets[OCCUPIED] & routes[route + MATTERS] & ~routes[route + FULL];
      const high = sets[OCCUPIED + 1] & routes[route + MATTERS + 1] & ~routes[route + FULL + 1];
      screens[0] |= low;
      screens[1] |= high;
      const isWalled = ((low & ~sets[2 * side]) | (high & ~sets[2 * side + 1])) !== 0;
      if (isWalled || countBits(low) + countBits(high) > this.moves) continue;
      const missingLow = routes[route + FULL] & ~sets[OCCUPIED];
      const missingHigh = routes[route + FULL + 1] & ~sets[OCCUPIED + 1];
      // An attack may stand without being a check, as when the man is paralysed. Then any move might make it one.
      const stands = (low | high | missingLow | missingHigh) === 0;
      openers[0] |= stands ? -1 : low;
      openers[1] |= stands ? -1 : high;
      hurdles[0] |= missingLow;
      hurdles[1] |= missingHigh;
    }
  }

  /** A reborn man matters only if he is neutral or a king, or returns to a flight, a missing hurdle or the shelter. */
  private findOddVictims(): void {
    const { game, side, king, oddVictims, rebirths } = this;
    const { sets, cells } = game.position;
    const shelter = rebirths.shelterOf(king, side);
    this.shelter = shelter !== NO_SQUARE && cells[shelter] === 0 ? shelter : NO_SQUARE;
    const all = !game.rules.promises.plainCaptures;
    for (let half = 0; half < 2; half++) {
      oddVictims[half] = all ? sets[2 * (side ^ 1) + half] : 0;
      for (let men = all ? 0 : sets[2 * (side ^ 1) + half]; men; men &= men - 1) {
        const square = lowest(men, half);
        const home = rebirths.homeOf(cells[square], square, side);
        if (home === NO_SQUARE || square === king) continue;
        const matters =
          colourOf(cells[square]) === NEUTRAL ||
          (squareInField(home, king) & this.flights) !== 0 ||
          contains(this.hurdles, 0, home) ||
          home === shelter;
        if (matters) oddVictims[half] |= 1 << square;
      }
    }
    if (game.rules.capturesKings) include(oddVictims, 0, king);
  }
}
