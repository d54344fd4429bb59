import type { Square } from '../board/square.js';
import type { Colour } from '../problem/man.js';
import type { ConditionUse, Diagram, PieceUse } from '../problem/problem.js';
import type { Army } from './army.js';
import type { GoalRule } from './goal.js';
import type { Piece } from './piece.js';
import type { Refusal } from './refusal.js';
import type { Rule } from './rule.js';

/** What may follow a condition's name in a problem. */
export interface Parameters {
  readonly keywords?: readonly string[];
  readonly squares?: boolean;
  readonly pieces?: boolean;
  readonly numbers?: boolean;
  /** Whether a word of the condition's own, which is kept as it was typed, may follow those `before` it. */
  takes?(word: string, before: readonly string[]): boolean;
}

/** What a condition shows on the board of a diagram. */
export interface Markings {
  readonly holes?: readonly Square[];
  readonly imitators?: readonly Square[];
  /** Squares with a rule of their own. */
  readonly squares?: readonly Square[];
  /** Each is a square and its neighbour to the right or above, between which a line runs. */
  readonly gridLines?: readonly (readonly [Square, Square])[];
  /** By square: the number of its cell in a grid. */
  readonly gridCells?: readonly number[];
}

export interface RuleContext {
  /** Keywords in their full spelling, squares as `e4`, pieces by symbol, numbers in digits. */
  readonly parameters: readonly string[];
  readonly diagram: Diagram;
  /** White and Black swap roles, as in the second half of a duplex. */
  readonly swapped: boolean;
  readonly army: Army;
  /** Every condition of the game, this one included, and then the attributes of its men. */
  readonly company: readonly ConditionInUse[];
  /** Reserves cells of the position for the rule's memory, and returns the first. A diagram shows some. */
  reserveCells(count: number, areShown?: boolean): number;
}

/** A fairy condition, as a plug-in defines it. */
export interface Condition {
  readonly name: string;
  readonly definition: string;
  readonly parameters?: Parameters;
  /** Conditions of one family are variants of one rule, such as Circe: a problem may have only one of them. */
  readonly family?: string;
  /** Set on a plug-in's rule that hides a built-in one, whose refusals are not its own. */
  readonly hides?: boolean;
  /** The keywords of the family that this name stands for, as `MirrorCirce` does for `Mirror`. */
  readonly implied?: readonly string[];
  /** The conditions, families and attributes with which it has no defined meaning. Either of a pair may say so. */
  readonly excludes?: readonly string[];
  /** The names of bits that it sets on men, to remember something of each: see `Army.bitOf`. No move shows them. */
  readonly marks?: readonly string[];
  /** The symbols of pieces that it may put on the board, though the diagram has none. No pawn promotes to them. */
  extraPieces?(parameters: readonly string[], inDiagram: readonly string[]): readonly string[];
  /** The conditions and attributes that hold whenever it does. */
  readonly brings?: readonly string[] | ((parameters: readonly string[]) => readonly string[]);
  /** How it is tried out and shown by example, where parameters that are guessed will not do. */
  readonly sample?: {
    readonly parameters?: readonly string[];
    /** Conditions without which it has no effect. */
    readonly company?: readonly ConditionUse[];
    /** The sides that have a king. */
    readonly kings?: readonly Colour[];
    /** Squares on which a man must stand. */
    readonly occupied?: readonly Square[];
    /** In words, where no single move shows how it differs from orthodox play. */
    readonly example?: string;
  };
  /** By default a diagram marks the squares among the parameters. */
  markings?(parameters: readonly string[]): Markings;
  /** For an attribute: the symbols of the only pieces that may have it. */
  readonly bearers?: readonly string[];
  /** By orthodox symbol: the piece that takes its place, and with it its number, such as `QUEEN`. */
  readonly standardPieces?: Readonly<Record<string, string>>;
  /** Changes how a piece walks, for the whole game. */
  adaptPiece?(piece: Piece, parameters: readonly string[]): Piece;
  /** The symbols of the pieces that a pawn may become, in place of the `usual` ones. */
  promotions?(parameters: readonly string[], usual: readonly string[]): readonly string[];
  /** Throws an InputError if the parameters, or the other conditions, have no meaning with it. */
  create(context: RuleContext): Rule;
}

export interface ConditionInUse {
  readonly condition: Condition;
  readonly parameters: readonly string[];
}

/** Every piece, condition and goal that problems may name. Where the order of two hooks matters, it is the order here. */
export interface Catalogue {
  readonly pieces: readonly Piece[];
  readonly conditions: readonly Condition[];
  readonly goals: readonly GoalRule[];
  /** What men may be, such as royal. Each is a condition that holds when some man has it: see `Army.bitOf`. */
  readonly attributes?: readonly Condition[];
  /** The combinations of these rules that are not played. */
  readonly refusals?: readonly Refusal[];
  /** Reads a piece that a problem defines. Throws an InputError. */
  definePiece?(use: PieceUse): Piece;
  /** Makes the piece that goes forward as one piece and back as another. Throws an InputError. */
  hunter?(forward: Piece, back: Piece): Piece;
  /** Set by `withoutPromises`. */
  readonly ignoresPromises?: boolean;
}
