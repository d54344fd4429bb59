import {
  choiceOf,
  fromOf,
  isSpecial,
  MAX_CHOICES,
  type MoveCode,
  sideOf,
  toOf,
  victimOf,
  withChoice,
} from '../board/move.js';
import { MAX_PLIES } from '../board/position.js';
import { InputError } from '../problem/error.js';
import type { Game } from './game.js';
import type { Stance } from './stance.js';

export const tooManyOutcomes = (): InputError =>
  new InputError(`these rules give one move over ${MAX_CHOICES} outcomes`);

/** The choices that a move's effects leave to the player. They are the digits of the move's choice, lowest first. */
export class Choices {
  /** By ply: the digits that no effect has read yet. */
  readonly unread = new Int32Array(MAX_PLIES + 1);
  /** A stack of the radices that the moves on trial have read, and the ply of the one being made. */
  private readonly radices = new Int32Array(1024);
  private top = 0;
  private listingPly = -1;

  constructor(private readonly game: Game) {}

  choose(count: number): number {
    const { ply } = this.game;
    const choice = this.unread[ply] % count;
    this.unread[ply] /= count;
    if (ply === this.listingPly) this.radices[this.top++] = count;
    return choice;
  }

  /** The stance of a move that is about to be made. The choices of moves that are tried to find it are not its own. */
  stanceOf(move: MoveCode): Stance {
    const { listingPly } = this;
    this.listingPly = -1;
    const stance = this.game.walker.stanceOf(move);
    this.listingPly = listingPly;
    return stance;
  }

  /** Tries each move from `start` on that may offer a choice, and adds its other outcomes. */
  addOutcomes(start: number): void {
    const { game } = this;
    const { moves, rules } = game;
    for (let index = start, end = moves.length; index < end; index++) {
      const move = moves.codes[index];
      if (rules.onlyCapturesHaveEffects && game.position.cells[victimOf(move)] === 0) continue;
      for (let rule = 0; rule < rules.choices.length; rule++) {
        if (!rules.choices[rule](game, move)) continue;
        const promotes = game.promotes(game.position.cells[fromOf(move)], sideOf(move), toOf(move));
        this.addVariants(move, isSpecial(move) || (promotes && !rules.defersPromotion) ? 1 : 0);
        break;
      }
    }
  }

  /** Adds the moves that agree with this one in its first `settled` choices, and differ after. */
  private addVariants(move: MoveCode, settled: number): void {
    const { game, listingPly, top: first } = this;
    const isLastChoice = game.rules.choosesOnce?.(game, move) === true && !isSpecial(move);
    this.listingPly = game.ply + 1;
    game.make(move);
    game.undo();
    this.listingPly = listingPly;
    for (let digit = 0, weight = 1; first + digit < this.top; digit++) {
      const radix = this.radices[first + digit];
      if (weight * radix > MAX_CHOICES) throw tooManyOutcomes();
      for (let choice = 1; digit >= settled && choice < radix; choice++) {
        const other = withChoice(move, choiceOf(move) + choice * weight);
        game.moves.push(other);
        if (!isLastChoice) this.addVariants(other, digit + 1);
      }
      weight *= radix;
    }
    this.top = first;
  }
}
