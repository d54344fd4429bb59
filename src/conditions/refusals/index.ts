// The combinations of built-in rules that are refused, by the folder of the rule, and then the plain pairs.
// The first row that holds gives the message.

import { refusals as armies } from './armies.js';
import { refusals as board } from './board.js';
import { refusals as changes } from './changes.js';
import { refusals as circe } from './circe.js';
import { refusals as duties } from './duties.js';
import { refusals as goals } from './goals.js';
import { refusals as kings } from './kings.js';
import { refusals as moves } from './moves.js';
import { refusals as observation } from './observation.js';
import { refusals as pairs } from './pairs.js';
import { refusals as walks } from './walks.js';

export const refusals = [circe, walks, moves, board, observation, changes, duties, kings, armies, goals, pairs].flat();
