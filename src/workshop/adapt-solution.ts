import { makeSquare, NO_SQUARE, parseSquare, type Square } from '../board/square.js';
import type { Token } from '../notation/tokens.js';
import { signOf } from '../notation/write-line.js';
import { isFailure, type Step } from '../notation/written-play.js';
import type { Location } from '../problem/error.js';
import { isInText } from '../verdict/findings.js';
import type { Verdict } from '../verdict/verdict.js';
import { type Alteration, applied, followed, mappingOf, type OfBoard, type OfMan } from './alterations.js';
import { letteringOf } from './lettering.js';
import { adapted, bare } from './lines.js';
import { holding } from './restate.js';
import { pathsTo, placesOf, placesUnder, type SolutionContext, SolutionText } from './solution-text.js';

const SQUARE = /[a-h][1-8]/g;
const DEPARTURE = /[a-h][1-8](?=[-x*:×][a-h][1-8])/g;
const NOTE = / ?[[(][^()[\]]{0,30}[a-h][1-8][^()[\]]{0,30}[\])]/g;

const movesOf = ({ tokens }: SolutionText): Token[] => tokens.filter(({ type }) => type === 'move');

function replacing(
  { text, tokens }: Pick<SolutionText, 'text' | 'tokens'>,
  replace: (words: string, token: Token) => string,
): string {
  const parts = tokens.map(
    (token, index) =>
      text.slice(tokens[index - 1]?.end ?? 0, token.at) + replace(text.slice(token.at, token.end), token),
  );
  return parts.join('') + text.slice(tokens.at(-1)?.end ?? 0);
}

function withSquares(words: string, pattern: RegExp, map: (square: Square) => Square): string {
  return words.replace(pattern, (name) => {
    const there = map(parseSquare(name) as Square);
    return there === NO_SQUARE ? name : makeSquare(there);
  });
}

/** What can be adapted without playing the moves: the squares of a shift, and the departure of a man who is moved. */
export function withSquaresAdapted(
  text: Pick<SolutionText, 'text' | 'tokens'>,
  alterations: readonly Alteration[],
): string {
  const alterer = {
    men: (words: string, ofMen: readonly OfMan[]) => withSquares(words, DEPARTURE, (square) => followed(square, ofMen)),
    board: (words: string, ofBoard: OfBoard) => withSquares(words, SQUARE, mappingOf(ofBoard)),
  };
  return replacing(text, (words, { type }) => (type === 'prose' ? words : applied(words, alterations, alterer)));
}

/** Each move that held, in long notation as it runs after the alteration, by its index among the written moves. */
function longMovesOf(text: SolutionText, alterations: readonly Alteration[]): Map<number, string> {
  const moveText = letteringOf(text);
  const indices = new Map(movesOf(text).map(({ at }, index) => [at, index]));
  const long = new Map<number, string>();
  for (const { solutions, tries, setPlay } of text.plays) {
    for (const path of pathsTo([...solutions, ...tries, ...setPlay])) {
      const { written, goal, oneOfMany } = path.at(-1) as Step;
      const move = adapted(
        path.map((step) => step.move),
        alterations,
      ).at(-1);
      if (!move || !written || oneOfMany) continue;
      const sign = goal ? signOf({ move, goal }) : '';
      long.set(indices.get(written.at) ?? -1, moveText(bare(move)) + sign + (written.mark ?? ''));
    }
  }
  return long;
}

/** The solution for the altered problem. A move is written anew only if it fails as it stands, and holds so. */
export function adaptedSolution(
  original: SolutionText,
  alterations: readonly Alteration[],
  context: SolutionContext,
): SolutionText {
  const long = longMovesOf(original, alterations);
  const slipsIn = (text: SolutionText) => {
    const slips = text.plays.flatMap((play) => play.slips.filter((slip) => isFailure(slip) || slip.kind === 'misnote'));
    const places = new Set(slips.map(({ written }) => written.at));
    return movesOf(text).flatMap(({ at }, index) => (places.has(at) ? [index] : []));
  };
  const respelled = (text: SolutionText, indices: readonly number[]) => {
    const moves = movesOf(text);
    const news = new Map(indices.map((index) => [moves[index], long.get(index)]));
    return new SolutionText(
      replacing(text, (words, token) => news.get(token) ?? words),
      context,
    );
  };
  let text = new SolutionText(withSquaresAdapted(original, alterations), context);
  // Once no rule has side effects, a rebirth in brackets reads as another move.
  if (movesOf(text).length > movesOf(original).length) {
    const unnoted = replacing(original, (words, { type }) => (type === 'move' ? words.replace(NOTE, '') : words));
    text = new SolutionText(unnoted, context);
  }
  // A move that fails hides those after it, so each round gets a move further.
  for (;;) {
    const failing = slipsIn(text).filter((index) => long.has(index));
    if (failing.length === 0) return text;
    const still = slipsIn(respelled(text, failing));
    text = respelled(
      text,
      failing.filter((index) => !still.includes(index)),
    );
    for (const index of failing) long.delete(index);
  }
}

/** Makes comments of the lines that the alteration has made false, such as a try that is lost or a cook that is gone. */
export function withoutFalseLines(
  text: SolutionText,
  judge: (solution: string, start: Location) => Verdict,
  before: Verdict,
): SolutionText {
  const { plays, context } = text;
  const known = new Set(before.settings.flatMap(({ flaws }) => flaws.map(({ message }) => message)));
  const lineStarts = [0, ...Array.from(text.text.matchAll(/\n/g), ({ index }) => index + 1)];
  const { settings } = judge(text.text, { line: 1, column: 1 });
  const solutions = new Set(plays.flatMap((play) => placesUnder(play.solutions)));
  const places = settings.flatMap(({ flaws, faults }, index) => {
    const { tries, cooks, setPlay, solutions: keys } = plays[index];
    const failing = faults.filter(({ kind }) => kind === 'intentionFails');
    const findings = [...failing, ...flaws.filter((flaw) => isInText(flaw) && !known.has(flaw.message))];
    const located = findings.flatMap(({ location, line }) => {
      if (location) return lineStarts[location.line - 1] + location.column - 1;
      return placesOf([...keys, ...tries, ...setPlay].filter(({ move }) => move.code === line[0]?.code));
    });
    // A try goes as a whole, and a variation of the key by itself.
    const lines = located.map((at) => (solutions.has(text.openingOf(at)) ? at : text.openingOf(at)));
    return [...lines, ...placesUnder(cooks)];
  });
  const kept = settings.flatMap(({ intended }, index) =>
    holding(plays[index], context.settings[index])
      .filter((line) => intended.some((moves) => line.every(({ move }, at) => move.code === moves[at]?.code)))
      .flatMap(placesOf),
  );
  if (places.length === 0) return text;
  return new SolutionText(text.commentingOut(text.linesThrough(places, new Set(kept)), 'No longer holds'), context);
}
