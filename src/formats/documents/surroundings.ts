import type { Entry, Intention, Problem, UnreadLine } from '../../problem/problem.js';
import type { Catalogue } from '../../rules/condition.js';
import { isFarewell } from '../account/labels.js';
import { unreadIn } from '../account/note.js';
import { Draft } from '../draft.js';
import { mentionsIn } from '../everyday/mentions.js';
import { opensSolution, readSolutionLine } from '../notes.js';
import { withoutQuoted } from '../quoting.js';
import { SourceText, textLinesOf } from '../source.js';

/** Words that came with problems and are part of none: a subject, a covering note, a footnote. */
export interface Note {
  readonly text: string;
  /** Absent if the note has no lines of its own there. */
  readonly file?: string;
}

/** What a mail or a document holds besides its problems. */
export interface Surroundings {
  readonly notes: Note[];
  /** Each as `the picture a.png`. */
  readonly pictures: string[];
  readonly remarks: string[];
}

// These name no file, as the judge's anonymous packet prints them.
const PICTURES_ASSUMED = 'A picture that came with the entry was not read, and is taken to add nothing to its text.';
const SOLUTION_ASSUMED = 'The solution is taken from the covering note.';

/** The lines of a note that give a solution, up to its farewell, and those that count solutions. */
function intentionIn({ text, file }: Note, catalogue: Catalogue): Record<'solution' | 'counts', UnreadLine[]> {
  const source = new SourceText(withoutQuoted(text), file);
  const lines = [...textLinesOf(source.text)].map((line) => ({
    text: line.text.trim(),
    ...(file && { location: source.locate(line.offset) }),
  }));
  const start = lines.findIndex((line) => opensSolution(line.text));
  const end = lines.findIndex((line, index) => index > start && isFarewell(line.text));
  const isCount = (line: UnreadLine) =>
    mentionsIn(line.text, catalogue).some(({ kind, value }) => kind === 'count' && value !== '1');
  return { solution: start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end), counts: lines.filter(isCount) };
}

function withSolution(intention: Intention, lines: readonly UnreadLine[]): Intention {
  const draft = new Draft();
  for (const { text, location } of lines) readSolutionLine(draft, text, location);
  return { ...draft.intention, ...intention };
}

/** A problem that answers for a note. If it `isOnly` and has no solution, that of the note is its own. */
function heldAgainst(problem: Problem, note: Note, isOnly: boolean, catalogue: Catalogue): Problem {
  const { file } = note;
  let { intention, assumptions, unread = [] } = problem;
  const lines: UnreadLine[] = unreadIn(note.text, problem, catalogue).map(({ text, location }) => ({
    text,
    ...(file && location && { location: { ...location, file } }),
  }));
  if (!intention.solution) {
    const { solution, counts } = intentionIn(note, catalogue);
    if (solution.length === 0) lines.push(...(intention.count ? [] : counts.slice(0, 1)));
    else if (!isOnly) lines.push(solution[0]);
    else [intention, assumptions] = [withSolution(intention, solution), [...(assumptions ?? []), SOLUTION_ASSUMED]];
  }
  const known = new Set(unread.map(({ text }) => text));
  unread = [...unread, ...lines.filter(({ text }) => !known.has(text) && known.add(text))];
  return { ...problem, intention, ...(assumptions && { assumptions }), ...(unread.length > 0 && { unread }) };
}

/** An entry that answers for what came with it: a line that could change its problem is unread. */
export function within(entry: Entry, surroundings: Surroundings, isOnly: boolean, catalogue: Catalogue): Entry {
  if (!entry.problem) return entry;
  const { notes, pictures, remarks } = surroundings;
  const problem = notes.reduce((held, note) => heldAgainst(held, note, isOnly, catalogue), entry.problem);
  const said = [...remarks, ...pictures.map((picture) => `${picture} is not read`)];
  const texts = [...(entry.notes ?? []), ...notes.flatMap(({ text }) => text || [])];
  return {
    ...(texts.length > 0 && { notes: texts }),
    problem: {
      ...problem,
      ...(pictures.length > 0 && { assumptions: [...new Set([...(problem.assumptions ?? []), PICTURES_ASSUMED])] }),
      ...(said.length > 0 && { remarks: [...(problem.remarks ?? []), ...said] }),
    },
  };
}
