import { BISHOP, belongsTo, KING, KNIGHT, opponentOf, PAWN, QUEEN, ROOK, type SideCode } from '../board/man.js';
import { fileOf, isLight, makeSquare, rankOf, SQUARES, type Square } from '../board/square.js';
import { counted } from '../problem/wording.js';
import { type Cells, homesOf, isMan, OfficerOrigins, ownRank } from './origins.js';

export const SIDE_NAMES = ['White', 'Black'];
const NAMES = ['king', 'queen', 'rook', 'bishop', 'knight'];

/** What the men of a position tell of its past, in sentences. */
export interface Material {
  readonly illegal: string[];
  /** More officers of a kind than the game array has. */
  readonly promoted: string[];
  /** Officers that must be promoted, as those of the game array cannot have come there. */
  readonly obtrusive: string[];
}

interface Force {
  readonly pawns: readonly Square[];
  readonly missing: number;
  readonly promotions: number;
}

const listed = (squares: readonly Square[]): string => squares.map(makeSquare).join(', ');

/** The fewest captures that bring pawns from files of their own to these squares; infinite if none do. */
function capturesBy(pawns: readonly Square[], side: SideCode): number {
  if (new Set(pawns.map(fileOf)).size === pawns.length) return 0;
  let least = new Map([[0, 0]]);
  for (const pawn of pawns) {
    const next = new Map<number, number>();
    for (const [taken, count] of least) {
      for (let file = 0; file < 8; file++) {
        const distance = Math.abs(file - fileOf(pawn));
        const files = taken | (1 << file);
        if (files === taken || distance >= ownRank(pawn, side)) continue;
        next.set(files, Math.min(next.get(files) ?? Number.POSITIVE_INFINITY, count + distance));
      }
    }
    least = next;
  }
  return Math.min(...least.values());
}

/** The officers of a kind that are more than a chess set has. Bishops count by the colour of their squares. */
function surplusOf(men: Square[], side: SideCode, piece: number): Square[][] {
  const groups = piece === BISHOP ? [men.filter(isLight), men.filter((square) => !isLight(square))] : [men];
  return groups.filter((group) => group.length > homesOf(side, piece).length / groups.length);
}

function forceOf(cells: Cells, origins: OfficerOrigins, side: SideCode, material: Material): Force {
  const owner = SIDE_NAMES[side];
  const own = SQUARES.filter((square) => belongsTo(cells[square], side));
  let promotions = 0;
  for (const piece of [KING, QUEEN, ROOK, BISHOP, KNIGHT]) {
    const { men, strangers, promoted } = origins.account(side, own, piece);
    if (promoted === 0) continue;
    const name = NAMES[piece];
    const surplus = surplusOf(men, side, piece);
    promotions += promoted;
    for (const group of surplus)
      material.promoted.push(`Of ${owner}'s ${name}s on ${listed(group)}, not all are original.`);
    for (const square of strangers) {
      const man = `${owner}'s ${name} on ${makeSquare(square)}`;
      if (!origins.mayBePromoted(side, square)) material.illegal.push(`${man} cannot have come there.`);
      else if (surplus.length === 0) material.obtrusive.push(`${man} is promoted: the original one was shut in.`);
    }
    if (strangers.length === 0 && surplus.length === 0) {
      material.obtrusive.push(`One of ${owner}'s ${name}s on ${listed(men)} is promoted: an original one was shut in.`);
    }
  }
  return { pawns: own.filter((square) => isMan(cells[square], side, PAWN)), missing: 16 - own.length, promotions };
}

/** The first reason why a side's pawns and promotions cannot have come about. */
function faultOf(side: SideCode, own: Force, other: Force, lostAtHome: number): string | undefined {
  const [owner, opponent] = [SIDE_NAMES[side], SIDE_NAMES[opponentOf(side)]];
  const { pawns, promotions } = own;
  const misplaced = pawns.filter((square) => rankOf(square) % 7 === 0);
  if (misplaced.length > 0) return `${owner} has a pawn on ${listed(misplaced)}.`;
  if (pawns.length > 8) return `${owner} has ${pawns.length} pawns.`;
  if (pawns.length + promotions > 8) {
    return `${owner} has ${pawns.length} pawns and ${promotions} promoted ${promotions === 1 ? 'man' : 'men'}.`;
  }
  const needed = capturesBy(pawns, side);
  const victims = Math.max(0, other.missing - lostAtHome);
  if (needed === Number.POSITIVE_INFINITY) return `${owner}'s pawns cannot all have come from files of their own.`;
  if (needed > victims)
    return `${owner}'s pawns need ${counted(needed, 'capture')}, and ${opponent}'s missing men pay for ${victims}.`;
  // A pawn promotes by capturing, or once the pawn before it has been captured or has itself captured.
  const lostPawns = Math.min(other.missing, 8 - other.pawns.length - other.promotions);
  if (lostPawns >= 0 && promotions > other.missing + lostPawns + own.missing) {
    return `Too few men are missing for ${owner}'s pawns to have got through and promoted.`;
  }
  return undefined;
}

/** Pawns that have passed each other on a file need a capture onto that file. */
function crossedFiles(white: readonly Square[], black: readonly Square[]): number {
  const crossed = white.filter((pawn) => black.some((other) => fileOf(other) === fileOf(pawn) && other < pawn));
  return new Set(crossed.map(fileOf)).size;
}

/** Counts men, promotions and captures. The men on the `unmoved` squares are taken never to have moved. */
export function materialOf(cells: Cells, unmoved: readonly Square[] = []): Material {
  const material: Material = { illegal: [], promoted: [], obtrusive: [] };
  const origins = new OfficerOrigins(cells, unmoved);
  const forces = [0, 1].map((side) => forceOf(cells, origins, side, material));
  for (const side of [0, 1]) {
    const fault = faultOf(side, forces[side], forces[opponentOf(side)], origins.lostAtHome(opponentOf(side)));
    if (fault) material.illegal.push(fault);
  }
  const [white, black] = forces;
  const crossed = crossedFiles(white.pawns, black.pawns);
  if (material.illegal.length === 0 && crossed > white.missing + black.missing) {
    material.illegal.push('Too few men are missing for the pawns to have passed each other on their files.');
  }
  return material;
}
