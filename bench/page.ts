// Times the page in Chromium: its start, long tests beside the command line, edits to helpmates in two, and repair. Build first.
//   npx tsx bench/page.ts [start] [solve] [edit] [repair] [--file]
// With --file the page is opened from the disk, where its workers share no memory.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { makeSquare } from '../src/board/square.js';
import { builtIn as catalogue } from '../src/catalogue.js';
import { writeProblems } from '../src/formats/write.js';
import { Random } from '../src/plugin/random.js';
import { randomPosition } from '../src/plugin/random-position.js';
import { FAIRYMATE, serve } from '../test/browser/serve.js';
import { FILE, launch, Visit } from '../test/browser/visit.js';

const { cases } = JSON.parse(readFileSync(new URL('problems.json', import.meta.url), 'utf8'));
/** The project's problem set, and some that take long enough to need every core. */
const PROBLEMS: string[] = [
  ...cases,
  { stipulation: 'h#5', condition: 'Circe', pieces: 'white Kb2 Bd3 Gc2 black Ke5 Ra6 Pf4' },
  { stipulation: 'h=4', condition: 'Circe', pieces: 'white Kh1 Rb1 Nc2 black Kd5 Ra6 Bf8' },
  { stipulation: '#7', pieces: 'white Kh1 Rb1 Bc2 Sg3 Pa2 black Kd5 Ra6 Bf8 Pe7' },
  { stipulation: 's#5', pieces: 'white Kh1 Qe2 Rb1 Bc2 Ph2 black Kd5 Ra6 Bf8 Pe7' },
].map(
  ({ stipulation, condition, pieces }) =>
    `stipulation ${stipulation}${condition ? ` condition ${condition}` : ''} pieces ${pieces}`,
);
const COOKED = `
algebraic: {white: [Kb2, Rc6, Gc2, Bd3], black: [Ka7, Ra6, Pf4], neutral: [Pe4]}
stipulation: h#2
options: [Circe]
solution: 1.Kb8 Bxa6 2.Ra7 Rc8#`;
const [STARTS, POSITIONS, EDITS_EACH] = [7, 10, 6];

/** Notes the milliseconds from each click or paste until the frame after a part of the page is no longer busy. */
const STOPWATCH = `
  let start = 0;
  for (const type of ['click', 'paste']) addEventListener(type, (event) => { start = event.timeStamp; window.took = undefined; }, true);
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.ariaBusy === 'false')) {
      requestAnimationFrame(() => setTimeout(() => { window.took = performance.now() - start; }));
    }
  }).observe(document, { subtree: true, attributeFilter: ['aria-busy'] });`;

const { values: flags, positionals } = parseArgs({ allowPositionals: true, options: { file: { type: 'boolean' } } });
const [browser, server] = [await launch(), await serve()];

async function visit(): Promise<Visit> {
  const user = new Visit(await browser.newPage());
  user.page.setDefaultTimeout(0);
  await user.page.addInitScript(STOPWATCH);
  await user.page.goto(flags.file ? FILE : server.address);
  await user.verdict();
  return user;
}

/** The page's policy forbids a script that is given as text. */
async function stopwatchOf({ page }: Visit): Promise<number> {
  const took = await page.waitForFunction(() => (window as { took?: number }).took, undefined, { polling: 100 });
  return took.jsonValue() as Promise<number>;
}

async function timed(user: Visit, action: () => Promise<unknown>): Promise<number> {
  await action();
  return stopwatchOf(user);
}

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;

/** From the navigation until the sample's verdict is up, each time with an empty store. */
async function start(): Promise<void> {
  const times: number[] = [];
  while (times.length < STARTS) {
    const user = await visit();
    times.push(await stopwatchOf(user));
    await user.page.close();
  }
  console.log(`start: of ${STARTS}, median ${times.sort((a, b) => a - b)[STARTS >> 1].toFixed(0)} ms`);
}

async function solve(): Promise<void> {
  const ratios: number[] = [];
  for (const input of PROBLEMS) {
    const begun = performance.now();
    const { stdout } = spawnSync(process.execPath, [FAIRYMATE, 'verify'], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    const command = performance.now() - begun;
    const user = await visit();
    const page = await timed(user, () => user.paste(input));
    const verdict = (await user.verdict()) as string;
    const said = stdout.trim().split('\n').at(-1);
    if (!said?.includes(verdict)) throw new Error(`${input}: the page says "${verdict}", the command line "${said}"`);
    await user.page.close();
    ratios.push(page / command);
    console.log(`${input.split(' pieces')[0]}: page ${seconds(page)}, command line ${seconds(command)}`);
  }
  const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
  console.log(`solve: the page takes ${mean.toFixed(2)} times as long, at most ${Math.max(...ratios).toFixed(2)}`);
}

/** Seeded random positions of 10 to 14 men, every other one with Circe. An edit moves a man to an empty square. */
async function edit(): Promise<void> {
  const [user, random, times] = [await visit(), new Random(1), [] as number[]];
  for (let index = 0; index < POSITIONS; index++) {
    const conditions = index % 2 === 0 ? [] : [{ name: 'Circe', parameters: [] }];
    const { setting } = randomPosition(random, { catalogue, conditions, men: [8, 12], stipulation: 'h#2' });
    const problem = { ...setting, twins: [], zeroposition: false, credit: {}, intention: {} };
    await timed(user, () => user.paste(writeProblems([problem], { catalogue, format: 'olv' })));
    while (times.length < EDITS_EACH * (index + 1)) {
      const to = random.below(64);
      if (setting.men.some(({ square }) => square === to)) continue;
      await user.square(makeSquare(random.pick(setting.men).square)).click();
      const took = await timed(user, () => user.square(makeSquare(to)).click());
      if ((await user.verdict()) !== 'Cannot be tested') times.push(took);
      await user.button('Undo').click();
    }
  }
  times.sort((a, b) => a - b);
  const [median, most, all] = [0.5, 0.9, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(0));
  console.log(`edit: of ${times.length}, median ${median} ms, nine in ten within ${most} ms, slowest ${all} ms`);
  await user.page.close();
}

async function repair(): Promise<void> {
  const user = await visit();
  await timed(user, () => user.paste(COOKED));
  const took = await timed(user, () => user.button('Find repairs').click());
  console.log(`repair: ${seconds(took)} for ${await user.page.locator('[aria-label=Repair] .hint').textContent()}`);
}

try {
  for (const part of [start, solve, edit, repair])
    if (positionals.length === 0 || positionals.includes(part.name)) await part();
} finally {
  server.stop();
  await browser.close();
}
