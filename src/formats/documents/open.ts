import { InputError } from '../../problem/error.js';
import { decodeText } from '../decode.js';
import type { Contents } from './contents.js';
import type { FileKind } from './kind.js';

export interface OpenOptions {
  readonly encoding?: string;
  readonly holdsPosition: (text: string) => boolean;
}

/** One for each mail of a mailbox, and else just one. Each library is loaded when a file first needs it. */
export async function* opened(
  bytes: Uint8Array,
  kind: FileKind,
  options: OpenOptions,
): AsyncGenerator<Contents | InputError> {
  const { encoding, holdsPosition } = options;
  if (kind === 'mail') {
    const { mailsIn, openMail } = await import('./mail.js');
    for (const mail of mailsIn(bytes, encoding)) yield await attempt('mail', () => openMail(mail, holdsPosition));
  } else if (kind === 'word') {
    const { openWord } = await import('./word.js');
    yield await attempt('Word document', () => openWord(bytes));
  } else if (kind === 'pdf') {
    const { openPdf } = await import('./pdf.js');
    yield await attempt('PDF', () => openPdf(bytes));
  } else if (kind === 'html') {
    const { textOfHtml } = await import('./html.js');
    yield await attempt('HTML', async () => ({ text: textOfHtml(decodeText(bytes, encoding)) }));
  } else yield { text: decodeText(bytes, encoding) };
}

/** The libraries throw errors of all kinds at a damaged file. */
async function attempt(what: string, open: () => Promise<Contents>): Promise<Contents | InputError> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof InputError) return error;
    const [cause] = String((error as Error).message ?? error).split(/\n| : /);
    return new InputError(`the ${what} cannot be opened: ${cause.slice(0, 200)}`);
  }
}
