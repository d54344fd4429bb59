import { type Condition, type Game, isObserved, isRoyal, opponentOf, type Rule, type Square } from '../../kit/index.js';
import { capturingOnlyIf } from './restraints.js';

export const superGuards: Condition = {
  name: 'SuperGuards',
  definition: 'A man that is guarded by its own side cannot be captured, and such a king is not in check.',
  create: () => capturingOnlyIf((game, side, _from, target) => !isObserved(game, target, opponentOf(side)), true),
};

export const antiGuards: Condition = {
  name: 'AntiGuards',
  definition: 'Only a man that is guarded by its own side can be captured, and only such a king can be in check.',
  create: () => capturingOnlyIf((game, side, _from, target) => isObserved(game, target, opponentOf(side)), false),
};

export const uncapturable: Condition = {
  name: 'Uncapturable',
  definition: 'An uncapturable man cannot be captured, and such a king is never in check.',
  create({ army, company, diagram }) {
    const bit = army.bitOf('Uncapturable');
    const isUncapturable = ({ position }: Game, square: Square) => (position.cells[square] & bit) !== 0;
    const rule: Rule = {
      ...capturingOnlyIf((game, _side, _from, target) => !isUncapturable(game, target)),
      // Its own side still guards it, and either side a neutral one that is no king.
      attacks(game, side, from, target, inner) {
        const { men, kings } = game.position;
        const isGuard = men[side].has(target) && target !== kings[opponentOf(side)];
        return inner(side, from, target) && (isGuard || !isUncapturable(game, target));
      },
    };
    // Other rules may make a man royal.
    const isAlone = company.every(({ condition }) => ['Uncapturable', 'GhostChess'].includes(condition.name));
    const sparesKings =
      isAlone && diagram.men.map((man) => army.encode(man)).every((man) => !(isRoyal(man) && man & bit));
    return { ...rule, promises: { ...rule.promises, attackGivesCheck: sparesKings } };
  },
};
