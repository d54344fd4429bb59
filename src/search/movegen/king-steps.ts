import { Bitboard, NOWHERE, type Squares } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { KING, type ManCode, opponentOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { Obstacles } from '../model/king-routes.js';
import type { Model } from '../model/model.js';

/**
 * The steps by which a side's own king could force a check. A step into attack is illegal. Any other fails to a quiet
 * reply that it does not stop, if that cannot check the king on his new square: the man neither arrives where he
 * aims at it, nor stands in front of another who does.
 *
 * Exceptions: the steps that a hurdle or a rebirth could affect.
 */
export class KingSteps {
  /** The steps that may be legal, those of them that no reply has ruled out, and those that none can. */
  readonly steps = new Bitboard();
  readonly open = new Bitboard();
  readonly doubtful = new Bitboard();
  /** The men whose departure may check the king after a step. */
  readonly openers = new Bitboard();
  /** The homes that are empty, and so keep the king safe after a step. */
  private readonly emptyHomes = new Bitboard();
  private readonly others = new Bitboard();
  private readonly attacked = new Bitboard();
  private readonly obstacles = new Obstacles();
  private readonly game: Game;

  constructor(
    private readonly model: Model,
    private readonly side: SideCode,
  ) {
    this.game = model.game;
  }

  survey(): void {
    const { side, steps, doubtful } = this;
    const { assumes } = this.model;
    const { men, occupied, kings } = this.game.position;
    const enemies = men[opponentOf(side)];
    steps.except(this.game.army.walkAs(KING, side).ranges[kings[side]], this.others.except(occupied, enemies));
    doubtful.both(steps, assumes.victimsStayOff ? NOWHERE : enemies);
    this.openers.clear();
    if (assumes.kingsReturn) this.findEmptyHomes();
    else this.findAttacks();
    this.open.except(steps, doubtful);
  }

  /** Takes in a quiet reply, and the squares on which an arrival stops it. */
  noteReply(man: ManCode, from: Square, to: Square, stoppers: Squares): void {
    if (this.openers.has(from) || this.emptyHomes.has(to)) return;
    const { aims } = this.game.army.walkOf(man, opponentOf(this.side));
    this.open.andEither(stoppers, this.model.assumes.kingsReturn ? NOWHERE : aims[to]);
  }

  private findEmptyHomes(): void {
    const { side, steps } = this;
    const { cells, kings } = this.game.position;
    this.emptyHomes.clear();
    for (let step = steps.first(); step !== NO_SQUARE; step = steps.after(step)) {
      const home = this.model.rebirths.homeOf(cells[kings[side]], step, opponentOf(side));
      if (home === NO_SQUARE || home === step || cells[home] !== 0) this.doubtful.add(step);
      else this.emptyHomes.add(home);
    }
  }

  private findAttacks(): void {
    const { attacked } = this;
    const { position, army } = this.game;
    const opponent = opponentOf(this.side);
    const enemies = position.men[opponent];
    this.others.copy(position.occupied).remove(position.kings[this.side]);
    for (let from = enemies.first(); from !== NO_SQUARE; from = enemies.after(from)) {
      const { aims, captures } = army.walkOf(position.cells[from], opponent);
      attacked.both(aims[from], this.steps).andNot(this.doubtful);
      for (let step = attacked.first(); step !== NO_SQUARE; step = attacked.after(step))
        this.addAttacks(captures.firstRoute(from, step));
    }
  }

  private addAttacks(first: CompiledRoute | undefined): void {
    for (let route = first; route !== undefined; route = route.next) {
      const { blockers, missingHurdles } = this.obstacles.of(route, this.others);
      if (blockers.hasSeveral()) continue;
      if (!missingHurdles.isEmpty()) this.doubtful.add(route.target);
      else if (blockers.isEmpty()) this.steps.remove(route.target);
      this.openers.or(blockers);
    }
  }
}
