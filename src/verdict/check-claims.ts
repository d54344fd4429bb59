import { type MoveCode, NO_MOVE } from '../board/move.js';
import type { WrittenMove } from '../notation/written-move.js';
import type { Slip, SolutionPart, Step } from '../notation/written-play.js';
import type { Side } from '../problem/man.js';
import type { Branch, Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { sideName } from '../rules/describe.js';
import type { ClaimProver, Path } from './claim-prover.js';
import { stepsFor } from './duals.js';
import type { IntendedPlay } from './intention.js';

/** A position in the author's play. */
interface Place {
  readonly part: SolutionPart;
  readonly line: readonly Step[];
  /** The line with its passes. */
  readonly path: Path;
}

const after = ({ part, line, path }: Place, step: Step): Place => ({
  part,
  line: [...line, step],
  path: [...path, step.move.code],
});
const afterPass = (place: Place): Place => ({ ...place, path: [...place.path, NO_MOVE] });

/** Tests what the author says of battle play beyond its being legal: threats, zugzwangs, variations and tries. */
class ClaimCheck {
  private readonly moves: number;
  private readonly attacker: Side;
  /** A random or an alternative move is untrue only if it holds nowhere. */
  private readonly held = new Set<WrittenMove>();
  private readonly failed = new Map<Step, Slip>();
  private readonly certain: Slip[] = [];
  private readonly refuted: Place[] = [];

  constructor(
    setting: Setting,
    private readonly claimProver: ClaimProver,
  ) {
    const { moves, leader } = turnsOf(setting);
    this.moves = moves;
    this.attacker = sideName(leader);
  }

  get slips(): Slip[] {
    const nowhere = [...this.failed.values()].filter(({ written }) => !this.held.has(written));
    const slips = new Map([...nowhere, ...this.certain].map((slip) => [slip.written, slip]));
    return [...slips.values()].sort((a, b) => a.written.at - b.written.at);
  }

  /** The play after a key that solves. */
  key(step: Step, { solutions }: Play): Step {
    const [found] = stepsFor(step, solutions);
    return found ? this.sequel(after({ part: 'solution', line: [], path: [] }, step), found) : step;
  }

  setPlay(steps: readonly Step[], { setPlay }: Play): Step[] {
    return this.defences({ part: 'setPlay', line: [], path: [NO_MOVE] }, steps, setPlay);
  }

  /** A try, less what is untrue after it. Of a random one, only the moves that fail as the author says. */
  try(step: Step, { solutions, tries }: Play): Step[] {
    const place = after({ part: 'try', line: [], path: [] }, step);
    const refutations = this.refutationsOf(place, solutions);
    if (!refutations) return [];
    if (refutations.length === 0 && step.refutations && step.oneOfMany) return [];
    const checked = { ...this.sequel(place, stepsFor(step, tries)[0]), refutations };
    if (refutations.length > 0 && !step.oneOfMany) this.refuted.push({ ...place, line: [checked] });
    return [checked];
  }

  /** The refutations that hold of a move that is said to fail. There is no list if it is among the winning moves. */
  private refutationsOf(place: Place, winning: readonly Branch[]): Step[] | undefined {
    const step = place.line[place.line.length - 1];
    const solves = stepsFor(step, winning).length > 0;
    // A first move with no mark is not said to fail.
    if (step.isTry) this.note(place, solves ? 'it is not refuted' : undefined);
    if (solves || this.leftAt(place) < 0) return undefined;
    return (step.refutations ?? []).filter((defence) =>
      this.note(
        after(place, defence),
        this.claimProver.whyNoRefutation(place.path, defence.move.code, this.leftAt(place)),
      ),
    );
  }

  /** The tries that have a refutation besides those given. It comes last, as no claim hangs on it. */
  secondRefutations(): Slip[] {
    return this.refuted.flatMap((place) => {
      const given = (place.line[0].refutations ?? []).map(({ move }): MoveCode => move.code);
      const other = this.claimProver.otherRefutation(place.path, given, this.moves - 1);
      return other ? { ...this.slipAt(place, other), kind: 'secondRefutation' as const } : [];
    });
  }

  private slipAt({ part, line, path }: Place, reason: string): Slip {
    const index = line.length - 1;
    return {
      kind: 'untrue',
      part,
      written: line[index].written as WrittenMove,
      turn: path.length - 1,
      line,
      index,
      reason,
    };
  }

  /** Notes whether the last move of a line is as the author says, and returns that. */
  private note(place: Place, reason: string | undefined): boolean {
    const step = place.line[place.line.length - 1];
    if (reason === undefined) this.held.add(step.written as WrittenMove);
    else this.failed.set(step, this.slipAt(place, reason));
    return reason === undefined;
  }

  /** The attacker's moves that are left after a place. */
  private leftAt({ path }: Place): number {
    return this.moves - Math.ceil(path.length / 2);
  }

  /** An attack that solves, or a try, less what is untrue after it. */
  private sequel(place: Place, found?: Branch): Step {
    const step = place.line[place.line.length - 1];
    const reason = step.zugzwang && !step.goal && !found?.zugzwang ? this.whyNoZugzwang(place, step) : undefined;
    if (reason && !place.line.some(({ oneOfMany }) => oneOfMany)) this.certain.push(this.slipAt(place, reason));
    return {
      ...step,
      ...(reason && { zugzwang: false }),
      ...(step.threats && { threats: this.attacks(afterPass(place), step.threats, found?.threats) }),
      next: this.defences(place, step.next, found?.next),
    };
  }

  /** A threat that is slower than the author's own play takes nothing from the zugzwang. */
  private whyNoZugzwang(place: Place, step: Step): string | undefined {
    const left = this.leftAt(place);
    if (step.move.check) return 'it is no zugzwang, as it checks';
    const most = step.next.length > 0 ? Math.min(left, this.lengthOf(step) - 1) : left;
    const threat = this.claimProver.winningMove(afterPass(place).path, most);
    return threat && `it is no zugzwang, as it threatens ${threat}`;
  }

  /** The attacker's moves from a step to the goal, or no end if the author breaks off. */
  private lengthOf({ move, goal, next, threats = [] }: Step): number {
    const sequels = [...next, ...threats].map((sequel) => this.lengthOf(sequel));
    const rest = goal ? 0 : sequels.length > 0 ? Math.max(...sequels) : Number.POSITIVE_INFINITY;
    return Number(move.side === this.attacker) + rest;
  }

  private defences(place: Place, steps: readonly Step[], found: readonly Branch[] = []): Step[] {
    return steps.flatMap((step) => {
      const reached = after(place, step);
      const attacks = stepsFor(step, found)[0]?.next ?? [];
      const next = this.attacks(reached, step.next, attacks);
      if (place.part === 'solution')
        for (const wrong of step.tries ?? []) this.refutationsOf(after({ ...reached, part: 'try' }, wrong), attacks);
      if (next.length > 0 || step.next.length === 0) return { ...step, next };
      if (reached.line.some(({ oneOfMany }) => oneOfMany)) return [];
      // Its continuation may hold after another defence of the same line.
      const [first] = step.next;
      this.certain.push(this.failed.get(first) as Slip);
      return [];
    });
  }

  private attacks(place: Place, steps: readonly Step[], found: readonly Branch[] = []): Step[] {
    return steps.flatMap((step) => {
      const reached = after(place, step);
      if (place.part === 'try' && this.showsFailure(step, this.leftAt(place))) return step;
      const [same] = stepsFor(step, found);
      const reason = same ? undefined : this.claimProver.whyNoWin(place.path, step.move.code, this.leftAt(place));
      return this.note(reached, reason) ? this.sequel(reached, same) : [];
    });
  }

  /** After a try the author may follow an attack to the defence that stops it, or until it is too late. */
  private showsFailure({ move, goal, next, threats = [], written }: Step, left: number): boolean {
    const isAttack = move.side === this.attacker;
    if (isAttack && left === 0) return true;
    if (!isAttack && next.length === 0) return !goal;
    const goesOn = next.length === 0 && !goal && written?.claim !== undefined;
    return goesOn || [...next, ...threats].some((sequel) => this.showsFailure(sequel, left - Number(isAttack)));
  }
}

/** The author's battle play less what a search shows to be untrue, which joins its slips. */
export function checkClaims(
  setting: Setting,
  play: Play,
  intended: IntendedPlay,
  claimProver: ClaimProver,
): IntendedPlay {
  const check = new ClaimCheck(setting, claimProver);
  const solutions = intended.solutions.map((step) => check.key(step, play));
  const setPlay = check.setPlay(intended.setPlay, play);
  const tries = intended.tries.flatMap((step) => check.try(step, play));
  const { unanswered } = claimProver;
  const slips = [...intended.slips, ...check.slips, ...check.secondRefutations()];
  return { ...intended, solutions, setPlay, tries, slips, unchecked: unanswered };
}
