import { builtIn } from '../../src/catalogue.js';
import type { Random } from '../../src/plugin/random.js';
import { trials as armies } from './lists/armies.js';
import { trials as board } from './lists/board.js';
import { trials as changes } from './lists/changes.js';
import { trials as circe, pairsOfOptions } from './lists/circe.js';
import { trials as duties } from './lists/duties.js';
import { trials as kings } from './lists/kings.js';
import { trials as moves } from './lists/moves.js';
import { trials as observation } from './lists/observation.js';
import { trials as pieces } from './lists/pieces.js';
import { trials as walks } from './lists/walks.js';
import type { Trial } from './trial.js';

export type RuleSet = readonly Trial[];

const distinct = (list: Trial[]) =>
  list.filter(({ rule }, index) => list.findIndex((it) => it.rule === rule) === index);

/** The rules to try, by their folder in src/conditions. */
export const LISTS: Record<string, readonly Trial[]> = Object.fromEntries(
  Object.entries({ circe, walks, moves, board, observation, changes, duties, kings, armies, pieces }).map(
    ([folder, list]) => [folder, distinct(list)],
  ),
);

const ALL = Object.values(LISTS).flat();
const MAIN = ALL.filter(({ isVariant }) => !isVariant);

export const nameOf = (set: RuleSet): string => set.map(({ rule }) => rule).join(' + ');

function familyOf({ rule }: Trial): string {
  const condition = builtIn.conditions.find(({ name }) => name === rule.split(' ')[0]);
  return condition?.family ?? condition?.name ?? rule;
}

/** A problem may have only one condition of a family. */
const isPair = ([one, other]: RuleSet) => familyOf(one) !== familyOf(other);

const isAmong = (faults: 'popeyeFaults' | 'faultsWithKings') => (set: RuleSet) =>
  set.some((trial) => [set, set.toReversed()].some((order) => trial[faults]?.test(nameOf(order))));

export const hasPopeyeFault = isAmong('popeyeFaults');
export const hasFaultWithKings = isAmong('faultsWithKings');

/** `Circe + men Magic`. Each rule is tried as the lists say of it, or else of its first word. */
export const setNamed = (name: string): RuleSet =>
  name.split(' + ').map((rule) => {
    const [word] = rule.split(' ');
    const like = (it: Trial) => word !== 'men' && word !== 'piece' && it.rule.split(' ')[0] === word;
    return { ...(ALL.find((it) => it.rule === rule) ?? ALL.find(like)), rule };
  });

/** The sets that each run tries for some rules. */
export const RUNS: Record<string, (own: readonly Trial[]) => RuleSet[]> = {
  singles: (own) => own.map((trial) => [trial]),
  pairs: (own) =>
    MAIN.flatMap((trial, index) =>
      own.includes(trial) ? MAIN.slice(0, index).map((other) => [other, trial]) : [],
    ).filter(isPair),
  variants: (own) =>
    own.flatMap((trial) => (trial.isVariant ? MAIN.map((other) => [trial, other]) : [])).filter(isPair),
  options: () => pairsOfOptions.map((trial) => [trial]),
};

/** Pairs of one of these rules and any other. One rule in four is a variant. */
export function samplePairs(random: Random, own: readonly Trial[], count: number): RuleSet[] {
  const pick = (list: readonly Trial[]) => {
    const wantsVariant = random.chance(0.25);
    const fitting = list.filter(({ isVariant = false }) => isVariant === wantsVariant);
    return random.pick(fitting.length > 0 ? fitting : list);
  };
  return Array.from({ length: count }, () => {
    const one = pick(own);
    let other = pick(ALL);
    while (!isPair([one, other])) other = pick(ALL);
    return [one, other].sort((a, b) => ALL.indexOf(a) - ALL.indexOf(b));
  });
}
