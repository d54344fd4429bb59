import type { Course } from '../notation/course.js';
import { type LineMove, makeLine, makeMoveOf } from '../notation/write-line.js';
import type { Location } from '../problem/error.js';
import type { Fault, FaultKind, Finding, Flaw, FlawKind } from './verdict.js';

/** The gravest first. */
export const FAULT_KINDS: readonly FaultKind[] = [
  'noSolution',
  'shortSolution',
  'intentionFails',
  'cook',
  'dual',
  'wrongCount',
];
const FLAW_KINDS: readonly FlawKind[] = ['unread', 'wrongLine', 'majorDual', 'promotionDual', 'minorDual'];

const isFlaw = (kind: string): boolean => FLAW_KINDS.includes(kind as FlawKind);

/** Whether a flaw lies in what the author writes, and not in the problem. */
export const isInText = ({ kind }: Flaw): boolean => kind === 'unread' || kind === 'wrongLine';

/** How many findings of one kind are listed: by default, and when all are asked for. */
const LISTED = { some: 10, all: 100_000 };

interface Details {
  readonly line?: readonly LineMove[];
  readonly leavesAt?: number;
  readonly location?: Location;
}

/** The faults and flaws of one setting, as they are found. */
export class Findings {
  readonly course: Course;
  readonly remarks: string[] = [];
  unlisted = 0;
  flawCount = 0;
  private readonly limit: number;
  private readonly byKind = new Map<FaultKind | FlawKind, Finding[]>();

  constructor(course: Course, all: boolean, mostListed = LISTED.all) {
    this.course = course;
    this.limit = all ? Math.min(LISTED.all, Math.max(LISTED.some, mostListed)) : LISTED.some;
  }

  get faults(): Fault[] {
    return FAULT_KINDS.flatMap((kind) => this.of(kind)) as Fault[];
  }

  get flaws(): Flaw[] {
    return FLAW_KINDS.flatMap((kind) => this.of(kind)) as Flaw[];
  }

  of(kind: FaultKind | FlawKind): readonly Finding[] {
    return this.byKind.get(kind) ?? [];
  }

  hasRoomFor(kind: FaultKind | FlawKind): boolean {
    return this.of(kind).length < this.limit;
  }

  add(kind: FaultKind | FlawKind, message: string, { line = [], leavesAt, location }: Details = {}): void {
    if (!this.hasRoomFor(kind)) {
      this.count(kind, 1);
      return;
    }
    if (isFlaw(kind)) this.flawCount++;
    const list = this.byKind.get(kind) ?? [];
    this.byKind.set(kind, list);
    list.push({
      kind,
      message,
      line: line.map(({ move }) => move),
      ...(leavesAt !== undefined && { leavesAt }),
      ...(location && { location }),
    });
  }

  /** Counts findings for which there is no room. */
  count(kind: FaultKind | FlawKind, more: number): void {
    this.unlisted += more;
    if (isFlaw(kind)) this.flawCount += more;
  }

  line(line: readonly LineMove[]): string {
    return makeLine(this.course, line);
  }

  /** One move of a line with its number; by default the last. */
  move(line: readonly LineMove[], index = line.length - 1): string {
    return makeMoveOf(this.course, line, index);
  }
}

/** What a judge says besides its findings. */
export interface Comparison {
  /** The keys, or the lines. */
  readonly solutions: number;
  readonly intended: readonly (readonly LineMove[])[];
  /** There are several lines, and nothing tells whether they are meant. */
  readonly unknown?: boolean;
}
