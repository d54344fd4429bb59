import type { Square } from '../board/square.js';
import type { Man, Side } from './man.js';

/** The phases of a move, in the order in which they take effect. */
export const PHASES = [
  'capture',
  'movement',
  'removal',
  'earlyChange',
  'promotion',
  'metamorphosis',
  'transformation',
  'neutrality',
  'reprisal',
  'capturerRebirth',
  'treason',
  'colourChange',
  'rebirth',
  'aftermath',
  'lastColourChange',
] as const;

export type Phase = (typeof PHASES)[number];

/** One thing that a move does to the board. `man` is the man as it stood, or as it is added. */
export type Effect = { readonly phase: Phase; readonly man: Man; readonly square: Square } & (
  | { readonly type: 'remove' | 'add' }
  | { readonly type: 'shift'; readonly to: Square }
  | { readonly type: 'change'; readonly becomes: Man }
);

export interface Move {
  /** Tells the move from the others of its position; `Game.play` takes it. */
  readonly code: number;
  readonly side: Side;
  readonly man: Man;
  readonly from: Square;
  readonly to: Square;
  /** Where the man sets out from, if not where it stands, as in Mars Circe. */
  readonly via?: Square;
  readonly castling?: 'short' | 'long';
  readonly enPassant?: boolean;
  /** Everything that happens, in order, the capture and the movement included. */
  readonly effects: readonly Effect[];
  /** The other side is in check afterwards. */
  readonly check: boolean;
}
