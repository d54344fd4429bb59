import type { MoveCode } from '../board/move.js';
import type { SettingVerdict } from '../verdict/verdict.js';
import type { MoveLine } from './lines.js';
import type { Replayer } from './replayer.js';

/** To replay so many in vain takes less time than a small search. */
const MOST_KNOWN = 400;

interface Cook {
  readonly line: MoveLine;
  /** By how many squares its board was shifted. */
  readonly shift: number;
  readonly isShort: boolean;
}

/** The cooks and duals that searches have found in one setting of many positions, the last that served first. */
export class KnownCooks {
  private readonly cooks: Cook[] = [];

  /** A position with too many solutions has no say in which are the intended ones, so all its lines may serve. */
  learn({ faults, intended }: SettingVerdict, shift: number, withIntended: boolean): void {
    const lines = faults
      .filter(({ kind }) => kind === 'cook' || kind === 'dual' || kind === 'shortSolution')
      .map(({ line, kind }) => ({ line, shift, isShort: kind === 'shortSolution' }));
    if (withIntended && lines.length > 0) lines.push(...intended.map((line) => ({ line, shift, isShort: false })));
    this.cooks.unshift(...lines.slice(0, MOST_KNOWN));
    this.cooks.splice(MOST_KNOWN);
  }

  /** Whether they prove a short solution, or with the `wanted` lines more solutions than are `allowed`. */
  refute(replayer: Replayer, shift: number, wanted: readonly (readonly MoveCode[])[], allowed: number): boolean {
    if (!replayer.proves) return false;
    const { cooks } = this;
    const solutions = new Set(wanted.flatMap((codes) => replayer.nameOf(codes) ?? []));
    for (let index = 0; index < cooks.length && solutions.size <= allowed; index++) {
      const cook = cooks[index];
      const codes = replayer.roughly(cook.line, shift - cook.shift);
      const name = codes && replayer.nameOf(codes);
      if (name === undefined || solutions.has(name)) continue;
      cooks.copyWithin(1, 0, index)[0] = cook;
      if (cook.isShort) return true;
      solutions.add(name);
    }
    return solutions.size > allowed;
  }
}
