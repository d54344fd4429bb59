import { transpositionId } from '../notation/line-id.js';
import { endsCompelled, type LineShape, sideAt } from '../notation/line-shape.js';
import type { LineMove } from '../notation/write-line.js';
import { promotionOf } from '../notation/write-move.js';
import type { Step } from '../notation/written-play.js';
import { type Branch, linesOf, type Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import { type Choice, choicesOf, finished } from './choices.js';
import type { Comparison, Findings } from './findings.js';
import { countChoices, countChoicesAfter, firstMissing, IntendedTree } from './intended-tree.js';
import type { IntendedPlay } from './intention.js';
import type { FaultKind, FlawKind } from './verdict.js';

type ChoiceList = readonly Choice[];

const BRANCHING = 'the listed lines branch, and no pattern such as 1.2.1.1 is declared';
const MAYBE_MEANT = 'the words around a line leave open whether it is intended';

const NO_LIMIT = () => Number.POSITIVE_INFINITY;

/** Whether a line that reaches the goal has fewer moves than the stipulation. Parries do not count. */
function isShort(
  line: readonly LineMove[],
  { kind, first, last, seriesEnd, seriesStart, numbered }: LineShape,
): boolean {
  if (kind === 'help') return line.length < last - first;
  const introduction = seriesStart / 2;
  const own = line.filter(({ move }) => move.side === numbered).length - Number(last - seriesEnd === 2);
  return own <= seriesEnd / 2 - introduction || line.findIndex(({ move }) => move.side === numbered) < introduction;
}

const firstLineOf = (branch: Branch): readonly Branch[] => linesOf([branch]).next().value;

/** Whether the lines of a first move in help or series play are short solutions. */
export const solvesShort = (branch: Branch, shape: LineShape): boolean => isShort(firstLineOf(branch), shape);

/** Compares help and series play with the author's: any line that he does not intend is a fault. */
class HelpJudge {
  private readonly shape: LineShape;
  /** The lines that the author gives as cooks or duals. */
  private readonly cooks = new IntendedTree();

  constructor(
    private readonly play: Play,
    private readonly intention: IntendedPlay,
    private readonly findings: Findings,
    private readonly strictPromotions: boolean,
  ) {
    this.shape = findings.shape;
  }

  judgeSolutions(): Comparison {
    const { play, intention, shape } = this;
    const { branching } = intention;
    const shorts = play.solutions.filter((branch) => solvesShort(branch, shape));
    const short = choicesOf(shorts, shape);
    const full = play.solutions.filter((branch) => !shorts.includes(branch));
    const found = choicesOf(full, shape, branching);
    const kept = countChoices(found) + countChoices(short);
    const solutions = play.total ?? kept;
    const { cooks, findings } = this;
    for (const line of linesOf(intention.cooks)) cooks.add(this.chosenIn(line), [...found, ...short], NO_LIMIT);
    this.report(
      'shortSolution',
      short.map((choice) => [choice]),
    );
    const isFull = (line: readonly Step[]) => !(line.at(-1)?.goal && isShort(line, shape));
    const listed = [...linesOf(intention.solutions)].filter(isFull);
    // A declared number settles what a doubtful line would leave open.
    const doubtful = [...linesOf(branching ? [] : intention.doubtful)].filter(
      (line) => !line.at(-1)?.broken && firstMissing(this.chosenIn(line), found) < 0,
    );
    const isKnown = branching !== undefined || listed.length + doubtful.length > 0 || cooks.next.size > 0;
    if (!isKnown && countChoices(found) > 1) return { solutions, intended: [], unknown: true };
    const tree = this.treeOf([...listed, ...doubtful], found, branching);
    const doubt = doubtful.length > 0 ? MAYBE_MEANT : !branching && tree.branches ? BRANCHING : undefined;
    tree.fill(found, (depth) => branching?.[depth] ?? 1, cooks);
    const { intended, departures } = this.compare(tree, found, branching);
    const isCook = (line: ChoiceList) => line.length === 1 && !this.retracesPath(line[0], listed);
    this.report('cook', departures.filter(isCook));
    this.report(
      'dual',
      departures.filter((line) => !isCook(line)),
    );
    if (findings.faults.length > 0) findings.count('cook', solutions - kept);
    if (!play.stopped) this.reportFailures(listed, [...found, ...short]);
    for (const line of doubtful) {
      const message = `It is not clear whether ${findings.line(line)} is intended: declare the number of solutions.`;
      findings.add('unread', message, { line, at: line[0].written?.at });
    }
    this.reportPromotions(intended);
    return {
      solutions,
      intended: play.stopped && listed.length > 0 ? listed : intended.map(finished),
      doubt,
      pending: this.pendingFaults(listed, found),
    };
  }

  /** A line that reaches its goal on replay needs no search to prove it. */
  private pendingFaults(listed: readonly (readonly Step[])[], found: ChoiceList): FaultKind[] {
    const { branching: [first = 0, ...later] = [], declaresSetPlay } = this.intention;
    const isProved = (line: readonly Step[]) =>
      (line.at(-1)?.goal && this.shape.ending !== 'reflex') || firstMissing(this.chosenIn(line), found) < 0;
    const firstMoves = new Set([...found, ...listed.map(([step]) => step)].map(({ move }) => move.code));
    const isCounted = firstMoves.size >= first && later.every((count) => count === 1) && !declaresSetPlay;
    return [
      ...(listed.every(isProved) ? [] : ['intentionFails' as const]),
      ...(isCounted ? [] : ['wrongCount' as const]),
    ];
  }

  /** Set play that is declared is held to the same rule as the solution; other set play can only be flawed. */
  judgeSetPlay(): void {
    const { play, intention, shape, findings } = this;
    const found = choicesOf(play.setPlay, shape);
    const listed = [...linesOf(intention.setPlay)];
    if (intention.declaresSetPlay && found.length === 0 && !play.stopped) {
      findings.add('wrongCount', 'Set play is declared, and there is none.');
    }
    if (listed.length === 0) return;
    const tree = this.treeOf(listed, found);
    tree.fill(found, () => 1);
    this.report(intention.declaresSetPlay ? 'dual' : 'minorDual', this.compare(tree, found).departures);
  }

  /** A written line less the moves that are no choice. */
  private chosenIn(line: readonly LineMove[]): readonly LineMove[] {
    const { ending, last } = this.shape;
    const end = line.at(-1);
    const isOwnGoal = ending === 'reciprocal' && end?.move.side !== sideAt(this.shape, last);
    return end?.goal && (endsCompelled(this.shape) || isOwnGoal) ? line.slice(0, -1) : line;
  }

  /**
   * A listed line is intended if the declared number has room for it. With none, it must differ from the lines before
   * it by more than the order of its moves or the choice of the last.
   */
  private treeOf(
    listed: readonly (readonly LineMove[])[],
    found: ChoiceList,
    branching?: readonly number[],
  ): IntendedTree {
    const tree = new IntendedTree();
    const seen = new Set<string>();
    for (const whole of listed) {
      const line = this.chosenIn(whole);
      if (!branching && seen.has(transpositionId(line))) continue;
      seen.add(transpositionId(line));
      const isLast = (depth: number) => depth > 0 && depth === line.length - 1 && whole.at(-1)?.goal;
      tree.add(line, found, (depth) => (branching ? (branching[depth] ?? 1) : isLast(depth) ? 1 : NO_LIMIT()));
    }
    return tree;
  }

  /** Sorts the found play into intended lines, and lines up to the move at which they depart. */
  private compare(root: IntendedTree, found: ChoiceList, branching?: readonly number[]) {
    const intended: ChoiceList[] = [];
    const departures: ChoiceList[] = [];
    const walk = (tree: IntendedTree, choices: ChoiceList, line: ChoiceList) => {
      const wanted = branching?.[line.length] ?? 0;
      if (choices.length > 0 && Math.max(choices.length, tree.next.size) < wanted && !this.play.stopped) {
        const place = line.length === 0 ? 'There' : `After ${this.findings.line(line)} there`;
        const count = counted(choices.length, line.length === 0 ? 'first move' : 'move');
        const message = `${place} ${choices.length === 1 ? 'is' : 'are'} ${count} where ${wanted} are declared.`;
        this.findings.add('wrongCount', message, { line });
      }
      for (const choice of choices) {
        const next = tree.next.get(choice.move.code);
        if (!next) departures.push([...line, choice]);
        else if (choice.next.length === 0) intended.push([...line, choice]);
        else walk(next, choice.next, [...line, choice]);
      }
    };
    walk(root, found, []);
    return { intended, departures };
  }

  /** Whether a first move only starts another path of the man whose opening moves the author leaves out. */
  private retracesPath(opening: Choice, listed: readonly (readonly Step[])[]): boolean {
    return listed.some((line) => {
      const length = line.findIndex(({ written }) => written);
      if (length <= 0 || line[0].move.from !== opening.move.from) return false;
      let reached = [opening];
      for (let step = 0; step < length; step++) {
        reached = [...new Set(reached.flatMap(({ move, next }) => next.filter((one) => one.move.from === move.to)))];
      }
      return reached.some(({ move }) => move.to === line[length].move.to);
    });
  }

  /** Lists the lines that go on from some departures: one from each before a second from any. */
  private report(kind: FaultKind | FlawKind, departures: readonly ChoiceList[]): void {
    const { findings } = this;
    const name = kind === 'cook' ? 'Cook' : 'Dual';
    let left = departures.reduce((sum, line) => sum + countChoicesAfter(line[line.length - 1]), 0n);
    if (!departures.every((line) => this.cooks.holds(line))) findings.unclaimed.add(kind);
    let open = departures.map((start) => ({
      at: start.length - 1,
      lines: linesOf(start.slice(-1), start.slice(0, -1)),
    }));
    while (open.length > 0 && findings.hasRoomFor(kind)) {
      open = open.filter(({ at, lines }) => {
        const { done, value } = findings.hasRoomFor(kind) ? lines.next() : { done: true, value: [] };
        if (done) return false;
        const line = finished(value);
        const message =
          kind === 'shortSolution'
            ? `Short solution: ${findings.line(line)}.`
            : `${name}: ${findings.line(line)}, which leaves the intended play at ${findings.move(line, at)}.`;
        findings.add(kind, message, { line, leavesAt: at, claimed: true });
        left--;
        return true;
      });
    }
    findings.count(kind, left);
  }

  /** Lines that hold on replay and still do not solve, such as those that the author leaves unfinished. */
  private reportFailures(listed: readonly (readonly Step[])[], found: ChoiceList): void {
    const { findings, intention } = this;
    const cooks = new Set(linesOf(intention.cooks));
    for (const line of [...listed, ...cooks]) {
      const at = line.at(-1)?.broken ? -1 : firstMissing(this.chosenIn(line), found);
      if (at < 0) continue;
      const message = `${findings.line(line)} fails: no solution goes on with ${findings.move(line, at)}.`;
      const details = { line, leavesAt: at, at: line[at].written?.at };
      if (cooks.has(line)) findings.add('wrongLine', `The claimed cook ${message}`, details);
      else findings.add('intentionFails', `The author's ${message}`, details);
    }
  }

  private reportPromotions(intended: readonly ChoiceList[]): void {
    for (const choices of intended) {
      const leavesAt = choices.length - 1;
      const { alike } = choices[leavesAt];
      if (!alike) continue;
      const line = finished(choices);
      const message = `Promotion dual: in ${this.findings.line(line)} the pawn may also become ${alike.map((move) => promotionOf(move)?.piece).join(' or ')}.`;
      this.findings.add(this.strictPromotions ? 'dual' : 'promotionDual', message, { line, leavesAt });
    }
  }
}

export function judgeHelp(
  setting: Setting,
  play: Play,
  intention: IntendedPlay,
  findings: Findings,
  strictPromotions: boolean,
): Comparison {
  const judge = new HelpJudge(play, intention, findings, strictPromotions);
  const comparison = judge.judgeSolutions();
  if (setting.options.setPlay) judge.judgeSetPlay();
  return comparison;
}
