import { InputError } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { accountFor } from '../account/account.js';
import { Draft } from '../draft.js';
import { Heading, isStipulation } from '../file-heading.js';
import { MAX_PROBLEM_LENGTH, tooLong } from '../limits.js';
import { opensSolution, readSolutionLine } from '../notes.js';
import { withOriginal } from '../original.js';
import { type Vocabulary, vocabularyOf } from '../popeye/vocabulary.js';
import { type ReadOptions, SourceText, type Span, textLinesOf, typewritten } from '../source.js';
import { readDemand } from '../text/demand.js';
import { readFen, takeAsProblem } from './fen.js';
import { OPERATIONS, readOperations } from './operations.js';

const COMMENT = /^\s*(?:#(?!\d)|[%;]|\/\/)/;

/** Whether a line is meant as a position, if perhaps a wrong one. An address on the web is not. */
const isRecord = ({ text }: Span): boolean =>
  text.length > MAX_PROBLEM_LENGTH ||
  (text.split('/', 4).length > 3 && !/^[^/]*:\/\//.test(text)) ||
  /^\s*\S{8,} [wb] \S{1,4} /.test(text);

/** A position, and the lines between it and the next. The first has only lines. */
interface PositionText {
  readonly record?: Span;
  readonly lines: Span[];
  readonly isLast?: boolean;
}

function* partsOf(text: string): Generator<PositionText> {
  let part: PositionText = { lines: [] };
  for (const line of textLinesOf(text)) {
    if (COMMENT.test(line.text)) continue;
    if (!isRecord(line)) part.lines.push(line);
    else {
      yield part;
      part = { record: line, lines: [] };
    }
  }
  yield { ...part, isLast: true };
}

/**
 * Reads the lines under a position, and returns those that may be the heading of the next. A line may belong to
 * either, unless it is a solution or a stipulation, or a blank line sets it apart.
 */
function readBelow(
  draft: Draft,
  { record, lines, isLast }: PositionText,
  source: SourceText,
  vocabulary: Vocabulary,
): Span[] {
  const isJoined = record && lines[0]?.offset === record.offset + record.text.length + 1;
  let isSolution = false;
  return lines.filter((line) => {
    const location = source.locate(line.offset);
    isSolution = opensSolution(line.text) || (isSolution && /[a-h][1-8]|[0O]-[0O]/.test(line.text));
    if (isSolution) readSolutionLine(draft, line.text, location);
    else if (isLast || (isJoined && !isStipulation(line)))
      accountFor(draft, { text: line.text.trim(), location, keep: () => {} }, vocabulary);
    return !isSolution;
  });
}

/** Returns the line of the heading that gave the stipulation, if one did. */
function readRecord(
  draft: Draft,
  text: string,
  heading: Heading,
  vocabulary: Vocabulary,
  stipulation?: string,
): Span | undefined {
  const { location } = draft;
  const { rest, ...history } = readFen(draft, typewritten(text), vocabulary);
  const isEpd = OPERATIONS.test(rest);
  if (isEpd) readOperations(draft, text.slice(text.length - rest.length), history, vocabulary, location);
  else readDemand(draft, rest, vocabulary, location);
  if (isEpd && draft.stipulation) return undefined;
  const demand = draft.stipulation || stipulation ? undefined : heading.demand;
  if (!draft.stipulation) readDemand(draft, stipulation ?? demand?.text ?? '', vocabulary, location);
  if (!draft.stipulation)
    throw new InputError('the stipulation is missing: put one after the position, such as h#2 or dm 3;');
  takeAsProblem(draft, history);
  return demand;
}

/** Reads FEN and EPD, a position a line. */
export function* readFens(text: string, { file, catalogue, stipulation }: ReadOptions): Generator<Entry> {
  const source = new SourceText(text, file);
  const vocabulary = vocabularyOf('english', catalogue);
  const heading = new Heading(source, vocabulary);
  for (const part of partsOf(source.text)) {
    const { record, lines } = part;
    if (!record) {
      heading.begin(lines);
      continue;
    }
    const location = source.locate(record.offset);
    const original = { format: 'fen', text: record.text } as const;
    if (record.text.length > MAX_PROBLEM_LENGTH) {
      yield withOriginal(tooLong('this line', MAX_PROBLEM_LENGTH, location), original);
      continue;
    }
    const draft = new Draft(location);
    draft.attempt(() => heading.apply(draft, readRecord(draft, record.text, heading, vocabulary, stipulation)));
    heading.beginSection(readBelow(draft, part, source, vocabulary));
    yield withOriginal(draft.finish(), original);
  }
}
