import * as armies from './armies/index.js';
import * as board from './board/index.js';
import * as changes from './changes/index.js';
import * as circe from './circe/index.js';
import * as duties from './duties/index.js';
import * as kings from './kings/index.js';
import * as moves from './moves/index.js';
import * as observation from './observation/index.js';
import * as walks from './walks/index.js';

/** Where two conditions use one hook or phase, they act in this order. */
const GROUPS = [circe, armies, walks, moves, board, observation, changes, duties, kings];

export const conditions = GROUPS.flatMap((group) => group.conditions);
export const attributes = GROUPS.flatMap((group) => group.attributes);
