import { NO_MOVE } from '../board/move.js';
import { readSolution } from '../notation/read-solution.js';
import { isFailure, type Step } from '../notation/written-play.js';
import { InputError } from '../problem/error.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { inQuotes } from './intention.js';

/** The codes of the moves, or why they cannot be played. */
function readLine(text: string, setting: Setting, catalogue: Catalogue): number[] | string {
  const { outcomes, unread, prose } = readSolution(text, [setting], catalogue);
  const [{ steps, afterPass, slips }] = outcomes;
  const failure = slips.find(isFailure);
  if (failure) return `${inQuotes(failure.written.text)}: ${failure.reason}`;
  if (unread.length > 0) return unread[0].reason;
  if (prose.length > 0) return `${inQuotes(prose[0].text)} is no move`;
  const codes: number[] = [];
  for (let next: readonly Step[] = steps; next.length > 0; next = next[0].next) {
    if (next.length > 1 || next[0].threats?.length) return 'they must be one line, in which no move is ambiguous';
    codes.push(next[0].move.code);
  }
  return codes.length > 0 && afterPass.length === 0 ? codes : 'they must start with the first move';
}

/**
 * For each setting, the moves with which a text says that the play begins. One in which they cannot be played gets a
 * move that it lacks. Throws an InputError if that is so of all.
 */
export function firstMovesIn(text: string, settings: readonly Setting[], catalogue: Catalogue): number[][] {
  const lines = settings.map((setting) => readLine(text, setting, catalogue));
  if (lines.every((line) => typeof line === 'string'))
    throw new InputError(`the first moves ${inQuotes(text)} cannot be played: ${lines[0]}`, settings[0].location);
  return lines.map((line) => (typeof line === 'string' ? [NO_MOVE] : line));
}
