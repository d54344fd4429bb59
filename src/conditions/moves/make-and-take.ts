import {
  Bitboard,
  CAPTURING,
  CASTLING_CELL,
  type Condition,
  captureCostsKing,
  choiceOf,
  colourOfSide,
  EN_PASSANT,
  EN_PASSANT_CELL,
  fromOf,
  type Game,
  type Generate,
  isCapture,
  KING,
  kingHome,
  lowestBit,
  type MoveCode,
  type MoveKind,
  moveCode,
  NO_SQUARE,
  NOWHERE,
  opponentOf,
  pieceOf,
  type Rule,
  rookFrom,
  rookTo,
  type SideCode,
  SPECIAL,
  type Square,
  type Squares,
  sideOf,
  toOf,
  UNMOVED,
  victimOf,
  withChoice,
  withColour,
  withPiece,
} from '../../kit/index.js';
import { findMakes } from './makes.js';

/** Whether a side's man on the other king's home square could castle as that king, and so arrive on `to`. */
function mayCastleTo({ position: { cells } }: Game, side: SideCode, from: Square, to: Square): boolean {
  if (from !== kingHome(opponentOf(side))) return false;
  const rook = rookFrom(moveCode(side, from, to, to));
  if (!(cells[CASTLING_CELL] & UNMOVED[rook])) return false;
  const step = Math.sign(to - from);
  for (let square = from + step; square !== rook; square += step) if (cells[square] !== 0) return false;
  return true;
}

/** Its `to` is where the castling ends, from which the man goes on to its victim. */
const castlingFirst: MoveKind = {
  make: (game, move) =>
    game.special.makePair(
      withChoice(moveCode(sideOf(move), fromOf(move), victimOf(move), victimOf(move)) | SPECIAL, choiceOf(move)),
      rookFrom(move),
      rookTo(move),
    ),
};

const walksPlainly = ({ walker, rules }: Game): boolean => !walker.bent && rules.generators.length === 1;

class MakeAndTake {
  private readonly makes = new Bitboard();
  private readonly others = new Bitboard();
  private readonly victims = new Bitboard();

  /** The man's own moves without capture, and its captures after a move of each kind of enemy. */
  generate(game: Game, side: SideCode, from: Square, inner: Generate, targets: Squares): void {
    const { moves, position } = game;
    const { cells } = position;
    const start = moves.length;
    inner(side, from, targets);
    moves.keep(start, isQuiet, game);
    const captures = moves.length;
    const enemies = position.men[opponentOf(side)];
    let seen = 0;
    for (let enemy = enemies.first(); enemy !== NO_SQUARE; enemy = enemies.after(enemy)) {
      const piece = pieceOf(cells[enemy]);
      if (enemy === from || (seen >> piece) & 1) continue;
      if (enemy === position.kings[opponentOf(side)] && !game.generator.capturesKings) continue;
      seen |= 1 << piece;
      this.addCaptures(game, side, from, piece, inner);
    }
    moves.dropRepeats(captures);
  }

  private addCaptures(game: Game, side: SideCode, from: Square, piece: number, inner: Generate): void {
    const { position, moves } = game;
    const { makes, victims } = this;
    const enemies = position.men[opponentOf(side)];
    victims.copy(NOWHERE);
    for (let enemy = enemies.first(); enemy !== NO_SQUARE; enemy = enemies.after(enemy))
      if (enemy !== from && pieceOf(position.cells[enemy]) === piece) victims.add(enemy);
    if (game.walker.bent && !game.rules.onlyChoosesWalks) this.findBentMakes(game, opponentOf(side), from, piece);
    else findMakes(game, opponentOf(side), piece, from, from, this.others.copy(position.occupied).remove(from), makes);
    if (walksPlainly(game) && position.cells[EN_PASSANT_CELL] === 0) makes.and(this.originsOfTakes(game, side, from));
    for (let origin = makes.first(); origin !== NO_SQUARE; origin = makes.after(origin))
      this.addTakes(game, side, from, origin, inner);
    for (let to = from - 2; piece === KING && to <= from + 2; to += 4) {
      if (!mayCastleTo(game, side, from, to)) continue;
      const [start, before] = [moves.length, position.journalLength];
      const castling = moveCode(side, from, to, to);
      game.shift(rookFrom(castling), rookTo(castling));
      this.addTakes(game, side, from, to, inner);
      position.rewind(before);
      for (let index = start; index < moves.length; index++)
        moves.codes[index] = game.special.code(castlingFirst, moveCode(side, from, to, victimOf(moves.codes[index])));
    }
  }

  /** The squares from which the man's own walk could ever take one of `victims`. */
  private originsOfTakes({ army, position }: Game, side: SideCode, from: Square): Squares {
    const { victims, others } = this;
    const { origins } = army.walkOf(position.cells[from], side).captures;
    others.clear();
    for (let victim = victims.first(); victim !== NO_SQUARE; victim = victims.after(victim)) others.or(origins[victim]);
    return others;
  }

  /** Where rules bend the walks, the victim's kind is put in the man's place and asked for its moves. */
  private findBentMakes(game: Game, owner: SideCode, from: Square, piece: number): void {
    const { position, moves, walker } = game;
    const [start, before] = [moves.length, position.journalLength];
    position.put(from, withColour(withPiece(0, piece), colourOfSide(owner)));
    walker.addMoves(owner, from);
    moves.keep(start, isQuiet, game);
    position.rewind(before);
    this.makes.clear();
    while (moves.length > start) this.makes.add(toOf(moves.codes[--moves.length]));
  }

  /** Pushes the captures of `victims` that the man has once it has gone to `origin`. */
  private addTakes(game: Game, side: SideCode, from: Square, origin: Square, inner: Generate): void {
    const { position, moves, generator } = game;
    const { victims } = this;
    const [start, before] = [moves.length, position.journalLength];
    if (walksPlainly(game)) generator.addWalk(side, from, victims, position.cells[from], origin);
    else if (game.rules.onlyChoosesWalks) {
      // The man keeps the walks that it has where it stands.
      for (let walks = game.walker.walksOf(side, from, CAPTURING); walks !== 0; walks &= walks - 1)
        generator.addWalk(side, from, victims, withPiece(position.cells[from], lowestBit(walks)), origin);
    } else {
      game.shift(from, origin);
      inner(side, origin, victims);
      position.rewind(before);
    }
    let kept = start;
    for (let index = start; index < moves.length; index++) {
      const take = moves.codes[index];
      if (!victims.has(victimOf(take))) continue;
      const move = moveCode(side, from, toOf(take), victimOf(take)) | (take & EN_PASSANT);
      moves.codes[kept++] = withChoice(move, choiceOf(take));
    }
    moves.length = kept;
  }

  /** Whether the man's own walk could take the king after a move of his. */
  reaches(game: Game, side: SideCode, from: Square, king: Square): boolean {
    const { cells, occupied } = game.position;
    const { makes, others } = this;
    const { captures } = game.army.walkOf(cells[from], side);
    const { aims } = game.army.walkAs(pieceOf(cells[king]), opponentOf(side)).moves;
    if (!aims[from].meets(captures.origins[king])) return false;
    findMakes(game, opponentOf(side), pieceOf(cells[king]), from, from, others.copy(occupied).remove(from), makes);
    makes.and(captures.origins[king]);
    for (let origin = makes.first(); origin !== NO_SQUARE; origin = makes.after(origin))
      if (captures.openRoute(origin, king, others) !== undefined) return true;
    return false;
  }
}

const isQuiet = (game: Game, move: MoveCode): boolean => !isCapture(game, move);

export const makeAndTake: Condition = {
  name: 'Make&TakeChess',
  definition:
    'To capture, a man first makes a move of its victim, without capture, and then captures from there by its own walk. It checks in the same way.',
  create({ company }): Rule {
    const walk = new MakeAndTake();
    const isAlone = company.length === 1;
    return {
      promises: { plainQuietMoves: true, freeQuietMoves: true },
      replacesCaptures: true,
      changes: { moverChanges: true, takesOnlyVictim: true },
      moveKind: castlingFirst,
      generate: (game, side, from, inner, targets) => walk.generate(game, side, from, inner, targets),
      checks(game, side, from, king) {
        if (from === king) return false;
        if (game.walker.bent || mayCastleTo(game, side, from, from + 2) || mayCastleTo(game, side, from, from - 2))
          return captureCostsKing(game, side, from, king);
        return walk.reaches(game, side, from, king) && (isAlone || captureCostsKing(game, side, from, king));
      },
    };
  },
};
