import { batch, computed, type Signal, signal } from '@preact/signals';
import { closed, type Revision, type Sheet } from './sheet.js';

interface UndoStep {
  readonly revision: Revision;
  /** The sheet to show once the step is taken. */
  readonly shown: string | undefined;
}

const UNDO_STEPS = 1000;

const apartFrom = (steps: readonly UndoStep[], revision: Revision): UndoStep[] =>
  steps.filter((step) => ![...step.revision.keys()].some((id) => revision.has(id)));

/** All the user's problems, the one in view, and the way back. */
export class Desk {
  readonly #sheets = signal<ReadonlyMap<string, Sheet>>(new Map());
  readonly #past = signal<readonly UndoStep[]>([]);
  readonly #future = signal<readonly UndoStep[]>([]);
  readonly #shown = signal<string | undefined>(undefined);
  readonly #onRevised: (revision: Revision) => void;
  /** The field, and the sheet, whose typing the last step takes back. */
  #typing: string | undefined;

  /** The open sheets and the closed ones. */
  readonly all = computed(() => [...this.#sheets.value.values()].sort((a, b) => a.order - b.order));
  readonly sheets = computed(() => this.all.value.filter((sheet) => !sheet.closed));
  readonly current = computed<Sheet | undefined>(() => {
    const shown = this.#sheets.value.get(this.#shown.value ?? '');
    return shown && !shown.closed ? shown : this.sheets.value.at(-1);
  });
  /** The sheets of the current one's collection. */
  readonly collection = computed(() =>
    this.sheets.value.filter(({ collection }) => collection === this.current.value?.collection),
  );
  readonly collections = computed(() => [...new Set(this.sheets.value.map(({ collection }) => collection))]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  constructor(onRevised: (revision: Revision) => void) {
    this.#onRevised = onRevised;
  }

  show(id: string | undefined): void {
    this.#shown.value = id;
  }

  /** Revisions in a row that name the same `field` are undone together, as typing should be. */
  revise(revision: Revision, { show, field }: { show?: string; field?: string } = {}): void {
    batch(() => {
      const back = this.#take({ revision, shown: show ?? this.current.value?.id });
      const typing = field && `${field} ${back.shown}`;
      if (!typing || typing !== this.#typing) this.#past.value = [...this.#past.value.slice(1 - UNDO_STEPS), back];
      this.#typing = typing;
      this.#future.value = apartFrom(this.#future.value, revision);
    });
  }

  /** What is typed next is undone by itself. */
  endTyping(): void {
    this.#typing = undefined;
  }

  /** Takes over what is already stored: at the start, or from another tab. */
  adopt(revision: Revision): void {
    batch(() => {
      // To undo a step from before would wipe out the other tab's work on those sheets.
      this.#past.value = apartFrom(this.#past.value, revision);
      this.#future.value = apartFrom(this.#future.value, revision);
      this.endTyping();
      this.#apply(revision);
    });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Signal<readonly UndoStep[]>, to: Signal<readonly UndoStep[]>): void {
    const step = from.value.at(-1);
    if (!step) return;
    this.endTyping();
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.#take(step)];
    });
  }

  /** Returns the step that leads back. That closes a new sheet, whose text may be nowhere else. */
  #take({ revision, shown }: UndoStep): UndoStep {
    const undone = { at: Date.now(), cause: 'undo' } as const;
    const before = new Map(
      [...revision].map(([id, sheet]) => [id, this.#sheets.value.get(id) ?? (sheet && closed(sheet, undone))]),
    );
    const edited = shown === undefined ? undefined : before.get(shown);
    const back = { revision: before, shown: edited && !edited.closed ? shown : this.current.value?.id };
    this.#apply(revision);
    this.show(shown);
    this.#onRevised(revision);
    return back;
  }

  #apply(revision: Revision): void {
    const sheets = new Map(this.#sheets.value);
    for (const [id, sheet] of revision) {
      if (sheet) sheets.set(id, sheet);
      else sheets.delete(id);
    }
    this.#sheets.value = sheets;
  }
}
