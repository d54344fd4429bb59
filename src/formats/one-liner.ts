import type { Entry } from '../problem/problem.js';
import { Draft } from './draft.js';
import { readFen, takeAsProblem } from './fen/fen.js';
import { OPERATIONS, readOperations } from './fen/operations.js';
import { parseOptions } from './popeye/parse.js';
import { vocabularyOf } from './popeye/vocabulary.js';
import { type ReadOptions, typewritten } from './source.js';
import { parseAnyConditions } from './text/conditions.js';
import { readDemand } from './text/demand.js';
import { parseTypedTwin } from './text/twins.js';

/** A problem given in separate arguments. */
interface OneLiner {
  readonly fen: string;
  readonly stipulation?: string;
  readonly conditions?: readonly string[];
  readonly options?: readonly string[];
  readonly twins?: readonly string[];
}

export function readOneLiner(given: OneLiner, { catalogue }: ReadOptions): Entry {
  const { fen, stipulation = '', conditions = [], options = [], twins = [] } = given;
  const vocabulary = vocabularyOf('english', catalogue);
  const draft = new Draft();
  draft.attempt(() => {
    const { rest, ...history } = readFen(draft, typewritten(fen), vocabulary);
    const isEpd = OPERATIONS.test(rest);
    draft.attempt(() => readDemand(draft, stipulation, vocabulary));
    if (!isEpd) readDemand(draft, rest, vocabulary);
    for (const text of conditions) draft.attempt(() => draft.addConditions(parseAnyConditions(text, vocabulary)));
    for (const text of options) draft.options = parseOptions(text, vocabulary, draft.options);
    for (const text of twins) draft.addTwin(parseTypedTwin(text, draft, vocabulary));
    if (isEpd) readOperations(draft, rest, history, vocabulary);
    else takeAsProblem(draft, history);
  });
  return draft.finish();
}
