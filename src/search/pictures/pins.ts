import { type Bitboards, bitboards, contains, include, lowest, onlyIn } from '../../board/bitboard.js';
import { belongsTo, colourOf, pieceOf, type SideCode } from '../../board/man.js';
import { FULL, MATTERS, ROUTE_SIZE } from '../../board/reach.js';
import type { Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { movesTo, pieceAt, placeOf, squareOf } from '../bounds/journey.js';
import { FAR, nested, ringAt } from './distances.js';
import type { Sketch } from './sketch.js';

/** A pin is the place of the pinning man, and the two halves of the squares that his check needs empty. */
const PIN_SIZE = 3;

/** Tells where the attacker could still come to pin a man of the defender in a sketch. */
export class Pins {
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly attacker: SideCode;
  /** By the king's square and that of the pinned man. */
  private readonly known = new Array<Int32Array | undefined>(64 * 64).fill(undefined);
  /** By piece: the squares on which one of the attacker's could stand. */
  private readonly holdable: Bitboards;
  /** For each of his men, each piece that it can be, and where by `ringAt` its moves. */
  private readonly forms: readonly { man: number; piece: number; rings: Bitboards }[];

  constructor(game: Game, sketch: Sketch, attacker: SideCode) {
    this.game = game;
    this.sketch = sketch;
    this.attacker = attacker;
    this.holdable = bitboards(game.army.pieces.length);
    this.forms = sketch.travellers.flatMap(({ man: code, journey }, man) => {
      const stops = belongsTo(code, attacker) ? journey.stops : [];
      return [...new Set(stops.map(pieceAt))].map((piece) => {
        const rings = bitboards(FAR + 1);
        for (const stop of stops) if (pieceAt(stop) === piece) include(rings, ringAt(movesTo(stop)), squareOf(stop));
        return { man, piece, rings: nested(rings) };
      });
    });
  }

  /** Looks at the present sketch. */
  survey(): void {
    const { sketch, holdable, forms } = this;
    const { sets, cells } = this.game.position;
    for (let at = 0; at < holdable.length; at++) holdable[at] = 0;
    for (let index = 0; index < forms.length; index++) {
      const { man, piece, rings } = forms[index];
      if (!sketch.isLoose(man)) continue;
      const ring = ringAt(sketch.movesFor(colourOf(sketch.men[man])));
      holdable[2 * piece] |= rings[ring] & ~sketch.settled[0];
      holdable[2 * piece + 1] |= rings[ring + 1] & ~sketch.settled[1];
    }
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * this.attacker + half]; men; men &= men - 1)
        holdable[2 * pieceOf(cells[lowest(men, half)]) + half] |= men & -men;
    }
  }

  /**
   * Whether pins could stop a man who has these steps. They cannot if they all leave him the same one: along the line,
   * or onto the pinning man if he `captures` as he steps.
   */
  mayStop(square: Square, stepsLow: number, stepsHigh: number, captures: boolean): boolean {
    const { settled } = this.sketch;
    const king = this.game.position.kings[this.attacker ^ 1];
    const pins = this.known[(king << 6) | square] ?? this.find(king, square);
    const shutLow = settled[0] & ~onlyIn(square, 0);
    const shutHigh = settled[1] & ~onlyIn(square, 1);
    let low = stepsLow;
    let high = stepsHigh;
    for (let at = 0; at < pins.length && (low | high) !== 0; at += PIN_SIZE) {
      const from = squareOf(pins[at]);
      if (!contains(this.holdable, 2 * pieceAt(pins[at]), from)) continue;
      if ((pins[at + 1] & shutLow) | (pins[at + 2] & shutHigh)) continue;
      low &= pins[at + 1] | (captures ? onlyIn(from, 0) : 0);
      high &= pins[at + 2] | (captures ? onlyIn(from, 1) : 0);
    }
    return (low | high) === 0;
  }

  private find(king: Square, square: Square): Int32Array {
    const { pieces, walks } = this.game.army;
    const pins: number[] = [];
    for (let piece = 0; piece < pieces.length; piece++) {
      const { routes, firstRoute } = walks[2 * piece + this.attacker].captures;
      for (let from = 0; from < 64; from++) {
        const pair = (from << 6) | king;
        for (let route = firstRoute[pair]; route < firstRoute[pair + 1]; route += ROUTE_SIZE) {
          if (!contains(routes, route + MATTERS, square) || contains(routes, route + FULL, square)) continue;
          pins.push(placeOf(piece, from));
          for (let half = 0; half < 2; half++) pins.push(routes[route + MATTERS + half] & ~routes[route + FULL + half]);
        }
      }
    }
    const found = Int32Array.from(pins);
    this.known[(king << 6) | square] = found;
    return found;
  }
}
