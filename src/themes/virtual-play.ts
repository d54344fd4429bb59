import type { SideCode } from '../board/man.js';
import { widened } from '../problem/narrowing.js';
import { type Branch, isCutShort, type Play } from '../problem/play.js';
import type { Goal } from '../problem/stipulation.js';
import { turnsOf } from '../problem/turns.js';
import type { Catalogue } from '../rules/condition.js';
import { describeMove } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import { Builder } from '../search/battle/builder.js';
import { Prover } from '../search/battle/prover.js';
import { collectVirtualPlay } from '../search/battle/search.js';
import { termsOf } from '../search/battle/terms.js';
import { Context } from '../search/context.js';
import { PositionTable } from '../search/table.js';
import type { SettingSearch } from '../verdict/verify.js';
import { reachesGoal } from './replay.js';

export interface PlayOptions {
  /** The rules by which the problem was solved. */
  readonly catalogue: Catalogue;
  /** Find the tries of a two-mover whose author gives none. On by default. */
  readonly tries?: boolean;
}

const TABLE_BYTES = 2 ** 14;
/** Only rules that multiply the moves need more. The limit is not on time, so that the answer is always the same. */
const MOST_POSITIONS = 50_000;

/** The set play and the tries. In a two-mover they cost little, and are found though no option asks for them. */
export function virtualPlayOf(
  { setting, play, intended }: SettingSearch,
  { catalogue, tries = true }: PlayOptions,
): Omit<Play, 'solutions'> {
  const { isCooperative, isSeries, moves } = turnsOf(setting);
  if (isCooperative || isSeries || moves !== 2 || play.postKey || isCutShort(play))
    return { setPlay: play.setPlay, tries: play.tries };
  const refutations = Number(tries && intended.tries.length === 0 && !setting.options.refutations);
  const options = { ...widened(setting.options), variations: true, refutations };
  const context = new Context(
    { ...setting, options },
    { catalogue, table: new PositionTable(TABLE_BYTES), poll: () => 'time', pollEvery: MOST_POSITIONS },
  );
  const terms = termsOf(context);
  const prover = new Prover(context, terms);
  const found = collectVirtualPlay(context, terms, prover, new Builder(context, terms, prover));
  const checksLast = found.tries.toSorted((one, other) => Number(one.move.check) - Number(other.move.check));
  return { ...found, tries: [...play.tries, ...checksLast] };
}

/** The moves by which a side would reach the goal if it could move again. */
export function threatsOfGoal(game: Game, side: SideCode, goal: Goal): Branch[] {
  game.pass();
  const threats = game.moves
    .take(game.generate(side))
    .filter((move) => reachesGoal(game, move, goal))
    .map((move) => ({ move: describeMove(game, move), goal: goal.name, next: [] }));
  game.undo();
  return threats;
}
