import { NO_SQUARE } from '../board/square.js';
import type { GoalName } from '../problem/stipulation.js';
import type { Need } from './theme.js';

export const battlePlay: Need = ({ turns }) =>
  turns.isCooperative || turns.isSeries ? 'it needs direct, self or reflex play' : undefined;

export const helpOrSeriesPlay: Need = ({ turns }) => (turns.isCooperative ? undefined : 'it needs help or series play');

const goalAmong =
  (reason: string, ...names: GoalName[]): Need =>
  ({ setting: { stipulation } }) =>
    [stipulation.goal, stipulation.otherGoal].some((goal) => goal && [...names, 'mateOrStalemate'].includes(goal.name))
      ? undefined
      : reason;

export const mateAsGoal = goalAmong('it needs mate as the goal', 'mate');
export const stalemateAsGoal = goalAmong('it needs stalemate as the goal', 'stalemate');
export const mateOrStalemateAsGoal = goalAmong('it needs mate or stalemate as the goal', 'mate', 'stalemate');

/** The themes that count checks and guards. */
export const kingsField: Need = (tree) => {
  const { rules, position } = tree.gameAfter(undefined);
  if (rules.checkTests.length > 0 || rules.widensEndings)
    return 'a rule of this problem has its own kind of check or mate';
  return position.kings.every((king) => king === NO_SQUARE) ? 'it needs a king' : undefined;
};
