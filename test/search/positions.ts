import { BLACK, WHITE } from '../../src/board/man.js';
import { NO_MOVE } from '../../src/board/move.js';
import { makeSquare } from '../../src/board/square.js';
import type { Random } from '../../src/plugin/random.js';
import { goalRule } from '../../src/rules/goal.js';
import { SharedRefutation } from '../../src/search/battle/shared-refutation.js';
import { Context } from '../../src/search/context.js';
import { Finisher } from '../../src/search/goals/finisher.js';
import { ForcedFinish } from '../../src/search/goals/forced-finish.js';
import { Evasions } from '../../src/search/movegen/evasions.js';
import { LastDefences } from '../../src/search/net-bound/last-defences.js';
import { NetBound } from '../../src/search/net-bound/net-bound.js';
import { PositionTable } from '../../src/search/table.js';
import { plantedProblem } from './planted.js';
import { accepted, describe, randomSetting } from './traits.js';
import { catalogue } from './unusual-rules.js';

const PLIES = 16;
/** With more, as under Super Circe, one position takes as long as a thousand others. */
const MOST_MOVES = 120;
const TRAPS = ['mate', 'stalemate', 'mateOrStalemate', 'doubleStalemate'];
const table = new PositionTable(256);

const sorted = (moves) => moves.toSorted((a, b) => a - b).join();
const nameOf = (move) => (move === NO_MOVE ? 'pass' : makeSquare(move & 63) + makeSquare((move >> 6) & 63));

/** The goals that a legal move reaches. */
function goalsOf(game, side, move) {
  game.make(move);
  const goals = ['check', ...TRAPS].filter((name) => goalRule(game, { name }).reached(game, side, { name }));
  game.undo();
  return goals;
}

/** The goals that it forces the other side to reach. */
function forcedGoalsOf(game, side, move) {
  game.make(move);
  let goals: string[] | undefined;
  for (const reply of game.moves.take(game.generate(side ^ 1))) {
    if (!game.isLegal(reply)) continue;
    const reached = goalsOf(game, side ^ 1, reply);
    goals = (goals ?? ['mate', 'check']).filter((goal) => reached.includes(goal));
    if (goals.length === 0) break;
  }
  game.undo();
  return (goals ?? []).map((goal) => `forced ${goal}`);
}

/** The filters and bounds of one side, in a game that relies on its promises, beside the same game with none. */
class Comparison {
  constructor(pruned, plain, side) {
    Object.assign(this, { side, game: pruned.game, plain: plain.game });
    this.finishes = Object.fromEntries([
      ...[...TRAPS, 'check'].map((name) => [name, new Finisher(pruned, { name }, side)]),
      ...['mate', 'check'].map((name) => [`forced ${name}`, new ForcedFinish(pruned, { name }, side)]),
    ]);
    this.allMates = new Finisher(plain, { name: 'mate' }, side);
    this.evasions = new Evasions(pruned);
    this.bounds = Object.fromEntries(
      TRAPS.map((name) => [
        name,
        NetBound.of(pruned.model, pruned.pruning('netBound'), goalRule(pruned.game, { name }), side, [PLIES, PLIES]),
      ]),
    );
    this.lastDefences = Object.fromEntries(TRAPS.map((name) => [name, LastDefences.of(pruned, this.bounds[name])]));
    this.shared = SharedRefutation.of(pruned, { attacker: side, defender: side ^ 1, attackerGoal: this.finishes.mate });
  }

  /** With this side to move. Adds to `reached` each goal that it can reach at once. */
  faultHere(random: Random, reached) {
    const { game, plain, side } = this;
    const legal = plain.legalMoves(side);
    if (sorted(game.legalMoves(side)) !== sorted(legal)) return 'the legal moves';
    const evasions = game.moves.take(this.evasions.generate(side));
    if (!legal.every((move) => evasions.includes(move))) return 'the evasions';
    const goals = legal.map((move) => [...goalsOf(plain, side, move), ...forcedGoalsOf(plain, side, move)]);
    for (const [name, finish] of Object.entries(this.finishes)) {
      const all = legal.filter((_, index) => goals[index].includes(name));
      const found = game.moves.take(finish.candidates()).filter((move) => finish.finishes(move));
      if (sorted(found) !== sorted(all)) return `the last moves to ${name}`;
      if (all.length > 0) reached.push(name);
    }
    return this.shared && this.faultOfRefutation(legal, random.pick(plain.legalMoves(side ^ 1)));
  }

  faultOfRefutation(attacks, defence) {
    const { game, plain, side } = this;
    if (defence === undefined) return undefined;
    const start = game.generate(side);
    this.shared.dropRefuted(start, defence);
    const kept = game.moves.take(start);
    const isRefuted = (attack) => {
      plain.make(attack);
      const isLegal = plain.moves.take(plain.generate(side ^ 1)).includes(defence) && plain.play(defence);
      const holds = isLegal && !this.allMates.exists();
      if (isLegal) plain.undo();
      plain.undo();
      return holds;
    };
    const lost = attacks.find((attack) => !kept.includes(attack) && !isRefuted(attack));
    return lost === undefined ? undefined : `the shared refutation, with ${nameOf(lost)} ${nameOf(defence)}`;
  }

  /** Before some moves, after which this side can reach a goal. */
  faultBefore(goal, sequel) {
    const { game, side } = this;
    const [attacks, defences] = [side, side ^ 1].map(
      (mover) => sequel.filter((move) => move !== NO_MOVE && ((move >> 18) & 1) === mover).length,
    );
    if (this.bounds[goal]?.excludes(attacks + 1, defences)) return `the net bound of ${goal}`;
    const filter = sequel.length === 1 && defences === 1 ? this.lastDefences[goal] : undefined;
    return filter?.survey() && !game.moves.take(filter.generate()).includes(sequel[0])
      ? `the last defences of ${goal}`
      : undefined;
  }
}

/** A random game with some passes. It starts on a full board, or keeps close to a known way to a goal. */
function faultOfGame(random: Random, tally) {
  const planted = random.chance(0.3) && plantedProblem(random);
  const size = { men: [3, random.pick([6, 10, 16])], huddle: random.pick([2, 3, 4]), stipulation: 's#1' };
  const { setting, line: known = [] } = planted || { setting: randomSetting(random, size) };
  const pruned = new Context(setting, { catalogue, table, statistics: tally });
  const plain = new Context(setting, { catalogue, table, plain: true });
  const sides = [WHITE, BLACK].map((side) => new Comparison(pruned, plain, side));
  const games = [pruned.game, plain.game];
  const line = [];
  const ends = [];
  const report = (fault) => `${fault} after [${line.slice(0, plain.game.ply).map(nameOf)}]: ${describe(setting)}`;
  for (let side = pruned.starter; line.length < PLIES; side ^= 1) {
    if (pruned.game.legalMoves(side).length > MOST_MOVES) break;
    const reached = [];
    const fault = sides[side].faultHere(random, reached);
    if (fault) return report(fault);
    tally.positions++;
    tally.finishes += reached.length;
    ends.push(...reached.filter((goal) => TRAPS.includes(goal)).map((goal) => ({ goal, side, ply: line.length })));
    const moves = plain.game.legalMoves(side);
    const planned = moves.find((move) => (move & 4095) === known[0]);
    const passes = !plain.game.inCheck(side) && (known.length > 0 ? planned === undefined : random.chance(0.1));
    const move = passes ? NO_MOVE : planned !== undefined && known.shift() >= 0 ? planned : random.pick(moves);
    if (move === undefined) break;
    for (const game of games) move === NO_MOVE ? game.pass() : game.make(move);
    line.push(move);
  }
  for (let ply = line.length; ply >= 0; ply--) {
    for (const end of ends.filter((later) => later.ply >= ply)) {
      const fault = sides[end.side].faultBefore(end.goal, line.slice(ply, end.ply));
      if (fault) return report(`${fault} by [${line.slice(ply, end.ply).map(nameOf)}]`);
    }
    for (const game of ply > 0 ? games : []) game.undo();
  }
  return undefined;
}

/** Tests each filter and bound against all moves, in so many positions. Returns the faults, and what was tried. */
export function comparePositions(random: Random, positions: number) {
  const tally = { positions: 0, finishes: 0, faults: [], nodes: 0, prunings: {} };
  while (tally.positions < positions) {
    const fault = accepted(() => faultOfGame(random, tally));
    if (fault) tally.faults.push(fault);
  }
  return tally;
}
