import {
  type Army,
  Bitboard,
  belongsTo,
  chameleonCycle,
  changeColour,
  DOWNWARDS,
  EVERYWHERE,
  fromOf,
  type Game,
  isHole,
  isRoyal,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  pieceOf,
  type SideCode,
  type Square,
  type Squares,
  type Succession,
  sideOf,
  successor,
  UPWARDS,
  walkIndex,
  withPiece,
} from '../../kit/index.js';
import { equipollent, fixedSquare } from './squares.js';
import type { Variant } from './variant.js';

const free = new Bitboard();

/** Lets the player choose one of some squares, or none if that is allowed or there is none. */
function chooseSquare(game: Game, squares: Squares, mayDecline: boolean): Square {
  const count = squares.count();
  const index = count === 0 ? -1 : mayDecline ? game.choose(count + 1) - 1 : game.choose(count);
  return index < 0 ? NO_SQUARE : squares.at(index);
}

/** The mechanism that the Circe family shares: as what and where a man returns. */
export class Rebirth {
  /** The square depends on nothing but the man, its side and where it stood. */
  readonly fixed: boolean;
  /** The player chooses the square. */
  readonly chosen: boolean;
  /** A man returns as it was, and at nobody's cost. */
  readonly onlyShifts: boolean;
  private readonly succession: Succession | undefined;
  /** By `walkIndex` and square. */
  private readonly homes: Int8Array;
  /** What the option `Diametral` or `VerticalMirror` does to a square, as bits to flip. */
  private readonly turn: number;

  constructor(
    private readonly army: Army,
    readonly variant: Variant,
  ) {
    const { place, change, turn, mirror } = variant;
    this.chosen = place === 'Super' || place === 'Take&Make';
    this.fixed = !this.chosen && place !== 'PWC' && place !== 'Equipollents' && place !== 'Diagram';
    this.onlyShifts = variant.manner !== 'Clone' && !change && !variant.colour && variant.occupied !== 'Assassin';
    this.turn = turn === 'Diametral' ? 63 : turn ? 7 : 0;
    if (change === 'Chameleon') this.succession = chameleonCycle(army, variant.cycle);
    this.homes = new Int8Array(64 * army.walks.length);
    for (let index = 0; index < this.homes.length; index++) {
      const side = ((index >> 6) & 1) ^ (mirror ? 1 : 0);
      this.homes[index] = fixedSquare(army, variant, withPiece(0, index >> 7), index & 63, side) ^ this.turn;
    }
  }

  /** For a `fixed` variant: where a man of `side` returns from a square. */
  home(man: ManCode, square: Square, side: SideCode): Square {
    return this.homes[(walkIndex(man, side) << 6) | square];
  }

  /** For a `fixed` variant: whether some pawn returns on a square where it promotes. */
  mayPromote(): boolean {
    return this.homes.some((home, index) => this.army.walks[index >> 6].promotionSquares.has(home));
  }

  /** What a man returns as. `other` is its capturer, or its victim. */
  reborn(man: ManCode, other: ManCode, isCapturer: boolean): ManCode {
    const { manner, change } = this.variant;
    if (manner === 'Clone' && !isRoyal(other) && other !== 0) man = withPiece(man, pieceOf(other));
    if (change === undefined) return man;
    return successor(this.succession ?? ((change === 'Einstein') === isCapturer ? UPWARDS : DOWNWARDS), man);
  }

  /**
   * Where a man returns from `square` after a move, or NO_SQUARE. `man` and `side` are those that decide:
   * the man itself or, in Couscous, the other one. Where the player chooses, `square` must have been vacated or filled.
   */
  square(game: Game, move: MoveCode, man: ManCode, square: Square, side: SideCode): Square {
    if (this.fixed) return this.home(man, square, side);
    const { place, mirror, occupied } = this.variant;
    if (place === 'PWC') return fromOf(move) ^ this.turn;
    if (place === 'Equipollents') {
      const displaced = equipollent(square, move, mirror ? -1 : 1);
      return displaced === NO_SQUARE ? NO_SQUARE : displaced ^ this.turn;
    }
    const { position } = game;
    const reached = place === 'Super' ? EVERYWHERE : this.army.walkOf(man, side).moves.scan(square, position.occupied);
    return chooseSquare(game, free.except(reached, position.occupied), place === 'Super' && occupied === 'Relaxed');
  }

  /** Makes room on a rebirth square if the variant lets it, and says whether there is room. */
  clear({ position }: Game, square: Square): boolean {
    if (square === NO_SQUARE) return false;
    const occupant = position.cells[square];
    if (occupant === 0) return true;
    if (this.variant.occupied !== 'Assassin' || isHole(occupant)) return false;
    position.put(square, 0);
    return true;
  }

  /** Whether a rebirth on this square would assassinate the king of the side that moves. */
  isSuicide({ position }: Game, move: MoveCode, square: Square): boolean {
    if (this.variant.occupied !== 'Assassin' || square === NO_SQUARE) return false;
    return isRoyal(position.cells[square]) && belongsTo(position.cells[square], sideOf(move));
  }

  /** What follows once a man of `side` stands on its rebirth square. */
  settle(game: Game, square: Square, side: SideCode): void {
    game.promoteIfDue(square, side);
    if (this.variant.colour !== undefined) changeColour(game, square);
    game.renewCastlingRight(square);
  }
}
