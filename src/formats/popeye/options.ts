import { fileOf, rankOf, type Square } from '../../board/square.js';
import type { Options } from '../../problem/problem.js';
import type { Scanner } from './scanner.js';

/** The options that are simply on or off. */
export const SWITCHES = {
  Variations: 'variations',
  SetPlay: 'setPlay',
  NoThreat: 'noThreat',
  NoShortVariations: 'noShortVariations',
  PostKeyPlay: 'postKeyPlay',
  Quodlibet: 'quodlibet',
  NullMoves: 'nullMoves',
  WhiteToPlay: 'whiteToPlay',
  Duplex: 'duplex',
  HalfDuplex: 'halfDuplex',
  NoWk: 'noWhiteKing',
  NoBk: 'noBlackKing',
  StopOnShortSolutions: 'stopOnShortSolutions',
  GoalIsEnd: 'goalIsEnd',
  TrivialTriesAvoid: 'noTrivialTries',
  MatesIn1: 'matesIn1',
  KeepMatingPiece: 'keepMatingPiece',
  MoveNumbers: 'moveNumbers',
  NoBoard: 'noBoard',
  SuppressGrid: 'suppressGrid',
  WriteGrid: 'writeGrid',
  Intelligent: 'intelligent',
} as const satisfies Record<string, keyof Options>;

export const COUNTS = {
  Defence: 'refutations',
  MaxSolutions: 'maxSolutions',
  MaxTime: 'maxTime',
  Threat: 'longestThreat',
  MaxFlightsquares: 'mostFlights',
  StartMoveNumber: 'startMoveNumber',
  UpToMoveNumber: 'upToMoveNumber',
} as const satisfies Record<string, keyof Options>;

/** They change nothing but Popeye's sounds. */
const IDLE = ['Beep'];

/** Popeye now takes a pawn's whole path, and used to take just the square passed, or several such squares. */
function passedSquares(squares: Square[]): Square[] {
  const ranks = (index: number) => rankOf(squares[index]) - rankOf(squares[index - 1]);
  const files = (index: number) => fileOf(squares[index]) - fileOf(squares[index - 1]);
  const isStep = (_: Square, index: number) =>
    index === 0 || (Math.abs(ranks(index)) === 1 && ranks(index) === ranks(1) && files(index) === files(1));
  return squares.length > 2 && squares.every(isStep) ? squares.slice(1, -1) : squares;
}

function takeRooks(scanner: Scanner): readonly [Square, Square] {
  const fault = scanner.expected('the corners of a white and a black rook, such as a1h8');
  const [white, black, ...rest] = scanner.takeSquares().sort((one, other) => one - other);
  const isCorner = (square: Square, rank: number) => rankOf(square) === rank && fileOf(square) % 7 === 0;
  if (rest.length > 0 || !isCorner(white, 0) || !isCorner(black, 7)) throw fault;
  return [white, black];
}

function takeOption(scanner: Scanner, name: string, options: Options): Options {
  const refusal = scanner.error(`the option ${name} is not supported`);
  const joined = (old: readonly Square[] | undefined, more: Square[]) => [...new Set([...(old ?? []), ...more])];
  scanner.take();
  // The number after Intelligent limits the solutions for each final position: ignoring it only finds more.
  if ((name === 'Intelligent' || name === 'Beep') && /^\d/.test(scanner.word)) scanner.takeNumber();
  if (name in SWITCHES) return { [SWITCHES[name as keyof typeof SWITCHES]]: true };
  if ((name === 'MaxSolutions' || name === 'MaxTime') && /^0+$/.test(scanner.word))
    throw scanner.expected('a number above 0');
  if (name in COUNTS) return { [COUNTS[name as keyof typeof COUNTS]]: scanner.takeNumber() };
  if (name === 'NonTrivial') return { nonTrivial: { extra: scanner.takeNumber(), moves: scanner.takeNumber() } };
  if (name === 'CastlingMutuallyExclusive')
    return { exclusiveCastlings: [...(options.exclusiveCastlings ?? []), takeRooks(scanner)] };
  if (name === 'Try') return { refutations: options.refutations ?? 1 };
  if (name === 'NoCastling') return { noCastling: joined(options.noCastling, scanner.takeSquares()) };
  if (name === 'EnPassant') return { enPassant: joined(options.enPassant, passedSquares(scanner.takeSquares())) };
  if (IDLE.includes(name)) return {};
  throw refusal;
}

/** Reads the option that the word at hand names in full. */
export const readOption = (scanner: Scanner, earlier: Options): Options => ({
  ...earlier,
  ...takeOption(scanner, scanner.vocabulary.options.exactly(scanner.word) ?? '', earlier),
});

/** Reads one or more options, and returns them together with the `earlier` ones. */
export function readOptions(scanner: Scanner, earlier: Options): Options {
  const { options: list, commands } = scanner.vocabulary;
  let options = earlier;
  for (let name = scanner.lookUp(list); name; name = scanner.lookUp(list)) {
    options = { ...options, ...takeOption(scanner, name, options) };
  }
  if (scanner.endsList()) return options;
  throw scanner.startsLine ? scanner.unknown('word', commands, list) : scanner.unknown('option', list);
}
