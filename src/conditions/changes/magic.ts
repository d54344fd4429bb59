import {
  ADDS_EFFECTS,
  Bitboard,
  BLACK,
  belongsTo,
  type Condition,
  changeColour,
  fromOf,
  type Game,
  isCastling,
  isRoyal,
  lowestBit,
  type MoveCode,
  NO_SQUARE,
  rookFrom,
  rookTo,
  type Square,
  sideOf,
  victimOf,
  WHITE,
} from '../../kit/index.js';

/** The lines along which one man sees another, each as the set of its squares. */
class Lines {
  readonly sets: Bitboard[] = [];
  count = 0;

  find(game: Game, from: Square, target: Square): void {
    const { army, position, walker } = game;
    const side = belongsTo(position.cells[from], WHITE) ? WHITE : BLACK;
    this.count = 0;
    if (!game.attacks(side, from, target)) return;
    for (let pieces = walker.sight(side, from, target); pieces !== 0; pieces &= pieces - 1) {
      const { captures } = army.walkAs(lowestBit(pieces), side);
      for (let route = captures.firstRoute(from, target); route !== undefined; route = route.next) {
        if (route.isOpen(position.occupied)) this.add(from, target).or(route.passed);
      }
    }
    // The man sets out from another square, as under Mars Circe.
    if (this.count === 0) this.add(from, target);
  }

  /** Takes out a line, and says whether it was there. A line that has only grown or shrunk is the same. */
  take(line: Bitboard): boolean {
    const { sets } = this;
    for (let index = 0; index < this.count; index++) {
      if (!line.isWithin(sets[index]) && !sets[index].isWithin(line)) continue;
      sets[index].copy(sets[--this.count]);
      return true;
    }
    return false;
  }

  private add(from: Square, target: Square): Bitboard {
    this.sets[this.count] ??= new Bitboard();
    return this.sets[this.count++].only(from).add(target);
  }
}

/** With the position looked back at: where the man stood that is on `square` after the move, if anywhere. */
function formerSquare(game: Game, move: MoveCode, square: Square, arrival: Square): Square {
  if (square === arrival) return fromOf(move);
  if (isCastling(move) && square === rookTo(move)) return rookFrom(move);
  const stayed = game.position.cells[square] !== 0 && square !== fromOf(move) && square !== victimOf(move);
  return stayed ? square : game.victim !== 0 ? victimOf(move) : NO_SQUARE;
}

export const magic: Condition = {
  name: 'Magic',
  definition:
    'After each move, a man changes colour if magic men attack or guard it along an odd number of new lines. Kings and magic men do not change.',
  create({ army }) {
    const bit = army.bitOf('Magic');
    const [present, former] = [new Lines(), new Lines()];
    const changing = new Bitboard();
    const hasOddNewLines = (game: Game, move: MoveCode, from: Square, target: Square): boolean => {
      present.find(game, from, target);
      if (present.count === 0) return false;
      const now = game.lookBack();
      const oldFrom = formerSquare(game, move, from, game.moverSquare);
      const oldTarget = formerSquare(game, move, target, game.moverSquare);
      former.count = 0;
      if (oldFrom !== NO_SQUARE && oldTarget !== NO_SQUARE) former.find(game, oldFrom, oldTarget);
      game.position.rewind(now);
      // One of the two has taken the other's place. The line is the same only if a rider's victim returns further along it.
      if (former.count > 0 && (oldFrom === target || oldTarget === from)) {
        const route = army.walkOf(game.mover, sideOf(move)).captures.firstRoute(oldFrom, target);
        if (oldTarget === from && route?.empty.has(from)) return false;
        former.count = 0;
      }
      let odd = false;
      for (let index = 0; index < present.count; index++) odd = odd === former.take(present.sets[index]);
      return odd;
    };
    return {
      promises: ADDS_EFFECTS,
      changes: { recolours: true },
      effects: {
        aftermath(game, move) {
          const { cells, occupied } = game.position;
          changing.clear();
          for (let from = occupied.first(); from !== NO_SQUARE; from = occupied.after(from)) {
            if (!(cells[from] & bit)) continue;
            for (let target = occupied.first(); target !== NO_SQUARE; target = occupied.after(target)) {
              const man = cells[target];
              if (!(man & bit) && !isRoyal(man) && hasOddNewLines(game, move, from, target)) changing.toggle(target);
            }
          }
          for (let square = changing.first(); square !== NO_SQUARE; square = changing.after(square))
            changeColour(game, square);
          return true;
        },
      },
    };
  },
};
