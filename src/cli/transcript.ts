import { InputError, type Location } from '../problem/error.js';
import { systemErrorText } from '../run/system-error.js';
import { DEFAULT_MEMORY } from '../search/table.js';
import { VERSION } from '../version.js';
import { complain, write } from './output.js';
import type { PopeyeFlags } from './popeye-flags.js';
import { ProtocolFile } from './protocol-file.js';
import { printableLines } from './write-text.js';

function* printed(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield printableLines(line);
}

/** Standard output, and from a Protocol line on, the file that it names too. */
export class Transcript {
  private protocol?: ProtocolFile;
  private readonly banner: string[];

  constructor({ memory = DEFAULT_MEMORY, regression }: PopeyeFlags) {
    const size = `${Math.round(memory / 2 ** 20)} MB`;
    this.banner = regression ? [] : [`fairymate v${VERSION}, standing in for Popeye v4.104 (${size})`];
  }

  start(): Promise<void> {
    return this.print(this.banner);
  }

  copyTo(name: string | undefined, location: Location | undefined): void {
    if (name === undefined || name === this.protocol?.name) return;
    this.protocol?.close();
    this.protocol = undefined;
    try {
      this.protocol = new ProtocolFile(name);
      for (const line of this.banner) this.protocol.append(`${line}\n`);
    } catch (error) {
      complain(new InputError(`cannot write the protocol ${name}: ${systemErrorText(error)}`, location));
    }
  }

  print(lines: Iterable<string>): Promise<void> {
    return write(printed(lines), '\n', (chunk) => this.protocol?.append(chunk));
  }
}
