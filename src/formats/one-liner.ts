import type { Entry } from '../problem/problem.js';
import { type Amendments, readAmendments } from './amend.js';
import { Draft } from './draft.js';
import { readFen, takeAsProblem } from './fen/fen.js';
import { OPERATIONS, readOperations } from './fen/operations.js';
import { vocabularyOf } from './popeye/vocabulary.js';
import { type ReadOptions, typewritten } from './source.js';
import { readDemand } from './text/demand.js';

/** A problem given in separate arguments. */
interface OneLiner extends Amendments {
  readonly fen: string;
  readonly stipulation?: string;
}

export function readOneLiner(given: OneLiner, { catalogue }: ReadOptions): Entry {
  const { fen, stipulation = '' } = given;
  const vocabulary = vocabularyOf('english', catalogue);
  const draft = new Draft();
  draft.attempt(() => {
    const { rest, ...history } = readFen(draft, typewritten(fen), vocabulary);
    const isEpd = OPERATIONS.test(rest);
    draft.attempt(() => readDemand(draft, stipulation, vocabulary));
    if (!isEpd) readDemand(draft, rest, vocabulary);
    readAmendments(draft, given, vocabulary);
    if (isEpd) readOperations(draft, rest, history, vocabulary);
    else takeAsProblem(draft, history);
  });
  return draft.finish();
}
