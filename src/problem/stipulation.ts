import { makeSquare, parseSquare, type Square } from '../board/square.js';
import { InputError } from './error.js';

/** Every goal, with its sign in a stipulation. */
const GOAL_SIGNS = {
  mate: '#',
  stalemate: '=',
  mateOrStalemate: '#=',
  any: '~',
  check: '+',
  capture: 'x',
  target: 'z',
  doubleStalemate: '==',
  autoStalemate: '!=',
  autoMate: '!#',
  doubleMate: '##',
  countermate: '##!',
  castling: '00',
  enPassant: 'ep',
  winPiece: '%',
  chess81: 'c81',
  kiss: 'k',
  circuit: 'ct',
  circuitByRebirth: 'ctr',
  exchange: '<>',
  exchangeByRebirth: '<>r',
  diagram: 'dia',
  positionB: 'a=>b',
} as const;

/** The signs that a square follows. */
const WITH_SQUARE = /^[zk]/;

/** Every kind of play, with its sign in a stipulation. */
const PLAY_SIGNS = {
  direct: '',
  help: 'h',
  self: 's',
  reflex: 'r',
  semiReflex: 'semi-r',
  helpSelf: 'hs',
  helpReflex: 'hr',
  reciprocal: 'reci-h',
  /** The sides help each other, and the one that starts bears the numbers. Only its goal tells it from direct play. */
  proofGame: '',
} as const;

const SERIES_SIGNS = { plain: 'ser-', parry: 'pser-', helpParry: 'phser-' } as const;

export type GoalName = keyof typeof GOAL_SIGNS;
export type PlayKind = keyof typeof PLAY_SIGNS;
export type SeriesKind = keyof typeof SERIES_SIGNS;

export interface Goal {
  readonly name: GoalName;
  /** The target square, or that of the man to be kissed. */
  readonly square?: Square;
}

/** A kind of play times a goal. */
export interface Stipulation {
  readonly play: PlayKind;
  readonly series?: SeriesKind;
  readonly goal: Goal;
  /** In reciprocal play, Black's goal where it differs: the `=` of `reci-h(=)#3`. */
  readonly otherGoal?: Goal;
  /** Help play may have half a move: 2.5. */
  readonly moves: number;
  readonly exact: boolean;
  /** The moves that the other side plays before a series: the 2 of `2->ser-h#4`. */
  readonly introduction: number;
}

const MAX_SERIES_MOVES = 500;
const MAX_MOVES = 120;

function anyOf(signs: Record<string, string>): string {
  const longestFirst = Object.values(signs).sort((a, b) => b.length - a.length);
  return longestFirst
    .map((sign) => (WITH_SQUARE.test(sign) ? `${sign}[a-h][1-8]` : sign.replace('+', '\\+')))
    .join('|');
}

const STIPULATION = new RegExp(
  `^(?:(\\d+)->)?(exact-)?(${anyOf(SERIES_SIGNS)})?(${anyOf(PLAY_SIGNS)})` +
    `(?:\\((${anyOf(GOAL_SIGNS)})\\))?(${anyOf(GOAL_SIGNS)})(\\d+(?:\\.[05]0*)?)$`,
);

function named<Name extends string>(signs: Record<Name, string>, sign: string): Name {
  return Object.keys(signs).find((name) => signs[name as Name] === sign) as Name;
}

function parseGoal(sign: string): Goal {
  if (!WITH_SQUARE.test(sign)) return { name: named(GOAL_SIGNS, sign) };
  return { name: named(GOAL_SIGNS, sign[0]), square: parseSquare(sign.slice(1)) };
}

export function makeGoal({ name, square }: Goal): string {
  return GOAL_SIGNS[name] + (square === undefined ? '' : makeSquare(square));
}

/** The goal of a proof game, whose diagram is where the play ends. */
export const isPosition = ({ name }: Goal): boolean => name === 'diagram' || name === 'positionB';

const HELP_PLAYS: readonly PlayKind[] = ['help', 'helpSelf', 'helpReflex', 'reciprocal', 'proofGame'];

/** Both sides play towards the goal, at least until the last move. */
export function isCooperative({ play, series }: Stipulation): boolean {
  if (series === 'parry') return HELP_PLAYS.includes(play);
  return series !== undefined || HELP_PLAYS.includes(play);
}

function faultOf(stipulation: Stipulation): string | undefined {
  const { play, series, moves, introduction, otherGoal } = stipulation;
  const limit = series ? MAX_SERIES_MOVES : MAX_MOVES;
  if (moves === 0) return 'it needs at least one move';
  if (moves + introduction > limit) return `the limit is ${limit} moves`;
  if (moves % 1 !== 0 && (series || !isCooperative(stipulation))) return 'only help play has half moves';
  if (introduction > 0 && !series) return 'only a series has introductory moves';
  if (otherGoal && play !== 'reciprocal') return 'only reciprocal play has two goals';
  if (otherGoal && isPosition(otherGoal)) return 'a position cannot be the first of two goals';
  return undefined;
}

/** Reads a stipulation in Popeye's notation, such as `h#2.5` or `2->ser-h=4`. */
export function parseStipulation(text: string): Stipulation {
  const parts = STIPULATION.exec(text.toLowerCase().replace(/\s+/g, ''));
  if (!parts) throw new InputError(`unknown stipulation "${text}" (examples: #2, h#2.5, s#3, h=4, ser-h#8, dia6.5)`);
  const [, introduction, exact, series, play, otherGoal, goal, moves] = parts;
  const stipulation: Stipulation = {
    play: !play && !series && isPosition(parseGoal(goal)) ? 'proofGame' : named(PLAY_SIGNS, play),
    ...(series && { series: named(SERIES_SIGNS, series) }),
    goal: parseGoal(goal),
    ...(otherGoal && { otherGoal: parseGoal(otherGoal) }),
    moves: Number(moves),
    exact: exact !== undefined,
    introduction: Number(introduction ?? 0),
  };
  const fault = faultOf(stipulation);
  if (fault) throw new InputError(`stipulation "${text}": ${fault}`);
  return stipulation;
}

export function makeStipulation({ play, series, goal, otherGoal, moves, exact, introduction }: Stipulation): string {
  return [
    introduction > 0 ? `${introduction}->` : '',
    exact ? 'exact-' : '',
    series ? SERIES_SIGNS[series] : '',
    PLAY_SIGNS[play],
    otherGoal ? `(${makeGoal(otherGoal)})` : '',
    makeGoal(goal),
    moves,
  ].join('');
}
