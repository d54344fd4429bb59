import JSZip from 'jszip';
import mammoth from 'mammoth';
import { InputError } from '../../problem/error.js';
import { decodeText } from '../decode.js';
import { type Contents, checkSize, MAX_DOCUMENT_SIZE, MAX_MARKUP_SIZE } from './contents.js';
import { checkNesting } from './markup.js';
import { paragraphsOf, withLabels } from './word-xml.js';

/** An element of the tree that mammoth gives to `transformDocument`. */
interface DocxElement {
  readonly type: string;
  readonly children?: readonly DocxElement[];
  readonly value?: string;
  readonly font?: string | null;
  readonly isStrikethrough?: boolean;
  readonly checked?: boolean;
}

const BODY = /^word\/document\d*\.xml$/;
const BESIDE_BODY = /^word\/(?:header|footer|footnotes|endnotes|comments)\d*\.xml$/;
const CHESS_FONT = /chess|schach|[eé]checs|diagram|merida|leipzig|^gc\d{4}/i;
/** mammoth's warnings about elements that may hold words or men, such as a formula or a symbol of a chess font. */
const LOST = /w:sym|oMath|w:altChunk|OLEObject/;

/** The XML parts of the archive. The sizes that it declares may be false, so they are counted as they are unpacked. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = await JSZip.loadAsync(bytes);
  if (archive.file(BODY).length === 0)
    throw new InputError('this archive is no Word document; unpack it, or save it as .docx');
  for (const file of archive.file(/\.(?:xml|rels)$/)) {
    // JSZip documents this method, but its types leave it out.
    const stream = (file as unknown as Streamed).internalStream('uint8array');
    const unpacked = await new Promise<Uint8Array>((resolve, reject) => {
      stream.on('data', (chunk) => {
        size += chunk.length;
        if (size <= MAX_MARKUP_SIZE) return;
        stream.pause();
        resolve(new Uint8Array());
      });
      stream.accumulate().then(resolve, reject);
    });
    checkSize("the document's XML", size, MAX_MARKUP_SIZE);
    const xml = decodeText(unpacked, 'utf-8');
    checkNesting(xml, true);
    parts.set(file.name, xml);
  }
  return parts;
}

interface Streamed {
  internalStream(type: 'uint8array'): JSZip.JSZipStreamHelper<Uint8Array>;
}

function* descendants(element: DocxElement): Generator<DocxElement> {
  yield element;
  for (const child of element.children ?? []) yield* descendants(child);
}

/** A rank of a diagram that is typed in a chess font. Figurines in moves stand beside squares. */
function isDiagramRank(paragraph: DocxElement): boolean {
  const runs = [...descendants(paragraph)].filter((element) => element.type === 'run' && textOf(element).trim());
  const text = runs.map(textOf).join('');
  return text.length >= 4 && !/[a-h][1-8]|[#=]\d/.test(text) && runs.every(({ font }) => CHESS_FONT.test(font ?? ''));
}

/** A row of short cells is one line, as in an entry form. Longer cells follow one another. */
function rowText(row: DocxElement): string {
  const cells = (row.children ?? []).map((cell) => textOf(cell).trim()).filter(Boolean);
  if (cells.some((cell) => cell.includes('\n'))) return `${cells.join('\n\n')}\n`;
  return `${cells.join(cells.length === 2 && /^\p{L}{4,}$/u.test(cells[0]) ? ': ' : ' ')}\n`;
}

function textOf(element: DocxElement): string {
  const inner = () => (element.children ?? []).map(textOf).join('');
  switch (element.type) {
    case 'text':
      return (element.value ?? '').replaceAll('\u00AD', '');
    case 'tab':
      return '\t';
    case 'break':
      return '\n';
    case 'checkbox':
      return element.checked ? '☒' : '☐';
    case 'paragraph':
      return isDiagramRank(element) ? '' : `${inner()}\n`;
    case 'tableRow':
      return rowText(element);
    default:
      // What is struck out is withdrawn.
      return element.isStrikethrough ? '' : inner();
  }
}

export async function openWord(bytes: Uint8Array): Promise<Contents> {
  checkSize('the document', bytes.length, MAX_DOCUMENT_SIZE);
  const parts = await unpack(bytes);
  const labelled = new JSZip();
  for (const [name, xml] of parts) {
    const [numbering, styles] = ['numbering', 'styles'].map((part) => parts.get(`word/${part}.xml`));
    labelled.file(name, numbering && BODY.test(name) ? withLabels(xml, numbering, styles ?? '') : xml);
  }
  const archive = await labelled.generateAsync({ type: 'arraybuffer' });
  let document: DocxElement = { type: 'document' };
  // mammoth's raw text drops line breaks, so its tree is read. It wants `buffer` in Node, and `arrayBuffer` in a page.
  const { messages } = await mammoth.convertToHtml(
    { buffer: archive, arrayBuffer: archive } as { arrayBuffer: ArrayBuffer },
    {
      transformDocument(whole: DocxElement) {
        document = whole;
        return { ...whole, children: [] };
      },
    },
  );
  const elements = [...descendants(document)];
  const shown = {
    'a picture': elements.some(({ type }) => type === 'image'),
    'a diagram in a chess font': elements.some((element) => element.type === 'paragraph' && isDiagramRank(element)),
    'a symbol, formula or embedded object': messages.some(({ message }) => LOST.test(message)),
  };
  return {
    text: textOf(document),
    notes: [...parts].flatMap(([name, xml]) => (BESIDE_BODY.test(name) ? paragraphsOf(xml) : [])),
    pictures: Object.entries(shown).flatMap(([what, isShown]) => (isShown ? what : [])),
  };
}
