import { getDocumentProxy } from 'unpdf';
import { InputError } from '../../problem/error.js';
import { MAX_PROBLEM_LENGTH } from '../limits.js';
import { type Contents, checkSize, MAX_DOCUMENT_SIZE, MAX_PAGES } from './contents.js';
import { checkUnpackedSize } from './pdf-size.js';

/** A run of text, as PDF.js gives it. */
interface TextRun {
  readonly str: string;
  readonly width: number;
  readonly transform: readonly number[];
}

type EmbeddedFiles = Record<string, { readonly filename: string; readonly content: Uint8Array }> | null;

interface PdfLine {
  text: string;
  readonly y: number;
  readonly size: number;
  /** Where its last word ends. */
  right: number;
}

function linesOf(items: readonly TextRun[]): PdfLine[] {
  const lines: PdfLine[] = [];
  for (const { str, width, transform } of items) {
    if (!str.trim()) continue;
    const [, , slant, height, x, y] = transform;
    const size = Math.hypot(slant, height);
    const last = lines.at(-1);
    if (last && Math.abs(y - last.y) < 0.6 * Math.max(size, last.size)) {
      last.text += Math.abs(x - last.right) > 0.15 * size ? ` ${str}` : str;
      last.right = x + width;
    } else lines.push({ text: str, y, size, right: x + width });
  }
  return lines;
}

/** A PDF has no blank lines, and they part one problem from the next: a gap wider than the usual one is taken for one. */
function pageText(items: readonly TextRun[]): string {
  const lines = linesOf(items);
  const gaps = lines.map(({ y }, index) => (index > 0 ? lines[index - 1].y - y : 0));
  const usual = gaps.filter((gap) => gap > 0).sort((a, b) => a - b)[lines.length >> 2] ?? Number.POSITIVE_INFINITY;
  return lines.map(({ text }, index) => (gaps[index] > 1.5 * usual || gaps[index] < 0 ? `\n${text}` : text)).join('\n');
}

export async function openPdf(bytes: Uint8Array): Promise<Contents> {
  checkSize('the PDF', bytes.length, MAX_DOCUMENT_SIZE);
  await checkUnpackedSize(bytes);
  // PDF.js takes its bytes away, and writes its warnings to standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error) => {
    throw error.name === 'PasswordException' ? new InputError('the PDF needs a password') : error;
  });
  try {
    if (pdf.numPages > MAX_PAGES) throw new InputError(`the PDF has too many pages: the limit is ${MAX_PAGES}`);
    const pages: string[] = [];
    const notes: string[] = [];
    for (let number = 1, length = 0; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = pageText((await page.getTextContent()).items.filter((item) => 'str' in item));
      pages.push(text);
      length += text.length;
      checkSize("the PDF's text", length, MAX_PROBLEM_LENGTH);
      for (const { contentsObj, fieldValue } of await page.getAnnotations())
        notes.push(contentsObj?.str || String(fieldValue ?? ''));
    }
    const embedded = Object.values(((await pdf.getAttachments()) as EmbeddedFiles) ?? {});
    return {
      text: pages.join('\n\n'),
      notes,
      pictures: pages.flatMap((text, index) => (text ? [] : `page ${index + 1}, which has no text,`)),
      attachments: embedded.map(({ filename, content }) => ({ name: filename, bytes: content })),
    };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
