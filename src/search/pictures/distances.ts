import { type Bitboards, bitboards, include, lowest, squaresOf } from '../../board/bitboard.js';
import { BLACK, belongsTo, colourOf, type ManCode, pieceOf, WHITE, withPiece } from '../../board/man.js';
import { EN_PASSANT_CELL, OCCUPIED, type Position } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { ByMan } from '../bounds/by-man.js';
import { type Journey, type Journeys, movesTo, NEVER, pieceAt, placeOf, squareOf } from '../bounds/journey.js';
import { Rebirths } from '../rebirths.js';
import { type Fate, FIRST_PLACE, FREE, fateAt, isPlace, MOVED, STILL, SWITCHBACK } from './fate.js';

/** From this many moves on, a man is taken to reach whatever it ever could. */
export const FAR = 15;

/** The bitboards of squares reached within 0, 1, 2, ... moves. */
type Rings = Bitboards;

export const ringAt = (moves: number): number => 2 * Math.min(moves, FAR);

function addTo(rings: Rings, square: Square, moves: number): void {
  if (moves < NEVER) include(rings, ringAt(moves), square);
}

export function nested(rings: Rings): Rings {
  for (let at = 2; at < rings.length; at++) rings[at] |= rings[at - 2];
  return rings;
}

/** One man in one place, and how far it is from each fate. */
export class Traveller {
  readonly man: ManCode;
  readonly journey: Journey;
  /** By fate: the fewest moves. */
  readonly costs: Uint16Array;
  /** The same if it is never reborn. */
  onFoot: Traveller = this;
  /** What `Distances` has worked out of it, by fate. */
  corridors: (Rings | undefined)[] | undefined = undefined;
  traps: (Rings | undefined)[] | undefined = undefined;
  captures: number[] | undefined = undefined;

  constructor(man: ManCode, journey: Journey, pieces: number) {
    this.man = man;
    this.journey = journey;
    this.costs = new Uint16Array(FIRST_PLACE + 64 * pieces).fill(NEVER, STILL);
    for (const stop of journey.stops) this.costs[fateAt(stop)] = movesTo(stop);
  }
}

/** The men of a position, in the order of their squares. */
export function castOf({ sets, cells }: Position): Square[] {
  return squaresOf(sets, OCCUPIED).filter((square) => colourOf(cells[square]) !== 0);
}

/** The travellers of one search, which starts from the game's present position and has at most so many captures. */
export class Distances {
  readonly journeys: Journeys;
  /** By man: the square on which he starts. */
  readonly starts: readonly Square[];
  /** The first move may capture en passant, and so not meet its victim. */
  readonly opensEnPassant: boolean;
  /** The costs of a man that has been captured. */
  readonly gone: Uint16Array;
  private readonly game: Game;
  private readonly men: readonly ManCode[];
  private readonly homeFates: readonly Fate[];
  private readonly pieces: number;
  private readonly rebirths: number;
  private readonly known = new ByMan<Traveller>(64);
  private readonly knownApproaches: ByMan<Rings>;

  constructor(game: Game, journeys: Journeys, captures: number) {
    const pieces = game.army.pieces.length;
    this.game = game;
    this.journeys = journeys;
    this.starts = castOf(game.position);
    this.men = this.starts.map((square) => game.position.cells[square]);
    this.homeFates = this.starts.map((square, man) => fateAt(placeOf(pieceOf(this.men[man]), square)));
    this.opensEnPassant = game.position.cells[EN_PASSANT_CELL] !== 0;
    this.pieces = pieces;
    this.rebirths = journeys.rebirthsIn(captures);
    this.gone = new Uint16Array(FIRST_PLACE + 64 * pieces).fill(NEVER, MOVED);
    this.knownApproaches = new ByMan(this.gone.length);
  }

  of(man: ManCode, square: Square): Traveller {
    const known = this.known.of(man);
    known[square] ??= this.traveller(man, square);
    return known[square];
  }

  /** A man in the diagram, which unlike one that has played may still have to leave its place. */
  atStart(man: number): Traveller {
    const traveller = this.traveller(this.men[man], this.starts[man]);
    for (const { journey, costs } of [traveller, traveller.onFoot]) {
      costs[MOVED] = journey.stops.length > 1 ? movesTo(journey.stops[1]) : NEVER;
      costs[STILL] = 0;
    }
    let roundTrip = NEVER;
    for (const stop of traveller.journey.stops.slice(1)) {
      if (movesTo(stop) + 1 >= roundTrip || pieceAt(stop) !== pieceOf(traveller.man)) continue;
      roundTrip = Math.min(roundTrip, movesTo(stop) + this.of(traveller.man, squareOf(stop)).costs[SWITCHBACK + man]);
    }
    traveller.costs[SWITCHBACK + man] = roundTrip;
    return traveller;
  }

  /** By `ringAt` the moves that it has: where a man can capture, and still meet its fate. */
  corridor(traveller: Traveller, fate: Fate): Rings {
    return traveller.corridors?.[fate] ?? this.findCorridor(traveller, fate);
  }

  /** The same for where it can first be captured. Only a rebirth lets it meet a fate that is a place. */
  traps(traveller: Traveller, fate: Fate): Rings {
    const key = isPlace(fate) ? fate : FREE;
    return traveller.traps?.[key] ?? this.findTraps(traveller, key);
  }

  /** By `ringAt` the moves that it has: the squares from which a man that has moved can meet a fate. */
  approaches(man: ManCode, fate: Fate): Rings {
    return this.knownApproaches.of(man)[fate] ?? this.findApproaches(man, fate);
  }

  private findApproaches(man: ManCode, fate: Fate): Rings {
    const rings = bitboards(FAR + 1);
    for (let square = 0; square < 64; square++)
      addTo(rings, square, fate < STILL ? 0 : this.of(man, square).costs[fate]);
    this.knownApproaches.of(man)[fate] = rings;
    return nested(rings);
  }

  private traveller(man: ManCode, square: Square): Traveller {
    const { journeys, rebirths, pieces } = this;
    const traveller = new Traveller(man, journeys.of(man, square, rebirths), pieces);
    this.homeFates.forEach((fate, other) => {
      traveller.costs[SWITCHBACK + other] = traveller.costs[fate];
    });
    if (rebirths > 0) traveller.onFoot = new Traveller(man, journeys.of(man, square, 0), pieces);
    return traveller;
  }

  private findCorridor(traveller: Traveller, fate: Fate): Rings {
    const rings = bitboards(FAR + 1);
    for (const stop of traveller.captures ?? this.findCaptures(traveller)) {
      const onward = fate < STILL ? 0 : this.of(withPiece(traveller.man, pieceAt(stop)), squareOf(stop)).costs[fate];
      addTo(rings, squareOf(stop), movesTo(stop) + onward);
    }
    traveller.corridors ??= new Array(traveller.costs.length).fill(undefined);
    traveller.corridors[fate] = rings;
    return nested(rings);
  }

  /** The stops at which a man can arrive by a capture, which for a pawn are fewer than its journey has. */
  private findCaptures(traveller: Traveller): number[] {
    const { army } = this.game;
    const reached = bitboards(this.pieces);
    const captures: number[] = [];
    for (const stop of traveller.journey.stops) {
      const man = withPiece(traveller.man, pieceAt(stop));
      for (let side = WHITE; side <= BLACK; side++) {
        for (let half = 0; half < 2 && belongsTo(man, side); half++) {
          const aims = army.aims[(walkIndex(man, side) << 7) | (squareOf(stop) << 1) | half];
          for (let bits = aims & ~reached[2 * pieceOf(man) + half]; bits; bits &= bits - 1) {
            const to = lowest(bits, half);
            for (const piece of this.game.promotes(man, side, to) ? army.promotions : [pieceOf(man)]) {
              include(reached, 2 * piece, to);
              captures.push(((movesTo(stop) + 1) << 11) | placeOf(piece, to));
            }
          }
        }
      }
    }
    traveller.captures = captures;
    return captures;
  }

  private findTraps(traveller: Traveller, fate: Fate): Rings {
    const { army } = this.game;
    const rings = bitboards(FAR + 1);
    for (const stop of traveller.onFoot.journey.stops) {
      const man = withPiece(traveller.man, pieceAt(stop));
      const moves = movesTo(stop) + (fate === FREE ? 0 : this.afterRebirth(man, squareOf(stop), fate));
      addTo(rings, squareOf(stop), moves);
      // A pawn taken en passant is met on a square that it could have reached as soon, but is reborn from its own.
      if (fate !== FREE && movesTo(stop) > 0 && army.isPawn(man))
        for (const other of traveller.onFoot.journey.stops)
          if (movesTo(other) === movesTo(stop) && pieceAt(other) === pieceAt(stop))
            addTo(rings, squareOf(other), moves);
    }
    traveller.traps ??= new Array(traveller.costs.length).fill(undefined);
    traveller.traps[fate] = rings;
    return nested(rings);
  }

  /** The fewest moves to a fate for a man that is captured on a square. */
  private afterRebirth(man: ManCode, square: Square, fate: Fate): number {
    const { game } = this;
    let least = NEVER;
    for (let side = WHITE; side <= BLACK; side++) {
      const home = belongsTo(man, side) ? Rebirths.of(game).homeOf(man, square, side ^ 1) : NO_SQUARE;
      if (home === NO_SQUARE) continue;
      for (const piece of game.promotes(man, side, home) ? game.army.promotions : [pieceOf(man)])
        least = Math.min(least, this.of(withPiece(man, piece), home).costs[fate]);
    }
    return least;
  }
}
