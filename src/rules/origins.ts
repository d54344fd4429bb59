import type { Squares } from '../board/bitboard.js';
import { colourOf, type ManCode } from '../board/man.js';
import { victimOf } from '../board/move.js';
import { afterOf, beforeOf, cellOf, type Position } from '../board/position.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { PHASES } from '../problem/move.js';
import type { Game } from './game.js';
import type { Rule } from './rule.js';
import { ORTHODOX } from './rulebook.js';

const REBIRTH = PHASES.indexOf('rebirth');
/** Stands for the phase of the movement itself, which no effect writes. */
const MOVEMENT = -1;

/**
 * Remembers where the man on each square stood in the diagram, for the goals that ask. It reads the journal after
 * every move, so no rule has to tell it. The cells are part of the key, so like men that swap make another position.
 */
export class Origins {
  /** A cell for each square, and one for a victim who returns a move later. Each holds an origin plus one, or 0. */
  static readonly CELLS = 65;
  /** Stands for the square of that victim. */
  static readonly LAST_VICTIM: Square = 64;
  /** The men that the phase at hand has lifted and not put down again, and their cells. */
  private readonly lifted: ManCode[] = [];
  private readonly liftedCells: number[] = [];

  /** Only the men that start on `followed` are told apart. */
  constructor(
    private readonly first: number,
    private readonly followed: Squares,
  ) {}

  get rule(): Rule {
    return {
      promises: { ...ORTHODOX, plainQuietMoves: false, plainCaptures: false },
      prepare: ({ position }) => {
        for (const square of this.followed.squares())
          if (colourOf(position.cells[square]) !== 0) position.remember(this.first + square, square + 1);
      },
      effects: { [PHASES[PHASES.length - 1]]: (game: Game) => this.follow(game) },
    };
  }

  /** NO_SQUARE if nobody stands there who is followed. */
  of({ cells }: Position, square: Square): Square {
    return square === NO_SQUARE ? NO_SQUARE : cells[this.first + square] - 1;
  }

  private follow(game: Game): boolean {
    const { position, phases, rules } = game;
    const { first, lifted, liftedCells } = this;
    const end = position.journalLength;
    let capture = game.victim === 0 ? NO_SQUARE : victimOf(game.lastMove);
    const victim = capture === NO_SQUARE ? 0 : position.cells[first + capture];
    // The cell of the man who may be reborn, until he is.
    let returning: number | undefined = rules.delaysRebirth ? position.cells[first + Origins.LAST_VICTIM] : victim;
    let phase = REBIRTH;
    for (let index = game.starts[game.ply - 1]; index < end; index++) {
      const entry = position.journal[index];
      const square = cellOf(entry);
      if (square >= 64) continue;
      const now = index < game.effectStarts[game.ply - 1] ? MOVEMENT : phases[index];
      if (now !== phase) lifted.length = liftedCells.length = 0;
      phase = now;
      const before = square === capture || colourOf(beforeOf(entry)) === 0 ? 0 : beforeOf(entry);
      const after = colourOf(afterOf(entry)) === 0 ? 0 : afterOf(entry);
      const there = position.cells[first + square];
      if (square === capture) capture = NO_SQUARE;
      let arrives = 0;
      if (after !== 0 && phase === REBIRTH && returning !== undefined) {
        arrives = returning;
        returning = undefined;
      } else if (after !== 0 && before !== 0 && !lifted.includes(after)) continue;
      else if (after !== 0) arrives = this.putDown(after);
      if (before !== 0) {
        lifted.push(before);
        liftedCells.push(there);
      }
      position.remember(first + square, arrives);
    }
    if (rules.delaysRebirth) position.remember(first + Origins.LAST_VICTIM, victim);
    return true;
  }

  /** The cell of the first such man that was lifted, or else of the last one, who has changed on his way. */
  private putDown(man: ManCode): number {
    const { lifted, liftedCells } = this;
    const index = lifted.includes(man) ? lifted.indexOf(man) : lifted.length - 1;
    if (index < 0) return 0;
    const cell = liftedCells[index];
    lifted.copyWithin(index, index + 1).pop();
    liftedCells.copyWithin(index, index + 1).pop();
    return cell;
  }
}
