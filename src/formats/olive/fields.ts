import { makeSquare } from '../../board/square.js';
import type { Colour, PlacedMan } from '../../problem/man.js';
import type { Credit, Problem, Source } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { twinLetter } from '../../problem/twins.js';
import { makeTwin } from '../popeye/phrases.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import type { OliveField } from './keys.js';
import { optionsOf } from './options.js';

/** Plain data, without the fields that are empty. */
export type Fields = Partial<Record<OliveField, unknown>>;

function isFilled(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

const filled = (fields: object) => Object.fromEntries(Object.entries(fields).filter(([, value]) => isFilled(value)));

/** Olive takes a date only as a map. Its year may be any text, such as a span of years. */
function sourceFields({ name, date = '', issue, number }: Source) {
  const [year, month, day] = date.split('-').map(Number);
  const parts = /^[1-9]\d{3}(?:-(?!00)\d\d){0,2}$/.test(date) ? { year, month, day } : { year: date };
  return filled({ name, issue, problemid: number, date: filled(parts) });
}

export function creditFields({ authors, title, source = {}, award, keywords }: Credit): Fields {
  return filled({ authors, title, source: sourceFields(source), award: filled({ distinction: award }), keywords });
}

function listsOf(men: readonly PlacedMan[]) {
  const listOf = (colour: Colour) =>
    men
      .filter((man) => man.colour === colour)
      .map(({ attributes = [], piece, square }) => [...attributes, piece + makeSquare(square)].join(' '));
  return filled({ white: listOf('white'), black: listOf('black'), neutral: listOf('neutral') });
}

/** A problem under the keys of today's Olive, apart from its comments. */
export function fieldsOf(problem: Problem, vocabulary: Vocabulary): Fields {
  const { credit, intention, men, start, ownPieces = [], twins, zeroposition } = problem;
  const lettered = twins.map((twin, index) => [twinLetter(index + (zeroposition ? 0 : 1)), makeTwin(twin, vocabulary)]);
  return {
    ...creditFields(credit),
    algebraic: listsOf(men),
    ...filled({
      pieces: Object.fromEntries(ownPieces.map(({ symbol, definition }) => [symbol, definition])),
      'position-a': start && filled({ ...listsOf(start.men), imitators: start.imitators?.map(makeSquare) }),
      stipulation: makeStipulation(problem.stipulation),
      options: optionsOf(problem, vocabulary),
      twins: Object.fromEntries(lettered),
      'intended-solutions': intention.count?.replace('*', ''),
      solution: intention.solution,
    }),
  };
}
