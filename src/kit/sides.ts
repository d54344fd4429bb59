import { BLACK, opponentOf, type SideCode, WHITE } from '../board/man.js';
import { InputError } from '../problem/error.js';
import { turnsOf } from '../problem/turns.js';
import type { Condition, RuleContext } from '../rules/condition.js';
import type { Rule } from '../rules/rule.js';

/** A rule that binds one side only. */
interface OneSided extends Omit<Condition, 'name' | 'definition' | 'create'> {
  /** Its definition, given who is bound: `White`, `Black`, `Each side`. */
  definition(who: string): string;
  create(sides: readonly SideCode[], context: RuleContext): Rule;
}

/** The side that a condition binds when it names none: Black, or in a series the side that does not begin. */
function defender(name: string, { diagram, swapped }: RuleContext): SideCode {
  const { isSeries, introduction, leader, ending } = turnsOf({ ...diagram, swapped });
  const unclear =
    ending === 'reciprocal' ? 'reciprocal play' : diagram.stipulation.play === 'proofGame' && 'a proof game';
  if (unclear) throw new InputError(`in ${unclear}, say whom ${name} binds: White${name} or Black${name}`);
  if (!isSeries) return swapped ? WHITE : BLACK;
  return introduction > 0 ? leader : opponentOf(leader);
}

/** The conditions that bind White, Black, both sides or the defender, under the names given. */
export function bySide(
  names: { white: string; black: string; both?: string; defender?: string },
  { definition, create, ...rest }: OneSided,
): Condition[] {
  const bind = (name: string | undefined, who: string, sides: (context: RuleContext) => SideCode[]): Condition[] =>
    name ? [{ ...rest, name, definition: definition(who), create: (context) => create(sides(context), context) }] : [];
  return [
    ...bind(names.both, 'Each side', () => [WHITE, BLACK]),
    ...bind(names.defender, 'The defending side', (context) => [defender(names.defender ?? '', context)]),
    ...bind(names.white, 'White', () => [WHITE]),
    ...bind(names.black, 'Black', () => [BLACK]),
  ];
}

/** A value for each of these sides, by side. */
export function forSides<Value>(sides: readonly SideCode[], value: Value): (Value | undefined)[] {
  return [WHITE, BLACK].map((side) => (sides.includes(side) ? value : undefined));
}
