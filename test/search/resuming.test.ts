import { describe, expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { countLines } from '../../src/problem/play.js';
import { isCooperative } from '../../src/problem/stipulation.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { countSolutions } from '../../src/run/solution-count.js';
import { Stream } from '../../src/run/stream.js';
import { SPLIT } from '../../src/search/division.js';
import { UNNAMED } from '../../src/search/help/answer-guide.js';
import { Room } from '../../src/search/room.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';
import { DividedSearch } from '../../src/search/units.js';
import { settingOf } from './support.js';

/** A room whose share for the kept lines is soon full, and which holds any number of counts. */
class TightRoom extends Room {
  get isFull() {
    return false;
  }
}

/** Stops a search at random moments, first whole and then in units, which are split or left unnamed at random. */
async function searchFitfully(setting, options, random: Random, onNews = async (_) => {}) {
  const table = new PositionTable(2 ** 20);
  const search = new DividedSearch(setting, { catalogue, table, pollEvery: 16, ...options });
  const poll = () => (random.chance(0.1) ? 'time' : undefined);
  const answers = new Map();
  let isOver = false;
  for (let tries = random.pick([0, 3, 30, 1e9]); tries > 0 && !isOver; tries--) {
    isOver = search.advance(poll);
    await onNews(search.take(false));
  }
  while (!isOver) {
    const { units, isBehind } = search.pending(answers, poll);
    for (const unit of units.filter(() => random.chance(0.7))) {
      const leftToCollector = isCooperative(setting.stipulation) && random.chance(0.1) && UNNAMED;
      const splits =
        unit.isDivisible && unit.weight > 1e-4 && random.chance(Math.max(0.02, Math.min(0.7, 10 * unit.weight)));
      const answer = splits ? SPLIT : leftToCollector || search.solve(unit, poll);
      if (answer) answers.set(unit.id, answer);
    }
    if (random.chance(0.1)) search.assemble(answers, poll);
    await onNews(search.take(false));
    isOver = units.length === 0 && !isBehind;
  }
  await onNews(search.take(true));
  return search.assemble(answers);
}

const ROOK = 'pieces white Kc3 Rd4 black Ka2 Ph5';
const MANY = [
  'pieces white Kc3 Rd4 black Ka2 Pb7 stip h#3 option SetPlay',
  'pieces white Kb6 Pd7 Pg5 black Ka8 stip ser-#5',
  'pieces white Kb6 Pd7 Pg5 black Ka8 stip ser-#6 option MaxSolutions 900',
  'pieces white Kc2 Sb5 black Ka1 Pd4 Pa5 Ph7 stip 3->ser-h#5 option SetPlay',
  'pieces white Ka1 Pg6 Pa2 Pb2 black Kd8 Rh7 stip ser-r#7',
];
const FEW = [
  'pieces white Kc3 Rd4 black Ka2 Pb7 stip h#4 option StopOnShort',
  `${ROOK} stip #4 option Variations SetPlay`,
  `${ROOK} stip #4 option Variations Try`,
  `${ROOK} stip #5 option MaxSolutions 12`,
  `${ROOK} stip pser-#4`,
];

describe.each([...MANY, ...FEW])('%s', (text) => {
  const setting = settingOf(text);
  const whole = searchSetting(setting, { catalogue });
  const count = (branches) => countSolutions(setting, branches);
  const textOf = (play, of = setting) => [...popeyePlay(of, play)].join('\n');

  it('has the same play however it is stopped and divided', async () => {
    for (const seed of [1, 2, 3]) {
      const play = await searchFitfully(setting, {}, new Random(seed));
      expect([play.stopped, textOf(play)]).toEqual([whole.stopped, textOf(whole)]);
    }
  });

  it('streams that play in order, though it keeps little', async () => {
    for (const seed of [4, 5, 6]) {
      const lines = [];
      const stream = new Stream(
        setting,
        async (of, part) => void lines.push(...popeyePlay(of, part)),
        () => false,
      );
      const options = { count, streams: true, room: new TightRoom(() => 0) };
      const play = await searchFitfully(setting, options, new Random(seed), (part) => stream.send(part));
      expect(lines.join('\n')).toBe(textOf(whole));
      if (MANY.includes(text)) expect(play.total).toBe(count(whole.solutions));
    }
  });

  if (MANY.includes(text))
    it('counts the lines that it does not keep', async () => {
      for (const seed of [7, 8, 9]) {
        const play = await searchFitfully(setting, { count, room: new TightRoom(() => 0) }, new Random(seed));
        expect([play.stopped, play.total]).toEqual([whole.stopped ?? 'counted', count(whole.solutions)]);
        expect(countLines(play.solutions)).toBeLessThan(countLines(whole.solutions));
      }
    });
});

it.each([MANY[1], `${ROOK} stip #7 option Variations`])('stops when the play outgrows its room: %s', (text) => {
  expect(searchSetting(settingOf(text), { catalogue, room: new Room(() => 2 ** 16) }).stopped).toBe('memory');
});

it.each(['h#3', '#4'])('says how many first moves it has reached in a %s', (stipulation) => {
  const search = new DividedSearch(settingOf(`${ROOK} stip ${stipulation}`), { catalogue, pollEvery: 4 });
  const reached = [];
  const random = new Random(1);
  while (!search.advance(() => (random.chance(0.1) ? 'time' : undefined))) reached.push(search.assemble().reached);
  expect(reached).toEqual(reached.toSorted((a, b) => a - b));
  expect([reached[0], new Set(reached).size > 2, search.assemble().reached]).toEqual([0, true, undefined]);
});
