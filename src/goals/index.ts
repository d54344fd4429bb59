import type { GoalRule } from '../rules/goal.js';
import { endings } from './endings.js';
import { identities } from './identities.js';
import { kindsOfMove } from './moves.js';
import { positions } from './positions.js';

export const goals: readonly GoalRule[] = [...endings, ...kindsOfMove, ...identities, ...positions];
