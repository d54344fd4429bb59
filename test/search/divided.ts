import { builtIn as catalogue } from '../../src/catalogue.js';
import type { Random } from '../../src/plugin/random.js';
import { SPLIT } from '../../src/search/division.js';
import { PositionTable, sharedMemory } from '../../src/search/table.js';
import { DividedSearch } from '../../src/search/units.js';

/** Solves units as threads might: two at a time on one table, in any order, splitting some and stopping others midway. */
export function solveDivided(setting, options, random: Random, rounds = Number.POSITIVE_INFINITY) {
  const tally = { splits: 0, stops: 0 };
  const poll = () => (random.chance(0.3) && ++tally.stops ? 'cancelled' : undefined);
  const memory = sharedMemory(1 << 21);
  const leader = new DividedSearch(setting, { catalogue, ...options, table: new PositionTable(1 << 20) });
  const workers = [0, 1].map(
    () => new DividedSearch(setting, { catalogue, ...options, poll, table: new PositionTable(memory) }),
  );
  const answers = new Map();
  for (let round = 0; round < rounds; round++) {
    const { units } = leader.pending(answers);
    if (units.length === 0) break;
    for (const unit of units.toReversed().filter((_, index) => index === 0 || random.chance(0.8))) {
      const splits = unit.isDivisible && random.chance(Math.min(0.7, 10 * unit.weight)) && ++tally.splits;
      const answer = splits ? SPLIT : random.pick(workers).solve(JSON.parse(JSON.stringify(unit)));
      if (answer) answers.set(unit.id, JSON.parse(JSON.stringify(answer)));
    }
  }
  return { play: leader.assemble(answers), units: answers.size, ...tally };
}
