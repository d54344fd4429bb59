import { SIDES, type SideCode } from '../../board/man.js';
import type { Game } from '../../rules/game.js';
import type { Changes, Upheaval } from '../../rules/promises.js';
import { type Assumptions, assumptionsOf } from './assumptions.js';
import { Rebirths } from './effects.js';
import { Exceptions } from './exceptions.js';
import { Guards } from './king-field.js';
import { KingLines } from './king-routes.js';

/** All that the search knows of a game's rules. No other part of it reads them. */
export class Model {
  readonly assumes: Assumptions;
  /** The most that a capture does besides a rebirth on a fixed square, if `capturesAreBounded`. */
  readonly upheaval: Upheaval;
  /** The most that any move does to the board, if `changesAreBounded`. */
  readonly changes: Changes;
  readonly rebirths: Rebirths;
  /** Where `assumes` does not hold. */
  readonly exceptions: Exceptions;
  /** By side: what its men can do to the other king. */
  readonly guards: readonly Guards[];
  readonly kingLines: readonly KingLines[];

  constructor(readonly game: Game) {
    this.assumes = assumptionsOf(game);
    this.upheaval = game.rules.upheaval ?? {};
    this.changes = game.rules.changes ?? {};
    this.rebirths = new Rebirths(game, this.assumes);
    this.exceptions = new Exceptions(game);
    this.guards = SIDES.map((side) => new Guards(game, side, this.assumes, this.rebirths));
    this.kingLines = SIDES.map((side) => new KingLines(game.army, side));
  }

  /** Whether a side has to prefer some moves, as under a maximummer. */
  isRanked(side: SideCode): boolean {
    return this.game.rules.ranks[side] !== undefined;
  }
}
