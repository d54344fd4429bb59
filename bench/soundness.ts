// Compares the pruned with the unpruned search, and follows known solutions that are too deep for that:
//   npm run soundness -- [problems] [seed] [deep problems]
import { Random } from '../src/plugin/random.js';
import { followPlantedSolutions } from '../test/search/planted.js';
import { comparePrunings } from '../test/search/soundness.js';

const [problems = 100_000, seed = 1, deep = problems / 10] = process.argv.slice(2).map(Number);
const compared = comparePrunings(new Random(seed), problems);
const planted = followPlantedSolutions(new Random(seed), deep);
console.log(compared, planted);
process.exitCode = compared.differences.length + planted.lost.length > 0 ? 1 : 0;
