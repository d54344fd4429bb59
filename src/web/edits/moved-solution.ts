import { makeSquare, NO_SQUARE, parseSquare, type Square } from '../../board/square.js';
import { fairyPiecesOf } from '../../diagram/caption.js';
import { withLatinFiles } from '../../notation/letters.js';
import type { Token } from '../../notation/tokens.js';
import { signOf } from '../../notation/write-line.js';
import type { WrittenMove } from '../../notation/written-move.js';
import { InputError } from '../../problem/error.js';
import type { Move } from '../../problem/move.js';
import type { Problem } from '../../problem/problem.js';
import { type Motion, squareAfter } from '../../problem/twins.js';
import { letteringOf } from '../../workshop/lettering.js';
import { baseOf } from './parts.js';
import { playedIn, readingOf, sectionsIn, solutionOf, spliced, withSolution } from './solution.js';

/** By part. One that has none stays as it is. */
type Motions = readonly (Motion | undefined)[];

const SQUARE = /[a-h][1-8](?!\d)/g;
/** Not the end of a word, as in `Type2` or `dia6`. */
const SQUARE_IN_WORDS = /(?<![A-Za-z][a-z][a-wyz]|di)[a-h][1-8](?!\d)/g;
const OWN_MIRROR = /mirror|shift|==>|⇒/i;

const leaves = (name: string, motion: Motion): boolean =>
  squareAfter(motion, parseSquare(name) as Square) === NO_SQUARE;

function movedName(name: string, motion: Motion): string {
  if (leaves(name, motion)) return name;
  const moved = makeSquare(squareAfter(motion, parseSquare(name) as Square));
  return name === name.toLowerCase() ? moved : moved.toUpperCase();
}

/** What a file or a rank becomes, which after a quarter turn is a rank or a file. */
function movedLine(line: string, motion: Motion): string {
  const squares = /\d/.test(line) ? [`d${line}`, `e${line}`] : [`${line}4`, `${line}5`];
  const [one, other] = squares.map((name) => movedName(name, motion));
  return one[0] === other[0] ? one[0] : one[1];
}

/** The file or rank that tells which man moves: the `b` of `Sbd7`, but not of `bxc3` if a bishop moves. */
function lineIn({ head }: WrittenMove, played: Move | undefined, fairies: readonly string[]): string | undefined {
  const [, letters, line] = /^(.*?)([a-h]?[1-8]?)$/s.exec(head) as RegExpExecArray;
  if (line.length !== 1) return undefined;
  const pieces = played ? [played.man.piece] : fairies.filter((symbol) => symbol.length > 1);
  const isPiece = (text: string) => pieces.some((symbol) => text.toUpperCase().endsWith(symbol));
  if (isPiece(head) && !isPiece(letters)) return undefined;
  return !played || makeSquare(played.from).includes(line) ? line : undefined;
}

function movedMove(typed: string, written: WrittenMove, line: string | undefined, motion: Motion): string {
  const words = withLatinFiles(typed);
  const isInCapitals = written.squares.length > 0 && !words.match(SQUARE);
  const moved = words.replace(isInCapitals ? /[A-H][1-8]/g : SQUARE, (name) => movedName(name, motion));
  if (!line) return moved;
  const end = words.indexOf(written.head) + written.head.length;
  const { file } = written;
  const rest = file ? moved.slice(end).replace(file, movedLine(file, motion)) : moved.slice(end);
  return moved.slice(0, end - 1) + movedLine(line, motion) + rest;
}

/** A comment or a sentence goes along as a whole or not at all. */
const movedWords = (text: string, motion: Motion): string =>
  text.replace(/\{[^{}]*\}|[^{}]+/g, (words) =>
    words.match(SQUARE_IN_WORDS)?.some((name) => leaves(name, motion))
      ? words
      : words.replace(SQUARE_IN_WORDS, (name) => movedName(name, motion)),
  );

/** Every written move with the motion of its part, and the file or rank in it. */
function movesIn(problem: Problem, motions: Motions) {
  const reading = readingOf(problem);
  const played = reading && playedIn(reading);
  const sections = sectionsIn(problem).map((section) => ({
    ...section,
    moves: section.tokens.flatMap((token) => {
      if (token.type !== 'move') return [];
      const { part = section.part, step } = played?.get(token.at) ?? {};
      return { token, motion: motions[part], line: lineIn(token.moves[0], step?.move, fairyPiecesOf(problem)) };
    }),
  }));
  return { reading, sections };
}

function withSquaresMoved(problem: Problem, motions: Motions): string {
  const text = solutionOf(problem);
  const { reading, sections } = movesIn(problem, motions);
  const isOff = ({ token, motion }: (typeof sections)[0]['moves'][0]) =>
    motion && token.moves[0].squares.some((square) => squareAfter(motion, square) === NO_SQUARE);
  const off = sections.flatMap(({ moves }) => moves.filter(isOff)).map(({ token }) => token.at);
  if (off.length > 0) {
    const left = reading?.commentingOut(reading.linesThrough(off, new Set()), 'Off the board') ?? text;
    if (left === text) throw new InputError('the intended solution would leave the board');
    return withSquaresMoved(withSolution(problem, left), motions);
  }
  const news = sections.flatMap(({ part, letter, at, end, moves }) => {
    const inWords = (range: Pick<Token, 'at' | 'end'>, motion: Motion | undefined) => {
      const words = text.slice(range.at, range.end);
      return { ...range, words: motion ? movedWords(words, motion) : words };
    };
    const start = letter?.end ?? at;
    const description = OWN_MIRROR.test(text.slice(at, start)) ? undefined : motions[baseOf(problem, part)];
    return [
      inWords({ at, end: start }, description),
      ...moves.flatMap(({ token, motion, line }, index) => {
        const words = text.slice(token.at, token.end);
        return [
          inWords({ at: moves[index - 1]?.token.end ?? start, end: token.at }, motions[part]),
          { ...token, words: motion ? movedMove(words, token.moves[0], line, motion) : words },
        ];
      }),
      inWords({ at: moves.at(-1)?.token.end ?? start, end }, motions[part]),
    ];
  });
  return spliced(text, news);
}

/** Home squares do not move with the men, so a move whose rebirth now falls elsewhere is written anew. */
function withNotesMended(problem: Problem): Problem {
  const reading = /[[(]/.test(solutionOf(problem)) && readingOf(problem);
  if (!reading) return problem;
  const moveText = letteringOf(reading);
  const news = reading.plays
    .flatMap(({ slips }) => slips.filter(({ kind }) => kind === 'misnote'))
    .map(({ written: { at, text, mark = '' }, line, index }) => {
      const words = moveText(line[index].move) + signOf(line[index]) + mark;
      return [at, { at, end: at + text.length, words }] as const;
    });
  const once = [...new Map(news).values()].sort((a, b) => a.at - b.at);
  return withSolution(problem, spliced(solutionOf(problem), once));
}

/** The problem `after` its board was moved, with the play that it had `before` on the new squares. */
export function withSolutionMoved(before: Problem, after: Problem, motions: Motions): Problem {
  return solutionOf(before).trim() ? withNotesMended(withSolution(after, withSquaresMoved(before, motions))) : after;
}
