import { BLACK, opponentOf, type SideCode, WHITE } from '../board/man.js';
import { InputError } from './error.js';
import type { Setting } from './problem.js';
import { isCooperative, makeStipulation, type PlayKind } from './stipulation.js';

/**
 * How the goal comes about. A side reaches it by choice; or every move left to it does; or it must as soon as it can;
 * or the leader could both reach his own and help the other side to theirs.
 */
export type Ending = 'chosen' | 'forced' | 'reflex' | 'reciprocal';

/** A stipulation with its options, taken apart: who moves when, and who reaches the goal. */
export interface Turns {
  /** Both sides play towards the goal, at least until the last move. Otherwise the leader's opponent resists. */
  readonly isCooperative: boolean;
  /** The leader moves again and again. */
  readonly isSeries: boolean;
  /** In a series: the leader may check, and the other side then parries. */
  readonly hasParries: boolean;
  /** The side whose moves bear the numbers: the attacker, the side of a series, Black in a helpmate. */
  readonly leader: SideCode;
  /** The side that makes the first move. */
  readonly starter: SideCode;
  /** The moves that the other side plays before a series. */
  readonly introduction: number;
  /** The number of moves, less the half move that WhiteToPlay takes off help play. */
  readonly moves: number;
  readonly ending: Ending;
  /** The side whose move reaches the goal. */
  readonly reacher: SideCode;
  /** The side that begins the ending, which in self play is the one that forces it. */
  readonly finisher: SideCode;
  /** In battle play: the leader wins by reaching the goal himself, as in direct play and under Quodlibet. */
  readonly leaderMayReach: boolean;
  /** The sides that may make no other move while they could reach the goal, and so spoil the play. */
  readonly obliged: readonly SideCode[];
}

const ENDINGS: Record<PlayKind, Ending> = {
  direct: 'chosen',
  help: 'chosen',
  proofGame: 'chosen',
  self: 'forced',
  helpSelf: 'forced',
  reflex: 'reflex',
  semiReflex: 'reflex',
  helpReflex: 'reflex',
  reciprocal: 'reciprocal',
};

/** The one place that says what each kind of stipulation means. */
export function turnsOf({
  stipulation,
  options,
  swapped,
}: Pick<Setting, 'stipulation' | 'options' | 'swapped'>): Turns {
  const { play, series, introduction } = stipulation;
  const cooperates = isCooperative(stipulation);
  const isSeries = series !== undefined;
  const blackHelpsFirst = isSeries && play === 'helpSelf';
  const isGame = play === 'proofGame';
  const blackStartsGame = isGame && stipulation.goal.name === 'positionB' && !options.whiteToPlay;
  const isSeriesGame = isSeries && stipulation.goal.name === 'diagram';
  const blackLeads = !isSeriesGame && (play === 'help' || play === 'reciprocal' || blackHelpsFirst || blackStartsGame);
  const leader = blackLeads !== !!swapped ? BLACK : WHITE;
  const losesHalf = options.whiteToPlay && cooperates && !isSeries && !isGame && stipulation.moves % 1 === 0;
  const moves = stipulation.moves - (losesHalf ? 0.5 : 0);
  // The half move of a proof game is its last, and that of other help play its first.
  const hasHalf = moves % 1 !== 0;
  const reversals = [introduction > 0, hasHalf && !isGame, options.postKeyPlay && !cooperates].filter(Boolean).length;
  const ending = ENDINGS[play];
  const reacher = play === 'direct' || blackHelpsFirst || (isGame && hasHalf) ? leader : opponentOf(leader);
  const leaderMayReach = play === 'direct' || (!cooperates && options.quodlibet === true);
  return {
    isCooperative: cooperates,
    isSeries,
    hasParries: isSeries && series !== 'plain',
    leader,
    starter: reversals % 2 === 0 ? leader : opponentOf(leader),
    introduction,
    moves,
    ending,
    reacher,
    finisher: ending === 'forced' || ending === 'reciprocal' ? opponentOf(reacher) : reacher,
    leaderMayReach,
    obliged: play === 'helpReflex' ? [WHITE, BLACK] : play === 'reflex' && !leaderMayReach ? [leader] : [],
  };
}

export const starterOf = (setting: Parameters<typeof turnsOf>[0]): SideCode => turnsOf(setting).starter;

/** Popeye has no series of help-reflex play, and it could end with either side's move, so neither reading is taken. */
export function refuseUndefinedPlay({ stipulation, options }: Pick<Setting, 'stipulation' | 'options'>): void {
  if (stipulation.play === 'proofGame' && stipulation.goal.name === 'diagram' && options.whiteToPlay)
    throw new InputError('WhiteToPlay has no meaning in a proof game, which White begins anyway');
  if (!stipulation.series || stipulation.play !== 'helpReflex') return;
  throw new InputError(`${makeStipulation(stipulation)} is not supported, as it leaves open who reaches the goal`);
}
