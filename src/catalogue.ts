import { attributes, conditions } from './conditions/index.js';
import { refusals } from './conditions/refusals/index.js';
import { goals } from './goals/index.js';
import { hunter } from './pieces/hunters.js';
import { pieces } from './pieces/index.js';
import { definePiece } from './pieces/own/define.js';
import type { Catalogue } from './rules/condition.js';

/** The pieces, conditions and goals that come with fairymate. */
export const builtIn: Catalogue = { pieces, conditions, goals, attributes, refusals, definePiece, hunter };
