import { createHash } from 'node:crypto';
import { makeSquare, NO_SQUARE, shifted } from '../../src/board/square.js';
import type { Random } from '../../src/plugin/random.js';
import { InputError } from '../../src/problem/error.js';
import { countLines } from '../../src/problem/play.js';
import { makeStipulation } from '../../src/problem/stipulation.js';
import { openSetting } from '../../src/rules/open.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';
import { solveDivided } from './divided.js';
import { accepted, describe, randomConditions, randomSetting } from './traits.js';
import { catalogue } from './unusual-rules.js';

/** Each kind of play at some lengths, with `@` for the goal. */
const PLAYS =
  `h@1.5 h@2 h@2 h@2.5 h@3 ser-@3 ser-@4 ser-h@3 ser-h@4 ser-h@5 2->ser-h@2 1->ser-@3 ser-s@2 ser-s@3 ser-s@4
  ser-r@3 ser-hs@2 hs@2 hs@1.5 hr@2 reci-h@2 ser-reci-h(=)@3 pser-h@3 phser-s@3 phser-@3 pser-@3 pser-s@2 pser-r@2
  @1 @2 @2 @2 @3 s@1 s@2 s@2 s@3 r@2 semi-r@2`.split(/\s+/);
/** Those that have prunings of their own come up most. */
const GOALS = '# # # # # # # # # # = = = = + + #= == x % z 00 ep ~ != !# ## ##!'.split(' ');
const RARE_OPTIONS = `setPlay setPlay noThreat noShortVariations postKeyPlay quodlibet whiteToPlay
  stopOnShortSolutions`.split(/\s+/);

/** Most problems are small, so that many can be tried; some are large enough for the deep prunings. */
const MAX_LINES = [600, 600, 600, 600, 1500, 1500, 1500, 12_000];

const MAX_SOLUTIONS = 150;

const table = new PositionTable(1 << 20);
const tinyTable = new PositionTable(256);

function drawSetting(random: Random) {
  const goal = random.pick(GOALS).replace('z', `z${makeSquare(random.below(64))}`);
  const stipulation = random.pick(PLAYS).replace('@', goal);
  const setting = randomSetting(random, {
    men: [1, random.pick([3, 4, 5, 8])],
    huddle: random.pick([2, 3, 3, 4]),
    stipulation: random.chance(0.1) ? stipulation.replace(/^(\d->)?/, '$1exact-') : stipulation,
  });
  const options = {
    ...setting.options,
    ...Object.fromEntries(RARE_OPTIONS.filter(() => random.chance(0.07)).map((name) => [name, true])),
    variations: random.chance(0.9),
    refutations: random.pick([0, 0, 1, 2]),
    noCastling: random.chance(0.1) ? [random.pick([0, 4, 7, 56, 60, 63])] : undefined,
  };
  return { ...setting, options, swapped: random.chance(0.1) };
}

/** Equal for equal play, in whatever order it was found. */
function digest({ solutions, tries, setPlay, obligations, postKey = {} }) {
  const known = new Map();
  const ofList = (branches = []) => {
    if (!known.has(branches)) {
      const parts = branches.map((branch) =>
        [
          branch.move.code,
          branch.goal,
          branch.zugzwang,
          ...[branch.next, branch.threats, branch.refutations].map((list) => ofList(list)),
        ].join(),
      );
      known.set(branches, parts.length === 0 ? '' : createHash('sha1').update(parts.sort().join(' ')).digest('hex'));
    }
    return known.get(branches);
  };
  return [solutions, tries, setPlay, obligations, postKey.next, postKey.threats, postKey.refutations]
    .map((list) => ofList(list))
    .join();
}

/** A search that gives up after a few thousand positions. */
function search(setting, options) {
  let polls = 0;
  return searchSetting(setting, { catalogue, table, ...options, poll: () => (++polls > 3 ? 'time' : undefined) });
}

/** A small change to a problem, which is far likelier to have a solution than a new one. */
function variantOf(random: Random, setting) {
  const { men } = setting;
  const index = random.below(men.length);
  const near = shifted(men[index].square, random.between(-2, 2), random.between(-2, 2));
  const man = {
    colour: random.pick(['white', 'black', men[index].colour]),
    piece: random.pick([...'QRRBBSSPPGN', men.at(-1).piece]),
  };
  const changes = [
    { men: men.with(index, { ...men[index], square: near }) },
    { men: men.with(index, { ...men[index], square: random.below(64) }) },
    { men: [...men, { ...man, square: near }] },
    index > 1 ? { men: men.with(index, { ...man, square: men[index].square }) } : { swapped: !setting.swapped },
    { conditions: randomConditions(random) },
    { men: men.with(index, { ...men[index], colour: 'neutral' }) },
    { stipulation: { ...setting.stipulation, moves: setting.stipulation.moves + 1 } },
  ];
  return near === NO_SQUARE ? variantOf(random, setting) : { ...setting, ...random.pick(changes) };
}

/** The problem, with as many of its moves as leave the unpruned search about so many lines. Undefined if none do. */
function shortened(setting, lines: number) {
  const { game, starter } = openSetting(setting, catalogue);
  const { series, introduction } = setting.stipulation;
  const [first, second] = [starter, starter ^ 1].map((side) => game.legalMoves(side).length + 2);
  const widest = introduction > 0 ? Math.max(first, second) : first;
  const linesIn = (moves) =>
    series ? (widest / 2) ** (moves + introduction) * 2 * second : ((first * second) / 3) ** moves * 3;
  // Where a capture has many outcomes, every test for check tries them all.
  const most = /Super/.test(JSON.stringify(setting.conditions)) ? lines / 20 : lines;
  const moves = [0, 1].map((less) => setting.stipulation.moves - less).find((count) => linesIn(count) <= most);
  return moves >= Math.min(1.5, setting.stipulation.moves)
    ? { ...setting, stipulation: { ...setting.stipulation, moves } }
    : undefined;
}

/** The searches of a problem, or nothing if it is illegal or too large. */
function searches(random: Random, given, statistics) {
  let setting = given;
  try {
    setting = shortened(given, random.pick(MAX_LINES));
    if (!setting) return undefined;
    const plays = [search(setting, { statistics, partials: 1500 })];
    if (plays[0].stopped === 'time' || countLines(plays[0].solutions) > MAX_SOLUTIONS) return undefined;
    plays.push(search(setting, { plain: true }), search(setting, { table: tinyTable, statistics }));
    if (random.chance(0.2) && plays[1].stopped !== 'time')
      plays.push(solveDivided(setting, { catalogue, partials: 1500 }, random).play);
    return plays.some((play) => play.stopped === 'time') ? undefined : { setting, plays };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw new Error(describe(setting), { cause: error });
  }
}

/**
 * Solves random problems with every pruning, with none, with a table of sixteen entries, and some in units.
 * Returns the problems on which they differ, how many were solvable, and how often each pruning fired.
 */
export function comparePrunings(random: Random, problems: number) {
  const result = { problems: 0, solvable: 0, differences: [] };
  const statistics = { nodes: 0, prunings: {} };
  // The latest problem with a solution, of each kind of play.
  const seeds = new Map();
  while (result.problems < problems) {
    const varies = seeds.size > 0 && random.chance(5 * result.solvable < 2 * result.problems ? 0.95 : 0.3);
    const drawn = varies ? variantOf(random, random.pick([...seeds.values()])) : accepted(() => drawSetting(random));
    const { setting, plays } = searches(random, drawn, statistics) ?? {};
    if (!plays) continue;
    if (new Set(plays.map(digest)).size > 1) result.differences.push(describe(setting));
    result.problems++;
    if (plays[1].solutions.length === 0) continue;
    result.solvable++;
    seeds.set(makeStipulation({ ...setting.stipulation, moves: 1 }), setting);
  }
  return { ...result, prunings: statistics.prunings };
}
