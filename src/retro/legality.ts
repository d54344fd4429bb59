import { opponentOf, type SideCode } from '../board/man.js';
import type { Setting } from '../problem/problem.js';
import { starterOf, turnsOf } from '../problem/turns.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';
import { setUp } from '../rules/set-up.js';
import { type Material, materialOf, SIDE_NAMES } from './material.js';
import { hasPast, isOrthodoxSetting } from './past.js';

/** Sentences on a position. All lists are empty in fairy chess, which need not be legal. */
export interface Legality extends Material {
  /** The position is legal only with the other side to move. */
  readonly otherSideToMove: string[];
}

function whyNoPast(game: Game, starter: SideCode): string {
  const checked = [starter, opponentOf(starter)].find((side) => game.inCheck(side));
  if (checked !== undefined && !hasPast(game, opponentOf(checked), { depth: 1 })) {
    return `The check on ${SIDE_NAMES[checked]}'s king is impossible: no move can have given it.`;
  }
  const isStuck = [0, 1].every((side) => !hasPast(game, side, { depth: 1 }));
  return isStuck ? 'Neither side has a last move.' : 'Every last move leads back to a position that has none.';
}

/** What proves a position illegal, and its promoted force. A position with no such proof may still be illegal. */
export function judgePosition(setting: Setting, catalogue: Catalogue, opened?: Game): Legality {
  if (!isOrthodoxSetting(setting)) return { illegal: [], promoted: [], obtrusive: [], otherSideToMove: [] };
  const starter = starterOf(setting);
  const game = opened ?? setUp(setting, starter, catalogue);
  const legality: Legality = { ...materialOf(game.position.cells), otherSideToMove: [] };
  const last = opponentOf(starter);
  if (legality.illegal.length > 0 || hasPast(game, last)) return legality;
  if (!hasPast(game, starter)) legality.illegal.push(whyNoPast(game, starter));
  else legality.otherSideToMove.push(`${SIDE_NAMES[last]} has no last move; the stipulation still says who starts.`);
  return legality;
}

/** What a verdict says of the position. In help and series play nobody minds who moved last. */
export function remarksOnPosition(
  { illegal, promoted, obtrusive, otherSideToMove }: Legality,
  setting: Setting,
): string[] {
  return [
    ...illegal.map((reason) => `Illegal position. ${reason}`),
    ...promoted.map((reason) => `Promoted force. ${reason}`),
    ...obtrusive.map((reason) => `Obtrusive promoted force. ${reason}`),
    ...(turnsOf(setting).isCooperative ? [] : otherSideToMove),
  ];
}
