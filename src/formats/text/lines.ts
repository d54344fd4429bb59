import type { Location } from '../../problem/error.js';
import type { Colour } from '../../problem/man.js';
import { squaresIn } from '../everyday/mentions.js';
import { BOARD } from '../fen/fen.js';
import { opensSolution } from '../notes.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { QUOTING, type SourceText, textLinesOf, typewritten } from '../source.js';
import { opensDemand, statesStipulation } from './demand.js';
import { drawnBoardAt } from './drawn-board.js';
import { listsIn, parseList } from './men.js';

/** A line of a message that is not blank. */
export interface Line {
  /** As typed, without the `>` of a quotation. A drawn board is one line of lists or of FEN. */
  readonly text: string;
  readonly location: Location;
  readonly opensParagraph: boolean;
  /** What the line gives of a position. */
  readonly gives?: readonly (Colour | 'board')[];
}

export const withoutFenLabel = (text: string): string =>
  text.replace(/^\s*(?:fen|forsyth|diagram(?:me?)?|position|stellung|позиция|posición|stelling)(?![\p{L}])\s*:?/iu, '');

/** Whether a line starts with a board, and not with a choice of moves such as `1...Bd1/Bc4/Bd5/Be6/Bf7/Bg8`. */
export function isBoard(line: string): boolean {
  const ranks = BOARD.exec(line)?.[0].split('/') ?? [];
  const moves = ranks.filter((rank) => /^\s*(?:\d+\.+)?[A-Z]?[a-h]?x?[a-h][1-8](?:=?[A-Z])?\+?$/.test(rank));
  return moves.length < ranks.length - 1 || (ranks.length === 8 && !line.includes('.'));
}

/** "Black Sb3 is a cookstopper" and `B: Rc1-c2` start as lists do. */
function givenBy(text: string, vocabulary: Vocabulary): Line['gives'] {
  const plain = withoutFenLabel(typewritten(text.slice(0, 1000)));
  if (isBoard(plain)) return ['board'];
  const lists = listsIn(plain).map((list) => ({ list, ...parseList(list, vocabulary) }));
  if (lists.length === 0) return undefined;
  const [{ list, men, rest }] = lists;
  const isLabelled = /^[^:]{1,30}:/.test(plain) && !list.letter;
  const isProse = /^\P{L}{0,3}\p{L}{2,}(?:[ ,.]|$)/u.test(rest) && !opensDemand(rest, vocabulary) && men.length < 3;
  if (!isLabelled && rest && (men.length === 0 || isProse)) return undefined;
  return [...new Set(lists.flatMap(({ list, men }) => list.colour ?? men.map(({ colour }) => colour)))];
}

export function linesIn(source: SourceText, vocabulary: Vocabulary): Line[] {
  const lines: Line[] = [];
  const isQuotation = !/^(?!>).*\S/m.test(source.text);
  const spans = [...textLinesOf(source.text)];
  const typed = spans.map(({ text }) => (isQuotation ? text.replace(QUOTING, '') : text).trimEnd());
  let lastLine: number | undefined;
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index];
    const board = drawnBoardAt(typed, index);
    const text = board?.text ?? typed[index];
    if (!/[\p{L}\d+=]/u.test(text) || /^={3}/.test(text)) continue;
    const location = source.locate(span.offset + span.text.trimEnd().length - typed[index].trimStart().length);
    const opensParagraph = location.line - 1 !== lastLine;
    if (board) index += board.lines - 1;
    lastLine = board ? source.locate(spans[index].offset).line : location.line;
    lines.push({ text, location, opensParagraph, gives: givenBy(text, vocabulary) });
  }
  return lines;
}

/** Where the problem whose position is on line `at` begins: its heading is the paragraph above, if that is no play. */
function headingOf(lines: readonly Line[], at: number, earliest: number, isPlay: (line: Line) => boolean): number {
  let start = at;
  while (start > earliest && !lines[start].opensParagraph) start--;
  if (start === earliest && !lines[start].opensParagraph) {
    // Nothing parts it from the problem before, so it takes the lines that are no play.
    for (start = at; start > earliest && !isPlay(lines[start - 1]); ) start--;
    return start;
  }
  if (start < at) return start;
  let above = at - 1;
  while (above >= earliest && !isPlay(lines[above]) && !lines[above].opensParagraph) above--;
  return above >= earliest && !isPlay(lines[above]) ? above : at;
}

/** How many lines after a first list the rest of a position, or its stipulation, may stand. */
const NEAR = 4;

/** One list alone, as in "Black pawn h2", begins no problem. */
function beginsProblem(lines: readonly Line[], index: number): boolean {
  const near = lines.slice(index, index + NEAR);
  const given = new Set(near.flatMap(({ gives }) => gives ?? []));
  return lines[index].gives?.[0] === 'board' || given.size > 1 || near.some(({ text }) => statesStipulation(text));
}

/** Parts a message into problems: a new one begins where a position is given again. */
export function problemsIn(all: readonly Line[], vocabulary: Vocabulary): Line[][] {
  const isPlay = ({ text }: Line) => squaresIn(text.toLowerCase()).length > 0 || opensDemand(text, vocabulary);
  const lines = [...all];
  const starts = [0];
  const lastOf = new Map<string, number>();
  let given = new Set<string>();
  let [last, hasPlay, hasDemand] = [-1, false, false];
  all.forEach((line, index) => {
    const { gives, text } = line;
    if (!gives) {
      hasPlay ||= given.size > 0 && opensSolution(text);
      hasDemand ||= given.size > 0 && statesStipulation(text);
      return;
    }
    const isRepeated = gives.some((one) => given.has(one));
    const isOtherForm = given.size > 0 && !isRepeated && (gives[0] === 'board' || given.has('board'));
    const goesOn = index === last + 1 && !hasDemand && gives[0] !== 'board' && all[last]?.gives?.includes(gives[0]);
    // Lists and a FEN give one position, unless each has a stipulation.
    const hasOwnDemand = () => all.slice(index, index + NEAR).some((near) => statesStipulation(near.text));
    let isAgain = hasPlay || (isOtherForm ? hasDemand && hasOwnDemand() : isRepeated && !goesOn);
    // A man named on a line of his own, above the lists, is none of them.
    const lone = isAgain && !hasDemand && !hasPlay ? (lastOf.get(gives[0]) ?? -1) : -1;
    if (
      lone >= 0 &&
      gives[0] !== 'board' &&
      lines[lone].gives?.length === 1 &&
      !all[lone + 1].gives &&
      !all[lone - 1]?.gives
    ) {
      lines[lone] = { ...all[lone], gives: undefined };
      isAgain = false;
    }
    if (isAgain && !beginsProblem(all, index)) {
      lines[index] = { ...line, gives: undefined };
      return;
    }
    if (isAgain) {
      starts.push(headingOf(all, index, last + 1, isPlay));
      [given, hasPlay, hasDemand] = [new Set(), false, false];
    }
    for (const one of gives) {
      given.add(one);
      lastOf.set(one, index);
    }
    hasDemand ||= statesStipulation(text);
    last = index;
  });
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}
