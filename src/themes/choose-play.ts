import type { Step } from '../notation/written-play.js';
import type { Side } from '../problem/man.js';
import type { Branch } from '../problem/play.js';
import { stepsFor } from '../verdict/duals.js';

/** A move as the search has it, and as the author does. One of the two may be missing. */
export interface Choice {
  readonly found?: Branch;
  readonly given: readonly Step[];
  /** It is one of several that the attacker has, and the author does not prefer it. */
  readonly isDual: boolean;
}

export const branchOf = ({ found, given }: Choice): Branch => found ?? given[0];

/** A promotion to rook or bishop where the queen does as well is no dual, and no promotion of its own. */
function withoutLesserPromotions(attacks: readonly Branch[]): readonly Branch[] {
  if (attacks.length < 2) return attacks;
  const promotee = ({ move }: Branch) =>
    move.effects.flatMap((effect) => (effect.type === 'change' ? effect.becomes.piece : [])).join();
  const queens = attacks.filter((attack) => promotee(attack) === 'Q');
  return attacks.filter(
    (attack) =>
      !['R', 'B'].includes(promotee(attack)) ||
      !queens.some(({ move }) => move.from === attack.move.from && move.to === attack.move.to),
  );
}

export interface Choosing {
  /** In battle play: the side whose every move counts. */
  readonly defender?: Side;
  /** The search may have missed moves, so the author's are taken on trust. */
  readonly trusts: boolean;
  /** Several moves are a dual, as they are not among threats or in help play. */
  readonly mustBeUnique: boolean;
}

/** The moves in which themes are sought, the author's first. Where he names one, cooks and duals are left out. */
export function chosen(found: readonly Branch[], given: readonly Step[], choosing: Choosing): Choice[] {
  const all = found.map((branch): Choice => ({ found: branch, given: stepsFor(branch, given), isDual: false }));
  const own = all.filter((choice) => choice.given.length > 0);
  const areDefences = (found[0] ?? given[0])?.move.side === choosing.defender;
  // The search lists no defence that leaves the threat standing, as an author may.
  for (const step of choosing.trusts || areDefences ? given : []) {
    const isNew = !own.some((choice) => branchOf(choice).move.code === step.move.code);
    if (isNew) own.push({ given: stepsFor(step, given), isDual: false });
  }
  const others = all.filter((choice) => choice.given.length === 0);
  if (areDefences) return [...own, ...others];
  const choices = own.length > 0 ? own : others;
  const areLast = choices.length > 0 && branchOf(choices[0]).goal !== undefined;
  if (!choosing.mustBeUnique && !areLast) return choices;
  const real = withoutLesserPromotions(choices.map(branchOf));
  const isDual = choosing.mustBeUnique && real.length > 1;
  return choices.flatMap((choice) => (real.includes(branchOf(choice)) ? { ...choice, isDual } : []));
}
