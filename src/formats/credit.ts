import type { Credit, Source } from '../problem/problem.js';

export const composersText = ({ authors = [] }: Credit = {}): string => authors.join(' & ');

/** A source on one line: `Die Schwalbe, issue 50, no. 1, 2009-02`. */
export function makeSource({ name, issue, number, date }: Source): string {
  return [name, issue && `issue ${issue}`, number && `no. ${number}`, date].filter(Boolean).join(', ');
}

/** Splits off only what `makeSource` puts back in the same words. */
export function parseSource(text: string): Source {
  const parts = text.split(', ');
  const last = (pattern: RegExp) => {
    const value = pattern.exec(parts.at(-1) ?? '')?.[1];
    if (value) parts.pop();
    return value;
  };
  const date = last(/^(\d{4}(?:-\d{4}|(?:-\d\d){0,2}))$/);
  const number = last(/^no\. (.+)/);
  const issue = last(/^issue (.+)/);
  return sourceOf({ name: parts.join(', '), date, issue, number });
}

/** Leaves out the empty fields. */
export function sourceOf(fields: Source): Source {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
