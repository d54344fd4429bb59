import type { Square } from '../board/square.js';
import type { Man, Side } from './man.js';

/** The phases of a move, in the order in which they take effect. */
export const PHASES = [
  'preparation',
  'capture',
  'movement',
  'earlyChange',
  'removal',
  'promotion',
  'metamorphosis',
  'transfer',
  'transformation',
  'neutrality',
  'reprisal',
  'inheritance',
  'capturerRebirth',
  'treason',
  'colourChange',
  'desertion',
  'sequel',
  'rebirth',
  'aftermath',
  'lastColourChange',
  'revolution',
] as const;

export type Phase = (typeof PHASES)[number];

/** One thing that a move does to the board. `man` is the man as it stood, or as it is added. */
export type Effect = { readonly phase: Phase; readonly man: Man; readonly square: Square } & (
  | { readonly type: 'remove' | 'add' }
  | { readonly type: 'shift'; readonly to: Square }
  | { readonly type: 'change'; readonly becomes: Man }
);

/** What a pawn becomes that promotes to an imitator. It is no piece, and the next effect removes it from the men. */
export const IMITATOR = 'I';

/** The name of a move that does nothing, as Popeye writes it. */
export const NULL_MOVE = '...';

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
  /** Where the imitators stand afterwards. Those that the move has made by promotion come last. */
  readonly imitators?: readonly Square[];
  /** Of a move that moves no man, such as `RoleExchange`. Its `man` and squares then mean nothing. */
  readonly name?: string;
  /** The moves of one man that it consists of, if there are several. */
  readonly parts?: readonly Move[];
  /** Everything that happens, in order, the capture and the movement included. */
  readonly effects: readonly Effect[];
  /** What a rule notes in brackets after it, such as the lengths that are left in BGL. */
  readonly remark?: string;
  /** The other side is in check afterwards. */
  readonly check: boolean;
}
