import { signal } from '@preact/signals';
import { complain } from './notice.js';
import { closed, isSameContent, newId, type Revision, revisionOf, type Sheet } from './sheet.js';

export interface SheetStore {
  /** Writes all or nothing. Returns the sheets that it replaced, in the revision's order. */
  write(revision: Revision): Promise<(Sheet | undefined)[]>;
}

/** Sees to it that every revision reaches the store, and that none overwrites work which this tab has not seen. */
export class Keeper {
  /** Why some work is not stored, for as long as that is so. */
  readonly failure = signal<string | undefined>(undefined);
  store: SheetStore | undefined;
  readonly #onStored: (revision: Revision) => void;
  /** What the store holds, as far as this tab knows. */
  readonly #stored = new Map<string, Sheet | undefined>();
  /** What is on its way to the store, or has failed to get there. */
  readonly #unsaved = new Map<string, Sheet | undefined>();
  readonly #failed = new Set<string>();

  /** `onStored` hears of the sheets that do not come from this tab's edits. */
  constructor(onStored: (revision: Revision) => void) {
    this.#onStored = onStored;
  }

  /** Earlier failures are tried again apart, so that a collection too large to store does not hold up the rest. */
  async save(revision: Revision): Promise<void> {
    if (!(await this.#write(revision)) || this.#failed.size === 0) return;
    await this.#write(new Map([...this.#failed].map((id) => [id, this.#unsaved.get(id)])));
  }

  /** Takes over what is already stored: at the start, or from another tab. */
  adopt(revision: Revision): void {
    // A write that is under way comes after these, and will find them in the store.
    const news = new Map([...revision].filter(([id]) => !this.#unsaved.has(id) || this.#failed.has(id)));
    const overwritten = [...news].flatMap(([id, sheet]) => {
      const own = this.#unsaved.get(id);
      this.#settle(id);
      this.#stored.set(id, sheet);
      return own && !isSameContent(own, sheet) ? [own] : [];
    });
    this.#onStored(news);
    this.#keepCopies(overwritten);
  }

  fail(error: unknown): void {
    this.failure.value = String(error);
  }

  /** The browser has emptied the store. The next edit writes everything again. */
  loseAll(): void {
    for (const [id, sheet] of this.#stored) {
      if (!this.#unsaved.has(id)) this.#unsaved.set(id, sheet);
      this.#failed.add(id);
    }
    this.fail('its storage was cleared');
  }

  async #write(revision: Revision): Promise<boolean> {
    if (!this.store) return false;
    for (const [id, sheet] of revision) this.#unsaved.set(id, sheet);
    const isLatest = (id: string) => this.#unsaved.has(id) && this.#unsaved.get(id) === revision.get(id);
    try {
      const replaced = await this.store.write(revision);
      const unseen = [...revision].flatMap(([id, sheet], index) => {
        const [old, known] = [replaced[index], this.#stored.get(id)];
        this.#stored.set(id, sheet);
        if (isLatest(id)) this.#settle(id);
        return old && !isSameContent(old, known) && !isSameContent(old, sheet) ? [old] : [];
      });
      if (this.#failed.size === 0) this.failure.value = undefined;
      this.#keepCopies(unseen);
      return true;
    } catch (error) {
      for (const id of revision.keys()) if (isLatest(id)) this.#failed.add(id);
      this.fail(error);
      return false;
    }
  }

  #settle(id: string): void {
    this.#unsaved.delete(id);
    this.#failed.delete(id);
  }

  #keepCopies(sheets: readonly Sheet[]): void {
    if (sheets.length === 0) return;
    const closing = { at: Date.now(), cause: 'overwritten' } as const;
    const copies = revisionOf(sheets.flatMap((sheet) => closed({ ...sheet, id: newId() }, closing) ?? []));
    this.#onStored(copies);
    complain('Two tabs changed the same problem. The other version is under Collection, Closed.');
    void this.#write(copies);
  }
}
