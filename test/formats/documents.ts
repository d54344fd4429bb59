import JSZip from 'jszip';

// Makers of small mails, Word documents and PDFs.

/** Made for these tests: a sound helpmate in one. */
export const ENTRY = 'Composer A\nWhite: Kb6 Rc1\nBlack: Kb8\nh#1\n1.Ka8 Rc8#';
export const OLIVE = 'algebraic: { white: [Kb6, Rc2], black: [Kb8] }\nstipulation: h#1\nsolution: 1.Ka8 Rc8#\n';
export const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');

const base64 = (content: string | Uint8Array) => Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\n');

export const part = (type: string, content: string | Uint8Array, more = '') =>
  `Content-Type: ${type}\nContent-Transfer-Encoding: base64\n${more}\n${base64(content)}\n`;

export const plain = (text: string) => part('text/plain; charset=utf-8', text);
export const html = (text: string) => part('text/html; charset=utf-8', text);

export const attached = (name: string, content: string | Uint8Array, type = 'application/octet-stream') =>
  part(type, content, `Content-Disposition: attachment; filename="${name}"\n`);

let boundaries = 0;
export function multipart(kind: string, ...parts: string[]): string {
  const boundary = `b${boundaries++}x`;
  const body = parts.map((each) => `--${boundary}\n${each}\n`).join('');
  return `Content-Type: multipart/${kind}; boundary="${boundary}"\n\n${body}--${boundary}--\n`;
}

export const mail = (body: string, subject = 'Entry') =>
  `From: Composer A <a@example.org>\nSubject: ${subject}\nMIME-Version: 1.0\n${body}`;

export const covered = (note: string, ...attachments: string[]) =>
  mail(multipart('mixed', plain(note), ...attachments));

export const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
export const paragraphs = (text: string) =>
  text
    .split('\n')
    .map((line) => paragraph(run(line)))
    .join('');

/** `parts` are further files under `word/`, each by its root element and its content. */
export function docx(body: string, parts: Record<string, [string, string]> = {}): Promise<Buffer> {
  const zip = new JSZip();
  const all = { document: ['document', `<w:body>${body}</w:body>`], ...parts };
  for (const [name, [root, content]] of Object.entries(all)) {
    const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
    zip.file(`word/${name}.xml`, `<?xml version="1.0"?><w:${root} ${namespace}>${content}</w:${root}>`);
  }
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

/** A page for each text, and a comment in the margin of each if `note` is given. */
export function pdf(pages: string[], note?: string): Buffer {
  const literal = (text: string) => `(${text.replace(/[()\\]/g, '\\$&')})`;
  const annotations = note ? `/Annots [<< /Subtype /Text /Rect [0 0 9 9] /Contents ${literal(note)} >>]` : '';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    ...pages.flatMap((text, index) => {
      const lines = text.split('\n').map((line) => `${literal(line)} Tj T*`);
      const stream = `BT /F 12 Tf 14 TL 50 780 Td ${lines.join(' ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * index} 0 R ${annotations} >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
