import { appendFileSync, closeSync, constants, fstatSync, lstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../problem/error.js';
import { PHRASES } from '../report/popeye-phrases.js';

// The name comes from an entry, and so from a stranger, as does much of the text.

const PLAIN_NAME = /^[\p{L}\d_][\p{L}\p{M}\d_.+ -]{0,199}$/u;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/i;
const BANNER = /^(?:fairymate v\S+, standing in for Popeye|Popeye [^\n]{0,99}) v\d\S* \(\d+ [KMG]B\)\r?\n/;
const FOOTERS = Object.values(PHRASES).flatMap(({ finished, partial, interrupted }) => [
  finished,
  partial,
  interrupted,
]);
const GLANCE = 200;

/** A protocol begins with a banner. Under `-regression` it has none, and ends with a footer that has no time. */
function isProtocol(descriptor: number): boolean {
  const textAt = (position: number) => {
    const bytes = Buffer.alloc(GLANCE);
    return bytes.toString('latin1', 0, readSync(descriptor, bytes, { position: Math.max(position, 0) }));
  };
  const lastLine = textAt(fstatSync(descriptor).size - GLANCE)
    .trimEnd()
    .split('\n')
    .at(-1);
  return BANNER.test(textAt(0)) || FOOTERS.includes(lastLine ?? '');
}

/** The file that a `Protocol` line names. It is in the current folder, and is new or a protocol already. */
export class ProtocolFile {
  private readonly descriptor: number;

  constructor(readonly name: string) {
    if (!PLAIN_NAME.test(name) || WINDOWS_DEVICE.test(name)) {
      throw new InputError('it must be a plain name in the current folder, such as solution.txt');
    }
    const found = lstatSync(name, { throwIfNoEntry: false });
    if (found && !found.isFile()) throw new InputError('it is a link, a folder or a device');
    this.descriptor = openSync(name, found ? constants.O_RDWR | constants.O_APPEND | constants.O_NOFOLLOW : 'ax');
    if (!found || isProtocol(this.descriptor)) return;
    this.close();
    throw new InputError('the file exists, and is no protocol');
  }

  append(text: string): void {
    appendFileSync(this.descriptor, text);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
