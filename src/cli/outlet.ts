import { fstatSync, writeSync } from 'node:fs';

/** Every pipe holds so many bytes, so writing them does not wait for a reader, which would keep Ctrl-C from being heard. */
const DIRECT_BYTES = 4096;

/** Standard output or error. Node.js takes longer to load its streams than a two-mover takes, so a short text needs none. */
export class Outlet {
  private stream: NodeJS.WriteStream | undefined;
  private directBytes = DIRECT_BYTES;

  constructor(
    private readonly descriptor: number,
    private readonly open: () => NodeJS.WriteStream,
  ) {}

  get isTerminal(): boolean {
    return this.isDevice() && this.opened().isTTY;
  }

  /** False if the caller should wait for the stream's `drain`. */
  write(text: string): boolean {
    if (this.stream || Buffer.byteLength(text) > this.directBytes || this.isDevice()) return this.opened().write(text);
    const bytes = Buffer.from(text);
    const written = this.writeDirectly(bytes);
    this.directBytes -= written;
    return written === bytes.length || this.opened().write(bytes.subarray(written));
  }

  opened(): NodeJS.WriteStream {
    this.stream ??= this.open();
    return this.stream;
  }

  private isDevice(): boolean {
    // After a pipe's stats in plain numbers, Node's `realpathSync` stops following links, and a linked package loads twice.
    return fstatSync(this.descriptor, { bigint: true }).isCharacterDevice();
  }

  private writeDirectly(bytes: Buffer): number {
    try {
      return writeSync(this.descriptor, bytes);
    } catch {
      // The stream tries again, and reports what lasts.
      return 0;
    }
  }
}
