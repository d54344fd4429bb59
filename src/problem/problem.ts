import type { Square } from '../board/square.js';
import type { InputError, Location } from './error.js';
import type { PlacedMan } from './man.js';
import type { Stipulation } from './stipulation.js';

/** A condition as a problem names it, in full English words: `Circe` with `RexInclusive`, `Hole` with `e4`. */
export interface ConditionUse {
  readonly name: string;
  readonly parameters: readonly string[];
}

/** A piece that the problem itself defines, in Betza notation or by vectors. */
export interface PieceUse {
  readonly symbol: string;
  readonly definition: string;
}

export interface Options {
  readonly variations?: boolean;
  /** Look for tries with up to this many refutations: `Try` is 1, `Defence 3` is 3. */
  readonly refutations?: number;
  readonly setPlay?: boolean;
  readonly noThreat?: boolean;
  readonly noShortVariations?: boolean;
  readonly postKeyPlay?: boolean;
  readonly quodlibet?: boolean;
  /** Either side may pass in place of a move, which shows where a tempo is lacking. */
  readonly nullMoves?: boolean;
  readonly whiteToPlay?: boolean;
  readonly duplex?: boolean;
  readonly halfDuplex?: boolean;
  readonly noWhiteKing?: boolean;
  readonly noBlackKing?: boolean;
  /** Squares of kings and rooks that have moved. */
  readonly noCastling?: readonly Square[];
  /** Pairs of rooks, of which only the one that castles first may do so. White's comes first. */
  readonly exclusiveCastlings?: readonly (readonly [Square, Square])[];
  /** Squares that a pawn may just have passed by a double step. */
  readonly enPassant?: readonly Square[];
  /** Castling and en passant rights are those of a game, as its FEN states them: nothing is to be deduced. */
  readonly rightsGiven?: boolean;
  readonly maxSolutions?: number;
  /** In seconds. */
  readonly maxTime?: number;
  readonly stopOnShortSolutions?: boolean;
  /** The play fails if the wrong side reaches the goal. */
  readonly goalIsEnd?: boolean;
  /** Checks are no tries. */
  readonly noTrivialTries?: boolean;
  /** In self play, the defences that reach the goal are shown though others hold out longer. */
  readonly matesIn1?: boolean;
  /** An attack must check, or threaten to win in so many moves. This and the next six narrow the search. */
  readonly longestThreat?: number;
  /** An attack may leave the defender's king only so many moves. */
  readonly mostFlights?: number;
  /** An attack may leave one defence that holds for so many `moves`, and a whole line so many `extra` ones. */
  readonly nonTrivial?: { readonly extra: number; readonly moves: number };
  /** The side that is to reach the goal must keep a man besides its king. */
  readonly keepMatingPiece?: boolean;
  /** The first moves to search, as `moveNumbers` counts them. */
  readonly startMoveNumber?: number;
  readonly upToMoveNumber?: number;
  /** Of one setting, and in no file: the codes of the moves with which the play must begin. */
  readonly firstMoves?: readonly number[];
  readonly moveNumbers?: boolean;
  readonly noBoard?: boolean;
  /** Diagrams leave out the lines of a grid. */
  readonly suppressGrid?: boolean;
  /** Popeye's board is followed by one that numbers the cells of the grid. */
  readonly writeGrid?: boolean;
  /** Accepted for Popeye's sake; it has no effect. */
  readonly intelligent?: boolean;
}

export type Mirror = 'a1<-->h1' | 'a1<-->a8' | 'a1<-->h8' | 'a8<-->h1';

export type Change =
  | { readonly type: 'move' | 'exchange' | 'shift'; readonly from: Square; readonly to: Square }
  | { readonly type: 'remove'; readonly squares: readonly Square[] }
  | { readonly type: 'add'; readonly men: readonly PlacedMan[] }
  | { readonly type: 'substitute'; readonly piece: string; readonly by: string }
  | { readonly type: 'rotate'; readonly degrees: 90 | 180 | 270 }
  | { readonly type: 'mirror'; readonly mirror: Mirror }
  | { readonly type: 'polish' }
  | { readonly type: 'stipulation'; readonly stipulation: Stipulation }
  | { readonly type: 'condition'; readonly conditions: readonly ConditionUse[] };

export interface Twin {
  /** Made from the twin before it, not from the diagram. */
  readonly continued: boolean;
  readonly changes: readonly Change[];
  readonly location?: Location;
}

export interface Source {
  readonly name?: string;
  /** `1988`, `1988-04`, `1988-04-01` or `1988-1990`. */
  readonly date?: string;
  readonly issue?: string;
  readonly number?: string;
}

export interface Credit {
  readonly title?: string;
  readonly authors?: readonly string[];
  readonly source?: Source;
  readonly award?: string;
  readonly comments?: readonly string[];
  /** A keyword such as `Cooked` records a known fault. */
  readonly keywords?: readonly string[];
}

/** What the author says the play is. */
export interface Intention {
  /** The solution, as it was written. */
  readonly solution?: string;
  readonly solutionLocation?: Location;
  /** The number of solutions, as it was written: `2`, `2.1.1.1`, `4.1...`. */
  readonly count?: string;
}

/** Position A of an `a=>b` problem. Twins leave it as it is. */
export interface Start {
  readonly men: readonly PlacedMan[];
  /** Where they differ from those of position B. */
  readonly imitators?: readonly Square[];
}

/** A position, its rules and what to do in it. */
export interface Diagram {
  /** In a proof game, the position in which the play ends. */
  readonly men: readonly PlacedMan[];
  readonly start?: Start;
  readonly stipulation: Stipulation;
  readonly conditions: readonly ConditionUse[];
  readonly ownPieces?: readonly PieceUse[];
  readonly options: Options;
  readonly location?: Location;
}

/** A line of an entry that could change the problem, and that was not read. */
export interface UnreadLine {
  readonly text: string;
  readonly location?: Location;
}

/** An entry as its file had it, from which a writer of that format takes what fairymate has no field for. */
export interface Original {
  readonly format: 'popeye' | 'olv' | 'pgn' | 'fen' | 'text';
  readonly text: string;
}

export interface Problem extends Diagram {
  /** The twins after the diagram; in a zeroposition, all that are solved. */
  readonly twins: readonly Twin[];
  readonly zeroposition: boolean;
  readonly credit: Credit;
  readonly intention: Intention;
  /** What the reader set aside, for the user to see. */
  readonly remarks?: readonly string[];
  /** Sentences on which of two readings the reader took. The verdict rests on them, and shows them in every form. */
  readonly assumptions?: readonly string[];
  /** While there are any, the problem is called neither sound nor unsound. */
  readonly unread?: readonly UnreadLine[];
  readonly original?: Original;
}

/** One thing to solve: the diagram or a twin, and in a duplex one half of it. */
export interface Setting extends Diagram {
  /** `a`, `b`, ...; absent in a problem without twins. */
  readonly letter?: string;
  readonly twin?: Twin;
  /** The settings before it, if the options name first moves by their numbers, which count on through them. */
  readonly earlier?: readonly Setting[];
  /** White and Black swap roles: the second half of a duplex, or a half duplex. */
  readonly swapped: boolean;
}

/** What is kept of an entry that cannot be read or solved, so that it stays in its collection. */
export interface Remains {
  readonly credit?: Credit;
  readonly original?: Original;
}

/** One problem of a file, or the reasons why it cannot be read. */
export type Entry =
  | {
      readonly problem: Problem;
      readonly errors?: undefined;
      /** Of one from a mail or a document: the headers and the covering note that came with it. */
      readonly notes?: readonly string[];
    }
  | ({ readonly problem?: undefined; readonly errors: readonly InputError[] } & Remains);
