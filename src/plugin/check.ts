import { BLACK, WHITE } from '../board/man.js';
import { makeSquare } from '../board/square.js';
import { builtIn } from '../catalogue.js';
import type { Branch, Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import type { Piece } from '../rules/piece.js';
import { withoutPromises } from '../rules/rulebook.js';
import { setUp } from '../rules/set-up.js';
import { searchSetting } from '../search/search.js';
import { PositionTable } from '../search/table.js';
import { isRefusal } from './guard.js';
import { type PluginSource, pluginFrom } from './module.js';
import { type Plugin, withPlugin } from './plugin.js';
import { Random } from './random.js';
import { playAtRandom } from './random-play.js';
import { type RandomPosition, type Recipe, randomPosition } from './random-position.js';
import { type Sample, sampleOfAttribute, sampleOfPiece, samplesOfCondition } from './samples.js';

export interface CheckOptions {
  readonly seed?: number;
  /** Whether to try a condition with each of its keywords too, as is done by default. */
  readonly keywords?: boolean;
  /** Random games for each rule, and for each of its keywords: 200 by default. */
  readonly games?: number;
  /** Random problems, solved with and without pruning: 60 by default. */
  readonly problems?: number;
}

/** What a check did. */
export interface Tally {
  games: number;
  problems: number;
  solvable: number;
}

const STIPULATIONS = ['h#1.5', 'ser-h#3', '#2', 'h=1.5', 'ser-#3', 's#1', 'ser-s#2', 'ser-h=2'];
const TABLE_BYTES = 1 << 20;

const USUAL = ['Q', 'R', 'B', 'S', 'P', 'P'];
/** The men among whom a rule is tried, in turn. Those that ordinary men do not resemble show up most false promises. */
const COMPANY: readonly Omit<Recipe, 'catalogue'>[] = [
  {},
  { pieces: [...USUAL, 'G', 'N'], neutrals: 0.2 },
  { pieces: [...USUAL, 'L', 'SI', 'BP'] },
  {},
  { pieces: [...USUAL, 'G', 'PA'], kings: ['neutral'] },
];

/** Equal for equal play, in whatever order it was found. */
function outline({ solutions }: Play): string {
  const tree = (branches: readonly Branch[] = []): string =>
    branches
      .map(({ move, next, threats }) => `${move.code}(${tree(next)}|${tree(threats)})`)
      .sort()
      .join();
  return tree(solutions);
}

function describe({ men }: Setting): string {
  return men
    .map(({ colour, attributes = [], piece, square }) => [colour, ...attributes, piece + makeSquare(square)].join(' '))
    .join(' ');
}

function faultOfSample({ recipe }: Sample, options: CheckOptions, tally: Tally): string | undefined {
  const { seed = 1, games = 200, problems = 60 } = options;
  const [random, modest, table] = [new Random(seed), withoutPromises(recipe.catalogue), new PositionTable(TABLE_BYTES)];
  const draw = (round: number, size: Partial<Recipe>): RandomPosition => {
    try {
      return randomPosition(random, { ...COMPANY[round % COMPANY.length], ...recipe, ...size });
    } catch (error) {
      // A rule may refuse some company, and is then tried without it.
      if (!isRefusal(error)) throw error;
      return randomPosition(random, { ...recipe, ...size });
    }
  };
  for (let round = 0; round < games; round++, tally.games++) {
    const starter = random.pick([WHITE, BLACK]);
    const { setting, game } = draw(round, { men: [3, 14], starter });
    const fault = playAtRandom(setUp(setting, starter, modest), game, starter, random);
    if (fault) return `${fault}, from ${describe(setting)}`;
  }
  for (let round = 0; round < problems; round++, tally.problems++) {
    const stipulation = random.pick(STIPULATIONS);
    const { setting } = draw(round, { men: [2, 4], huddle: 3, stipulation });
    const pruned = outline(searchSetting(setting, { catalogue: recipe.catalogue, table }));
    if (pruned !== outline(searchSetting(setting, { catalogue: recipe.catalogue, table, plain: true }))) {
      return `pruning changes the solutions of the ${stipulation} with ${describe(setting)}`;
    }
    if (pruned !== '') tally.solvable++;
  }
  return undefined;
}

/** The tables and the prunings take a route's squares at their word. */
function faultOfRoutes({ gaits }: Piece): string | undefined {
  for (let from = 0; from < 64; from++) {
    for (const { only, routes } of gaits) {
      for (const { to, victim = to, empty = [], hurdles = [] } of routes(from)) {
        const needs = [...empty, ...hurdles];
        const fault = [
          [to, victim, ...needs].some((square) => square !== (square & 63)) && 'leaves the board',
          [to, victim, ...needs].includes(from) && 'names its own departure square: use untangled',
          hurdles.some((square) => empty.includes(square)) && 'needs a square both empty and full: use untangled',
          needs.includes(victim) && 'names its own end among the squares passed: use untangled',
          victim !== to &&
            (only !== 'captures' || !empty.includes(to)) &&
            'has a victim, so it must only capture, and need its arrival empty',
        ].find(Boolean);
        if (fault) return `a route from ${makeSquare(from)} ${fault}`;
      }
    }
  }
  return undefined;
}

/** Checks some of a catalogue's rules. Throws an Error that lists what is wrong with them. */
export function checkRules(rules: Plugin, catalogue: Catalogue, options: CheckOptions = {}): Tally {
  const { pieces = [], conditions = [], attributes = [] } = rules;
  const tally = { games: 0, problems: 0, solvable: 0 };
  const faults = pieces.flatMap((piece) => {
    const fault = faultOfRoutes(catalogue.pieces.find(({ symbol }) => symbol === piece.symbol) ?? piece);
    return fault ? `the ${piece.name}: ${fault}` : [];
  });
  const samplesByRule = [
    ...(faults.length > 0 ? [] : pieces.map((piece) => [sampleOfPiece(piece, catalogue)])),
    ...conditions.map((condition) => samplesOfCondition(condition, catalogue, options.keywords)),
    ...attributes.map((attribute) => [sampleOfAttribute(attribute, catalogue)]),
  ];
  for (const samples of samplesByRule) {
    const refusals: string[] = [];
    for (const sample of samples) {
      try {
        const fault = faultOfSample(sample, options, tally);
        if (fault) faults.push(`${sample.title}: ${fault}`);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        refusals.push(`${sample.title}: ${error.message}`);
      }
    }
    // A rule may refuse some of the parameters guessed for it, but then it must be tried with others.
    if (refusals.length === samples.length) faults.push(refusals[0]);
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return tally;
}

/**
 * Checks a plug-in's promises by seeded random play, and by pruned against unpruned search.
 * Throws an Error that names each false promise and a position that shows it.
 */
export function checkPlugin(plugin: PluginSource, options?: CheckOptions): Tally {
  const rules = pluginFrom(plugin);
  return checkRules(rules, withPlugin(builtIn, rules), options);
}
