import type { Step } from '../notation/written-play.js';
import type { Side } from '../problem/man.js';
import type { Branch } from '../problem/play.js';
import type { Findings } from './findings.js';

const lengths = new WeakMap<Branch, number>();

/** The most moves that the attacker needs from this move on. */
export function lengthOf(branch: Branch, attacker: Side): number {
  let length = branch.solvesIn ?? lengths.get(branch);
  if (length === undefined) {
    const sequels = [...branch.next, ...(branch.threats ?? [])].map((sequel) => lengthOf(sequel, attacker));
    length = Number(branch.move.side === attacker) + Math.max(0, ...sequels);
    lengths.set(branch, length);
  }
  return length;
}

export const stepsFor = <Of extends Branch>({ move }: Branch, steps: readonly Of[]): Of[] =>
  steps.filter((step) => step.move.code === move.code);

/** Walks the play after a key beside the author's, and reports where the attacker has a choice. */
export class DualFinder {
  private readonly attacker: Side;
  /** Lines that transpose share their attacks, whose duals are reported once. */
  private readonly seen = new Set<readonly Branch[]>();

  constructor(
    private readonly findings: Findings,
    private readonly moves: number,
  ) {
    this.attacker = findings.shape.numbered;
  }

  /** After the last move of `line`, which the author's `steps` give too. */
  search(line: readonly Branch[], steps: readonly Step[]): void {
    const { next, threats = [] } = line[line.length - 1];
    const given = steps.flatMap((step) => step.next);
    if (next[0]?.move.side === this.attacker) {
      this.compare(line, next, given, 'continuation');
      return;
    }
    this.compare(
      line,
      threats,
      steps.flatMap((step) => step.threats ?? []),
      'threat',
    );
    for (const defence of next) {
      const all = stepsFor(defence, given);
      const exact = all.filter((step) => !step.oneOfMany);
      const attacks = (exact.length > 0 ? exact : all).flatMap((step) => step.next);
      // A random defence stands only for those moves that its continuation meets.
      const meant = attacks.filter((attack) => exact.length > 0 || stepsFor(attack, defence.next).length > 0);
      this.compare([...line, defence], defence.next, meant, 'continuation');
    }
  }

  private compare(line: readonly Branch[], found: readonly Branch[], given: readonly Step[], role: string): void {
    if (found.length === 0 || (given.length === 0 && this.seen.has(found))) return;
    this.seen.add(found);
    const shared = found.filter((attack) => stepsFor(attack, given).length > 0);
    const others = found.filter((attack) => !shared.includes(attack));
    const left = this.moves - line.filter(({ move }) => move.side === this.attacker).length;
    // Only the quickest attacks are found, so one of the author's that is missing may just be slower.
    const isQuick = lengthOf(found[0], this.attacker) < left;
    const missing = given.filter((step) => !step.oneOfMany && stepsFor(step, found).length === 0);
    if (!isQuick) for (const step of missing) this.reportFailure([...line, step], role, step.written?.at);
    const isSingle = new Set(given.map(({ written }) => written?.text)).size === 1 && shared.length <= 1;
    if (isQuick && shared.length === 0 && missing.length > 0)
      this.report('majorDual', line, others, missing, 'sooner than');
    else if (found.length > 1 && !(role === 'threat' && others.length === 0)) {
      const [own, duals] =
        shared.length > 0 && others.length > 0 ? [shared, others] : [found.slice(0, 1), found.slice(1)];
      this.report(isSingle && shared.length === 1 ? 'majorDual' : 'minorDual', line, duals, own, 'as well as');
    }
    for (const attack of shared.length > 0 ? shared : found) this.search([...line, attack], stepsFor(attack, given));
  }

  private report(
    kind: 'majorDual' | 'minorDual',
    before: readonly Branch[],
    duals: readonly Branch[],
    own: readonly Branch[],
    relation: string,
  ): void {
    const { findings } = this;
    const isFatal = findings.shape.kind === 'series';
    if (!isFatal && !findings.hasRoomFor(kind)) {
      findings.count(kind, 1n);
      return;
    }
    const list = (attacks: readonly Branch[]) => attacks.map((attack) => findings.move([...before, attack])).join(', ');
    const isThreat = !isFatal && before[before.length - 1].move.side === this.attacker;
    const name = isFatal ? 'Dual' : kind === 'majorDual' ? 'Major dual' : 'Minor dual';
    const verb = isThreat ? 'threatens' : 'allows';
    const message = `${name}: ${findings.line(before)} ${verb} ${list(duals)} ${relation} ${list(own)}.`;
    findings.add(isFatal ? 'dual' : kind, message, { line: [...before, duals[0]], leavesAt: before.length });
  }

  private reportFailure(line: readonly Branch[], role: string, at?: number): void {
    const { findings } = this;
    const message = `The author's ${role} ${findings.move(line)} does not solve after ${findings.line(line.slice(0, -1))}.`;
    findings.add('wrongLine', message, { line, leavesAt: line.length - 1, at });
  }
}
