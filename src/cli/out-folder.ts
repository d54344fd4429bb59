import { createHash, randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../problem/error.js';
import { systemErrorText } from '../run/system-error.js';
import { inputFile } from '../tourney/files.js';
import type { Registration } from '../tourney/numbering.js';
import { type PacketRecord, packetsOf } from '../tourney/packet-log.js';
import type { Ledger } from '../tourney/tourney.js';

export const LEDGER_FILE = 'fairymate-ledger.json';
const LEDGER_VERSION = 1;
/** A ledger can be edited, so it is not trusted to name a file outside its folder. */
const OWN_PATH = /^(?:\w+\/)?\w+\.\w+$/;

/** What a tourney's output folder remembers between runs. */
interface LedgerFile extends Partial<Ledger> {
  readonly version: number;
  readonly register: readonly Registration[];
  /** By path, the SHA-256 of what was written there. While a run writes, of both the old and the new. */
  readonly files: Readonly<Record<string, readonly string[]>>;
}

const digest = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

function isLedger({ register, replaced = [], packets = [], files }: Partial<LedgerFile>): boolean {
  const isRegistration = (entry?: Registration) =>
    Number.isSafeInteger(entry?.number) &&
    [entry?.file, entry?.composers, entry?.problem, entry?.was ?? ''].every((text) => typeof text === 'string');
  const isAll = <Item>(items: readonly Item[] | undefined, test: (item?: Item) => boolean) =>
    Array.isArray(items) && items.every(test);
  const isPacket = (packet?: PacketRecord) =>
    isAll(packet?.entered, (entry) => Number.isSafeInteger(entry?.number) && typeof entry?.problem === 'string') &&
    isAll(packet?.dropped, (entry) => Number.isSafeInteger(entry?.number));
  return (
    isAll(register, isRegistration) &&
    isAll(replaced, isRegistration) &&
    isAll(packets, isPacket) &&
    Object.entries(files ?? { '': [] }).every(([path, digests]) => OWN_PATH.test(path) && Array.isArray(digests))
  );
}

function readLedger(path: string): LedgerFile {
  const advice = "it holds the entries' numbers, so restore it or choose another --out";
  let ledger: LedgerFile;
  try {
    ledger = { ...JSON.parse(readFileSync(path, 'utf8')) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { version: LEDGER_VERSION, register: [], files: {} };
    throw new InputError(`${path}: ${error instanceof SyntaxError ? `damaged; ${advice}` : systemErrorText(error)}`);
  }
  if (ledger.version > LEDGER_VERSION) throw new InputError(`${path}: written by a newer fairymate; ${advice}`);
  if (ledger.version !== LEDGER_VERSION || !isLedger(ledger)) throw new InputError(`${path}: damaged; ${advice}`);
  return ledger;
}

/** A tourney's output folder. It replaces or removes a file only if that is, byte for byte, what it wrote. */
export class OutFolder {
  private readonly stored: LedgerFile;

  constructor(private readonly path: string) {
    this.stored = readLedger(join(path, LEDGER_FILE));
  }

  /** Where no packets are recorded, the last one had the entries for which input was written. */
  get ledger(): Ledger {
    const { register, replaced = [], packets, files } = this.stored;
    return {
      register,
      replaced,
      packets: packets ?? packetsOf(register.filter(({ number }) => inputFile(number) in files)),
    };
  }

  /** The text of a file, if it is still what was written. */
  written(name: string): string | undefined {
    return this.ownerOf(name) === 'fairymate' ? readFileSync(join(this.path, name), 'utf8') : undefined;
  }

  /** Throws an InputError if any of these paths holds something of the user's. */
  claim(names: Iterable<string>): void {
    const taken = [...names].filter((name) => this.ownerOf(name) === 'user');
    if (taken.length === 0) return;
    const listed = taken.slice(0, 5).join(', ') + (taken.length > 5 ? ` and ${taken.length - 5} more` : '');
    throw new InputError(
      `${this.path}: nothing was written, as it would overwrite what fairymate did not write, or what was edited since: ${listed}. Move or rename that, or choose another --out`,
    );
  }

  /** Writes these files, and removes those of the last run that are not among them. */
  write(files: ReadonlyMap<string, string>, { register, replaced, packets }: Ledger): void {
    this.claim(files.keys());
    const old = this.stored.files;
    const digests = [...files].map(([name, content]) => [name, digest(content)]);
    const record = (written: LedgerFile['files']) =>
      this.put(
        LEDGER_FILE,
        `${JSON.stringify({ version: LEDGER_VERSION, register, replaced, packets, files: written }, null, 2)}\n`,
        true,
      );
    // A run that dies half-way must leave a ledger that knows every file in the folder.
    record({ ...old, ...Object.fromEntries(digests.map(([name, sum]) => [name, [sum, ...(old[name] ?? [])]])) });
    for (const [name, content] of files) this.put(name, content, false);
    for (const name of Object.keys(old)) {
      if (!files.has(name) && this.ownerOf(name) === 'fairymate') rmSync(join(this.path, name));
    }
    record(Object.fromEntries(digests.map(([name, sum]) => [name, [sum]])));
  }

  private ownerOf(name: string): 'nobody' | 'fairymate' | 'user' {
    const path = join(this.path, name);
    const found = lstatSync(path, { throwIfNoEntry: false });
    if (!found) return 'nobody';
    return found.isFile() && this.stored.files[name]?.includes(digest(readFileSync(path))) ? 'fairymate' : 'user';
  }

  private put(name: string, content: string, flush: boolean): void {
    const path = join(this.path, name);
    const draft = join(this.path, `.${randomUUID()}`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, content, { flush });
      renameSync(draft, path);
    } catch (error) {
      rmSync(draft, { force: true });
      throw new Error(`cannot write ${path}: ${systemErrorText(error)}`);
    }
  }
}
