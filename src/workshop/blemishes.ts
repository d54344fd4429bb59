import { isLight } from '../board/square.js';
import { groupBy } from '../problem/group-by.js';
import type { PlacedMan } from '../problem/man.js';
import type { Setting } from '../problem/problem.js';
import { judgePosition } from '../retro/legality.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';

/** What a chess set has of each officer; of bishops, for each colour of square. */
const IN_A_SET: Readonly<Record<string, number>> = { Q: 1, R: 2, B: 1, S: 2 };

/** What is held against a position. */
export interface Blemishes {
  readonly isIllegal: boolean;
  /** By kind: the officers that must be promoted. */
  readonly promoted: ReadonlyMap<string, number>;
}

const kindOf = ({ colour, piece, square }: PlacedMan): string =>
  `${colour} ${piece} ${piece === 'B' && isLight(square)}`;

/** Officers beyond a chess set count under any rules. Only orthodox chess has a past that proves more. */
export function blemishesOf(setting: Setting, catalogue: Catalogue, game?: Game): Blemishes {
  const { illegal, obtrusive } = judgePosition(setting, catalogue, game);
  const kinds = groupBy(
    setting.men.filter(({ piece }) => Object.hasOwn(IN_A_SET, piece)),
    kindOf,
  );
  const surplus = [...kinds].map(([kind, men]) => [kind, Math.max(0, men.length - IN_A_SET[men[0].piece])] as const);
  return { isIllegal: illegal.length > 0, promoted: new Map([...surplus, ['obtrusive', obtrusive.length]]) };
}

export const bringsPromotedForce = (after: Blemishes, before?: Blemishes): boolean =>
  [...after.promoted].some(([kind, count]) => count > (before?.promoted.get(kind) ?? 0));
