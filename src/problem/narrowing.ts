import type { Options, Setting } from './problem.js';
import { turnsOf } from './turns.js';

/** The options that leave out attacks. They have no meaning in cooperative play, or in a series. */
const OF_ATTACKS = { longestThreat: 'Threat', mostFlights: 'MaxFlightsquares', nonTrivial: 'NonTrivial' } as const;
const OF_ALL_PLAY = {
  keepMatingPiece: 'KeepMatingPiece',
  startMoveNumber: 'StartMoveNumber',
  upToMoveNumber: 'UpToMoveNumber',
  firstMoves: 'given first moves',
} as const;

/** The options by which the search of a setting may miss solutions. */
export function narrowingOptions(setting: Setting): string[] {
  const { isCooperative, isSeries } = turnsOf(setting);
  return Object.entries({ ...(!isCooperative && !isSeries && OF_ATTACKS), ...OF_ALL_PLAY }).flatMap(([key, name]) =>
    (setting.options[key as keyof Options] ?? false) === false ? [] : name,
  );
}

export const isNarrowed = (setting: Setting): boolean => narrowingOptions(setting).length > 0;

/** The same options, but for a search in full. */
export const widened = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([key]) => !(key in OF_ATTACKS || key in OF_ALL_PLAY)));

export const hasMoveRange = ({ startMoveNumber, upToMoveNumber }: Options): boolean =>
  startMoveNumber !== undefined || upToMoveNumber !== undefined;

/** Whether the first move that MoveNumbers gives this number is to be searched. */
export const isInMoveRange = ({ startMoveNumber = 0, upToMoveNumber = Infinity }: Options, number: number): boolean =>
  number >= startMoveNumber && number <= upToMoveNumber;
