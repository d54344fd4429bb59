import { type IDBPDatabase, openDB } from 'idb';
import type { Keeper, SheetStore } from './keeper.js';
import { type Revision, revisionOf, type Sheet } from './sheet.js';

const NAME = 'fairymate';
/** An optional field needs no new version. For any other change to a sheet, raise it and convert them in `upgrade`. */
const VERSION = 1;
const SHEETS = 'sheets';

type Schema = { [SHEETS]: { key: string; value: Sheet } };

/** One record a sheet, so an edit costs the same in a collection of any size. */
export class BrowserStore implements SheetStore {
  readonly #tabs = new BroadcastChannel(`${NAME}-${VERSION}`);
  readonly #keeper: Keeper;
  #database: IDBPDatabase<Schema> | undefined;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  /** Gives the keeper what is stored, and from then on what other tabs store. */
  load(): Promise<void> {
    const loaded = this.#open()
      .then((database) => database.getAll(SHEETS))
      .then((sheets) => this.#keeper.adopt(revisionOf(sheets)))
      .catch((error) => this.#keeper.fail(error));
    this.#tabs.onmessage = ({ data }) => loaded.then(() => this.#keeper.adopt(data));
    return loaded;
  }

  async write(revision: Revision): Promise<(Sheet | undefined)[]> {
    try {
      const transaction = (this.#database ?? (await this.#open())).transaction(SHEETS, 'readwrite');
      const { store } = transaction;
      const replaced = Promise.all([...revision.keys()].map((id) => store.get(id)));
      const writes = [...revision].map(([id, sheet]) => (sheet ? store.put(sheet) : store.delete(id)));
      // Committed by hand, the write no longer needs this page: it survives a reload in the next instant.
      transaction.commit();
      await Promise.all([replaced, ...writes, transaction.done]);
      this.#tabs.postMessage(revision);
      return await replaced;
    } catch (error) {
      // Safari drops the connections of idle tabs without a word.
      this.#close();
      throw error;
    }
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const lose = () => {
      this.#close();
      this.#keeper.loseAll();
    };
    const database = await openDB<Schema>(NAME, VERSION, {
      upgrade: (created) => void created.createObjectStore(SHEETS, { keyPath: 'id' }),
      blocking: (_, wanted) => (wanted === null ? lose() : this.#close()),
      terminated: lose,
    });
    this.#close();
    this.#database = database;
    return database;
  }

  #close(): void {
    this.#database?.close();
    this.#database = undefined;
  }
}
