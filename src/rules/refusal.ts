import { InputError } from '../problem/error.js';
import type { Diagram } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { type Army, ORTHODOX_SYMBOLS } from './army.js';
import type { Condition, ConditionInUse } from './condition.js';

export const REASONS = {
  contradictory: 'the rules contradict each other',
  popeyeRefuses: 'Popeye refuses it too, so it has no agreed meaning',
  popeyeCrashes: 'Popeye crashes on it, so there is no play to agree with',
  popeyeInconsistent: 'Popeye contradicts itself under it, so there is no play to agree with',
  unlikePopeye: 'fairymate does not yet play it as Popeye does',
} as const;

/**
 * A row of the table of refused combinations. It is written in terms, with commas between them. A term is one of:
 * - a condition, a family or an attribute, with keywords that it must have or lack: `AntiCirce Relaxed !RexExclusive`.
 *   Each word may give alternatives: `Circe|AntiCirce Clone|Couscous`;
 * - `its Mirror|File`, for a keyword of the condition that `rule` has matched;
 * - `any rule but Circe|Madrasi`, for every other built-in condition or attribute;
 * - `piece DU`, `goal check`, or one of the TRAITS.
 */
export type Refusal = {
  /** Any of these terms. One may be several, joined by ` + `, that must all hold. */
  readonly rule: string;
  /** Any of these terms. Without it the rule is refused alone. */
  readonly with?: string;
} & (
  | { readonly reason: 'contradictory' | 'popeyeRefuses' | 'unlikePopeye'; readonly example?: string }
  | { readonly reason: 'popeyeCrashes' | 'popeyeInconsistent'; readonly example: string }
);

interface Combination {
  readonly diagram: Diagram;
  readonly army: Army;
  readonly company: readonly ConditionInUse[];
}

const turns = ({ diagram }: Combination) => turnsOf({ ...diagram, swapped: false });

const TRAITS: Record<string, (game: Combination) => boolean> = {
  'neutral men': ({ diagram }) => diagram.men.some((man) => man.colour === 'neutral'),
  'fairy pieces': ({ army }) => army.pieces.length > ORTHODOX_SYMBOLS.length,
  'fairy pawns': ({ army }) => army.pieces.slice(ORTHODOX_SYMBOLS.length).some((piece) => piece.pawn),
  locusts: ({ army }) => army.walks.some(({ captures }) => captures.overleaps),
  kings: ({ diagram, army }) => diagram.men.some((man) => army.encode(man) & army.bitOf('Royal')),
  'series play': (game) => turns(game).isSeries,
  'battle play': (game) => !turns(game).isCooperative,
  'reciprocal play': (game) => turns(game).ending === 'reciprocal',
};

const ALL_BUT = 'any rule but ';

export const termsOf = (list = ''): string[] => (list ? list.trim().split(/,\s+/) : []);

/** How a term holds: the words for the message, and the condition that it has matched. */
interface Match {
  readonly words: string;
  readonly use?: ConditionInUse;
}

function keywordsMatched({ condition, parameters }: ConditionInUse, wanted: readonly string[]): string[] | undefined {
  const given = [...(condition.implied ?? []), ...parameters];
  const words: string[] = [];
  for (const word of wanted) {
    const choices = word.replace('!', '').split('|');
    const found = choices.find((choice) => given.includes(choice));
    if ((found === undefined) !== word.startsWith('!')) return undefined;
    words.push(found ?? `without ${choices[0]}`);
  }
  return words;
}

function match(term: string, game: Combination, subject?: ConditionInUse): Match | undefined {
  if (Object.hasOwn(TRAITS, term)) return TRAITS[term](game) ? { words: term } : undefined;
  if (term.startsWith(ALL_BUT)) {
    const excepted = term.slice(ALL_BUT.length).split('|');
    // Only a plug-in's rule says whether it hides another.
    const isOther = ({ name, family = name, hides }: Condition) =>
      hides === undefined && !excepted.includes(name) && !excepted.includes(family);
    const use = game.company.find((other) => other !== subject && isOther(other.condition));
    return use && { use, words: use.condition.name };
  }
  const [head, ...rest] = term.split(' ');
  if (head === 'its') {
    const words = subject && keywordsMatched(subject, rest);
    return words && { words: words.join(' ') };
  }
  if (head === 'piece' || head === 'goal') {
    const { goal, otherGoal } = game.diagram.stipulation;
    const present: unknown[] =
      head === 'goal' ? [goal.name, otherGoal?.name] : game.army.pieces.map(({ symbol }) => symbol);
    const found = rest[0].split('|').find((choice) => present.includes(choice));
    return found ? { words: `the ${head} ${found}` } : undefined;
  }
  const names = head.split('|');
  for (const use of game.company) {
    if (use.condition.hides) continue;
    const { name, family = name } = use.condition;
    const words = use !== subject && (names.includes(name) || names.includes(family)) && keywordsMatched(use, rest);
    if (words) return { use, words: [words.length > 0 ? family : name, ...words].join(' ') };
  }
  return undefined;
}

export const refused = (what: string, reason: keyof typeof REASONS): InputError =>
  new InputError(`${what} is not supported: ${REASONS[reason]}`);

/** Throws an InputError for the first row that holds. */
export function refuseListed(table: readonly Refusal[], game: Combination): void {
  if (game.company.length === 0 && !TRAITS['fairy pieces'](game)) return;
  for (const row of table) {
    for (const rule of termsOf(row.rule)) {
      const matches = rule.split(' + ').map((term) => match(term, game));
      if (!matches.every((found) => found !== undefined)) continue;
      const subject = matches.map(({ words }) => words).join(' and ');
      if (!row.with) throw refused(subject, row.reason);
      for (const term of termsOf(row.with)) {
        const other = match(term, game, matches[0].use);
        if (other) throw refused(`${subject} together with ${other.words}`, row.reason);
      }
    }
  }
}
