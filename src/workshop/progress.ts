import type { WorkshopOptions } from './trials.js';

type Saved = ReturnType<NonNullable<WorkshopOptions['record']>>;

/** Checkpoints store these ids. Each answer holds numbers: how many candidates were tried, and those to try again. */
const [TESTED, OPEN] = ['tested', 'open'];

/** How far a search over positions has come, for its checkpoint. Finds are tried again, as their play is not kept here. */
export class Progress {
  private record?: Saved;
  private tested = 0;
  private open = new Set<number>();

  resume(record: Saved | undefined): void {
    this.record = record;
    this.tested = Number(record?.answers.get(TESTED)?.[0] ?? 0);
    this.open = new Set(record?.answers.get(OPEN)?.map(Number));
  }

  isRejected(index: number): boolean {
    return index < this.tested && !this.open.has(index);
  }

  /** The candidates before `end` have been tried. */
  note(end: number, isLastOpen: boolean): void {
    if (isLastOpen && !this.open.has(end - 1)) this.record?.answers.set(OPEN, [...this.open.add(end - 1)]);
    this.tested = Math.max(this.tested, end);
    this.record?.answers.set(TESTED, [this.tested]);
    this.record?.keep();
  }
}
