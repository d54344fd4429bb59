import { belongsTo, opponentOf, type SideCode } from '../../board/man.js';
import { toOf, victimOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { PlayTree, Ply } from '../play-tree.js';
import { after, checkersOf, movesFrom, without } from '../probes.js';

/** A square to which the king could go, but for a man of his own or a guard. */
export interface FieldSquare {
  readonly square: Square;
  readonly isBlocked: boolean;
  /** The men that would check him there. */
  readonly guards: readonly Square[];
}

/** A man that would parry the mate, or lift the stalemate, if he did not uncover a check. */
export interface Pin {
  readonly pinned: Square;
  readonly pinners: readonly Square[];
}

/** A final position, as the rules of the problem see it. Each part is worked out when it is first asked for. */
export class Finale {
  /** The side that is mated or stalemated. */
  readonly side: SideCode;
  readonly king: Square;
  readonly checkers: readonly Square[];
  private knownField?: readonly FieldSquare[];
  private knownPins?: readonly Pin[];

  constructor(readonly ply: Ply) {
    this.side = opponentOf(ply.side);
    this.king = this.game.position.kings[this.side];
    this.checkers = checkersOf(this.game, this.side);
  }

  get game(): Game {
    return this.ply.tree.gameAfter(this.ply);
  }

  get isMate(): boolean {
    return this.checkers.length > 0;
  }

  /** A square that a rule denies the king, guarded or not, is no part of it. */
  get field(): readonly FieldSquare[] {
    if (this.knownField) return this.knownField;
    const { game, side, king } = this;
    const { cells, men } = game.position;
    const field = this.squaresOpen(game).filter(({ guards }) => guards.length > 0);
    const { moves, captures } = game.army.walkOf(cells[king], side);
    for (const square of men[side].squares()) {
      if (belongsTo(cells[square], opponentOf(side))) continue;
      if (game.followsWalks && !moves.aims[king].has(square) && !captures.aims[king].has(square)) continue;
      if (square !== king) field.push(...without(game, square, () => this.squaresOpen(game, square)));
    }
    this.knownField = field;
    return field;
  }

  get pins(): readonly Pin[] {
    this.knownPins ??= this.game.position.men[this.side].squares().flatMap((square) => this.pinOf(square) ?? []);
    return this.knownPins;
  }

  /** The squares of the men that check, guard, block, pin or are pinned. */
  get actors(): Square[] {
    return [
      this.king,
      ...this.checkers,
      ...this.field.flatMap(({ square, isBlocked, guards }) => (isBlocked ? square : guards)),
      ...this.pins.flatMap(({ pinned, pinners }) => [pinned, ...pinners]),
    ];
  }

  /** What each move of the king runs into. A `blocker` has been lifted, and only his square is wanted. */
  private squaresOpen(game: Game, blocker = NO_SQUARE): FieldSquare[] {
    const found: FieldSquare[] = [];
    for (const move of movesFrom(game, this.side, this.king)) {
      const square = victimOf(move);
      if ((blocker !== NO_SQUARE && square !== blocker) || found.some((known) => known.square === square)) continue;
      const checkers = after(game, move, (isPossible) =>
        isPossible && game.allowsPosition(move) ? checkersOf(game, this.side) : undefined,
      );
      // A victim that checks from where it is reborn guards its own square.
      const guards = checkers?.map((guard) => (game.position.cells[guard] === 0 ? square : guard));
      if (guards) found.push({ square, isBlocked: blocker !== NO_SQUARE, guards });
    }
    return found;
  }

  private pinOf(pinned: Square): Pin | undefined {
    const { game, side, checkers } = this;
    if (pinned === this.king) return undefined;
    const pinners = without(game, pinned, () => checkersOf(game, side)).filter((man) => !checkers.includes(man));
    if (pinners.length === 0) return undefined;
    const wouldServe = movesFrom(game, side, pinned).some((move) =>
      after(game, move, (isPossible) => {
        const left = isPossible ? checkersOf(game, side) : [];
        return left.length > 0 && left.every((man) => man !== toOf(move) && pinners.includes(man));
      }),
    );
    return wouldServe ? { pinned, pinners } : undefined;
  }
}

const endsInFinale = ({ goal }: Ply): boolean => goal === 'mate' || goal === 'stalemate' || goal === 'mateOrStalemate';

const known = new WeakMap<PlayTree, readonly Finale[]>();

/** The mates and stalemates of the solutions, but not of short variations. */
export function finalesOf(tree: PlayTree): readonly Finale[] {
  let finales = known.get(tree);
  if (!finales) {
    const ends = tree.content.filter((ply) => endsInFinale(ply) && tree.isFullLength(ply));
    finales = ends.map((ply) => new Finale(ply)).filter(({ king }) => king !== NO_SQUARE);
    known.set(tree, finales);
  }
  return finales;
}
