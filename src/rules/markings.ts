import type { Square } from '../board/square.js';
import { squaresNamedBy } from '../problem/condition-squares.js';
import type { ConditionUse } from '../problem/problem.js';
import { withBrought } from './brought.js';
import type { Catalogue, Markings } from './condition.js';

/** All that a problem's conditions show on its board. One that does not say marks the squares that it names. */
export function markingsOf(uses: readonly ConditionUse[], catalogue: Catalogue): Required<Markings> {
  const all = withBrought(uses, catalogue).map((use): Markings => {
    const condition = catalogue.conditions.find(({ name }) => name === use.name);
    return condition?.markings?.(use.parameters) ?? { squares: squaresNamedBy([use]) };
  });
  const joined = (name: 'holes' | 'imitators' | 'squares'): Square[] => [
    ...new Set(all.flatMap((markings) => markings[name] ?? [])),
  ];
  return {
    holes: joined('holes'),
    imitators: joined('imitators'),
    squares: joined('squares'),
    gridLines: all.flatMap(({ gridLines = [] }) => gridLines),
    gridCells: all.find(({ gridCells }) => gridCells)?.gridCells ?? [],
  };
}
