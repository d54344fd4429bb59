import { Bitboard } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { type ManCode, opponentOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import type { Model } from '../model/model.js';
import type { KingAttacks } from './king-attacks.js';

/**
 * Finds a defender who would take a lone checking man, and so prove the check no mate.
 *
 * Exceptions: a defender who screens his king, is neutral, hops or overleaps; a checking man who has captured while
 * victims return, as his victim may come into the defender's way; one who would return as a checker or a hurdle,
 * or promote on his return.
 */
export class Recaptures {
  private readonly game: Game;
  private readonly takers = new Bitboard();

  static of(context: Context, attacker: SideCode, attacks: KingAttacks): Recaptures | undefined {
    const counter = context.pruning('recaptures');
    return counter && new Recaptures(context.model, attacker, attacks, counter);
  }

  private constructor(
    private readonly model: Model,
    private readonly attacker: SideCode,
    private readonly attacks: KingAttacks,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
  }

  /** The route of a defender who would take `man` after his arrival on `to`. */
  find(man: ManCode, to: Square): CompiledRoute | undefined {
    const { attacker, attacks, takers } = this;
    const { army, position } = this.game;
    const defender = opponentOf(attacker);
    if (this.model.assumes.victimsReturn && this.rebirthMatters(man, to)) return undefined;
    takers.except(position.men[defender], position.men[attacker]).andNot(attacks.screens).remove(attacks.king);
    takers.and(army.origins[defender][to]);
    for (let from = takers.first(); from !== NO_SQUARE; from = takers.after(from)) {
      const { captures } = army.walkOf(position.cells[from], defender);
      const route = captures.openRoute(from, to, position.occupied);
      if (route === undefined || captures.hops || captures.overleaps) continue;
      this.counter.fired++;
      return route;
    }
    return undefined;
  }

  private rebirthMatters(man: ManCode, to: Square): boolean {
    const { game, attacker, attacks } = this;
    if (game.position.cells[to] !== 0) return true;
    const home = this.model.rebirths.homeOf(man, to, opponentOf(attacker));
    if (home === NO_SQUARE) return false;
    const { promotionSquares, aims } = game.army.walkOf(man, attacker);
    return attacks.hurdles.has(home) || promotionSquares.has(home) || aims[home].has(attacks.king);
  }
}
