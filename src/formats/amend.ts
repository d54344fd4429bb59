import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { Draft } from './draft.js';
import { parseOptions } from './popeye/parse.js';
import { type Vocabulary, vocabularyOf } from './popeye/vocabulary.js';
import { parseAnyConditions } from './text/conditions.js';
import { parseTypedTwin } from './text/twins.js';

/** What is added to a problem, each as it is typed: `circe`, `SetPlay`, `move a1 a2`. */
export interface Amendments {
  /** `none` takes away those before it. */
  readonly conditions?: readonly string[];
  readonly options?: readonly string[];
  readonly twins?: readonly string[];
}

export function readAmendments(draft: Draft, given: Amendments, vocabulary: Vocabulary): void {
  const { conditions = [], options = [], twins = [] } = given;
  for (const text of conditions) {
    draft.attempt(() => {
      const uses = parseAnyConditions(text, vocabulary);
      if (uses.length === 0) draft.conditions.length = 0;
      draft.addConditions(uses);
    });
  }
  for (const text of options) draft.options = parseOptions(text, vocabulary, draft.options);
  for (const text of twins) draft.addTwin(parseTypedTwin(text, draft, vocabulary));
}

/** The problem as if its file gave these too. Throws an InputError if one is not understood. */
export function amended(problem: Problem, given: Amendments, catalogue: Catalogue): Problem {
  const { men, conditions, options, twins, ownPieces = [], location } = problem;
  const draft = new Draft(location);
  draft.men.push(...men);
  draft.twins.push(...twins);
  draft.addConditions(conditions);
  draft.options = options;
  draft.pieceOf = (letters) => ownPieces.find(({ symbol }) => symbol === letters.toUpperCase())?.symbol;
  draft.attempt(() => readAmendments(draft, given, vocabularyOf('english', catalogue)));
  if (draft.errors.length > 0) throw draft.errors[0];
  return { ...problem, conditions: draft.conditions, options: draft.options, twins: draft.twins };
}
