import type { Problem } from '../../problem/problem.js';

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
