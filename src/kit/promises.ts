import type { Promises } from '../rules/promises.js';
import type { Rule } from '../rules/rule.js';
import { ORTHODOX } from '../rules/rulebook.js';

/** Of a rule that forbids some moves, and leaves checks and all else alone. */
export const FORBIDS_MOVES: Promises = { ...ORTHODOX, freeQuietMoves: false, freeCaptures: false };

/** Of a rule that forbids some moves and voids some checks. */
export const FORBIDS_MOVES_AND_CHECKS: Promises = { ...FORBIDS_MOVES, attackGivesCheck: false };

/** To be spread into a rule whose only effect is to change the man who has moved, unless he is a plain king. */
export const CHANGES_MOVER: Rule = { promises: { ...ORTHODOX, plainCaptures: false }, exceptions: { movers: true } };

/** To be spread into a rule whose only effect is on the cells that it has reserved. */
export const REMEMBERS: Rule = { promises: ORTHODOX, exceptions: { memory: true }, changes: {} };

/** Of a rule that adds to what any move does. */
export const ADDS_EFFECTS: Promises = { ...ORTHODOX, plainQuietMoves: false, plainCaptures: false };

/** The same, where a quiet move can check only by its own man's departure or arrival. */
export const ADDS_TAME_EFFECTS: Promises = { ...ADDS_EFFECTS, tameQuietMoves: true };
