import { EVERYWHERE } from '../board/bitboard.js';
import type { Game } from './game.js';
import { mayObserve } from './man-filters.js';
import type { Asks, Attacks, Ending, Generate, Rule } from './rule.js';

/** A man's moves under all the rules, each wrapped round those before it. Undefined where the walks alone decide. */
export function chainOfMoves(game: Game): Generate | undefined {
  const { rules, walker, generator } = game;
  if (!walker.bent && rules.generators.length === 0) return undefined;
  const walk: Generate = (side, from, targets = EVERYWHERE) =>
    walker.bends(from) ? walker.addMoves(side, from) : generator.addWalk(side, from, targets);
  return rules.generators.reduce<Generate>(
    (inner, hook) =>
      (side, from, targets = EVERYWHERE) =>
        hook(game, side, from, inner, targets),
    walk,
  );
}

/** The same for its attacks, and for its checks. */
export function chainsOfAttack(game: Game): { attacks: Attacks; checks: Attacks | undefined } {
  const { rules, walker } = game;
  const wrap =
    (inner: Attacks, hook: NonNullable<Rule['attacks']>): Attacks =>
    (side, from, target) =>
      hook(game, side, from, target, inner);
  const sees: Attacks = (side, from, target) => walker.sight(side, from, target) !== 0;
  const observes: Attacks = (side, from, target) => sees(side, from, target) && mayObserve(game, side, from, target);
  const attacks = rules.attackers.reduce(wrap, rules.observerFilters.length > 0 ? observes : sees);
  const plain = !walker.bent && rules.observerFilters.length + rules.attackers.length + rules.checkers.length === 0;
  return { attacks, checks: plain ? undefined : rules.checkers.reduce(wrap, attacks) };
}

/** The same for a question about one side, such as whether it is in check. Undefined where no rule has a say. */
export function chainOfTests(game: Game, hooks: readonly Ending[], usual: Asks): Asks | undefined {
  if (hooks.length === 0) return undefined;
  return hooks.reduce<Asks>((inner, hook) => (side) => hook(game, side, inner), usual);
}
