import { once } from 'node:events';
import { createServer } from 'node:net';
import { Queue, QueueEvents, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { Solver } from '../../src/run/job.js';
import { pack } from '../../src/run/packing.js';
import { QUEUE } from '../../src/run/redis/protocol.js';
import { PositionTable } from '../../src/search/table.js';
import { FAIRYMATE, fairymate, file, launch, popeyeInput, start, until } from '../cli/program.js';
import { LONG, LONG_PROBLEM, pluginFile } from './long.js';

const PASSWORD = 'open-sesame';
const LONGER = file(
  'longer.inp',
  popeyeInput(...['Ra2', 'Ra3', 'Ra4', 'Ra5', 'Ra6'].map((rook) => LONG_PROBLEM.replace('Ra2', rook))),
);
/** It has few solutions if any, so it is shared out in units. */
const ENDLESS_PROBLEM = 'Stipulation h#9; Pieces White Ka1 Bc1 Black Ke5 Qd8 Rh8 Sg8';
const ENDLESS = file('sparse.inp', popeyeInput(ENDLESS_PROBLEM));
let port: number;
let url: string;
let expected: string;
let redis: ReturnType<typeof launch>;
const programs: ReturnType<typeof launch>[] = [];

async function startRedis(): Promise<void> {
  redis = launch('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--requirepass', PASSWORD]);
  programs.push(redis);
  await until(() => redis.output.stdout.includes('Ready to accept connections'));
}

async function kill({ child, done }: ReturnType<typeof launch>, signal: NodeJS.Signals = 'SIGKILL') {
  child.kill(signal);
  return done;
}

function run(...args: string[]) {
  programs.push(start(FAIRYMATE, ...args, '--redis', url, '--threads', '1'));
  return programs.at(-1);
}

async function worker(...args: string[]) {
  const started = run('worker', ...args);
  await until(() => started.output.stderr.includes('waits for jobs'));
  return started;
}

const solve = (...args: string[]) => run('solve', '--plain', '--no-checkpoint', ...args);
const working = ({ output }) => until(() => output.stderr.includes('Working'));

beforeAll(async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  port = probe.address().port;
  await once(probe.close(), 'close');
  url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  expected = (await fairymate('solve', LONGER)).stdout;
});

beforeEach(startRedis);
afterEach(async () => {
  for (const program of programs.splice(0).reverse()) {
    const { stdout, stderr } = await kill(program);
    expect(stdout + stderr).not.toContain(PASSWORD);
  }
});

it('shares a search with workers, though one is killed', async () => {
  const [doomed, steady] = await Promise.all([worker(), worker()]);
  const solving = solve(LONGER);
  await working(doomed);
  await kill(doomed);
  expect(await solving.done).toMatchObject({ status: 0, stdout: expected });
  expect((await kill(steady, 'SIGINT')).stderr).toMatch(/Stopped after [1-9]/);
});

it('gives the same result when Redis restarts', async () => {
  const helper = await worker();
  const solving = solve(LONGER);
  await working(helper);
  await kill(redis);
  await startRedis();
  expect(await solving.done).toMatchObject({
    status: 0,
    stdout: expected,
    stderr: expect.stringContaining('Lost Redis'),
  });
});

it('takes up work again after Redis restarts, and answers Ctrl-C while Redis is away', async () => {
  const solving = solve(ENDLESS);
  const helper = await worker();
  await working(helper);
  await kill(redis);
  await startRedis();
  const client = new Redis(url);
  await until(
    async () =>
      Number(await client.xlen(`bull:${QUEUE}:events`)) > 0 && (await client.llen(`bull:${QUEUE}:active`)) > 0,
  );
  client.disconnect();
  await kill(redis);
  expect(await kill(solving, 'SIGINT')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('search incomplete'),
  });
  expect((await kill(helper, 'SIGINT')).status).toBe(0);
});

it('gives the same result when units are delivered twice, or their reports are garbage', async () => {
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  const queue = new Queue(QUEUE, { connection });
  const solver = new Solver(builtIn, () => new PositionTable(2 ** 24));
  const seen = new Set();
  let twice = 0;
  const answer = async ({ id, data }) => {
    if (seen.has(id)) twice++;
    return seen.size % 5 === 4 ? 'garbage' : pack(solver.run({ ...data.job, milliseconds: 50 })).toString('base64');
  };
  const echo = new Worker(QUEUE, answer, { connection });
  echo.on('completed', ({ id, data, opts }) => seen.has(id) || (seen.add(id) && queue.add('search', data, opts)));
  expect(await solve(LONGER).done).toMatchObject({ status: 0, stdout: expected });
  expect(twice).toBeGreaterThan(0);
  await Promise.all([echo.close(), queue.close()]);
  connection.disconnect();
});

it('has a worker refuse a job of another version', async () => {
  await worker();
  const connection = new Redis(url, { maxRetriesPerRequest: null });
  const [queue, events] = [new Queue(QUEUE, { connection }), new QueueEvents(QUEUE, { connection })];
  const job = await queue.add('search', { build: '0.0.1', plugins: [], job: {} });
  await expect(job.waitUntilFinished(events)).rejects.toThrow('refused: the job is for version 0.0.1');
  await Promise.all([queue.close(), events.close()]);
  connection.disconnect();
});

it('has a worker refuse a job whose plug-in it lacks, which another takes', async () => {
  const plugin = ['--plugin', pluginFile('trial.mjs')];
  const lacking = await worker();
  const solving = solve(file('trial.inp', popeyeInput(`${ENDLESS_PROBLEM}; Condition Trial`)), ...plugin);
  await until(() => /refused: .*--plugin/.test(solving.output.stderr));
  await working(await worker(...plugin));
  expect(lacking.output.stderr).not.toContain('Working');
});

it('says that it cannot reach Redis, and never shows the password', async () => {
  const wrong = await fairymate('solve', LONGER, '--redis', url.replace(PASSWORD, `${PASSWORD}!`));
  await kill(redis);
  const away = await fairymate('worker', '--redis', url);
  const misplaced = await fairymate('solve', url);
  expect([wrong.stderr, away.stderr]).toEqual([
    expect.stringContaining('WRONGPASS'),
    expect.stringContaining('cannot reach Redis'),
  ]);
  for (const { status, stderr } of [wrong, away, misplaced])
    expect([status, stderr.includes(PASSWORD)]).toEqual([2, false]);
});

it.each([
  ['is out of memory', ['CONFIG', 'SET', 'maxmemory', '1'], /error: Redis at .*OOM/],
  ['runs no scripts', ['ACL', 'SETUSER', 'default', '-@scripting'], /error: Redis at .*NOPERM/],
])('says on both sides that Redis %s, and searches on', async (_, [command, ...args], cause) => {
  const client = new Redis(url);
  await client.call(command, ...args);
  client.disconnect();
  const helper = await worker();
  const solving = solve(LONG);
  const { stdout } = await fairymate('solve', LONG);
  expect(await solving.done).toMatchObject({ status: 0, stdout, stderr: expect.stringMatching(cause) });
  await until(() => cause.test(helper.output.stderr));
  expect(solving.output.stderr.split('\n').length).toBeLessThan(6);
});
