import { fileOf, makeSquare, rankOf, SQUARES } from '../board/square.js';
import { namesImitators } from '../problem/condition-squares.js';
import { InputError } from '../problem/error.js';
import type { PlacedMan } from '../problem/man.js';
import type { ConditionUse, Diagram } from '../problem/problem.js';
import { isPosition } from '../problem/stipulation.js';
import type { Catalogue } from './condition.js';

/** With the pieces that the conditions put in the places of the orthodox ones. */
function gameArray(conditions: readonly ConditionUse[], catalogue: Catalogue): PlacedMan[] {
  const inUse = catalogue.conditions.filter(({ name }) => conditions.some((use) => use.name === name));
  return SQUARES.filter((square) => rankOf(square) < 2 || rankOf(square) > 5).map((square) => {
    const usual = rankOf(square) % 7 === 0 ? 'RSBQKBSR'[fileOf(square)] : 'P';
    const piece = inUse.find(({ standardPieces }) => standardPieces?.[usual])?.standardPieces?.[usual] ?? usual;
    return { colour: square < 32 ? 'white' : 'black', piece, square };
  });
}

/** Where the play begins: in the diagram, or in a proof game at the game array or at position A. */
export function startOf<Of extends Diagram>(diagram: Of, catalogue: Catalogue): Of {
  const { stipulation, conditions, start } = diagram;
  if (!isPosition(stipulation.goal)) return diagram;
  const isArray = stipulation.goal.name === 'diagram';
  if (conditions.some(namesImitators) !== (!isArray && start?.imitators !== undefined))
    throw new InputError('in a proof game the imitators need squares in both positions, so it must be an a=>b');
  if (isArray) return { ...diagram, men: gameArray(conditions, catalogue) };
  if (!start)
    throw new InputError('a=>b needs position A: before the stipulation in Popeye input, or typed as "from wKa1 bKh8"');
  if (!start.imitators) return { ...diagram, men: start.men };
  const others = conditions.filter((use) => !namesImitators(use));
  return {
    ...diagram,
    men: start.men,
    conditions: [...others, { name: 'Imitator', parameters: start.imitators.map(makeSquare) }],
  };
}
