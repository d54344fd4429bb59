import type { GoalRule } from '../rules/goal.js';
import { endings } from './endings.js';
import { kindsOfMove } from './moves.js';

export const goals: readonly GoalRule[] = [...endings, ...kindsOfMove];
