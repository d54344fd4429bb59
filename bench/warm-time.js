// Prints the least processor time in which the built library solves the problem on standard input, in a few runs.
//   node bench/warm-time.js QUICK SLOW
// A run of under QUICK seconds is not repeated, and one of over SLOW is given up.
import { readFileSync } from 'node:fs';
import { builtIn, parse, solve } from '../dist/index.js';

const RUNS = 3;
const [quick, slow] = process.argv.slice(2).map(Number);
const [problem] = parse(readFileSync(0, 'utf8'));

async function secondsOfRun() {
  const start = process.cpuUsage();
  const spent = () => process.cpuUsage(start).user / 1e6;
  const stop = new AbortController();
  const onProgress = () => spent() > slow && stop.abort();
  // With a catalogue the search stays on this thread, whose code the earlier runs have compiled.
  await solve(problem, { catalogue: builtIn, signal: stop.signal, onProgress }).catch((error) => {
    if (!stop.signal.aborted) throw error;
  });
  return spent();
}

let least = Number.POSITIVE_INFINITY;
for (let run = 0; run < RUNS && least > quick; run++) least = Math.min(least, await secondsOfRun());
console.log(least);
