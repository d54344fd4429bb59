import { squaresOf } from '../../board/bitboard.js';
import {
  BLACK,
  belongsTo,
  colourOf,
  colourOfSide,
  type ManCode,
  PAWN,
  pieceOf,
  type SideCode,
  WHITE,
  withPiece,
} from '../../board/man.js';
import type { Reach } from '../../board/reach.js';
import { fileOf, SQUARES, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { NEVER, placeOf, squareOf } from '../bounds/journey.js';
import type { Accounts } from './accounts.js';
import type { Distances } from './distances.js';
import { CAPTURED, FIRST_PLACE, fateAt, isPlace, pieceIn } from './fate.js';
import type { Remedies } from './remedies.js';
import type { Sketch } from './sketch.js';

interface Pawn {
  readonly man: number;
  /** By fate: the fewest moves if it captures nobody while it is a pawn. */
  readonly straight: Uint16Array;
}

/**
 * Objects unless the other side has lost a man for each file that a side's orthodox pawns have crossed, and at least
 * one if they could not get to their places in time by promoting on their own files. Silent where victims return.
 */
export class PawnCaptures {
  private readonly sketch: Sketch;
  private readonly accounts: Accounts;
  private readonly remedies: Remedies;
  /** By side. */
  private readonly pawns: readonly (readonly Pawn[])[];

  constructor(game: Game, sketch: Sketch, distances: Distances, accounts: Accounts, remedies: Remedies) {
    this.sketch = sketch;
    this.accounts = accounts;
    this.remedies = remedies;
    const applies = !game.rules.rebirthSquare && pawnsKeepTheirFiles(game);
    this.pawns = [WHITE, BLACK].map((side) =>
      sketch.men.flatMap((code, man) =>
        pieceOf(code) === PAWN && colourOf(code) === colourOfSide(side) && applies
          ? { man, straight: straightCosts(game, distances, code, side, sketch.starts[man]) }
          : [],
      ),
    );
  }

  objects(): boolean {
    return this.objectsFor(WHITE) || this.objectsFor(BLACK);
  }

  private objectsFor(side: SideCode): boolean {
    const { sketch, remedies } = this;
    const { men, fates } = sketch;
    let owed = this.capturesBy(side);
    for (let man = 0; man < men.length && owed > 0; man++)
      if (belongsTo(men[man], side ^ 1) && fates[man] === CAPTURED) owed--;
    if (owed <= 0) return false;
    const start = remedies.list.length;
    for (let man = 0; man < men.length; man++) if (belongsTo(men[man], side ^ 1)) remedies.add(man, CAPTURED);
    if (remedies.list.length - start < owed) remedies.list.length = start;
    return true;
  }

  private capturesBy(side: SideCode): number {
    const { fates, starts, travellers } = this.sketch;
    const pawns = this.pawns[side];
    let files = 0;
    let delay = 0;
    for (let index = 0; index < pawns.length; index++) {
      const { man, straight } = pawns[index];
      const fate = fates[man];
      if (!isPlace(fate)) continue;
      if (pieceIn(fate) === PAWN) files += Math.abs(fileOf(squareOf(fate)) - fileOf(starts[man]));
      delay += straight[fate] - travellers[man].costs[fate];
    }
    return Math.max(files, delay > 0 && delay > this.accounts.spare(colourOfSide(side)) ? 1 : 0);
  }
}

/** A rule may have changed their walk. */
function pawnsKeepTheirFiles({ army }: Game): boolean {
  const strays = ({ aims }: Reach, files: number) =>
    SQUARES.some((from) => squaresOf(aims, 2 * from).some((to) => Math.abs(fileOf(to) - fileOf(from)) > files));
  return army.walks
    .slice(2 * PAWN, 2 * PAWN + 2)
    .every(({ moves, captures }) => !strays(moves, 0) && !strays(captures, 1));
}

function straightCosts(game: Game, distances: Distances, pawn: ManCode, side: SideCode, start: Square): Uint16Array {
  const { walks, promotions } = game.army;
  const costs = new Uint16Array(distances.gone.length).fill(NEVER);
  const walk = (square: Square, moves: number) => {
    if (game.promotes(pawn, side, square)) {
      for (const piece of promotions) {
        const onward = distances.of(withPiece(pawn, piece), square).costs;
        for (let fate = FIRST_PLACE; fate < costs.length; fate++)
          costs[fate] = Math.min(costs[fate], moves + onward[fate]);
      }
    } else if (moves < costs[fateAt(placeOf(PAWN, square))]) {
      costs[fateAt(placeOf(PAWN, square))] = moves;
      for (const next of squaresOf(walks[walkIndex(pawn, side)].moves.aims, 2 * square)) walk(next, moves + 1);
    }
  };
  walk(start, 0);
  return costs;
}
