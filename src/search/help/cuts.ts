import { BLACK, opponentOf, SIDES, WHITE } from '../../board/man.js';
import { goalRule } from '../../rules/goal.js';
import type { Context } from '../context.js';
import { Distances } from '../model/distances.js';
import { LastDefences } from '../net-bound/last-defences.js';
import { NetBound } from '../net-bound/net-bound.js';
import { Payoff } from '../payoff.js';
import type { ProofBound } from '../proof/bound.js';
import { proofBoundsOf } from '../proof/bounds.js';
import { Targets } from '../targets/targets.js';
import { Budget } from './budget.js';
import { FINISH, movesLeft, type Stage } from './course.js';
import { KnownSteps } from './known-steps.js';
import type { Plan } from './plan.js';
import type { Bound, MoveFilter, Work } from './pruning.js';
import { TargetGuide } from './target-guide.js';

/** The prunings of one cooperative search, in the order in which the prover asks them. */
export interface Cuts {
  readonly boundsBeforeTable: readonly Bound[];
  readonly boundsAfterTable: readonly Bound[];
  /** Pushes the moves of a stage, and returns where they start. */
  generate(stage: Stage): number;
  readonly filters: readonly MoveFilter[];
  /** The finish is not worth a place in the table: few positions that pass the net bound recur, and it is one move. */
  forgetsFinish(): boolean;
  /** False only if the finish does not begin in the present position. */
  mayFinish(): boolean;
  /** It is among the bounds and the filters, and also has to be told where the search goes. */
  readonly guide: TargetGuide | undefined;
  readonly work: Work;
}

/** What the net bound saves: a last move's search, and as a multiple of its own cost the search of more moves. */
const SAVED = { lastMove: 6, moreMoves: 12 };

/** The net bound at the stages where it pays. While the targets are followed, they do its work. */
function stagedBound(bound: NetBound, budget: Budget, payoff: Payoff, guide?: TargetGuide): Bound {
  return {
    excludes(stage) {
      if ((stage !== FINISH && guide?.isOn) || !payoff.isWorthTrying(movesLeft(stage))) return false;
      const excludes = bound.excludes(budget.attacks(stage), budget.defences(stage));
      if (stage === FINISH && budget.finishDefences === 0) payoff.note(0, excludes ? SAVED.lastMove : 0, bound.cost);
      else payoff.note(movesLeft(stage), excludes ? SAVED.moreMoves : 0, 1);
      return excludes;
    },
  };
}

const withinBudget = (bounds: readonly ProofBound[], budget: Budget): Bound[] =>
  bounds.map((bound) => ({ excludes: (stage) => bound.excludes(budget.all(WHITE, stage), budget.all(BLACK, stage)) }));

/** `questionAt` is what the prover asks the table at a stage. */
export function cutsOf(context: Context, plan: Plan, questionAt: (stage: Stage) => number): Cuts {
  const { game, model, turns } = context;
  const { course } = plan;
  const budget = new Budget(course, turns);
  const moves = SIDES.map((side) => budget.beforeLast(side, plan.starts[plan.starts.length - 1]));
  const goal = goalRule(game, context.setting.stipulation.goal);
  const counter = context.pruning('netBound');
  const net = NetBound.of(model, counter, goal, turns.reacher, moves);
  const work = { moves: 0 };
  const source = Targets.of(context, () => net?.distances ?? new Distances(model, moves), moves);
  const guide = source && new TargetGuide(context, plan, budget, source, work);
  const isOneMove = budget.finishDefences === 0;
  const payoff = new Payoff();
  const bounds = net ? [stagedBound(net, budget, payoff, guide)] : [];
  const forgetsFinish = () => net !== undefined && !turns.isSeries && isOneMove && !payoff.isResting(0);
  const lastDefences = isOneMove ? LastDefences.of(context, net) : undefined;
  const steps = context.pruning('knownSteps');
  const knownSteps = steps && new KnownSteps(context, steps, { course, questionAt, forgetsFinish, work });
  const proof = proofBoundsOf(context);
  const [quick, slow] = [withinBudget(proof.quick, budget), withinBudget(proof.slow, budget)];
  const [proofBound] = [...quick, ...slow];
  const proofFilters = proof.filters.map(
    (filter): MoveFilter => ({
      dropMoves(start, stage) {
        const side = course.sideAt(stage);
        filter.dropMoves(start, side, budget.all(side, stage), budget.all(opponentOf(side), stage));
      },
    }),
  );
  return {
    boundsBeforeTable: [...(turns.isSeries ? [] : bounds), ...quick],
    boundsAfterTable: [...(guide ? [guide] : []), ...(turns.isSeries ? bounds : []), ...slow],
    generate(stage) {
      const side = course.sideAt(stage);
      const isLastDefence = movesLeft(stage) === 1 && side !== turns.reacher && budget.attacks(stage) === 1;
      return isLastDefence && lastDefences?.survey() ? lastDefences.generate() : game.generate(side);
    },
    filters: [
      ...proofFilters,
      ...(guide && context.pruning('strayMoves') ? [guide] : []),
      ...(knownSteps ? [knownSteps] : []),
    ],
    forgetsFinish,
    mayFinish: () => guide?.mayFinish() !== false && !proofBound?.excludes(FINISH),
    guide,
    work,
  };
}
