import { PositionTable } from '../../search/table.js';
import { BUDGET, CORES } from './limits.js';

/** The table of all workers, and the salt of one task in it. */
export type SharedMemory = readonly [memory: SharedArrayBuffer, salt: number];

const ownTable = new PositionTable(BUDGET.tableBytes / CORES);

/** The table for a worker's next task: the shared one if there is one, and else its own, emptied. */
export function tableIn(shared?: SharedMemory): PositionTable {
  if (shared) return new PositionTable(...shared);
  ownTable.clear();
  return ownTable;
}
