import { describe, expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { parse } from '../../src/library.js';
import { Random } from '../../src/plugin/random.js';
import { countLines } from '../../src/problem/play.js';
import { settingsOf } from '../../src/problem/twins.js';
import { inOrder } from '../../src/run/batch.js';
import { breathe } from '../../src/run/breathe.js';
import { budgetOf } from '../../src/run/budget.js';
import { type Executor, Solver } from '../../src/run/job.js';
import { Schedule } from '../../src/run/schedule.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable, sharedMemory } from '../../src/search/table.js';
import { DividedSearch } from '../../src/search/units.js';
import { verifyProblem } from '../../src/verdict/verify.js';

const problemOf = (text: string) => parse(`BeginProblem ${text} EndProblem`)[0];
const HELPMATE = 'stip h#3 opti set pieces white Kc5 Rg2 black Kd8';

async function searchInUnits({ setting, enough }, { signal, ...options }) {
  const search = new DividedSearch(setting, { catalogue, enough });
  const schedule = new Schedule(
    { setting, enough },
    {
      ...options,
      others: options.executor && (async () => options.executor),
      search,
      isStopped: () => signal?.aborted,
    },
  );
  await schedule.run();
  return schedule.play();
}

/** Reports come in any order, after a trip through JSON, and some with part of their answers or none. */
function unruly(size: number, seed: number): Executor {
  const random = new Random(seed);
  const solvers = [0, 1].map(() => new Solver(catalogue, () => new PositionTable(2 ** 12)));
  return {
    size,
    slice: 5,
    async run(job) {
      for (let delay = random.below(4); delay >= 0; delay--) await breathe();
      const report = random.pick(solvers).run(JSON.parse(JSON.stringify(job)));
      return random.chance(0.2) ? { ...report, answers: report.answers.slice(0, random.below(3)) } : report;
    },
  };
}

describe.each([
  [HELPMATE, undefined],
  [HELPMATE, 3],
  ['stip ser-h=6 cond circe pieces white Kb6 Bh4 black Kf8', undefined],
  ['stip #3 opti var try set pieces white Kc5 Rg2 black Ka8', undefined],
  ['stip #4 opti var pieces white Kc5 Rg2 black Ka8', 2],
])('%s, with enough %s', (text, enough) => {
  const [setting] = settingsOf(problemOf(text));
  it.each([1, 9])('has the play of the undivided search on %i threads', async (size) => {
    const whole = searchSetting(setting, { catalogue, enough });
    expect(whole.solutions).not.toEqual([]);
    const play = await searchInUnits({ setting, enough }, { executor: unruly(size, size), taskId: 'a' });
    expect(JSON.stringify(play)).toBe(JSON.stringify(whole));
  });
});

it('loses no solution when a unit is stopped midway and begun again', async () => {
  const [setting] = settingsOf(problemOf('stip h=4 cond circe pieces white Kh1 Rb1 Nc2 black Kd5 Ra6 Bf8'));
  const table = new PositionTable();
  const solver = new Solver(catalogue, () => table);
  let polls = 0;
  const poll = () => (++polls === 3 ? 'cancelled' : undefined);
  const executor = { size: 1, slice: 50, run: async (job) => solver.run(job, poll) };
  expect(countLines((await searchInUnits({ setting }, { executor, taskId: 'a' })).solutions)).toBe(19);
});

it('never calls a problem sound while a unit is lost', async () => {
  const problem = problemOf('stip ser-h#6 pieces white Kb6 Rh1 black Kg8');
  const verdictWith = async (isLost: (id: string) => boolean) => {
    const stopping = new AbortController();
    const inner = unruly(3, 1);
    const run = (job, signal) => {
      if (!job.units.some(({ id }) => isLost(id))) return inner.run(job, signal);
      stopping.abort();
      return new Promise(() => {});
    };
    const options = { executor: { ...inner, run }, taskId: 'a', signal: stopping.signal };
    return (await verifyProblem(problem, { catalogue, search: (setting) => searchInUnits({ setting }, options) }))
      .verdict;
  };
  const ids = new Set<string>();
  expect((await verdictWith((id) => !ids.add(id))).complete).toBe(true);
  for (const lost of [...ids].filter((_, index) => index % 4 === 0)) {
    const { status, complete } = await verdictWith((id) => id === lost);
    expect([status === 'sound', complete]).toEqual([false, false]);
  }
});

it('does not search again the units that it is given answers to', async () => {
  const task = { setting: settingsOf(problemOf(HELPMATE))[0] };
  const answers = new Map();
  const first = await searchInUnits(task, { executor: unruly(2, 1), taskId: 'a', answers });
  const executor = { size: 1, slice: 5, run: () => Promise.reject(new Error('crashed')) };
  expect(JSON.stringify(await searchInUnits(task, { executor, taskId: 'a', answers }))).toBe(JSON.stringify(first));
  await expect(searchInUnits(task, { executor, taskId: 'a' })).rejects.toThrow('crashed');
});

it('gives the results of a batch in order, with no more under way than its width', async () => {
  const results = [];
  let [running, most] = [0, 0];
  const work = async (item: number) => {
    most = Math.max(most, ++running);
    for (let turn = 0; turn < item; turn++) await breathe();
    running--;
    return item;
  };
  for await (const result of inOrder([5, 1, 4, 0, 2, 3], () => 3, work)) results.push(result);
  expect([results, most]).toEqual([[5, 1, 4, 0, 2, 3], 3]);
});

it('uses fewer threads rather than more memory', () => {
  const { threads, tableBytes, shortage } = budgetOf(2 ** 28, 64);
  expect(threads).toBeLessThan(8);
  expect(tableBytes).toBeLessThan(2 ** 27);
  expect(shortage).toContain('of 64 threads');
  expect(budgetOf(0, 4).threads).toBe(1);
});

const at = (number: number) => ({
  key: () => 0,
  keys: Int32Array.of(Math.imul(number, 0x2545f491), number, ~number),
});

it('keeps apart the entries of two tasks in one shared table, as it grows', () => {
  const memory = sharedMemory(2 ** 20);
  const [writer, reader, stranger] = [1, 1, 2].map((salt) => new PositionTable(memory, salt));
  for (let number = 1; number <= 5000; number++) writer.store(at(number), 0, 7);
  reader.store(at(9999), 0, 7);
  const found = (table) =>
    Array.from({ length: 5000 }, (_, index) => table.probe(at(index + 1), 0)).filter(Boolean).length;
  expect(found(reader)).toBeGreaterThan(4500);
  stranger.store(at(9999), 0, 7);
  expect(found(stranger)).toBe(0);
});

it('carries the dearest entries of a table over to another', () => {
  const [old, fresh] = [new PositionTable(sharedMemory(2 ** 20), 5), new PositionTable(2 ** 20)];
  const numbers = Array.from({ length: 900 }, (_, index) => index + 1);
  for (const number of numbers) old.store(at(number), 0, number);
  fresh.restore(old.extract(100));
  expect(numbers.map((number) => fresh.probe(at(number), 0)).filter(Boolean)).toEqual(numbers.slice(-100));
});

it("pauses while it checks the author's claims, and goes on where it was", async () => {
  const problem = {
    ...problemOf('stip #8 pieces white Kc3 Rd4 black Ka6 Ph5 Ph6 Sh8'),
    intention: { solution: '1.Rd1? Ka5!\n1.Rd8? Kb7!\n1.Rd2? Sg6!' },
  };
  const search = () => ({ solutions: [], tries: [], setPlay: [] });
  let pauses = 0;
  const { verdict } = await verifyProblem(problem, { catalogue, search, pause: async () => void pauses++ });
  expect([pauses > 1, verdict.settings[0].unchecked]).toEqual([true, 0]);
  expect(verdict.settings[0].flaws.map(({ message }) => message)).toEqual(
    ['Rd1', 'Rd8', 'Rd2'].map((move) => expect.stringMatching(`1.${move}\\? is also refuted by 1...h5-h4`)),
  );
});
