import { type Critic, type Easel, objectsToMate } from './critic.js';

/** Criticises a mate. */
export class MateCritic implements Critic {
  private readonly easel: Easel;

  constructor(easel: Easel) {
    this.easel = easel;
  }

  objects(): boolean {
    const { easel } = this;
    const { outlook, accounts, remedies, pawnCaptures, onlyMove, defender } = easel;
    if (outlook.isHopeless()) return true;
    outlook.findBlocks(accounts.blocks, false);
    if (!accounts.balance() || pawnCaptures.objects() || remedies.relieve(defender ^ 1)) return true;
    if (onlyMove?.objects() || (onlyMove?.isCheckOld() && remedies.relieve(defender))) return true;
    return objectsToMate(easel) || onlyMove?.objectsToDelay() === true;
  }
}
