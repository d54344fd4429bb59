import type { Entry, UnreadLine } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/rule.js';
import { unreadIn } from '../account/note.js';

/** Words that came with problems and are part of none: a subject, a covering note, a footnote. */
export interface Note {
  readonly text: string;
  readonly file: string | undefined;
  readonly firstLine?: number;
}

/** What a mail or a document holds besides its problems. */
export interface Surroundings {
  readonly notes: Note[];
  /** Each as `the picture a.png`. */
  readonly pictures: string[];
  readonly remarks: string[];
}

/** It names no file, as the judge's anonymous packet prints it. */
const PICTURES_ASSUMED = 'A picture that came with the entry was not read, and is taken to add nothing to its text.';

/** An entry that answers for what came with it: a line that could change its problem is unread. */
export function within(entry: Entry, { notes, pictures, remarks }: Surroundings, catalogue: Catalogue): Entry {
  const { problem } = entry;
  if (!problem) return entry;
  const unread = new Map<string, UnreadLine>(problem.unread?.map((line) => [line.text, line]));
  for (const { text, file, firstLine = 1 } of notes) {
    for (const { text: line, location } of unreadIn(text, problem, catalogue)) {
      const place = {
        ...(file && { file }),
        line: firstLine + (location?.line ?? 1) - 1,
        column: location?.column ?? 1,
      };
      if (!unread.has(line)) unread.set(line, { text: line, location: place });
    }
  }
  const said = [...remarks, ...pictures.map((picture) => `${picture} is not read`)];
  return {
    problem: {
      ...problem,
      ...(unread.size > 0 && { unread: [...unread.values()] }),
      ...(pictures.length > 0 && { assumptions: [...new Set([...(problem.assumptions ?? []), PICTURES_ASSUMED])] }),
      ...(said.length > 0 && { remarks: [...(problem.remarks ?? []), ...said] }),
    },
  };
}
