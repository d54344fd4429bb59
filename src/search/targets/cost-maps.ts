import { Bitboard, bitboards, NOWHERE } from '../../board/bitboard.js';
import { BLACK, belongsTo, isHole, type ManCode, opponentOf, pieceOf, WHITE, withPiece } from '../../board/man.js';
import { EN_PASSANT_CELL, type Position } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { ByMan } from '../model/by-man.js';
import {
  type DistanceMap,
  type Distances,
  movesTo,
  NEVER,
  pieceAt,
  placeOf,
  squareOf,
  waypointOf,
} from '../model/distances.js';
import type { Model } from '../model/model.js';
import { FIRST_PLACE, FREE, isPlace, MOVED, type Requirement, requiredAt, STILL, SWITCHBACK } from './requirement.js';

/** From this many moves on, a man is taken to reach whatever it ever could. */
export const FAR = 15;

/** The bitboards of squares reached within 0, 1, 2, ... moves. */
export type Rings = readonly Bitboard[];

export const ringAt = (moves: number): number => Math.min(moves, FAR);

function addTo(rings: Rings, square: Square, moves: number): void {
  if (moves < NEVER) rings[ringAt(moves)].add(square);
}

export function nested(rings: Rings): Rings {
  for (let moves = 1; moves < rings.length; moves++) rings[moves].or(rings[moves - 1]);
  return rings;
}

/** One man in one place, and how far it is from each requirement. */
export class CostMap {
  /** By requirement: the fewest moves. */
  readonly costs: Uint16Array;
  /** The same if it is never reborn. */
  withoutRebirth: CostMap = this;
  /** What `CostMaps` has worked out of it, by requirement. */
  knownCaptureRings: (Rings | undefined)[] | undefined = undefined;
  knownVictimRings: (Rings | undefined)[] | undefined = undefined;
  captures: number[] | undefined = undefined;

  constructor(
    readonly man: ManCode,
    readonly distanceMap: DistanceMap,
    pieces: number,
  ) {
    this.costs = new Uint16Array(FIRST_PLACE + 64 * pieces).fill(NEVER, STILL);
    for (const waypoint of distanceMap.waypoints) this.costs[requiredAt(waypoint)] = movesTo(waypoint);
  }
}

/** The men of a position, in the order of their squares. */
export function squaresOfMen({ occupied, cells }: Position): Square[] {
  return occupied.squares().filter((square) => !isHole(cells[square]));
}

/** The cost maps of one search, which starts from the game's present position and has at most so many captures. */
export class CostMaps {
  /** By man: the square on which he starts. */
  readonly starts: readonly Square[];
  /** The first move may capture en passant, and so not meet its victim. */
  readonly opensEnPassant: boolean;
  /** The costs of a man that has been captured. */
  readonly gone: Uint16Array;
  private readonly game: Game;
  private readonly men: readonly ManCode[];
  private readonly startPlaces: readonly Requirement[];
  private readonly pieces: number;
  private readonly rebirths: number;
  private readonly known = new ByMan<CostMap>(64);
  private readonly knownApproaches: ByMan<Rings>;

  constructor(
    private readonly model: Model,
    readonly distances: Distances,
    captures: number,
  ) {
    const { game } = model;
    const pieces = game.army.pieces.length;
    this.game = game;
    this.starts = squaresOfMen(game.position);
    this.men = this.starts.map((square) => game.position.cells[square]);
    this.startPlaces = this.starts.map((square, man) => requiredAt(placeOf(pieceOf(this.men[man]), square)));
    this.opensEnPassant = game.position.cells[EN_PASSANT_CELL] !== 0;
    this.pieces = pieces;
    this.rebirths = distances.rebirthsIn(captures);
    this.gone = new Uint16Array(FIRST_PLACE + 64 * pieces).fill(NEVER, MOVED);
    this.knownApproaches = new ByMan(this.gone.length);
  }

  of(man: ManCode, square: Square): CostMap {
    const known = this.known.of(man);
    known[square] ??= this.costMap(man, square);
    return known[square];
  }

  /** A man in the diagram, which unlike one that has played may still have to leave its place. */
  atStart(man: number): CostMap {
    const costMap = this.costMap(this.men[man], this.starts[man]);
    for (const { distanceMap, costs } of [costMap, costMap.withoutRebirth]) {
      costs[MOVED] = distanceMap.waypoints.length > 1 ? movesTo(distanceMap.waypoints[1]) : NEVER;
      costs[STILL] = 0;
    }
    let roundTrip = NEVER;
    for (const waypoint of costMap.distanceMap.waypoints.slice(1)) {
      if (movesTo(waypoint) + 1 >= roundTrip || pieceAt(waypoint) !== pieceOf(costMap.man)) continue;
      roundTrip = Math.min(
        roundTrip,
        movesTo(waypoint) + this.of(costMap.man, squareOf(waypoint)).costs[SWITCHBACK + man],
      );
    }
    costMap.costs[SWITCHBACK + man] = roundTrip;
    return costMap;
  }

  /** By `ringAt` the moves that it has: where a man can capture, and still meet its requirement. */
  captureRings(costMap: CostMap, requirement: Requirement): Rings {
    return costMap.knownCaptureRings?.[requirement] ?? this.findCaptureRings(costMap, requirement);
  }

  /** The same for where it can first be captured. Only a rebirth lets it meet a requirement that is a place. */
  victimRings(costMap: CostMap, requirement: Requirement): Rings {
    const key = isPlace(requirement) ? requirement : FREE;
    return costMap.knownVictimRings?.[key] ?? this.findVictimRings(costMap, key);
  }

  /** By `ringAt` the moves that it has: the squares from which a man that has moved can meet a requirement. */
  approaches(man: ManCode, requirement: Requirement): Rings {
    return this.knownApproaches.of(man)[requirement] ?? this.findApproaches(man, requirement);
  }

  private findApproaches(man: ManCode, requirement: Requirement): Rings {
    const rings = bitboards(FAR + 1);
    for (let square = 0; square < 64; square++)
      addTo(rings, square, requirement < STILL ? 0 : this.of(man, square).costs[requirement]);
    this.knownApproaches.of(man)[requirement] = rings;
    return nested(rings);
  }

  private costMap(man: ManCode, square: Square): CostMap {
    const { distances, rebirths, pieces } = this;
    const costMap = new CostMap(man, distances.of(man, square, rebirths), pieces);
    this.startPlaces.forEach((requirement, other) => {
      costMap.costs[SWITCHBACK + other] = costMap.costs[requirement];
    });
    if (rebirths > 0) costMap.withoutRebirth = new CostMap(man, distances.of(man, square, 0), pieces);
    return costMap;
  }

  private findCaptureRings(costMap: CostMap, requirement: Requirement): Rings {
    const rings = bitboards(FAR + 1);
    for (const waypoint of costMap.captures ?? this.findCaptures(costMap)) {
      const onward =
        requirement < STILL
          ? 0
          : this.of(withPiece(costMap.man, pieceAt(waypoint)), squareOf(waypoint)).costs[requirement];
      addTo(rings, squareOf(waypoint), movesTo(waypoint) + onward);
    }
    costMap.knownCaptureRings ??= new Array(costMap.costs.length).fill(undefined);
    costMap.knownCaptureRings[requirement] = rings;
    return nested(rings);
  }

  /** The waypoints at which a man can arrive by a capture, which for a pawn are fewer than its distance map has. */
  private findCaptures(costMap: CostMap): number[] {
    const { army } = this.game;
    const reached = bitboards(this.pieces);
    const aims = new Bitboard();
    const captures: number[] = [];
    for (const waypoint of costMap.distanceMap.waypoints) {
      const man = withPiece(costMap.man, pieceAt(waypoint));
      for (let side = WHITE; side <= BLACK; side++) {
        aims.except(
          belongsTo(man, side) ? army.walkOf(man, side).aims[squareOf(waypoint)] : NOWHERE,
          reached[pieceOf(man)],
        );
        for (let to = aims.first(); to !== NO_SQUARE; to = aims.after(to)) {
          for (const piece of this.game.promotes(man, side, to) ? army.promotions : [pieceOf(man)]) {
            reached[piece].add(to);
            captures.push(waypointOf(piece, to, movesTo(waypoint) + 1));
          }
        }
      }
    }
    costMap.captures = captures;
    return captures;
  }

  private findVictimRings(costMap: CostMap, requirement: Requirement): Rings {
    const { army } = this.game;
    const rings = bitboards(FAR + 1);
    for (const waypoint of costMap.withoutRebirth.distanceMap.waypoints) {
      const man = withPiece(costMap.man, pieceAt(waypoint));
      const moves =
        movesTo(waypoint) + (requirement === FREE ? 0 : this.afterRebirth(man, squareOf(waypoint), requirement));
      addTo(rings, squareOf(waypoint), moves);
      // A pawn taken en passant is met on a square that it could have reached as soon, but is reborn from its own.
      if (requirement !== FREE && movesTo(waypoint) > 0 && army.isPawn(man))
        for (const other of costMap.withoutRebirth.distanceMap.waypoints)
          if (movesTo(other) === movesTo(waypoint) && pieceAt(other) === pieceAt(waypoint))
            addTo(rings, squareOf(other), moves);
    }
    costMap.knownVictimRings ??= new Array(costMap.costs.length).fill(undefined);
    costMap.knownVictimRings[requirement] = rings;
    return nested(rings);
  }

  /** The fewest moves to a requirement for a man that is captured on a square. */
  private afterRebirth(man: ManCode, square: Square, requirement: Requirement): number {
    const { game } = this;
    let least = NEVER;
    for (let side = WHITE; side <= BLACK; side++) {
      const home = belongsTo(man, side) ? this.model.rebirths.homeOf(man, square, opponentOf(side)) : NO_SQUARE;
      if (home === NO_SQUARE) continue;
      for (const piece of game.promotes(man, side, home) ? game.army.promotions : [pieceOf(man)])
        least = Math.min(least, this.of(withPiece(man, piece), home).costs[requirement]);
    }
    return least;
  }
}
