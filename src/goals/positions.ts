import type { GoalRule } from '../rules/goal.js';

const reached: GoalRule['reached'] = ({ finalPosition, position }) => finalPosition?.isReached(position) === true;

/** The goals of proof games, whose diagram is where the play ends. */
export const positions: readonly GoalRule[] = [
  { name: 'diagram', definition: 'The play starts from the game array, and reaches the diagram.', reached },
  { name: 'positionB', definition: 'The play starts from position A, and reaches position B.', reached },
];
