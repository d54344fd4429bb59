import { Bitboard, NOWHERE, type Squares } from '../board/bitboard.js';
import { BLACK, WHITE } from '../board/man.js';
import { CELLS, FIRST_FREE_CELL } from '../board/position.js';
import { InputError } from '../problem/error.js';
import type { Diagram, Setting } from '../problem/problem.js';
import type { Goal } from '../problem/stipulation.js';
import type { Army } from './army.js';
import { armyOf } from './army-of.js';
import { withBrought } from './brought.js';
import type { Catalogue, Condition, ConditionInUse } from './condition.js';
import { exclusiveCastlings } from './exclusive-castlings.js';
import { nullMoves } from './null-moves.js';
import { Origins } from './origins.js';
import { refuseListed } from './refusal.js';
import type { Rule } from './rule.js';
import { ORTHODOX } from './rulebook.js';

/** Refuses a combination of rules, or of a rule and an option. */
export function undefinedTogether(one: string, other: string): InputError {
  return new InputError(`${one} together with ${other} is not supported: the combination has no agreed meaning`);
}

/** In the order of the catalogue, so that the order in a problem changes nothing. */
function companyOf({ conditions, men }: Diagram, catalogue: Catalogue): ConditionInUse[] {
  const named: ConditionInUse[] = [];
  const wanted = new Set(men.flatMap((man) => man.attributes ?? []));
  const given = [...conditions, ...[...wanted].map((name) => ({ name, parameters: [] }))];
  const brought = withBrought(given, catalogue).slice(given.length);
  for (const { name } of brought) if (catalogue.attributes?.some((known) => known.name === name)) wanted.add(name);
  for (const { name, parameters } of [...conditions, ...brought.filter((use) => !wanted.has(use.name))]) {
    const condition = catalogue.conditions.find((known) => known.name === name);
    if (!condition) throw new InputError(`the condition ${name} is not supported`);
    // A condition may be named again as it stands, or to add squares.
    const repeats = (use: ConditionInUse) =>
      use.condition === condition && (condition.parameters?.squares || use.parameters.join() === parameters.join());
    const earlier = named.findIndex(repeats);
    if (earlier < 0) named.push({ condition, parameters });
    else if (condition.parameters?.squares)
      named[earlier] = { condition, parameters: [...named[earlier].parameters, ...parameters] };
  }
  named.sort((a, b) => catalogue.conditions.indexOf(a.condition) - catalogue.conditions.indexOf(b.condition));
  const attributes = (catalogue.attributes ?? []).filter(({ name }) => wanted.delete(name));
  if (wanted.size > 0) throw new InputError(`${[...wanted].join(' and ')} men are not supported`);
  for (const { name, bearers } of attributes) {
    if (bearers && men.some((man) => man.attributes?.includes(name) && !bearers.includes(man.piece)))
      throw new InputError(`only these pieces can be ${name}: ${bearers.join(' ')}`);
  }
  return [...named, ...attributes.map((condition) => ({ condition, parameters: [] }))];
}

function excludes(one: Condition, { name, family = name }: Condition): boolean {
  return (one.family ?? one.name) === family || [name, family].some((word) => one.excludes?.includes(word));
}

/** The search takes the choice of a promotion for an index into `Army.promotions`. */
const UNLIKE_PROMOTIONS: Rule = { promises: { ...ORTHODOX, plainQuietMoves: false, plainCaptures: false } };

export interface CompiledRules {
  readonly army: Army;
  readonly rules: readonly Rule[];
  /** The cells that a diagram shows besides its squares. */
  readonly shownCells: readonly number[];
  readonly origins?: Origins;
}

/** The men whose origins the goals ask for. */
function followedIn(diagram: Diagram, { goals }: Catalogue): Squares {
  const { goal, otherGoal = goal } = diagram.stipulation;
  const of = (one: Goal) => goals.find(({ name }) => name === one.name)?.follows?.(one, diagram) ?? NOWHERE;
  return new Bitboard().or(of(goal)).or(of(otherGoal));
}

/**
 * The pieces and the rules of a diagram. Throws an InputError if one is unknown, or if they do not go together.
 * In a proof game `men` are those of both positions. The `followed` men are told apart by their origins.
 */
export function compileRules(
  diagram: Diagram | Setting,
  catalogue: Catalogue,
  men = diagram.men,
  followed = followedIn(diagram, catalogue),
): CompiledRules {
  const whole = { ...diagram, men };
  const company = companyOf(whole, catalogue);
  const refusePairs = (clash: (one: number, other: number) => unknown) => {
    for (const [one, { condition }] of company.entries()) {
      const other = company.find((_, index) => index > one && (clash(one, index) || clash(index, one)));
      if (other) throw undefinedTogether(condition.name, other.condition.name);
    }
  };
  refusePairs((one, other) => excludes(company[one].condition, company[other].condition));
  const army = armyOf(whole, company, catalogue);
  refuseListed(catalogue.refusals ?? [], { diagram: whole, army, company });
  let freeCell = FIRST_FREE_CELL;
  const shownCells: number[] = [];
  const reserveCells = (count: number, areShown = false) => {
    if (areShown) shownCells.push(...Array.from({ length: count }, (_, index) => freeCell + index));
    freeCell += count;
    if (freeCell > CELLS) throw new InputError('these conditions together have too much to remember');
    return freeCell - count;
  };
  const swapped = 'swapped' in diagram && diagram.swapped;
  const context = { diagram, swapped, army, company, reserveCells };
  const rules = company.map(({ condition, parameters }) => condition.create({ ...context, parameters }));
  refusePairs((one, other) => [WHITE, BLACK].some((side) => rules[one].ranks?.[side] && rules[other].ranks?.[side]));
  rules.push(...army.pieces.flatMap((piece, index) => piece.rule?.({ ...context, parameters: [] }, index) ?? []));
  if (!army.promotesAlike) rules.push(UNLIKE_PROMOTIONS);
  if (diagram.options.nullMoves) rules.push(nullMoves([WHITE, BLACK], context));
  if (diagram.options.exclusiveCastlings) rules.push(exclusiveCastlings(diagram.options.exclusiveCastlings));
  if (followed.isEmpty()) return { army, rules, shownCells };
  const origins = new Origins(reserveCells(Origins.CELLS), followed);
  return { army, rules: [...rules, origins.rule], shownCells, origins };
}
