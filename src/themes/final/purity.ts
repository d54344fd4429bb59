import { belongsTo, isRoyal, opponentOf } from '../../board/man.js';
import { fromOf, toOf } from '../../board/move.js';
import { makeSquare, type Square } from '../../board/square.js';
import { passesOver, without } from '../probes.js';
import type { Theme } from '../theme.js';
import { type Finale, finalesOf } from './finale.js';

/** One reason, and no more, keeps the king from each square. */
export function isPure(finale: Finale): boolean {
  const { field, checkers } = finale;
  const isPinOf = (square: Square, guards: readonly Square[]) =>
    finale.pins.some(({ pinned, pinners }) => pinned === square && pinners.join() === guards.join());
  return (
    field.every(({ square, isBlocked, guards }) =>
      isBlocked ? guards.length === 0 || (guards.length === 1 && isPinOf(square, guards)) : guards.length === 1,
    ) && checkers.length < 2
  );
}

/** Whether the end fails without a man, as without a hurdle. To stand in the way of a parry is not enough. */
function isNeeded({ game, side, isMate }: Finale, square: Square): boolean {
  const isOwn = !belongsTo(game.position.cells[square], opponentOf(side));
  return without(game, square, () => {
    if (game.inCheck(side) !== isMate) return isMate;
    const isMerelyLetThrough = (move: number) =>
      isMate && fromOf(move) !== game.position.kings[side] && (toOf(move) === square || passesOver(game, move, square));
    return game.moves
      .take(game.generateUnranked(side))
      .some((move) => (isOwn || !isMerelyLetThrough(move)) && game.isEscape(move));
  });
}

function allTakePart(finale: Finale, men: readonly Square[]): boolean {
  const { actors } = finale;
  return men.every(
    (man) => actors.includes(man) || (!isRoyal(finale.game.position.cells[man]) && isNeeded(finale, man)),
  );
}

export function isModel(finale: Finale): boolean {
  if (!isPure(finale)) return false;
  const { position, army } = finale.game;
  const isOfficer = (man: Square) => !isRoyal(position.cells[man]) && !army.isPawn(position.cells[man]);
  return allTakePart(finale, position.men[opponentOf(finale.side)].squares().filter(isOfficer));
}

export function isIdeal(finale: Finale): boolean {
  if (!isPure(finale)) return false;
  const [white, black] = finale.game.position.men;
  return allTakePart(finale, [...white.squares(), ...black.squares()]);
}

/** For a theme of one final position. Positions that differ only in men who take no part are one instance. */
export const inEachFinale = (isMate: boolean, test: (finale: Finale) => readonly Square[] | false): Theme['find'] =>
  function* (trees) {
    for (const tree of trees) {
      const seen = new Set<string>();
      for (const finale of finalesOf(tree)) {
        const squares = finale.isMate === isMate && test(finale);
        if (!squares) continue;
        const name = [...new Set(finale.actors)].map((square) => `${square} ${finale.ply.origins[square]}`).join();
        if (seen.has(name) && !tree.turns.isCooperative) continue;
        seen.add(name);
        yield { text: `the king on ${makeSquare(finale.king)}`, lines: [[finale.ply, squares]] };
      }
    }
  };
