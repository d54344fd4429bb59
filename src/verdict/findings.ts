import type { LineShape } from '../notation/line-shape.js';
import { type LineMove, makeLine, makeMoveOf } from '../notation/write-line.js';
import { locate, type Origin } from './origin.js';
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
  /** The index in the solution's text of what is at fault. */
  readonly at?: number;
  /** The author gives it as a cook or a dual. */
  readonly claimed?: boolean;
}

/** The faults and flaws of one setting, as they are found. */
export class Findings {
  readonly remarks: string[] = [];
  /** The kinds of which there is a fault that the author does not give as a cook or a dual. */
  readonly unclaimed = new Set<FaultKind | FlawKind>();
  unlisted = 0n;
  flawCount = 0;
  private readonly limit: number;
  private readonly byKind = new Map<FaultKind | FlawKind, Finding[]>();

  constructor(
    readonly shape: LineShape,
    private readonly origin: Origin | undefined,
    all: boolean,
    mostListed = LISTED.all,
  ) {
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

  add(kind: FaultKind | FlawKind, message: string, { line = [], leavesAt, at, claimed }: Details = {}): void {
    if (!claimed) this.unclaimed.add(kind);
    if (!this.hasRoomFor(kind)) {
      this.count(kind, 1n);
      return;
    }
    if (isFlaw(kind)) this.flawCount++;
    const location = this.origin && at !== undefined && locate(this.origin, at);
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
  count(kind: FaultKind | FlawKind, more: bigint): void {
    this.unlisted += more;
    if (isFlaw(kind)) this.flawCount += Number(more);
  }

  line(line: readonly LineMove[]): string {
    return makeLine(this.shape, line);
  }

  /** One move of a line with its number; by default the last. */
  move(line: readonly LineMove[], index = line.length - 1): string {
    return makeMoveOf(this.shape, line, index);
  }
}

/** What a judge says besides its findings. */
export interface Comparison {
  /** The keys, or the lines. */
  readonly solutions: bigint;
  readonly intended: readonly (readonly LineMove[])[];
  /** There are several lines, and nothing tells whether they are meant. */
  readonly unknown?: boolean;
  /** Why else the intention is open. */
  readonly doubt?: string;
  /** Of a stopped search: the faults besides more lines that the rest of it might show. */
  readonly pending?: readonly FaultKind[];
}
