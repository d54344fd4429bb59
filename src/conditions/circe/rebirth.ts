import {
  Bitboard,
  belongsTo,
  CASTLING_CELL,
  chameleonCycle,
  changeColour,
  colourOf,
  DOWNWARDS,
  EVERYWHERE,
  fromOf,
  type Game,
  isHole,
  isNeutral,
  isRoyal,
  type ManCode,
  type MoveCode,
  NEUTRAL,
  NO_SQUARE,
  pieceOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  type Squares,
  type Succession,
  sideOf,
  successor,
  UNMOVED,
  UPWARDS,
  withPiece,
} from '../../kit/index.js';
import { hasCage, isCaged } from './cage.js';
import { Homes } from './homes.js';
import { joined } from './joined.js';
import { equipollent } from './squares.js';
import { type Underworld, underworldOf } from './underworld.js';
import type { Variant } from './variant.js';

const holes = new Bitboard();
const open = new Bitboard();

/** Lets the player choose one of some squares, or none if that is allowed or there is none. */
function chooseSquare(game: Game, squares: Squares, mayDecline: boolean): Square {
  const count = squares.count();
  const index = count === 0 ? -1 : mayDecline ? game.choose(count + 1) - 1 : game.choose(count);
  return index < 0 ? NO_SQUARE : squares.at(index);
}

/** Where a man of `side` could go from a square without capture. */
function makesOf({ army, position }: Game, man: ManCode, side: SideCode, square: Square): Squares {
  return open.except(army.walkOf(man, side).moves.scan(square, position.occupied), position.occupied);
}

/** A king changes sides too. He stays royal only if his new side has no king, and has not just lost him. */
function turnCoat(game: Game, square: Square): void {
  const { position, army } = game;
  const man = position.cells[square];
  if (changeColour(game, square) || !isRoyal(man) || isNeutral(man)) return;
  const turned = man ^ NEUTRAL;
  const isCrowned = position.kings[colourOf(turned) - 1] === NO_SQUARE && !isRoyal(game.victim);
  position.put(square, isCrowned ? turned : turned & ~army.bitOf('Royal'));
}

/** The mechanism that the Circe family shares: as what and where a man returns. */
export class Rebirth {
  readonly homes: Homes;
  /** The square depends on nothing but the man, its side and where it stood. */
  readonly fixed: boolean;
  /** The player chooses the square. */
  readonly chosen: boolean;
  /** A man returns on an occupied square too. */
  readonly displaces: boolean;
  /** A man returns as it was, and at nobody's cost. */
  readonly onlyShifts: boolean;
  /** What has to be remembered for it. */
  readonly memory: Rule;
  private readonly succession: Succession | undefined;
  private readonly underworld: Underworld | undefined;

  constructor(
    context: RuleContext,
    readonly variant: Variant,
  ) {
    const { place, change, occupied } = variant;
    this.homes = new Homes(context, variant);
    this.chosen = place === 'Super' || place === 'Take&Make' || place === 'Cage';
    this.fixed = !this.chosen && place !== 'PWC' && place !== 'Equipollents' && place !== 'Diagram';
    if (occupied === 'Volcanic' || occupied === 'Parachute') this.underworld = underworldOf(context);
    this.displaces = occupied === 'Assassin' || this.underworld !== undefined;
    this.onlyShifts = !variant.clone && !change && !variant.colour && !this.displaces && variant.turn !== 'Frischauf';
    if (change === 'Chameleon') this.succession = chameleonCycle(context.army, variant.cycle);
    this.memory = joined(this.homes.memory, this.underworld && { ...this.underworld.rule, removesKings: true });
  }

  /** What a man returns as. `other` is its capturer, or its victim. */
  reborn(man: ManCode, other: ManCode, isCapturer: boolean): ManCode {
    const { clone, change } = this.variant;
    if (clone && !isRoyal(other) && other !== 0) man = withPiece(man, pieceOf(other));
    if (change === undefined) return man;
    return successor(this.succession ?? ((change === 'Einstein') === isCapturer ? UPWARDS : DOWNWARDS), man);
  }

  /**
   * Where a man returns from `square` after a move, or NO_SQUARE. `man` and `side` are those that decide: the man
   * itself or, in Couscous, the other one, which stood on `before`.
   */
  square(game: Game, move: MoveCode, man: ManCode, square: Square, side: SideCode, before: Square): Square {
    const { homes } = this;
    const { place, mirror, occupied } = this.variant;
    if (this.fixed || place === 'Diagram' || homes.isPromoted(man)) return homes.of(game, man, square, side, before);
    if (place === 'Super' || place === 'Cage') return chooseSquare(game, this.openSquares(game), occupied !== 'Strict');
    let found = fromOf(move);
    if (place === 'Equipollents') found = equipollent(game, square, move, mirror ? -1 : 1);
    else if (place === 'Take&Make')
      found = chooseSquare(game, makesOf(game, man, mirror ? side ^ 1 : side, square), false);
    return found === NO_SQUARE ? NO_SQUARE : found ^ homes.turn;
  }

  /** Whether a move may be played though a man of `side` has no `square` to return on. */
  mayBeLost(game: Game, man: ManCode, side: SideCode, square: Square): boolean {
    const { place, occupied } = this.variant;
    if (occupied === 'Strict' || (place === 'Take&Make' && square === NO_SQUARE)) return false;
    // Trying a cage may ask for the open squares again.
    return place !== 'Cage' || !hasCage(game, man, side, new Bitboard().copy(this.openSquares(game)));
  }

  hasRoom({ position }: Game, square: Square): boolean {
    if (square === NO_SQUARE) return false;
    const occupant = position.cells[square];
    return occupant === 0 || this.variant.occupied === 'Assassin' || (this.displaces && !isHole(occupant));
  }

  /** Whether a rebirth on this square would assassinate the king of the side that moves. */
  isSuicide({ position }: Game, move: MoveCode, square: Square): boolean {
    if (this.variant.occupied !== 'Assassin' || square === NO_SQUARE) return false;
    return isRoyal(position.cells[square]) && belongsTo(position.cells[square], sideOf(move));
  }

  /** Lifts the man on a square that has room, if any, and returns it. */
  clear({ position }: Game, square: Square): ManCode {
    const occupant = position.cells[square];
    if (occupant !== 0) position.put(square, 0);
    return occupant;
  }

  /** What follows once a man of `side` stands on its rebirth square. Says whether it may stand there. */
  settle(game: Game, square: Square, side: SideCode): boolean {
    game.promoteIfDue(square, side);
    if (this.variant.place === 'Cage' && !isCaged(game, square, side)) return false;
    if (this.variant.colour !== undefined) turnCoat(game, square);
    return true;
  }

  /** Decides who stays on top: the man that has settled on a square, or the `occupant` that was cleared from it. */
  stack(game: Game, square: Square, occupant: ManCode): void {
    const { position } = game;
    if (occupant !== 0 && this.variant.occupied === 'Volcanic') {
      this.underworld?.bury(game, square, this.clear(game, square), false);
      position.put(square, occupant);
      // The man on top has not moved, and keeps any right to castle.
      if (position.cells[CASTLING_CELL] & UNMOVED[square]) game.renewCastlingRight(square);
      return;
    }
    if (occupant !== 0) this.underworld?.bury(game, square, occupant, true);
    game.renewCastlingRight(square);
  }

  private openSquares({ position }: Game): Squares {
    return open.except(EVERYWHERE, this.displaces ? position.holes(holes) : position.occupied);
  }
}
