import { createHash } from 'node:crypto';
import { makeSquare, NO_SQUARE, shifted } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import type { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { InputError } from '../../src/problem/error.js';
import { countLines } from '../../src/problem/play.js';
import { makeStipulation, parseStipulation } from '../../src/problem/stipulation.js';
import { setUp } from '../../src/rules/set-up.js';
import { openSetting } from '../../src/search/open.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';
import { solveDivided } from './divided.js';

const STIPULATIONS = [
  ...'h#1.5 h#2 h#2 h#2.5 h#3 h=1.5 h=2 h=2 h=2.5 h=3 exact-h#2 h==2 h#=2 h+1.5 hx1.5 h002'.split(' '),
  ...'ser-#3 ser-#4 ser-=3 ser-=4 ser-h#3 ser-h#4 ser-h#5 ser-h=3 ser-h=4 ser-h=5 exact-ser-h#3 2->ser-h#2 1->ser-=3'.split(
    ' ',
  ),
  ...'ser-s#2 ser-s#3 ser-s#3 ser-s#4 ser-s=3 ser-r#3 ser-hs#2 hs#2 hs=2 hr#2 reci-h#2 ser-reci-h(=)#3'.split(' '),
  ...'pser-h#3 phser-s#3 phser-#3 pser-#3 pser-s#2 #2 #2 #3 =2 =3 exact-#2 s#1 s#2 s#2 s#3 s=2 r#2 semi-r#2 +2 x2'.split(
    ' ',
  ),
];
const FOUNDING_RULES = [
  [],
  [],
  [['Circe']],
  [['Circe']],
  [['Circe', 'RexInclusive']],
  [['AntipodeanCirce']],
  [['AntipodeanCirce'], ['NormalPawn']],
  [['AntipodeanCirce', 'RexInclusive']],
];
export const ORTHODOX = ['Q', 'R', 'R', 'B', 'B', 'S', 'S', 'P', 'P', 'P'];

/** Most problems are small, so that many can be tried; some are large enough for the deep prunings. */
const MAX_LINES = [600, 600, 600, 600, 1500, 1500, 1500, 12_000];

const MAX_SOLUTIONS = 150;

const table = new PositionTable(1 << 20);
const tinyTable = new PositionTable(256);

const conditionOf = ([name, ...parameters]: string[]) => ({ name, parameters });

function randomCondition(random: Random) {
  const { name, parameters } = random.pick(catalogue.conditions);
  if (parameters?.squares) return [name, makeSquare(random.below(64))];
  return parameters?.keywords?.length && random.chance(0.5) ? [name, random.pick(parameters.keywords)] : [name];
}

/** Half are the founding rules, for which every pruning is on; the rest are any one or two conditions that combine. */
function drawConditions(random: Random) {
  const words = random.chance(0.55)
    ? random.pick(FOUNDING_RULES)
    : Array.from({ length: random.pick([1, 1, 2]) }, () => randomCondition(random));
  const conditions = words.map(conditionOf);
  const options = { noWhiteKing: true, noBlackKing: true };
  setUp({ men: [], stipulation: parseStipulation('#1'), conditions, options }, 0, catalogue);
  return conditions;
}

/** Tries again until nothing is refused. */
export function accepted(draw) {
  for (;;) {
    try {
      return draw();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
}

export const randomConditions = (random: Random) => accepted(() => drawConditions(random));

function drawSetting(random: Random) {
  const fairy = random.pick([
    [],
    [],
    ['G', 'N', 'OP'],
    ['G', 'G'],
    [1, 2, 3].map(() => random.pick(catalogue.pieces).symbol),
  ]);
  const { setting } = randomPosition(random, {
    catalogue,
    conditions: drawConditions(random),
    pieces: [...ORTHODOX, ...fairy, ...fairy],
    men: [1, random.pick([3, 4, 5, 8])],
    neutrals: random.pick([0, 0, 0.3]),
    huddle: random.pick([2, 3, 3, 4]),
    king: random.chance(0.03) ? random.pick(['G', 'S', 'B']) : 'K',
    attribute: random.chance(0.03) ? random.pick(catalogue.attributes).name : undefined,
    stipulation: random.pick(STIPULATIONS),
  });
  const options = { setPlay: random.chance(0.2), variations: true, refutations: random.pick([0, 0, 1]) };
  return { ...setting, options };
}

/** Equal for equal play, in whatever order it was found. */
function digest({ solutions, tries, setPlay }) {
  const known = new Map();
  const ofList = (branches = []) => {
    if (!known.has(branches)) {
      const parts = branches.map((branch) =>
        [
          branch.move.code,
          branch.goal,
          ...[branch.next, branch.threats, branch.refutations].map((list) => ofList(list)),
        ].join(),
      );
      known.set(branches, parts.length === 0 ? '' : createHash('sha1').update(parts.sort().join(' ')).digest('hex'));
    }
    return known.get(branches);
  };
  return [solutions, tries, setPlay].map((list) => ofList(list)).join();
}

export function describe({ men, stipulation, conditions, options }) {
  const pieces = men.map(({ colour, attributes = [], piece, square }) =>
    [colour, ...attributes, piece + makeSquare(square)].join(' '),
  );
  const rules = conditions.map(({ name, parameters }) => ['condition', name, ...parameters].join(' '));
  const shown = `option variation${options.setPlay ? ' set' : ''}${options.refutations ? ' try' : ''}`;
  return ['stipulation', makeStipulation(stipulation), ...rules, 'pieces', ...pieces, shown].join(' ');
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
    piece: random.pick([...ORTHODOX, 'G', 'N']),
  };
  const changes = [
    { men: men.with(index, { ...men[index], square: near }) },
    { men: men.with(index, { ...men[index], square: random.below(64) }) },
    { men: [...men, { ...man, square: near }] },
    index > 1 ? { men: men.with(index, { ...man, square: men[index].square }) } : { swapped: !setting.swapped },
    { conditions: random.pick(FOUNDING_RULES).map(conditionOf) },
    { stipulation: { ...setting.stipulation, moves: setting.stipulation.moves + 1 } },
  ];
  return near === NO_SQUARE ? variantOf(random, setting) : { ...setting, ...random.pick(changes) };
}

/** Roughly the number of lines that the unpruned search would try. */
function sizeOf(setting): number {
  const { game, starter } = openSetting(setting, catalogue);
  const { series, moves, introduction } = setting.stipulation;
  const [first, second] = [starter, starter ^ 1].map((side) => game.legalMoves(side).length + 2);
  const widest = introduction > 0 ? Math.max(first, second) : first;
  return series ? (widest / 2) ** (moves + introduction) * 2 * second : ((first * second) / 3) ** moves * 3;
}

/** The searches of a problem, or nothing if it is illegal or too large. */
function searches(random: Random, setting, statistics) {
  try {
    if (sizeOf(setting) > random.pick(MAX_LINES)) return undefined;
    const plays = [search(setting, { statistics, sketches: 1500 })];
    if (plays[0].stopped || countLines(plays[0].solutions) > MAX_SOLUTIONS) return undefined;
    plays.push(search(setting, { plain: true }), search(setting, { table: tinyTable, statistics }));
    if (random.chance(0.2) && !plays[1].stopped) plays.push(solveDivided(setting, { sketches: 1500 }, random).play);
    return plays.some((play) => play.stopped) ? undefined : plays;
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
    const setting = varies ? variantOf(random, random.pick([...seeds.values()])) : accepted(() => drawSetting(random));
    const plays = searches(random, setting, statistics);
    if (!plays) continue;
    if (new Set(plays.map(digest)).size > 1) result.differences.push(describe(setting));
    result.problems++;
    if (plays[1].solutions.length === 0) continue;
    result.solvable++;
    seeds.set(makeStipulation({ ...setting.stipulation, moves: 1 }), setting);
  }
  return { ...result, prunings: statistics.prunings };
}
