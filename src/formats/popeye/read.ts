import type { Entry } from '../../problem/problem.js';
import { withCommonLines } from '../account/note.js';
import { MAX_PROBLEM_LENGTH } from '../limits.js';
import type { ReadOptions } from '../source.js';
import { PopeyeReader } from './reader.js';
import { accountForStrays } from './strays.js';

/** Reads every problem in Popeye's input language, also from several files joined into one. */
export function* readPopeye(text: string, options: ReadOptions): Generator<Entry> {
  const waiting: Entry[] = [];
  for (const { strays, vocabulary, finish } of new PopeyeReader(text, options).problems(true)) {
    const prose = strays ? accountForStrays(strays, vocabulary) : [];
    waiting.push(finish());
    // What follows the end word may speak of any problem before it. A large collection is not held back for that.
    if (strays?.afterEnd || text.length > MAX_PROBLEM_LENGTH)
      yield* withCommonLines(waiting.splice(0), prose, options.catalogue);
  }
  yield* waiting;
}
