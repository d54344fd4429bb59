// Compares the pruned with the unpruned search, on whole problems and on single positions, and follows known solutions
// that are too deep for that:
//   npm run soundness -- [--problems 200000] [--positions 1000000] [--planted 10000] [--seed 1]
import { parseArgs } from 'node:util';
import { Random } from '../src/plugin/random.js';
import { followPlantedSolutions } from '../test/search/planted.js';
import { comparePositions } from '../test/search/positions.js';
import { comparePrunings } from '../test/search/soundness.js';

const DEFAULTS = { problems: 200_000, positions: 1_000_000, planted: 10_000, seed: 1 };
const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: 'string' as const }]));
const given = Object.entries(parseArgs({ options }).values).map(([name, value]) => [name, Number(value)]);
const { problems, positions, planted, seed } = { ...DEFAULTS, ...Object.fromEntries(given) };

const compared = comparePrunings(new Random(seed), problems);
const filtered = comparePositions(new Random(seed), positions);
const followed = followPlantedSolutions(new Random(seed), planted);
console.dir({ compared, filtered, followed }, { depth: 2, maxArrayLength: null, maxStringLength: null });
process.exitCode = compared.differences.length + filtered.faults.length + followed.lost.length > 0 ? 1 : 0;
