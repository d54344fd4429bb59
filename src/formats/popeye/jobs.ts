import type { Entry } from '../../problem/problem.js';
import { refusalOf } from '../limits.js';
import type { ReadOptions } from '../source.js';
import type { Requests } from './commands.js';
import { PopeyeReader, type ProblemEnd } from './reader.js';
import { type Vocabulary, vocabularyOf } from './vocabulary.js';

/** A problem, with what Popeye's output needs besides. */
export interface PopeyeProblem extends Readonly<Requests> {
  readonly entry: Entry;
  readonly vocabulary: Vocabulary;
}

/** Reads Popeye's input language as Popeye does: up to the first end word. `onClosing` is called before each job. */
export async function* readJobs(
  text: string,
  options: ReadOptions & { readonly firstLine?: number; readonly onClosing?: (closing?: ProblemEnd) => void },
): AsyncGenerator<PopeyeProblem> {
  const entry = refusalOf(text, options.file);
  if (entry) return yield { entry, vocabulary: vocabularyOf('english', options.catalogue), echoes: [] };
  const problems = new PopeyeReader(text, options, options.firstLine).problems(false, options.onClosing);
  for (const { vocabulary, requests, strays, finish } of problems) {
    // The reader of prose is large, and front ends send none.
    if (strays) (await import('./strays.js')).accountForStrays(strays, vocabulary);
    yield { entry: finish(), vocabulary, ...requests };
  }
}
