import { SIDES, type SideCode } from '../../board/man.js';
import { InputError } from '../../problem/error.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { goalRule } from '../../rules/goal.js';
import type { Context } from '../context.js';
import type { Finish } from '../goals/finish.js';
import { Finisher } from '../goals/finisher.js';
import { ForcedFinish } from '../goals/forced-finish.js';
import { ReciprocalFinish } from '../goals/reciprocal.js';
import { Alternation, type Course, FINISH, Series, type Stage } from './course.js';
import { narrowedCourse } from './narrowed-course.js';

/** A cooperative stipulation, taken apart: moves that both sides choose freely, and then a finish. */
export interface Plan {
  readonly course: Course;
  readonly finish: Finish;
  /** The side that begins the finish. */
  readonly finisher: SideCode;
  /** By side, in reflex play: a side that could reach the goal may make no other move. */
  readonly reflexes: readonly (Finisher | undefined)[];
  /** Whether a side's move, which was not the last, has ended the play too soon to go on to the next stage. */
  readonly isOver: (side: SideCode, next: Stage) => boolean;
  /** Where solutions start, one stage for each length, the stipulated one last. */
  readonly starts: readonly Stage[];
  /** The same for the set play, after the first side has passed. */
  readonly setStarts: readonly Stage[];
}

const upTo = (first: number, last: number, step = 1): number[] =>
  Array.from({ length: Math.max(0, Math.floor((last - first) / step) + 1) }, (_, index) => first + index * step);

function finishOf(context: Context): Finish {
  const { stipulation } = context.setting;
  const { ending, finisher } = context.turns;
  if (ending === 'reciprocal') return new ReciprocalFinish(context, stipulation, finisher);
  return new (ending === 'forced' ? ForcedFinish : Finisher)(context, stipulation.goal, finisher);
}

function alternation({ setting, turns }: Context) {
  const { moves, finisher, reacher } = turns;
  const plies = 2 * moves - (finisher === reacher ? 1 : 2);
  if (plies < 0) throw new InputError(`${makeStipulation(setting.stipulation)} is too short`, setting.location);
  const shortest = (most: number) => (setting.stipulation.exact ? most : most & 1);
  const lengths = (most: number) => (most < 0 ? [] : upTo(shortest(most), most, 2).map(Alternation.stage));
  return { course: new Alternation(finisher), starts: lengths(plies), setStarts: lengths(plies - 1) };
}

function series({ setting, turns, game }: Context) {
  const { exact, introduction } = setting.stipulation;
  const { leader, finisher, moves, hasParries } = turns;
  if (setting.options.whiteToPlay) throw new InputError('WhiteToPlay has no meaning in a series', setting.location);
  const lengths = upTo(exact ? moves : 1, moves).map((length) => (finisher === leader ? length - 1 : length));
  const starts = lengths.flatMap((left) =>
    upTo(Math.min(1, introduction), introduction).map((before) => Series.stage(left, before)),
  );
  return {
    course: new Series(game, leader, finisher, hasParries),
    starts,
    setStarts: introduction > 0 ? lengths.map((left) => Series.stage(left, 0)) : [],
  };
}

/** As in Popeye, play does not go on past its goal, except that a stalemate may be lifted and given again. */
function endingOf({ game, setting, turns }: Context, finish: Finish): Plan['isOver'] {
  const { isSeries, ending, leader, finisher, reacher, obliged } = turns;
  const { goal } = setting.stipulation;
  const { reached, requires, immobilises } = goalRule(game, goal);
  if (isSeries && obliged.length === 1) return (side, next) => side === leader && next !== FINISH && finish.exists();
  if (isSeries && finish instanceof ForcedFinish && finisher === leader)
    return (side) => side === leader && finish.isForced();
  const endsAtGoal = ending === 'chosen' || (ending === 'forced' && !isSeries);
  if (!endsAtGoal || immobilises || requires) return () => false;
  return (side) => side === reacher && reached(game, side, goal);
}

export function planOf(context: Context): Plan {
  const { turns, setting } = context;
  const outline = turns.isSeries ? series(context) : alternation(context);
  const reflexes = SIDES.map((side) =>
    turns.obliged.includes(side) ? new Finisher(context, setting.stipulation.goal, side) : undefined,
  );
  const finish = finishOf(context);
  return {
    ...outline,
    course: narrowedCourse(context, outline.course),
    finish,
    finisher: turns.finisher,
    reflexes,
    isOver: endingOf(context, finish),
  };
}
