import type { Entry, Original } from '../problem/problem.js';

export function withOriginal(entry: Entry, original: Original): Entry {
  return entry.problem ? { problem: { ...entry.problem, original } } : { ...entry, original };
}
