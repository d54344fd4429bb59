import { belongsTo, isRoyal, PAWN, withPiece } from '../../src/board/man.js';
import { CASTLING_CELL } from '../../src/board/position.js';
import { makeSquare, NO_SQUARE, SQUARES, shifted } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import type { Random } from '../../src/plugin/random.js';
import { parseStipulation } from '../../src/problem/stipulation.js';
import { setUp } from '../../src/rules/set-up.js';
import { FieldCover } from '../../src/search/bounds/field-cover.js';
import { LastDefences } from '../../src/search/bounds/last-defences.js';
import { Context } from '../../src/search/context.js';
import { Budget } from '../../src/search/help/budget.js';
import { DEAD_END } from '../../src/search/help/course.js';
import { planOf } from '../../src/search/help/plan.js';
import { Steering } from '../../src/search/help/steering.js';
import { Gallery } from '../../src/search/pictures/gallery.js';
import { PositionTable } from '../../src/search/table.js';
import { accepted, describe, ORTHODOX, randomConditions } from './soundness.js';

const [WHITE, BLACK] = [0, 1];
const COLOURS = ['white', 'black'];

/** Who moves before the end, from the last move back, and the stipulation for so many moves. */
const PLAYS = [
  { sideAt: (back) => back & 1, most: 9, name: (goal, plies) => `h${goal}${plies / 2}` },
  { sideAt: (back) => (back === 0 ? WHITE : BLACK), most: 12, name: (goal, plies) => `ser-h${goal}${plies - 1}` },
  { sideAt: () => WHITE, most: 8, name: (goal, plies) => `ser-${goal}${plies}` },
];

const settingOf = (men, conditions, stipulation = 'h#1') => ({
  men,
  conditions,
  stipulation: parseStipulation(stipulation),
  options: {},
});

/** A board on which men are put at will. Each change that is not kept is taken back. */
class Workbench {
  constructor(random: Random) {
    const fairy = random.pick([[], [], [], ['G', 'N'], [random.pick(catalogue.pieces).symbol]]);
    const king = random.pick([0, 1, 7, 8, 63, random.below(64), random.below(64)]);
    const kings = [king ^ 36, king].map((square, side) => ({ colour: COLOURS[side], piece: 'K', square }));
    const samples = fairy.map((piece, index) => ({ colour: 'white', piece, square: king ^ (16 + index) }));
    this.random = random;
    this.conditions = randomConditions(random);
    this.pieces = [...ORTHODOX, 'P', 'P', ...fairy];
    this.neutrals = random.pick([0, 0, 0, 0.2]);
    this.game = setUp(settingOf([...kings, ...samples], this.conditions), BLACK, catalogue);
    this.position = this.game.position;
    this.position.remember(CASTLING_CELL, 0);
  }

  get men() {
    return this.squaresOf(WHITE, BLACK).map((square) => ({
      ...this.game.army.decode(this.position.cells[square]),
      square,
    }));
  }

  squaresOf(...sides) {
    return SQUARES.filter((square) => sides.some((side) => belongsTo(this.position.cells[square], side)));
  }

  /** An empty square, if it hits on one. */
  near(square, by) {
    const other = shifted(square, this.random.between(-by, by), this.random.between(-by, by));
    return other !== NO_SQUARE && this.position.cells[other] === 0 ? other : undefined;
  }

  putNewMan(square, side) {
    const { random } = this;
    const piece = random.pick(this.pieces.filter((symbol) => symbol !== 'P' || (square > 7 && square < 56)));
    const colour = random.chance(this.neutrals) ? 'neutral' : COLOURS[side];
    this.position.put(square, this.game.army.encode({ colour, piece }));
  }

  /** Changes the position, never giving Black more moves, until he has none. Goes on for a while to add men. */
  findEnd(goal) {
    const { random, game, position } = this;
    const most = random.between(4, 12);
    let least = 99;
    for (let tries = 0, extra = random.below(150); tries < 400 && (least > 0 || extra-- > 0); tries++) {
      const start = position.journalLength;
      const men = this.squaresOf(WHITE, BLACK);
      const square = this.near(random.pick(men), random.pick([1, 1, 2, 4]));
      if (square === undefined) continue;
      if (men.length < most && random.chance(0.6)) this.putNewMan(square, random.below(2));
      else game.shift(random.pick(men), square);
      const moves = game.inCheck(WHITE) ? 100 : game.legalMoves(BLACK).length;
      const faults = moves + (game.inCheck(BLACK) === (goal === '#') ? 0 : 2);
      if (faults <= least) least = faults;
      else position.rewind(start);
    }
    return least === 0;
  }

  /** Takes back a move of a side, and returns its squares. Its victim is a new man, or one that it has sent elsewhere. */
  retract(side) {
    const { random, game, position } = this;
    const after = position.cells.slice(0, 64).join();
    const leadsThere = (move) => {
      game.make(move);
      const isSame = position.cells.slice(0, 64).join() === after;
      game.undo();
      return isSame;
    };
    for (let tries = 0; tries < 100; tries++) {
      const start = position.journalLength;
      const to = random.pick(this.squaresOf(side));
      const from = this.near(to, random.pick([1, 1, 2, 4]));
      if (from === undefined) continue;
      game.shift(to, from);
      const man = position.cells[from];
      if (!isRoyal(man) && (to < 8 || to > 55) && random.chance(0.5)) position.put(from, withPiece(man, PAWN));
      const victim = random.pick(['none', 'none', 'reborn', 'new']);
      if (victim === 'reborn') game.shift(random.pick(this.squaresOf(side ^ 1)), to);
      if (victim === 'new') this.putNewMan(to, side ^ 1);
      const moves = game.inCheck(side ^ 1) ? [] : game.legalMoves(side);
      if (moves.some((move) => (move & 4095) === (from | (to << 6)) && leadsThere(move))) return from | (to << 6);
      position.rewind(start);
    }
    return undefined;
  }
}

/** A problem that is made backwards from its end, with the squares of each move of one solution. */
function plantedProblem(random: Random) {
  const bench = new Workbench(random);
  const goal = random.pick(['#', '=', '=']);
  const { sideAt, most, name } = random.pick(PLAYS);
  if (!bench.findEnd(goal)) return undefined;
  const line = [];
  for (let back = 0, plies = random.between(4, most); back < plies; back++) {
    const side = sideAt(back);
    const squares = bench.game.inCheck(side) ? undefined : bench.retract(side);
    if (squares === undefined) break;
    line.unshift(squares);
  }
  return line.length < 3
    ? undefined
    : { setting: settingOf(bench.men, bench.conditions, name(goal, line.length)), line };
}

/** The moves with these squares that solve, if they still do under rules that remember the play. */
function solutionOf({ game }, { course, finish }, stage, [squares, ...rest]) {
  for (const move of game.legalMoves(course.sideAt(stage)).filter((code) => (code & 4095) === squares)) {
    if (rest.length === 0 && finish.finishes(move)) return [move];
    game.make(move);
    const next = rest.length > 0 ? course.after(stage, false) : DEAD_END;
    const sequel = next !== DEAD_END && solutionOf({ game }, { course, finish }, next, rest);
    game.undo();
    if (sequel) return [move, ...sequel];
  }
  return undefined;
}

/** The first pruning that would cut off a solution, if any. */
function culpritAgainst(context, plan, solution) {
  const { game, setting } = context;
  const budget = new Budget(plan);
  let stage = plan.starts.at(-1);
  const moves = [WHITE, BLACK].map((side) => budget.beforeLast(side, stage));
  const cover = FieldCover.of(context, setting.stipulation.goal.name, WHITE, moves);
  const gallery = Gallery.of(context, cover, moves);
  const steering = gallery && new Steering(context, plan, budget, gallery);
  steering?.begin(stage, 0);
  for (const move of solution.slice(0, -1)) {
    if (cover?.excludes(budget.attacks(stage), budget.defences(stage))) return 'field cover';
    game.moves.push(move);
    steering?.dropStrays(0, stage);
    if (game.moves.take(0).length === 0) return 'final pictures';
    const lastDefences = budget.attacks(stage) === 1 && budget.defences(stage) === 1 && LastDefences.of(context, cover);
    if (lastDefences && !game.moves.take(lastDefences.generate()).includes(move)) return 'last defence';
    game.make(move);
    stage = plan.course.after(stage, false);
    if (steering?.advances(stage) === false) return 'final pictures';
  }
  if (cover?.excludes(1, 0)) return 'field cover';
  return plan.finish.branches().some(({ move }) => move.code === solution.at(-1)) ? undefined : 'last move';
}

/**
 * Follows the known solutions of problems that are too deep for the unpruned search. Returns those that a pruning
 * would lose, and how often each pruning fired.
 */
export function followPlantedSolutions(random: Random, problems: number) {
  const result = { problems: 0, moves: 0, lost: [] };
  const statistics = { nodes: 0, prunings: {} };
  const open = (planted) =>
    planted && {
      ...planted,
      context: new Context(planted.setting, {
        catalogue,
        table: new PositionTable(1 << 16),
        statistics,
        sketches: 30_000,
      }),
    };
  while (result.problems < problems) {
    const { setting, line, context } = accepted(() => open(plantedProblem(random))) ?? {};
    const plan = context && planOf(context);
    const solution = plan && solutionOf(context, plan, plan.starts.at(-1), line);
    if (!solution) continue;
    result.problems++;
    result.moves += line.length;
    const culprit = culpritAgainst(context, plan, solution);
    const moves = line.map((squares) => makeSquare(squares & 63) + makeSquare(squares >> 6));
    if (culprit) result.lost.push(`${culprit}: ${describe(setting)}: ${moves.join(' ')}`);
  }
  return { ...result, prunings: statistics.prunings };
}
