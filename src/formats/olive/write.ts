import type { Credit, Problem } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/condition.js';
import { Draft } from '../draft.js';
import { vocabularyOf } from '../popeye/vocabulary.js';
import type { WriteOptions } from '../popeye/write.js';
import { commentsOf } from './credit.js';
import { DocumentReader } from './document.js';
import { creditFields, type Fields, fieldsOf } from './fields.js';
import { FIELDS, valueUnder } from './keys.js';
import { revisedOptions } from './options.js';
import { RevisedDocument, same } from './revision.js';
import { commentsIn, itemsOf, makeYaml, mended, NOWHERE, type Node, PYTHON_TAG, parseYaml, proseOf } from './yaml.js';

/** One of these may speak for another, as in `stipulation: h#2* Circe` or the twin `+Madrasi`. */
const ENTWINED = ['position-a', 'algebraic', 'stipulation', 'options', 'twins', 'intended-solutions'] as const;

function problemIn(document: Node, catalogue: Catalogue): Problem | undefined {
  const draft = new Draft();
  new DocumentReader(draft, catalogue, NOWHERE).read(document);
  return draft.finish().problem;
}

/** A text as it is, unless only mending makes it YAML or makes it say what was read. */
function validText(text: string): string {
  const valid = mended(text);
  const gist = (yaml: string) => parseYaml(yaml, NOWHERE).map((node) => proseOf(node).replace(/\s+/g, ' '));
  try {
    return valid === text || same(gist(text), gist(valid)) ? text : valid;
  } catch {
    return valid;
  }
}

const asDocument = (text: string): string => `${/^---/.test(text) ? '' : '---\n'}${text.replace(/\n?$/, '\n')}`;

function freshDocument(fields: Fields): string {
  const revision = new RevisedDocument();
  for (const field of FIELDS) revision.replace(field, fields[field]);
  return asDocument(makeYaml(revision.document));
}

const textsUnder = (document: Node, key: string): string[] => itemsOf(valueUnder(document, key)).map(proseOf);

/** The comments of a document without those that are no longer `wanted`, and with those that are not `found` in it. */
function revisedComments(document: Node, found: readonly string[], wanted: readonly string[]): string[] {
  const plain = (comment: string) => comment.replace(/\s+/g, ' ').trim();
  const [said, kept] = [found, wanted].map((comments) => new Set(comments.map(plain)));
  const own = [...textsUnder(document, 'comments'), ...textsUnder(document, 'comment')];
  return [...own.filter((one) => kept.has(plain(one))), ...wanted.filter((one) => !said.has(plain(one)))];
}

/** A document that was read, with the changes that have been made to its problem since. */
function revisedDocument(problem: Problem, text: string, catalogue: Catalogue): string | undefined {
  const [document] = parseYaml(text, NOWHERE);
  const valid = mended(text);
  const old = problemIn(valid === text ? document : parseYaml(valid, NOWHERE)[0], catalogue);
  if (!old) return undefined;
  const vocabularyFor = ({ ownPieces }: Problem) => vocabularyOf('english', catalogue, ownPieces);
  const fieldsIn = (one: Problem) => fieldsOf(one, vocabularyFor(one));
  const [before, now] = [old, problem].map(fieldsIn);
  const revision = new RevisedDocument(document);
  const reread = () => (revision.document === document ? old : problemIn(revision.document, catalogue));

  // A credit that was replaced as a whole, as for a judge, must not come back by way of reprints and the like.
  const isAnonymised = old.credit.comments && !problem.credit.comments;
  if (isAnonymised) revision.keepOnlyFields();
  for (const field of FIELDS) {
    if (field === 'options' || field === 'comments' || (field === 'title' && !valueUnder(document, 'title'))) continue;
    revision.revise(field, before[field], now[field]);
  }
  const options = textsUnder(document, 'options');
  if (!same(before.options, now.options) || options.length > 0 || valueUnder(document, 'conditions'))
    revision.revise('options', options, revisedOptions(options, problem, vocabularyFor(old)));

  const merged = reread();
  const said = merged && fieldsIn(merged);
  const hasOldStar = merged?.intention.count?.includes('*') && merged.intention.count !== problem.intention.count;
  if (hasOldStar || ENTWINED.some((field) => !same(said?.[field], now[field])))
    for (const field of ENTWINED) revision.replace(field, now[field]);

  const comments = revisedComments(document, commentsOf(reread() ?? old), commentsOf(problem));
  revision.revise('comments', textsUnder(document, 'comments'), comments);
  if (revision.document === document && !PYTHON_TAG.test(text)) return asDocument(text);
  return asDocument([...(isAnonymised ? [] : commentsIn(text)), makeYaml(revision.document)].join('\n'));
}

/** One document of a collection. Of a problem that was read from one, only what has changed is written anew. */
export function makeDocument(problem: Problem, { catalogue }: WriteOptions): string {
  const { original, credit, ownPieces } = problem;
  const revised = original?.format === 'olv' && revisedDocument(problem, validText(original.text), catalogue);
  if (revised) return revised;
  const comments = commentsOf({ ...problem, credit: { comments: credit.comments } });
  return freshDocument({ ...fieldsOf(problem, vocabularyOf('english', catalogue, ownPieces)), comments });
}

/** A document that cannot be read or solved, as it was. */
export function keepDocument(text: string): string {
  const valid = validText(text);
  try {
    if (!PYTHON_TAG.test(valid)) return asDocument(valid);
    return asDocument([...commentsIn(valid), makeYaml(parseYaml(valid, NOWHERE)[0])].join('\n'));
  } catch {
    return asDocument(text);
  }
}

/** A document that holds a credit and no problem. */
export const makeCreditDocument = (credit: Credit): string =>
  freshDocument({ ...creditFields(credit), algebraic: {}, comments: credit.comments });
