import type { Entry, Problem, UnreadLine } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/condition.js';
import { mentionsIn, says } from '../everyday/mentions.js';
import { forwardedText, withoutQuoted } from '../quoting.js';
import { SourceText, textLinesOf } from '../source.js';
import { changesProblem } from './account.js';
import { isFarewell, isPostscript } from './labels.js';
import type { Role } from './sentence.js';

/** Gives each line of a note, in their order, its role: a signature follows a farewell, and ends at a postscript. */
export function rolesInNote(first: Role = 'heading'): (line: string) => Role | undefined {
  let role: Role | undefined = first;
  return (line) => {
    if (isPostscript(line)) role = undefined;
    else if (isFarewell(line)) role = 'signature';
    return role;
  };
}

/** The lines of a covering note that could change a problem that came with it. */
export function unreadIn(text: string, problem: Problem, catalogue: Catalogue): UnreadLine[] {
  const source = new SourceText(forwardedText(text) ?? withoutQuoted(text));
  const roleOf = rolesInNote();
  return [...textLinesOf(source.text)].flatMap(({ text, offset }) => {
    const line = { text: text.trim(), location: source.locate(offset) };
    return changesProblem(text, problem, catalogue, roleOf(text)) ? [line] : [];
  });
}

/** "Both problems are Circe." */
export function speaksOfAll(text: string, catalogue: Catalogue): boolean {
  const mentions = mentionsIn(text, catalogue);
  const isBare = mentions.some(
    (one, index) => says([one], 'all') && says([mentions[index + 1]], 'is', 'with', 'small'),
  );
  return isBare || (says(mentions, 'all') && says(mentions, 'entries'));
}

/**
 * Accounts for lines that belong to no one of several entries. What one of them has is taken to be said of that one,
 * unless the line speaks of them all.
 */
export function withCommonLines(
  entries: readonly Entry[],
  lines: readonly (UnreadLine & { readonly role?: Role })[],
  catalogue: Catalogue,
): Entry[] {
  if (entries.length < 2 || lines.length === 0) return [...entries];
  const problems = entries.flatMap(({ problem }) => problem ?? []);
  const unread = new Map(problems.map((problem) => [problem, [...(problem.unread ?? [])]]));
  for (const { role, text, location } of lines) {
    const line = { text: text.trim(), location };
    const changed = problems.filter((problem) => changesProblem(line.text, problem, catalogue, role));
    if (changed.length < problems.length && !speaksOfAll(line.text, catalogue)) continue;
    for (const own of changed.map((problem) => unread.get(problem) ?? [])) {
      if (!own.some((known) => known.text === line.text)) own.push(line);
    }
  }
  return entries.map(({ problem }, index) =>
    problem && unread.get(problem)?.length ? { problem: { ...problem, unread: unread.get(problem) } } : entries[index],
  );
}
