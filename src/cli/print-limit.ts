import type { Move } from '../problem/move.js';
import type { Branch, Play } from '../problem/play.js';
import type { Result } from '../report/outcome.js';

/** So many looks at the play take a moment, so a play that needs no more is printed whole, however late. */
const FREE_LOOKS = 20_000;
/** In milliseconds: what a search that has used all its time has for printing. */
const LEAST_TIME = 300;

/** A branch that asks what follows it only when it is read. */
class LimitedBranch implements Branch {
  declare readonly move: Move;

  constructor(
    private readonly branch: Branch,
    private readonly after: (list: readonly Branch[]) => readonly Branch[],
  ) {
    const { next, threats, ...fields } = branch;
    Object.assign(this, fields);
  }

  get next(): readonly Branch[] {
    return this.after(this.branch.next);
  }

  get threats(): readonly Branch[] | undefined {
    return this.branch.threats && this.after(this.branch.threats);
  }
}

/** A play can have more lines than a lifetime prints. Once its time is up, each line that is begun only goes to its end. */
export class PrintLimit {
  /** Some lines were left out. */
  isReached = false;
  private readonly deadline: number;
  private readonly known = new WeakMap<readonly Branch[], readonly Branch[]>();
  private looks = 0;

  constructor(milliseconds: number) {
    this.deadline = Date.now() + Math.max(milliseconds, LEAST_TIME);
  }

  /** The result, with plays that are cut short as they are read. */
  of(result: Result): Result {
    if (this.deadline === Number.POSITIVE_INFINITY) return result;
    return { ...result, searches: result.searches.map((search) => ({ ...search, play: this.playOf(search.play) })) };
  }

  private playOf(play: Play): Play {
    const [solutions, tries, setPlay] = [play.solutions, play.tries, play.setPlay].map((list) => this.listOf(list));
    return { ...play, solutions, tries, setPlay };
  }

  private listOf(branches: readonly Branch[]): readonly Branch[] {
    const list = this.known.get(branches) ?? branches.map((branch) => this.branchOf(branch));
    this.known.set(branches, list);
    return list;
  }

  private branchOf(branch: Branch): Branch {
    return branch.next.length > 0 || branch.threats ? new LimitedBranch(branch, this.after) : branch;
  }

  private readonly after = (list: readonly Branch[]): readonly Branch[] => {
    const isLate = ++this.looks > FREE_LOOKS && list.length > 1 && Date.now() > this.deadline;
    this.isReached ||= isLate;
    return isLate ? [this.branchOf(list[0])] : this.listOf(list);
  };
}
