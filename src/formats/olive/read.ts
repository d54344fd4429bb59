import type { Location } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/condition.js';
import { Draft } from '../draft.js';
import { Heading } from '../file-heading.js';
import { MAX_PROBLEM_LENGTH, tooLong } from '../limits.js';
import { withOriginal } from '../original.js';
import { refuseUnsolvable } from '../popeye/stipulation.js';
import { vocabularyOf } from '../popeye/vocabulary.js';
import { cutBefore, located, type ReadOptions, SourceText, textLinesOf } from '../source.js';
import { DocumentReader } from './document.js';
import { mended, parseYaml } from './yaml.js';

/** Of a document that is not YAML: the credit above the fault, and whether it is a study anyway. */
function salvage(text: string, error: unknown, catalogue: Catalogue, locate: (offset: number) => Location): Entry {
  const fault = located(error, locate(0));
  const draft = new Draft(locate(0));
  const above = text.split('\n', (fault.location?.line ?? 0) - locate(0).line).join('\n');
  draft.attempt(() =>
    new DocumentReader(draft, catalogue, locate).read(parseYaml(above, locate)[0] ?? { offset: 0, size: 0 }),
  );
  draft.errors.splice(0, draft.errors.length, fault);
  const stipulation = /^stipulation: *["']?([^"'\n]*)/im.exec(text);
  if (stipulation)
    draft.attempt(
      () => refuseUnsolvable(stipulation[1]),
      () => locate(stipulation.index),
    );
  return draft.finish();
}

const DOCUMENT_START = /^(?:---|[-\u2010-\u2015]{2,3}$|\u2014$)(?!\S)|(?<=^\.\.\.\n)/gm;

/** The length of what stands above the first document: a title, comments or directives. */
function headingLength(text: string): number {
  return /algebraic|^---/i.test(text) ? Math.max(text.search(/^(?:---|\{|[\w<-]+:(?:\s|$))/m), 0) : text.length;
}

/** Reads an Olive collection a document at a time, so that a broken one loses no other. */
export function* readOlive(text: string, { file, catalogue }: ReadOptions): Generator<Entry> {
  const source = new SourceText(text, file);
  const heading = new Heading(source, vocabularyOf('english', catalogue));
  let above = '';
  for (const part of cutBefore(source.text, DOCUMENT_START)) {
    if (!/\w/.test(part.text)) continue;
    if (part.text.length > MAX_PROBLEM_LENGTH) {
      const refusal = tooLong('this problem', MAX_PROBLEM_LENGTH, source.locate(part.offset));
      yield withOriginal(refusal, { format: 'olv', text: part.text });
      continue;
    }
    const top = part.offset === 0 ? headingLength(part.text) : 0;
    if (top > 0) {
      const lines = [...textLinesOf(part.text.slice(0, top))].filter((line) => !/^%(?:YAML|TAG)/.test(line.text));
      heading.begin(lines.filter((line) => !/^\s*#(?!\d)/.test(line.text)));
      above = lines.map((line) => `${line.text.trim().replace(/^(?!#)/, '# ')}\n`).join('');
    }
    const body = part.text.slice(top);
    const start = source.locate(part.offset + top);
    const document = new SourceText(mended(body));
    const locate = (offset: number) => {
      const { line, column } = document.locate(offset);
      return { ...start, line: start.line + line - 1, column };
    };
    let entry: Entry;
    try {
      const [node] = parseYaml(document.text, locate);
      if (!node || node.text === '') continue;
      const draft = new Draft(locate(node.offset));
      new DocumentReader(draft, catalogue, locate).read(node);
      heading.apply(draft);
      entry = draft.finish();
    } catch (error) {
      entry = salvage(document.text, error, catalogue, locate);
    }
    // The lines above the first document stay with it, as comments.
    const kept = above ? body.replace(/^(?:---[^\S\n]*\n)?/, (start) => start + above) : body;
    above = '';
    yield withOriginal(entry, { format: 'olv', text: kept });
  }
}
