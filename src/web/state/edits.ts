import type { Square } from '../../board/square.js';
import { InputError } from '../../problem/error.js';
import type { Man, PlacedMan } from '../../problem/man.js';
import type { Change, ConditionUse, Diagram, Problem, Twin } from '../../problem/problem.js';
import { applyChange, manOn, settingsOf } from '../../problem/twins.js';

/** What the board edits: 0 is the diagram, 1 the first twin, and one past the last twin a twin yet to be made. */
export type TwinIndex = number;

export const isSameMan = (a: Man | undefined, b: Man): boolean =>
  a?.colour === b.colour && a.piece === b.piece && String(a.attributes ?? '') === String(b.attributes ?? '');

/** The position of a part. A twin that cannot be made shows the diagram; the verdict says why. */
export function diagramOf(problem: Problem, part: TwinIndex): Diagram {
  if (part === 0 || part > problem.twins.length) return problem;
  try {
    return settingsOf({ ...problem, twins: problem.twins.slice(0, part) }).at(-1) as Diagram;
  } catch (error) {
    if (error instanceof InputError) return problem;
    throw error;
  }
}

/** Replaces or adds a twin. One without changes is removed. */
export function withTwin(problem: Problem, part: TwinIndex, twin: Twin): Problem {
  const twins = problem.twins.toSpliced(part - 1, 1, ...(twin.changes.length > 0 ? [twin] : []));
  return { ...problem, twins, zeroposition: problem.zeroposition && twins.length > 0 };
}

/** A man who is dragged about in a twin leaves one change, not a trail. */
function withTwinChange(problem: Problem, part: TwinIndex, change: Change): Problem {
  const { continued = false, changes = [] } = problem.twins[part - 1] ?? {};
  const having = (...kept: Change[]) => withTwin(problem, part, { continued, changes: kept });
  const last = changes.at(-1);
  if (change.type !== 'move' || last?.type !== 'move' || last.to !== change.from) return having(...changes, change);
  const earlier = changes.slice(0, -1);
  const before = diagramOf({ ...problem, twins: problem.twins.with(part - 1, { continued, changes: earlier }) }, part);
  if (manOn(before.men, last.to)) return having(...changes, change);
  return last.from === change.to ? having(...earlier) : having(...earlier, { ...last, to: change.to });
}

/** Changes the diagram, or records the change in a twin. Throws an InputError if it cannot be made. */
export function changed(problem: Problem, part: TwinIndex, change: Change): Problem {
  const diagram = applyChange(diagramOf(problem, part), change);
  return part === 0 ? { ...problem, ...diagram } : withTwinChange(problem, part, change);
}

/** A side has one king, so to place him is to move him. */
export function placing(men: readonly PlacedMan[], man: Man, square: Square): Change {
  const king = man.piece === 'K' && men.find((other) => other.square !== square && isSameMan(other, man));
  return king ? { type: 'move', from: king.square, to: square } : { type: 'add', men: [{ ...man, square }] };
}

export const removing = (square: Square): Change => ({ type: 'remove', squares: [square] });

export function toggling({ attributes = [], ...man }: PlacedMan, attribute: string): Change {
  const left = attributes.includes(attribute)
    ? attributes.filter((one) => one !== attribute)
    : [...attributes, attribute];
  return { type: 'add', men: [{ ...man, ...(left.length > 0 && { attributes: left }) }] };
}

/** A condition that is in force already takes the new parameters beside its own. */
export function withConditions(problem: Problem, uses: readonly ConditionUse[]): Problem {
  const conditions = [...problem.conditions];
  for (const use of uses) {
    const index = conditions.findIndex(({ name }) => name === use.name);
    if (index < 0) conditions.push(use);
    else conditions[index] = { ...use, parameters: [...conditions[index].parameters, ...use.parameters] };
  }
  return { ...problem, conditions };
}

/** The user's word that a line which was not read changes nothing. It stays, among the comments. */
export function withUnreadAsComment({ unread = [], ...problem }: Problem, index: number): Problem {
  const comments = [...(problem.credit.comments ?? []), unread[index].text.trim()];
  const left = unread.toSpliced(index, 1);
  return { ...problem, credit: { ...problem.credit, comments }, ...(left.length > 0 && { unread: left }) };
}

/** The items of a list that is typed as one text. One that holds the separator stays whole while it is left alone. */
export function itemsOf(text: string, separator: string, before: readonly string[] = []): string[] {
  const split = (whole: string) => whole.split(separator).flatMap((part) => part.trim() || []);
  const parts = split(text);
  const items: string[] = [];
  while (parts.length > 0) {
    const stands = (own: string[]) => own.length > 1 && own.every((part, index) => part === parts[index]);
    const item = before.find((one) => stands(split(one))) ?? parts[0];
    items.push(item);
    parts.splice(0, split(item).length);
  }
  return items;
}
