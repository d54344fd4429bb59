import type { Location } from '../../problem/error.js';
import type { Twin } from '../../problem/problem.js';
import { SOLUTION_WORD } from '../everyday/counts.js';
import { squaresIn } from '../everyday/mentions.js';
import { FIRST_MOVE, opensSolution, PHASE, readSolutionLine } from '../notes.js';
import { makeTwin } from '../popeye/phrases.js';
import { located, typewritten } from '../source.js';
import { readDemand, twinPlaceOf, withTwinLetter } from './demand.js';
import type { Line } from './lines.js';
import { parseTypedTwin } from './twins.js';
import type { TypedEntry } from './typed-entry.js';

/** A twin that is defined where its solution is given: `b) Ka1-b2 1.Kd3`. */
const TWIN_IN_SOLUTION = /^(\+?\(?[b-z]\))(?! ?1 ?[.…-])( ?\S.{0,200}?):?(?: (1 ?[.…-].*))?$/i;
/** `Tries:`, `Here is the solution:`, but not `2 solutions:`. */
const PLAY_HEADING = new RegExp(
  `^\\s*(?:${PHASE}|(?:[\\p{L}'’]+ ){0,4}(?:${SOLUTION_WORD})(?: \\S{1,9}){0,3}|sol\\.?)\\s?:`,
  'iu',
);
const FIRST_MOVE_AHEAD = new RegExp(`(?<=\\s)${FIRST_MOVE}`, 'u');

/** Where a first move stands after other words on its line. */
export const firstMoveIn = (text: string): number | undefined => FIRST_MOVE_AHEAD.exec(text.slice(0, 300))?.index;

export const opensPlay = (text: string): boolean =>
  opensSolution(text) ||
  PLAY_HEADING.test(text) ||
  (twinPlaceOf(text) !== undefined && firstMoveIn(text) !== undefined);

/** Adds a line to the solution. Prose among the moves may still change the problem. */
export function addPlay(entry: TypedEntry, line: Line, text = line.text, goesOn = false): void {
  const { location } = line;
  if (line.opensParagraph) entry.draft.addSolution('', location);
  readSolutionLine(entry.draft, text, { ...location, column: location.column - line.text.search(/\S/) });
  entry.addStray({ text, location, role: 'play', keep: () => {} }, goesOn);
}

/** A twin that stands under the diagram may be repeated in the solution, and must then be the same. */
function checkTwin(entry: TypedEntry, given: Twin, letter: string, text: string, location: Location): void {
  const { draft, vocabulary } = entry;
  const words = makeTwin({ ...given, continued: false }, vocabulary);
  try {
    const repeated = parseTypedTwin(text, { ...draft, men: [] }, vocabulary);
    if (makeTwin({ ...repeated, continued: false }, vocabulary) !== words && !given.continued)
      draft.addUnread(letter + text, location);
  } catch (error) {
    located(error, location);
    const squares = squaresIn(text);
    const isSame = squares.length > 0 && squares.every((square) => squaresIn(words).includes(square));
    const rest = isSame ? text.replace(/\S*[a-h][1-8]/g, '') : text;
    entry.addStray({ text: rest, location, role: 'play', keep: () => {} });
  }
}

function readTwin(entry: TypedEntry, letter: string, text: string, location: Location): void {
  const { draft, vocabulary } = entry;
  const given = draft.twins[(twinPlaceOf(letter) ?? 0) - (draft.zeroposition ? 0 : 1)];
  try {
    if (given) checkTwin(entry, given, letter, text, location);
    else readDemand(draft, letter + text, vocabulary, location);
  } catch (error) {
    located(error, location);
    draft.addUnread(letter + text, location);
  }
}

/** Reads a line of the solution, with the twin that it may define. */
export function readPlay(entry: TypedEntry, line: Line): void {
  const tidy = withTwinLetter(typewritten(line.text)).replace(/\s+/g, ' ').trim();
  const [, letter, twin, moves = ''] = TWIN_IN_SOLUTION.exec(tidy) ?? [];
  const isTwin = letter && (moves || !/[1-8][+#!?]/.test(twin));
  if (isTwin) entry.later(line.location, () => readTwin(entry, letter, twin, line.location));
  addPlay(entry, line, isTwin ? `${letter} ${moves}` : line.text);
}

/** Reads terms that the solution may follow on their line. */
export function readTermsAndPlay(entry: TypedEntry, text: string, location: Location): void {
  const move = firstMoveIn(text);
  entry.addDemand(text.slice(0, move), location);
  if (move === undefined) return;
  addPlay(entry, {
    text: text.slice(move),
    location: { ...location, column: location.column + move },
    opensParagraph: false,
  });
}
