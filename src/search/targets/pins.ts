import { Bitboard, bitboards, NOWHERE, type Squares } from '../../board/bitboard.js';
import { belongsTo, colourOf, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { movesTo, pieceAt, squareOf } from '../model/distances.js';
import type { KingLines } from '../model/king-routes.js';
import type { Model } from '../model/model.js';
import { FAR, nested, type Rings, ringAt } from './cost-maps.js';
import type { PartialTarget } from './partial-target.js';

/** Tells where the attacker could still come to pin a man of the defender in a partial target. */
export class Pins {
  private readonly game: Game;
  private readonly lines: KingLines;
  private readonly shut = new Bitboard();
  private readonly left = new Bitboard();
  private readonly pinner = new Bitboard();
  /** By piece: the squares on which one of the attacker's could stand. */
  private readonly holdable: readonly Bitboard[];
  /** For each of his men, each piece that it can be, and where by `ringAt` its moves. */
  private readonly forms: readonly { man: number; piece: number; rings: Rings }[];

  constructor(
    { game, kingLines }: Model,
    private readonly partial: PartialTarget,
    private readonly attacker: SideCode,
  ) {
    this.lines = kingLines[attacker];
    this.game = game;
    this.holdable = bitboards(game.army.pieces.length);
    this.forms = partial.costMaps.flatMap(({ man: code, distanceMap }, man) => {
      const waypoints = belongsTo(code, attacker) ? distanceMap.waypoints : [];
      return [...new Set(waypoints.map(pieceAt))].map((piece) => {
        const rings = bitboards(FAR + 1);
        for (const waypoint of waypoints)
          if (pieceAt(waypoint) === piece) rings[ringAt(movesTo(waypoint))].add(squareOf(waypoint));
        return { man, piece, rings: nested(rings) };
      });
    });
  }

  /** Looks at the present partial target. */
  survey(): void {
    const { partial, holdable, forms } = this;
    const { cells } = this.game.position;
    const men = this.game.position.men[this.attacker];
    for (let piece = 0; piece < holdable.length; piece++) holdable[piece].clear();
    for (let index = 0; index < forms.length; index++) {
      const { man, piece, rings } = forms[index];
      if (partial.isPlaceable(man))
        holdable[piece].or(rings[ringAt(partial.movesFor(colourOf(partial.men[man])))]).andNot(partial.settled);
    }
    for (let square = men.first(); square !== NO_SQUARE; square = men.after(square))
      holdable[pieceOf(cells[square])].add(square);
  }

  /** Whether a man on a square could stand in the way of another's check. */
  mayScreen(square: Square, man: number): boolean {
    const { partial, forms } = this;
    const { cells, kings } = this.game.position;
    const shut = this.shut.copy(partial.settled).remove(square);
    for (const { piece, route } of this.lines.to(kings[opponentOf(this.attacker)]).pins[square]) {
      if (!this.holdable[piece].has(route.from) || route.empty.meets(shut)) continue;
      const isHeld = partial.occupants[route.from] !== man && belongsTo(cells[route.from], this.attacker);
      if (isHeld || forms.some((form) => form.piece === piece && form.man !== man && partial.isPlaceable(form.man)))
        return true;
    }
    return false;
  }

  /**
   * Whether pins could stop a man who has these steps. They cannot if they all leave him the same one: along the line,
   * or onto the pinning man if he `captures` as he steps.
   */
  mayStop(square: Square, steps: Squares, captures: boolean): boolean {
    const pins = this.lines.to(this.game.position.kings[opponentOf(this.attacker)]).pins[square];
    const shut = this.shut.copy(this.partial.settled).remove(square);
    const left = this.left.copy(steps);
    for (let index = 0; index < pins.length && !left.isEmpty(); index++) {
      const { piece, route } = pins[index];
      if (!this.holdable[piece].has(route.from) || route.empty.meets(shut)) continue;
      left.andEither(route.empty, captures ? this.pinner.only(route.from) : NOWHERE);
    }
    return left.isEmpty();
  }
}
