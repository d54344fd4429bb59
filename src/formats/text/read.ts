import { InputError } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { isFarewell, isPostscript, labelOf } from '../account/labels.js';
import { rolesInNote, speaksOfAll, withCommonLines } from '../account/note.js';
import { mentionsIn } from '../everyday/mentions.js';
import { MAX_PROBLEM_LENGTH, tooLong } from '../limits.js';
import { withOriginal } from '../original.js';
import { type Vocabulary, vocabularyOf } from '../popeye/vocabulary.js';
import { type ReadOptions, SourceText } from '../source.js';
import { bestReading } from './best-reading.js';
import { hasFrame } from './drawn-board.js';
import { isSentence } from './heading.js';
import { type Line, linesIn, problemsIn } from './lines.js';
import { MessageReader } from './message.js';

const MAX_LINES = 30_000;
/** Each is held against each problem. */
const MAX_COMMON_LINES = 200;

/** The lines of a message with several problems that may speak of any: its subject, its opening sentences, a postscript. */
function commonLinesOf(lines: readonly Line[], { catalogue }: Vocabulary): Set<Line> {
  const first = lines.findIndex(({ gives }) => gives);
  const last = lines.findLastIndex(({ gives }) => gives);
  const end = lines.findIndex(({ text }, index) => index > last && (isFarewell(text) || isPostscript(text)));
  const isCommon = ({ text, gives }: Line, index: number) => {
    const label = labelOf(text)?.label;
    if (gives || (label && label !== 'subject' && label !== 'note')) return false;
    if (index < first)
      return label === 'subject' || isSentence(mentionsIn(text, catalogue)) || speaksOfAll(text, catalogue);
    return (end >= 0 && index >= end && !/\d\s?\.\s?\S*[a-h][1-8]/.test(text)) || speaksOfAll(text, catalogue);
  };
  return new Set(lines.filter(isCommon).slice(0, MAX_COMMON_LINES));
}

function readEntry(lines: readonly Line[], vocabulary: Vocabulary, stipulation: string | undefined): Entry {
  const { text, location } = lines.find(({ gives }) => gives) ?? lines[0];
  const entry = bestReading(
    (reading) => new MessageReader(lines, vocabulary, reading).read(stipulation),
    { text: text.trim(), location },
    vocabulary.catalogue,
  );
  return entry.problem
    ? entry
    : withOriginal(entry, { format: 'text', text: lines.map((line) => line.text).join('\n') });
}

/** Reads problems as they are typed in a message. */
export function readText(text: string, { file, catalogue, stipulation }: ReadOptions): Entry[] {
  const start = { ...(file && { file }), line: 1, column: 1 };
  if (text.length > MAX_PROBLEM_LENGTH) return [tooLong('this text', MAX_PROBLEM_LENGTH, start)];
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES) {
    return [{ errors: [new InputError(`this text is too long: the limit is ${MAX_LINES} lines`, start)] }];
  }
  if (!/\S/.test(text)) return [];
  const vocabulary = vocabularyOf('english', catalogue);
  const lines = linesIn(new SourceText(text, file), vocabulary);
  if (!lines.some((line) => line.gives)) {
    const wanted = 'lists such as "White: Kh1 Qd4 a2", a FEN, Popeye input, .olv or PGN';
    const fault = hasFrame(text)
      ? 'this diagram is not read, as it has holes, grid lines or a broken rank: type the men as lists'
      : `no position found: expected ${wanted}`;
    const errors = [new InputError(fault, start)];
    // A letter may withdraw an entry, so its sender is kept.
    const comments = text.match(/^From: .{1,300}/gm);
    return [{ errors, ...(comments && { credit: { comments } }) }];
  }
  const problems = problemsIn(lines, vocabulary);
  const common = problems.length > 1 ? commonLinesOf(problems.flat(), vocabulary) : new Set<Line>();
  const entries = problems.map((own) =>
    readEntry(
      own.filter((line) => !common.has(line)),
      vocabulary,
      stipulation,
    ),
  );
  const roleOf = rolesInNote();
  return withCommonLines(
    entries,
    [...common].map((line) => ({ ...line, role: roleOf(line.text) })),
    catalogue,
  );
}
