import { type Branch, countLines, type Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';

/** The lines of one part are printed in a moment. */
const PART_LINES = 2000;
/** A blank line follows each part of the set play, so it is parted only where it has to be. */
const SET_PART_LINES = 20_000;

/** Takes a part of the play. Its setting asks for set play only if the part has it. */
export type Listener = (setting: Setting, part: Play) => Promise<void>;

export const isOnePart = (setting: Setting, { setPlay, solutions }: Play): boolean =>
  !turnsOf(setting).isCooperative || countLines(setPlay) + countLines(solutions) <= PART_LINES;

function* inParts(branches: readonly Branch[], most: number, counts = new WeakMap()): Generator<Branch[]> {
  let part: Branch[] = [];
  let lines = 0;
  for (const branch of branches) {
    const count = countLines([branch], counts);
    if (part.length > 0 && lines + count > most) {
      yield part;
      [part, lines] = [[], 0];
    }
    if (count > most) for (const next of inParts(branch.next, most, counts)) yield [{ ...branch, next }];
    else [part[part.length], lines] = [branch, lines + count];
  }
  if (part.length > 0) yield part;
}

/** Passes the play of a search on as it is found, in parts of which none takes long to print. */
export class Stream {
  /** It was stopped before it had passed on all that it was given. */
  isCut = false;
  private readonly first: Setting;
  private readonly later: Setting;
  private last?: Play;

  constructor(
    setting: Setting,
    private readonly listener: Listener,
    private readonly isStopped: () => boolean,
  ) {
    this.first = setting;
    this.later = { ...setting, options: { ...setting.options, setPlay: false } };
  }

  async send(play: Play | undefined): Promise<void> {
    const { last } = this;
    if (!play || this.isCut || (last && play.solutions.length === 0 && play.reached === last.reached)) return;
    this.last = { ...play, solutions: [] };
    let sent = 0;
    for (const [setting, part] of this.partsOf(play, !last)) {
      this.isCut = sent++ > 0 && this.isStopped();
      if (this.isCut) return;
      await this.listener(setting, part);
    }
  }

  private *partsOf(play: Play, isFirst: boolean): Generator<[Setting, Play]> {
    const { first, later } = this;
    if (isOnePart(first, play)) {
      yield [isFirst ? first : later, play];
      return;
    }
    const none = { solutions: [], tries: [], setPlay: [], reached: 0 };
    let setPlay: Branch[] = [];
    for (const next of inParts(play.setPlay, SET_PART_LINES)) {
      if (setPlay.length > 0) yield [first, { ...none, setPlay }];
      setPlay = next;
    }
    if (isFirst) yield [first, { ...none, setPlay, obligations: play.obligations }];
    for (const solutions of inParts(play.solutions, PART_LINES)) yield [later, { ...none, solutions }];
    yield [later, { ...none, reached: play.reached }];
  }
}
