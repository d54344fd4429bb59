import { broughtBy, type Condition, type ConditionInUse, InputError, undefinedTogether } from '../../kit/index.js';

/** The options of the Circe family. A problem may have one of each group. */
const GROUPS = {
  kings: ['RexInclusive', 'RexExclusive'],
  clone: ['Clone'],
  couscous: ['Couscous'],
  mirror: ['Mirror'],
  time: ['LastMove', 'WaitCapture'],
  april: ['April'],
  place: [
    'File',
    'Rank',
    'Symmetry',
    'VerticalSymmetry',
    'HorizontalSymmetry',
    'Diagram',
    'PWC',
    'Antipodes',
    'Equipollents',
    'Super',
    'Take&Make',
    'Cage',
    'CaptureSquare',
  ],
  turn: ['Diametral', 'VerticalMirror', 'Frischauf'],
  change: ['Chameleon', 'Einstein', 'ReversalEinstein'],
  colour: ['Turncoats'],
  occupied: ['Relaxed', 'Strict', 'Assassin', 'Volcanic', 'Parachute'],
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
  /** The pieces to which `April` limits the rule. */
  readonly concerned: readonly string[];
}

const KEYWORDS: readonly string[] = [...Object.values(GROUPS).flat(), ...Object.keys(SHORTHANDS)];

export function parseVariant(name: string, parameters: readonly string[]): Variant {
  const words = [...new Set(parameters)].flatMap((word) => SHORTHANDS[word] ?? word);
  const options: Record<string, string> = {};
  for (const [group, members] of Object.entries(GROUPS)) {
    const [first, second] = words.filter((word) => members.some((member) => member === word));
    if (second) throw undefinedTogether(`${name} ${first}`, second);
    if (first) options[group] = first;
  }
  const lists: Record<string, string[]> = { Chameleon: [], April: [] };
  let list: string[] | undefined;
  for (const word of parameters) {
    if (KEYWORDS.includes(word)) list = lists[word] ?? list;
    else if (list) list.push(word);
    else throw new InputError(`${name} takes pieces (${word}) only after the option Chameleon or April`);
  }
  if (options.april && lists.April.length === 0) throw new InputError(`${name} April needs a list of pieces`);
  return { ...options, cycle: lists.Chameleon, concerned: lists.April };
}

/** What the members that take these options have in common. */
export const WITH_OPTIONS: Pick<Condition, 'parameters' | 'brings'> = {
  parameters: { keywords: KEYWORDS, pieces: true },
  brings: (parameters) => (parameters.includes('Frischauf') ? ['Frischauf'] : []),
};

/** A traditional name for a condition with some options. */
export function traditional(name: string, base: Condition, options: readonly string[], definition: string): Condition {
  const all = (parameters: readonly string[]) => [...options, ...parameters];
  return {
    ...base,
    name,
    definition,
    family: base.name,
    implied: options,
    brings: (parameters) => broughtBy(base, all(parameters)),
    adaptPiece: (piece, parameters) => base.adaptPiece?.(piece, all(parameters)) ?? piece,
    create: (context) => base.create({ ...context, parameters: all(context.parameters) }),
  };
}

/** The variant of one member of the family that a game has, under whichever name. */
export function variantIn(company: readonly ConditionInUse[], family: string): Variant | undefined {
  const use = company.find(({ condition }) => (condition.family ?? condition.name) === family);
  return use && parseVariant(family, [...(use.condition.implied ?? []), ...use.parameters]);
}
