import { pieceOf } from '../board/man.js';
import { fromOf, sideOf } from '../board/move.js';
import type { Gait } from '../board/route.js';
import { rankOf } from '../board/square.js';
import { FORBIDS_MOVES } from '../kit/promises.js';
import { InputError } from '../problem/error.js';
import type { Piece } from '../rules/piece.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { gaitsOf } from '../rules/walk.js';
import { piece } from './gaits.js';

/** The routes of a gait that end nearer to the eighth rank (1), or to the first (-1). */
export function heading(sign: number, { routes, only }: Gait): Gait {
  return { only, routes: (from) => routes(from).filter(({ to }) => Math.sign(rankOf(to) - rankOf(from)) === sign) };
}

/** As in Popeye, a hunter that goes forward as a pawn checks from its first rank, though it cannot move from there. */
const idleButChecking: Piece['rule'] = ({ army }, hunter) => {
  const { gaits, awakeGaits } = army.pieces[hunter];
  if (gaits === awakeGaits) return { promises: ORTHODOX };
  return {
    promises: { ...FORBIDS_MOVES, freeKingSteps: true },
    allowsMove: ({ position }, move) =>
      pieceOf(position.cells[fromOf(move)]) !== hunter || rankOf(fromOf(move)) !== 7 * sideOf(move),
  };
};

function hunterOf(forward: Piece, back: Piece): Piece {
  const ruled = [forward, back].find((part) => part.rule && !part.pawn);
  if (ruled) throw new InputError(`a hunter that moves as the ${ruled.name} is not supported`);
  const gaits = (walk: (part: Piece) => readonly Gait[]) => [
    ...walk(forward).map((gait) => heading(1, gait)),
    ...walk(back).map((gait) => heading(-1, gait)),
  ];
  const awakeGaits = gaits((part) => part.awakeGaits ?? part.gaits);
  const idles = forward.pawn?.idleOnFirstRank && forward.pawn.promotionRank > 3;
  const takesAsPawn = forward.pawn?.enPassant && forward.pawn.promotionRank > 0;
  return {
    ...piece(
      `${forward.symbol}/${back.symbol}`,
      `${forward.name}/${back.name} hunter`,
      `Moves as the ${forward.name} away from its own first rank, and as the ${back.name} towards it.`,
      gaits(gaitsOf),
    ),
    awakeGaits,
    ...(idles && { gaits: [...awakeGaits], rule: idleButChecking }),
    takesEnPassant: takesAsPawn ? forward.symbol : forward.takesEnPassant,
    isTakenEnPassant: takesAsPawn,
  };
}

const known = new WeakMap<Piece, Map<Piece, Piece>>();

/** The hunter of two pieces. It is made once, as its tables are. Throws an InputError. */
export function hunter(forward: Piece, back: Piece): Piece {
  const byBack = known.get(forward) ?? new Map<Piece, Piece>();
  const made = byBack.get(back) ?? hunterOf(forward, back);
  known.set(forward, byBack.set(back, made));
  return made;
}
