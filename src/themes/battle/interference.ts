import { opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, moveCode, victimOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Origin, Ply } from '../play-tree.js';
import { after, checkersOf, directionOf, passesOver, without } from '../probes.js';
import { reachesGoalLike } from '../replay.js';

/** A move that a man would spoil, if a square on his line were empty. */
export interface Cut {
  readonly exploit: Ply;
  readonly man: Origin;
  readonly from: Square;
}

/** He would parry its check or its threats of mate, capture its man or the one who threatens, or have its man pinned. */
function cutsAt(exploit: Ply, square: Square): Cut[] {
  const game = exploit.tree.gameAfter(exploit);
  const side = opponentOf(exploit.side);
  const king = game.position.kings[exploit.side];
  const threats = exploit.next.filter(({ afterPass }) => afterPass);
  const threatens = () => threats.some((threat) => threat.goal && reachesGoalLike(game, threat));
  const isNeeded = (man: Square) =>
    man === exploit.arrival || (threats.length > 0 && threats.every(({ move }) => move.from === man));
  const spoils = (move: MoveCode) =>
    passesOver(game, move, square) &&
    game.isEscape(move) &&
    (exploit.move.check || isNeeded(victimOf(move)) || (threatens() && !after(game, move, threatens)));
  return without(game, square, () => {
    const checks = checkersOf(game, exploit.side).map((man) => moveCode(side, man, king, king));
    const parries = game.moves.take(game.generateUnranked(side)).filter(spoils);
    const men = [...parries, ...checks.filter((check) => passesOver(game, check, square))].map(fromOf);
    return [...new Set(men)].map((from) => ({ exploit, man: exploit.origins[from], from }));
  });
}

/** The lines that a move closes, by the later moves of a side that profit by it while `isClosed` holds. */
export function cutsBy(closing: Ply, side: SideCode, isClosed: (ply: Ply) => boolean, ply = closing): Cut[] {
  return ply.next.filter(isClosed).flatMap((next) => {
    // In help play nobody parries, so only the last move has to be made possible.
    const counts =
      next.side === side && next.arrival !== closing.arrival && (next.goal || !next.tree.turns.isCooperative);
    const cuts = counts ? cutsAt(next, closing.arrival) : [];
    const standing = cuts.filter(({ man, from }) => man !== NO_SQUARE && closing.origins[from] === man);
    return [...standing, ...cutsBy(closing, side, isClosed, next)];
  });
}

/** Whether lines from two squares to a third are of different kinds, as a rook's and a bishop's are. */
export function areUnlike(one: Square, other: Square, crossing: Square): boolean {
  const kindOf = (from: Square) => directionOf(from, crossing).map(Math.abs).sort().join();
  return kindOf(one) !== kindOf(other);
}
