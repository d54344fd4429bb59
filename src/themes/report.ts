import type { Square } from '../board/square.js';
import type { PlayedLine } from '../notation/write-line.js';

export type PhaseKind = 'solution' | 'setPlay' | 'try';

/** A line of play in which a theme, or a part of it, is seen. */
export interface ThemeLine {
  /** The index of its twin, or half of a duplex, in `searches`. */
  readonly setting: number;
  readonly phase: PhaseKind;
  /** From the diagram to the move that completes the theme. */
  readonly moves: PlayedLine;
  /** The squares that show it. */
  readonly squares: readonly Square[];
}

/** One showing of a theme. An echo has a line for each mate, and a switchback just one. */
export interface ThemeInstance {
  /** A few words, such as `the white rook returns to a1`. */
  readonly text: string;
  readonly lines: readonly ThemeLine[];
}

export interface ShownTheme {
  readonly name: string;
  readonly instances: readonly ThemeInstance[];
  /** There are more instances than are listed. */
  readonly more: boolean;
}

export interface ThemeReport {
  readonly shown: readonly ShownTheme[];
  /** The themes that have no meaning in this problem. A reason reads `it needs battle play`. */
  readonly inapplicable: readonly { readonly name: string; readonly reason: string }[];
  /** All the play was known and looked at, so a theme that is in neither list is absent. */
  readonly complete: boolean;
}
