import {
  type Condition,
  type ConditionInUse,
  InputError,
  type Parameters,
  undefinedTogether,
} from '../../kit/index.js';

/** The options of the Circe family. A problem may have one of each group. */
const GROUPS = {
  kings: ['RexInclusive', 'RexExclusive'],
  manner: ['Clone', 'Couscous'],
  mirror: ['Mirror'],
  time: ['LastMove'],
  place: ['File', 'Rank', 'Symmetry', 'Diagram', 'PWC', 'Antipodes', 'Equipollents', 'Super', 'Take&Make'],
  turn: ['Diametral', 'VerticalMirror'],
  change: ['Chameleon', 'Einstein', 'ReversalEinstein'],
  colour: ['Turncoats'],
  occupied: ['Relaxed', 'Strict', 'Assassin'],
  ownSquare: ['Calvet', 'Cheylan'],
} as const;

const SHORTHANDS: Record<string, readonly string[]> = {
  Parrain: ['LastMove', 'Equipollents'],
  ContraParrain: ['LastMove', 'Equipollents', 'Mirror'],
};

type Group = keyof typeof GROUPS;
export type CirceOptions = { readonly [G in Group]?: (typeof GROUPS)[G][number] };

/** Who returns, as what, where, when, and what if the square is taken. */
export interface Variant extends CirceOptions {
  /** The pieces of a chameleon's cycle, if the problem names them. */
  readonly cycle: readonly string[];
}

const KEYWORDS: readonly string[] = [...Object.values(GROUPS).flat(), ...Object.keys(SHORTHANDS)];
export const OPTIONS: Parameters = { keywords: KEYWORDS, pieces: true };

export function parseVariant(name: string, parameters: readonly string[]): Variant {
  const words = [...new Set(parameters)].flatMap((word) => SHORTHANDS[word] ?? word);
  const options: Record<string, string> = {};
  for (const [group, members] of Object.entries(GROUPS)) {
    const [first, second] = words.filter((word) => members.some((member) => member === word));
    if (second) throw undefinedTogether(`${name} ${first}`, second);
    if (first) options[group] = first;
  }
  const cycle = parameters.filter((word) => !KEYWORDS.includes(word));
  if (cycle.length > 0 && options.change !== 'Chameleon') {
    throw new InputError(`${name} takes pieces (${cycle.join(' ')}) only after the option Chameleon`);
  }
  return { ...options, cycle };
}

/** A traditional name for a condition with some options. */
export function traditional(name: string, base: Condition, options: readonly string[], definition: string): Condition {
  const all = (parameters: readonly string[]) => [...options, ...parameters];
  return {
    ...base,
    name,
    definition,
    family: base.name,
    implied: options,
    adaptPiece: (piece, parameters) => base.adaptPiece?.(piece, all(parameters)) ?? piece,
    create: (context) => base.create({ ...context, parameters: all(context.parameters) }),
  };
}

/** The variant of one member of the family that a game has, under whichever name. */
export function variantIn(company: readonly ConditionInUse[], family: string): Variant | undefined {
  const use = company.find(({ condition }) => (condition.family ?? condition.name) === family);
  return use && parseVariant(family, [...(use.condition.implied ?? []), ...use.parameters]);
}
