import { belongsTo, isRoyal, PAWN, pieceOf, withPiece } from '../../src/board/man.js';
import { sideOf } from '../../src/board/move.js';
import { CASTLING_CELL } from '../../src/board/position.js';
import { makeSquare, NO_SQUARE, SQUARES, shifted } from '../../src/board/square.js';
import type { Random } from '../../src/plugin/random.js';
import { InputError } from '../../src/problem/error.js';
import { parseStipulation } from '../../src/problem/stipulation.js';
import { setUp } from '../../src/rules/set-up.js';
import { Context } from '../../src/search/context.js';
import { DEAD_END } from '../../src/search/help/course.js';
import { cutsOf } from '../../src/search/help/cuts.js';
import { planOf } from '../../src/search/help/plan.js';
import { placeOf } from '../../src/search/model/distances.js';
import { PositionTable } from '../../src/search/table.js';
import { isPlace, requiredAt } from '../../src/search/targets/requirement.js';
import { accepted, describe, randomTraits } from './traits.js';
import { catalogue } from './unusual-rules.js';

const [WHITE, BLACK] = [0, 1];
const COLOURS = ['white', 'black'];

/** Who moves before the end, from the last move back, and the stipulation for so many moves. */
const PLAYS = [
  { sideAt: (back) => back & 1, most: 9, name: (goal, plies) => `h${goal}${plies / 2}` },
  { sideAt: (back) => (back === 0 ? WHITE : BLACK), most: 12, name: (goal, plies) => `ser-h${goal}${plies - 1}` },
  { sideAt: () => WHITE, most: 8, name: (goal, plies) => `ser-${goal}${plies}` },
];
/** The same where White is forced to mate, so that the colours are swapped. */
const FORCED_PLAYS = [
  { sideAt: (back) => back & 1, most: 7, name: (goal, plies) => `hs${goal}${plies / 2}` },
  { sideAt: (back) => (back === 0 ? WHITE : BLACK), most: 9, name: (goal, plies) => `ser-s${goal}${plies - 1}` },
];

const settingOf = (men, conditions, stipulation = 'h#1') => ({
  men,
  conditions,
  stipulation: parseStipulation(stipulation),
  options: { noWhiteKing: true, noBlackKing: true },
  swapped: false,
});

/** A board on which men are put at will. Each change that is not kept is taken back. */
class Workbench {
  constructor(random: Random) {
    const { conditions, pieces, neutrals, attribute, king, kings = ['black', 'white'] } = randomTraits(random);
    const first = random.pick([0, 1, 7, 8, 63, random.below(64), random.below(64)]);
    const crown = ['K', 'PO'].includes(king) ? {} : { attributes: ['Royal'] };
    const royals = kings.map((colour, index) => ({ colour, piece: king, square: first ^ (36 * index), ...crown }));
    // A game knows only the pieces and attributes of its diagram.
    const samples = [...new Set(pieces.filter((piece) => !/^[QRBSP]$/.test(piece))), ...(attribute ? 'S' : '')];
    const attributes = attribute && [attribute];
    const others = samples.map((piece, index) => ({
      colour: 'white',
      piece,
      attributes,
      square: first ^ (16 + index),
    }));
    this.random = random;
    this.conditions = conditions;
    this.neutrals = neutrals / 2;
    this.attributes = attributes;
    this.game = setUp(settingOf([...royals, ...others], conditions), BLACK, catalogue);
    if (royals.length === 0) throw new InputError('there is no king to mate');
    // Some conditions put other pieces in the place of the orthodox ones.
    this.pieces = [...pieces, 'P', 'P'].map((piece) => this.game.army.pieces['KQRBSP'.indexOf(piece)]?.symbol ?? piece);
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
    this.position.put(square, this.game.army.encode({ colour, piece, attributes: random.pick([[], this.attributes]) }));
  }

  /** Changes the position, never adding to its faults, until it has none. Goes on for a while to add men. */
  improve(faultsOf, rounds) {
    const { random, game, position } = this;
    const most = this.men.length + random.between(2, 9);
    let least = faultsOf();
    for (let tries = 0, extra = random.below(150); tries < rounds && (least > 0 || extra-- > 0); tries++) {
      const start = position.journalLength;
      const men = this.squaresOf(WHITE, BLACK);
      const square = this.near(random.pick(men), random.pick([1, 1, 2, 4]));
      if (square === undefined) continue;
      if (men.length < most && random.chance(0.6)) this.putNewMan(square, random.below(2));
      else game.shift(random.pick(men), square);
      const faults = faultsOf();
      if (faults <= least) least = faults;
      else position.rewind(start);
    }
    return least === 0;
  }

  /** Leaves Black without a move. */
  findEnd(goal) {
    const { game } = this;
    const moves = () => (game.inCheck(WHITE) && !this.sharesKing ? 100 : game.legalMoves(BLACK).length);
    return this.improve(() => moves() + (game.inCheck(BLACK) === (goal === '#') ? 0 : 2), 400);
  }

  /** Where White can reach the goal: leaves him no other move. */
  force(goal) {
    const { game } = this;
    const reaches = (move) => {
      game.make(move);
      const isReached = goal === '#' ? game.endings.isMated(BLACK) : game.endings.isStalemated(BLACK);
      game.undo();
      return isReached;
    };
    return this.improve(() => {
      const moves = game.inCheck(BLACK) && !this.sharesKing ? [] : game.legalMoves(WHITE);
      const others = moves.filter((move) => !reaches(move));
      return others.length < moves.length ? others.length : 100;
    }, 300);
  }

  get sharesKing() {
    return this.position.kings[WHITE] === this.position.kings[BLACK];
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
      if (to === undefined) break;
      const from = this.near(to, random.pick([1, 1, 2, 4]));
      if (from === undefined) continue;
      game.shift(to, from);
      const man = position.cells[from];
      if (!isRoyal(man) && (to < 8 || to > 55) && random.chance(0.5)) position.put(from, withPiece(man, PAWN));
      const victim = random.pick(['none', 'none', 'reborn', 'new']);
      // The victim may have stood, and the man have arrived, elsewhere than where the man ends.
      const fell = random.pick([to, to, to, (from + to) >> 1, this.near(from, 2) ?? to]);
      const [reborn] = this.squaresOf(side ^ 1).filter((square) => square !== from && random.chance(0.4));
      if (position.cells[fell] === 0 && victim === 'reborn' && reborn !== undefined) game.shift(reborn, fell);
      if (position.cells[fell] === 0 && victim === 'new') this.putNewMan(fell, side ^ 1);
      const moves = game.inCheck(side ^ 1) ? [] : game.legalMoves(side);
      const move = moves.find((code) => (code & 63) === from && leadsThere(code));
      if (move !== undefined) return move & 4095;
      position.rewind(start);
    }
    return undefined;
  }
}

/** A problem that is made backwards from its end, with the squares of each move of one solution. */
export function plantedProblem(random: Random) {
  const bench = new Workbench(random);
  const isForced = random.chance(0.4);
  const goal = random.pick(['#', '=']);
  const { sideAt, most, name } = random.pick(isForced ? FORCED_PLAYS : PLAYS);
  if (!bench.findEnd(goal)) return undefined;
  const line = [];
  for (let back = 0, plies = random.between(4, most); back < plies; back++) {
    const side = sideAt(back);
    const squares = bench.game.inCheck(side) && !bench.sharesKing ? undefined : bench.retract(side);
    if (squares === undefined) break;
    if (isForced && back === 0 && !bench.force(goal)) return undefined;
    line.unshift(squares);
  }
  const setting = line.length > 2 && settingOf(bench.men, bench.conditions, name(goal, line.length));
  // The forced mate belongs to the finish.
  return setting && { setting: { ...setting, swapped: isForced }, line: isForced ? line.slice(0, -1) : line };
}

/** The moves with these squares that solve, if they still do under rules that remember the play. */
export function solutionOf({ game }, plan, stage, [squares, ...rest]) {
  const { course, finish, finisher } = plan;
  const side = rest.length === 0 ? finisher : course.sideAt(stage);
  for (const move of game.legalMoves(side).filter((code) => (code & 4095) === squares)) {
    if (rest.length === 0 && finish.finishes(move)) return [move];
    game.make(move);
    const next = rest.length > 0 ? course.after(stage, false) : DEAD_END;
    const sequel = next !== DEAD_END && solutionOf({ game }, plan, next, rest);
    game.undo();
    if (sequel) return [move, ...sequel];
  }
  return undefined;
}

/** Every piece on a square at the end of a solution, before or after a forced reply, as the requirement of that place. */
function finalPlaces({ game }, solution) {
  const placesHere = () =>
    SQUARES.map((square) => requiredAt(placeOf(pieceOf(game.position.cells[square]), square))).filter(
      (_, square) => game.position.cells[square] !== 0,
    );
  for (const move of solution) game.make(move);
  const places = placesHere();
  for (const reply of game.legalMoves(sideOf(solution.at(-1)) ^ 1)) {
    game.make(reply);
    places.push(...placesHere());
    game.undo();
  }
  for (const _ of solution) game.undo();
  return new Set(places);
}

/** Lets the enumerator take only the branches that agree with one final position, so that it finishes on any board. */
function keepToPlaces(source, places) {
  const { enumerator: make } = source;
  source.enumerator = (...given) => {
    const enumerator = make.apply(source, given);
    const { branch } = enumerator;
    enumerator.branch = (number, man, requirement, defers) =>
      (isPlace(requirement) && !places.has(requirement)) || branch.call(enumerator, number, man, requirement, defers);
    return enumerator;
  };
}

/** The number of the first move of a solution that a pruning would cut off, if any. */
function firstMoveLost(context, plan, solution) {
  const { game } = context;
  const cuts = cutsOf(context, plan, () => 0);
  let stage = plan.starts.at(-1);
  if (cuts.guide) keepToPlaces(cuts.guide.source, finalPlaces(context, solution));
  cuts.guide?.begin(stage, 0);
  for (const [index, move] of solution.slice(0, -1).entries()) {
    const start = cuts.generate(stage);
    for (const filter of cuts.filters) filter.dropMoves(start, stage);
    if (!game.moves.take(start).includes(move)) return index + 1;
    game.make(move);
    stage = plan.course.after(stage, false);
    if ([...cuts.boundsBeforeTable, ...cuts.boundsAfterTable].some((bound) => bound.excludes(stage))) return index + 1;
  }
  return plan.finish.branches().some(({ move }) => move.code === solution.at(-1)) ? undefined : solution.length;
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
        partials: 30_000,
      }),
    };
  while (result.problems < problems) {
    const { setting, line, context } = accepted(() => open(plantedProblem(random))) || {};
    const plan = context && planOf(context);
    const solution = plan && solutionOf(context, plan, plan.starts.at(-1), line);
    if (!solution) continue;
    result.problems++;
    result.moves += line.length;
    // The net bound rests while the targets are followed, so it is tried alone too.
    const alone = new Context(setting, { ...context.options, without: ['targets'] });
    const lost = firstMoveLost(context, plan, solution) ?? firstMoveLost(alone, planOf(alone), solution);
    const moves = line.map((squares) => makeSquare(squares & 63) + makeSquare(squares >> 6));
    if (lost) result.lost.push(`move ${lost}: ${describe(setting)}: ${moves.join(' ')}`);
  }
  return { ...result, prunings: statistics.prunings };
}
