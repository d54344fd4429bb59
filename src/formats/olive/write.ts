import type { Credit, Problem } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/rule.js';
import { Draft } from '../draft.js';
import { vocabularyOf } from '../popeye/vocabulary.js';
import type { WriteOptions } from '../popeye/write.js';
import { commentsOf } from './credit.js';
import { DocumentReader } from './document.js';
import { creditFields, type Fields, fieldsOf } from './fields.js';
import { FIELDS, valueUnder } from './keys.js';
import { revisedOptions } from './options.js';
import { Revision, same } from './revision.js';
import { commentsIn, itemsOf, makeYaml, mended, NOWHERE, type Node, PYTHON_TAG, parseYaml, proseOf } from './yaml.js';

/** One of these may speak for another, as in `stipulation: h#2* Circe` or the twin `+Madrasi`. */
const ENTWINED = ['algebraic', 'stipulation', 'options', 'twins', 'intended-solutions'] as const;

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
  const revision = new Revision();
  for (const field of FIELDS) revision.replace(field, fields[field]);
  return asDocument(makeYaml(revision.document));
}

/** A document that was read, with the changes that have been made to its problem since. */
function revisedDocument(problem: Problem, text: string, catalogue: Catalogue): string | undefined {
  const [document] = parseYaml(text, NOWHERE);
  const old = problemIn(document, catalogue);
  if (!old) return undefined;
  const vocabularyFor = ({ ownPieces }: Problem) => vocabularyOf('english', catalogue, ownPieces);
  const fieldsIn = (one: Problem) => fieldsOf(one, vocabularyFor(one));
  const [before, now] = [old, problem].map(fieldsIn);
  const revision = new Revision(document);
  // A credit that was replaced as a whole, as for a judge, must not come back by way of reprints and the like.
  const isAnonymised = old.credit.comments && !problem.credit.comments;
  if (isAnonymised) revision.keepOnlyFields();
  for (const field of FIELDS) {
    if (field === 'options' || field === 'comments' || (field === 'title' && !valueUnder(document, 'title'))) continue;
    revision.revise(field, before[field], now[field]);
  }
  const texts = (key: string) => itemsOf(valueUnder(document, key)).map(proseOf);
  const options = texts('options');
  if (!same(before.options, now.options) || options.length > 0 || valueUnder(document, 'conditions'))
    revision.revise('options', options, revisedOptions(options, problem, vocabularyFor(old)));

  const reread = () => {
    const revised = revision.document;
    return revised === document ? old : problemIn(revised, catalogue);
  };
  const entwined = (one: Problem | undefined) => one && ENTWINED.map((field) => fieldsIn(one)[field]);
  const merged = reread();
  const hasOldStar = merged?.intention.count?.includes('*') && merged.intention.count !== problem.intention.count;
  if (hasOldStar || !same(entwined(merged), entwined(problem)))
    for (const field of ENTWINED) revision.replace(field, now[field]);

  const [found, wanted] = [reread() ?? old, problem].map(commentsOf);
  const ownComments = texts('comments');
  const gone = found.filter((comment) => !wanted.includes(comment));
  const added = wanted.filter((comment) => !found.includes(comment));
  const typed = texts('comment');
  const comments = [...ownComments, ...typed].filter((comment) => !gone.includes(comment.trim()));
  revision.revise('comments', ownComments, [...comments, ...added]);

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
  freshDocument({ ...creditFields(credit), comments: credit.comments });
