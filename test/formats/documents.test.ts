import { deflateSync } from 'node:zlib';
import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { builtIn as catalogue, decodeText, makeSquare, readBytes } from '../../src/index.js';
import {
  attached,
  covered,
  docx,
  ENTRY,
  html,
  mail,
  multipart,
  OLIVE,
  PNG,
  paragraph,
  paragraphs,
  part,
  pdf,
  plain,
  run,
} from './documents.js';

const read = (content: string | Buffer, options = {}) =>
  readBytes(Buffer.from(content), { file: 'sent', catalogue, ...options });

/** Each entry as its men, or as its error with the file that it names. */
const gistsOf = async (content: string | Buffer, options = {}) =>
  (await read(content, options)).map(({ problem, errors }) =>
    problem
      ? problem.men
          .map(({ piece, square }) => piece + makeSquare(square))
          .sort()
          .join(' ')
      : `${errors[0].location.file}: ${errors[0].message}`,
  );

async function problemOf(content: string | Buffer, options = {}) {
  const entries = await read(content, options);
  expect(entries.map(({ errors }) => errors)).toEqual([undefined]);
  return entries[0].problem;
}

const unreadOf = async (content: string | Buffer) => (await problemOf(content)).unread?.map(({ text }) => text) ?? [];

const TYPED = 'Kb6 Kb8 Rc1';
const FILED = 'Kb6 Kb8 Rc2';
const OTHER = ENTRY.replace('Composer A', 'Composer B').replace('Rc1', 'Rc3');
const CYRILLIC = Buffer.from([0xc8, 0xe2, 0xe0, 0xed]);
const inCyrillic = (before = '') => Buffer.concat([Buffer.from(before), CYRILLIC, Buffer.from(ENTRY.slice(10))]);

describe('mail', () => {
  it.each([
    ['base64', mail(plain(ENTRY))],
    ['CRLF', mail(plain(ENTRY)).replaceAll('\n', '\r\n')],
    ['CR', mail(plain(ENTRY)).replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${mail(plain(ENTRY))}`],
    ['UTF-16', Buffer.from(`\uFEFF${mail(plain(ENTRY))}`, 'utf16le')],
    ['blank lines on top', `\n\n${mail(plain(ENTRY))}`],
    ['a soft line break', mail(`Content-Transfer-Encoding: quoted-printable\n\n${ENTRY.replace('Rc1', 'R=\nc1')}`)],
    ['flowed text', mail(`Content-Type: text/plain; format=flowed\n\n${ENTRY.replace('Kb6 ', 'Kb6 \n')}`)],
    ['an HTML twin', mail(multipart('alternative', plain(ENTRY), html(ENTRY.replaceAll('\n', '<br>'))))],
    ['only HTML', mail(html(`<style>p{}</style>${ENTRY.replace(/.+/g, '<p>$&</p>').replace(' R', '&nbsp;<b>R</b>')}`))],
    ['text that points to its HTML', mail(multipart('alternative', plain('See HTML'), html(`<pre>${ENTRY}</pre>`)))],
    [
      'a table',
      mail(html(`<table>${ENTRY.replace(/.+/g, '<tr><td>$&</td></tr>').replaceAll(': ', ':</td><td>')}</table>`)),
    ],
    ['a man struck out', mail(html(ENTRY.replaceAll('\n', '<br>').replace('Rc1', '<s>Qc4</s> Rc1')))],
    ['a mail below a typed line', `Entry 7\n\n${mail(plain(ENTRY))}`],
    ['a forwarded mail', covered('For you', `Content-Type: message/rfc822\n\n${mail(plain(ENTRY))}`)],
    ['an attached .eml', covered('For you', attached('a.eml', mail(plain(ENTRY))))],
  ])('gives one entry from %s', async (_, content) => {
    expect(await gistsOf(content)).toEqual([TYPED]);
    const { credit, intention, unread } = await problemOf(content);
    expect([credit.authors, intention.solution.trim(), unread]).toEqual([['Composer A'], '1.Ka8 Rc8#', undefined]);
  });

  it('takes no list of men for a header', async () => {
    expect(await gistsOf(`MIME-Version: 1.0\nAuthor: ${ENTRY}`)).toEqual([TYPED]);
  });

  it('reads the declared charset, whatever --encoding says, and else that encoding', async () => {
    const declared = mail(part('text/plain; charset=windows-1251', inCyrillic()));
    expect((await problemOf(declared, { encoding: 'koi8-r' })).credit.authors).toEqual(['Иван']);
    expect((await problemOf(inCyrillic(mail('\n')), { encoding: 'windows-1251' })).credit.authors).toEqual(['Иван']);
    const sent = covered('Hello', attached('a.txt', inCyrillic()));
    expect((await problemOf(sent, { encoding: 'windows-1251' })).credit.authors).toEqual(['Иван']);
  });

  it('gives an error the line that it has in the file', async () => {
    const [{ errors }] = await read(mail(`X-Long: a\n b\n\n${ENTRY.replace('Rc1', 'Rc9')}`));
    expect(errors[0].location.line).toBe(8);
  });

  it('reads attachments of every format, and takes the covering note for no entry', async () => {
    const sent = covered(
      'Dear controller,\n\nhere are my entries.\n\nComposer A',
      attached('a.olv', OLIVE),
      attached('b.inp', 'BeginProblem Stipulation h#1 Pieces White Kb6 Rc3 Black Kb8 EndProblem'),
      attached('c.pgn', '[FEN "k7/8/2K5/8/8/8/8/1R6 w - - 0 1"]\n[Stipulation "#2"]\n\n*'),
      attached('d.epd', 'k7/8/2K5/8/8/8/1R6/8 w - - dm 2;'),
      attached('e.docx', await docx(paragraphs(ENTRY))),
      attached('f.pdf', pdf([ENTRY])),
      attached('g.html', ENTRY.replaceAll('\n', '<br>'), 'text/html'),
      part('text/plain', OLIVE, 'Content-Disposition: inline;\n\tfilename=h.olv\n'),
    );
    expect(await gistsOf(sent)).toEqual([
      FILED,
      'Kb6 Kb8 Rc3',
      'Ka8 Kc6 Rb1',
      'Ka8 Kc6 Rb2',
      TYPED,
      TYPED,
      TYPED,
      FILED,
    ]);
    expect((await read(sent)).flatMap(({ problem }) => problem.unread ?? [])).toEqual([]);
  });

  it('takes a quoted position for no entry', async () => {
    const quoted = OTHER.replace(/^/gm, '> ');
    expect(await gistsOf(covered(`Here is the new version.\n\n${quoted}`, attached('a.olv', OLIVE)))).toEqual([FILED]);
    const reply = `<div>${ENTRY.replaceAll('\n', '<br>')}</div><blockquote>${OTHER.replaceAll('\n', '<br>')}</blockquote>`;
    expect(await gistsOf(mail(html(reply)))).toEqual([TYPED]);
  });

  it('leaves unread what a subject or a note says of an attached problem, unless the problem has it', async () => {
    const file = attached('a.olv', OLIVE);
    const encoded = `=?utf-8?B?${Buffer.from('Hilfsmatt, Madrasi').toString('base64')}?=`;
    expect(await unreadOf(mail(multipart('mixed', file), encoded))).toEqual([expect.stringContaining('Madrasi')]);
    for (const line of ['I forgot to say that it is Circe.', 'Please add a black pawn on h7.', 'b) Rc2-c3']) {
      expect(await unreadOf(covered(`Dear controller,\n${line}`, file))).toEqual([line]);
      expect(await unreadOf(covered('Hello', file, attached('note.txt', line)))).toEqual([line]);
      expect(await unreadOf(covered(line, attached('a.eml', covered('Hello', file))))).toEqual([line]);
    }
    expect(await unreadOf(covered('My Circe h#1', attached('a.olv', `${OLIVE}options: [Circe]`)))).toEqual([]);
  });

  it('takes the solution of a note for the one problem that has none, and else leaves it unread', async () => {
    const bare = attached('a.olv', OLIVE.replace(/solution.*/, ''));
    const note = 'Dear controller,\n\nSolution: 1.Kc8 Rc8#\n\nBest regards\nComposer A';
    expect(await problemOf(covered(note, bare))).toMatchObject({
      intention: { solution: '1.Kc8 Rc8#' },
      assumptions: ['The solution is taken from the covering note.'],
    });
    const both = await read(covered(note, bare, attached('b.olv', OLIVE)));
    expect(both.map(({ problem }) => problem.unread?.[0].text)).toEqual(['Solution: 1.Kc8 Rc8#', undefined]);
    expect(await unreadOf(covered('It has 2 solutions.', bare))).toEqual(['It has 2 solutions.']);
  });

  it.each([
    ['Entry', '> Begin forwarded message:\n>\n> From: Composer B\n>\n', '> '],
    ['FW: Entry', '-----Original Message-----\nFrom: Composer B\nSent: Monday\n\n', ''],
  ])('reads what a mail passes on inline, under the subject %s', async (subject, opening, mark) => {
    const forward = (text: string) => plain(`For you\n\n${opening}${text.replace(/^/gm, mark)}`);
    expect(await gistsOf(mail(forward(ENTRY), subject))).toEqual([TYPED]);
    const sent = mail(multipart('mixed', forward('It is Circe.'), attached('a.olv', OLIVE)), subject);
    expect(await unreadOf(sent)).toEqual(['It is Circe.']);
  });

  it('holds a subject against every problem of the body, in any format', async () => {
    const answersFor = ({ problem }) => problem.unread?.length > 0 || problem.conditions.length > 0;
    expect((await read(mail(plain(`${ENTRY}\n\n${OTHER}`), 'Two in Madrasi'))).map(answersFor)).toEqual([true, true]);
    expect((await read(mail(plain(OLIVE), 'Madrasi'))).map(answersFor)).toEqual([true]);
  });

  it('holds what a body says beside its own problem against the attached one', async () => {
    const [, { problem }] = await read(
      covered(`${ENTRY}\n\nThe other one has the condition Circe.`, attached('a.olv', OLIVE)),
    );
    expect(problem.unread).toMatchObject([{ text: 'The other one has the condition Circe.' }]);
    expect((await read(covered(ENTRY, attached('a.olv', OLIVE))))[1].problem.unread).toBeUndefined();
  });

  it('refuses by name each attachment that it cannot read, and reads the rest', async () => {
    const sent = covered(
      ENTRY,
      attached('old.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex')),
      attached('a.rtf', `{\\rtf1 ${ENTRY}}`),
      attached('all.zip', await new JSZip().file('a.txt', ENTRY).generateAsync({ type: 'nodebuffer' })),
      attached('scan.pdf', pdf([''])),
      attached('cut.pdf', '%PDF-1.4\n'),
      attached('a.tex', '\\begin{diagram}'),
      attached('data.bin', Buffer.from([1, 0, 2])),
    );
    expect(await gistsOf(sent)).toEqual([
      TYPED,
      expect.stringMatching(/^sent\/old\.doc: .*save it as \.docx/),
      expect.stringMatching(/^sent\/a\.rtf: RTF is not read/),
      expect.stringMatching(/^sent\/all\.zip: this archive is no Word document/),
      expect.stringMatching(/^sent\/scan\.pdf: .*page 1, which has no text, is not read/),
      expect.stringMatching(/^sent\/cut\.pdf: the PDF cannot be opened/),
      expect.stringMatching(/^sent\/a\.tex: no position found/),
      expect.stringMatching(/^sent\/data\.bin: this is not text/),
    ]);
  });

  it('names a picture or a signature that it does not read, and rests the verdict on the picture', async () => {
    const signature = attached('smime.p7s', Buffer.from([0, 1]), 'application/pkcs7-signature');
    const { remarks, assumptions } = await problemOf(covered(ENTRY, attached('diagram.png', PNG), signature));
    expect(remarks.join('\n')).toMatch(/smime\.p7s is not read\n.*diagram\.png is not read/);
    expect(assumptions).toEqual([expect.stringContaining('picture')]);
    expect(await gistsOf(covered('See the diagram', attached('diagram.png', PNG)))).toEqual([
      expect.stringContaining('diagram.png is not read'),
    ]);
  });

  it('reads each mail of a mailbox on its own', async () => {
    const mails = [mail(plain(ENTRY)), mail(plain('Thanks!'), 'Circe'), covered('Hello', attached('a.olv', OLIVE))];
    const box = mails.map((each) => `From a@example.org Sat Jan  2 10:00:00 2021\n${each}\n`).join('');
    expect(await gistsOf(box)).toEqual([TYPED, expect.stringContaining('no position found'), FILED]);
    expect((await read(box)).flatMap(({ problem }) => problem?.unread ?? [])).toEqual([]);
  });
});

describe('Word documents', () => {
  const POSITION = paragraphs('White: Kb6 Rc1\nBlack: Kb8\nh#1');
  const item = (text: string, list: number) =>
    paragraph(run(text), `<w:numPr><w:ilvl w:val="0"/><w:numId w:val="${list}"/></w:numPr>`);
  const definition = (id: number, start: number, format: string, label: string) =>
    `<w:abstractNum w:abstractNumId="${id}"><w:lvl w:ilvl="0"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/>` +
    `<w:lvlText w:val="${label}"/></w:lvl></w:abstractNum>`;
  const list = (id: number, of: number, more = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;
  const cell = (text: string) => `<w:tc>${paragraphs(text)}</w:tc>`;
  const row = (...cells: string[]) => `<w:tr>${cells.map(cell).join('')}</w:tr>`;

  it.each([
    [
      'line breaks',
      paragraph(['White: Kb6 Rc1', 'Black: Kb8', 'h#1'].map((line) => run(line)).join('<w:r><w:br/></w:r>')),
    ],
    ['a form', `<w:tbl>${row('White', 'Kb6 Rc1')}${row('Black:', 'Kb8')}${row('Stipulation', 'h#1')}</w:tbl>`],
    [
      'men that are struck out or deleted',
      paragraph(
        `${run('White: Kb6 ')}${run('Qa1 ', '<w:strike/>')}<w:del>${run('Ba2 ')}</w:del><w:ins>${run('Rc1')}</w:ins>`,
      ) + paragraphs('Black: Kb8\nh#1'),
    ],
  ])('reads %s', async (_, body) => {
    expect(await gistsOf(await docx(body))).toEqual([TYPED]);
  });

  it('restores the labels of twins and moves that Word has made into lists', async () => {
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>';
    const definitions = definition(1, 2, 'lowerLetter', '%1)') + definition(2, 1, 'decimal', '%1.');
    const body =
      POSITION + item('Rc1-c2', 1) + item('Rc1-c3', 1) + item('Ka8 Rc8#', 2) + item('Ka8 Rc7', 3) + item('Kb8', 3);
    const numbering = definitions + list(1, 1) + list(2, 2) + list(3, 2, restart);
    const { twins, intention } = await problemOf(await docx(body, { numbering: ['numbering', numbering] }));
    expect(twins.map(({ changes }) => makeSquare(changes[0].to))).toEqual(['c2', 'c3']);
    expect(intention.solution.trim()).toBe('1. Ka8 Rc8#\n1. Ka8 Rc7\n2. Kb8');
  });

  it.each([
    ['header1', 'hdr', paragraphs('Madrasi')],
    ['footnotes', 'footnotes', `<w:footnote w:id="1">${paragraphs('Madrasi')}</w:footnote>`],
    ['comments', 'comments', `<w:comment w:id="1">${paragraphs('Madrasi')}</w:comment>`],
  ])('accounts for its %s', async (name, root, content) => {
    expect(await unreadOf(await docx(POSITION, { [name]: [root, content] }))).toEqual(['Madrasi']);
  });

  it('takes a diagram in a chess font for a picture', async () => {
    const diagram = paragraph(run('$ l + + +%', '<w:rFonts w:ascii="Chess Merida"/>')).repeat(8);
    const { credit, assumptions } = await problemOf(await docx(diagram + POSITION));
    expect([credit, assumptions.length]).toEqual([{}, 1]);
    expect(await gistsOf(await docx(diagram))).toEqual([
      expect.stringContaining('a diagram in a chess font is not read'),
    ]);
  });
});

describe('PDF', () => {
  it('parts problems at gaps and at pages', async () => {
    const entries = await read(pdf([`${ENTRY}\n\n${OTHER}`, ENTRY.replace('Composer A', 'Composer Ç')]));
    expect(entries.map(({ problem }) => problem.credit.authors)).toEqual([
      ['Composer A'],
      ['Composer B'],
      ['Composer Ç'],
    ]);
  });

  it('accounts for comments in the margin, and for pages without text', async () => {
    expect(await unreadOf(pdf([ENTRY], 'Madrasi'))).toEqual(['Madrasi']);
    expect((await problemOf(pdf([ENTRY, '']))).remarks).toEqual(['page 2, which has no text, is not read']);
  });
});

describe('limits', () => {
  const nested = (times: number, wrap: (inner: string) => string, core: string) =>
    Array.from({ length: times }).reduce(wrap, core) as string;

  it.each([
    [
      'attachments are nested too deeply',
      () => nested(9, (inner) => mail(`Content-Type: message/rfc822\n\n${inner}`), mail(plain(ENTRY))),
    ],
    ['parts are nested too deeply', () => mail(nested(40, (inner) => multipart('mixed', inner), plain(ENTRY)))],
    ['too many parts', () => covered(ENTRY, ...Array(1000).fill(plain('a')))],
    ['the HTML is nested too deeply', () => mail(html('<div>'.repeat(100_000)))],
    ['the mail is too large', () => Buffer.concat([Buffer.from(mail('\n')), Buffer.alloc(50e6, 'a')])],
    ["the document's XML is too large", () => docx(' '.repeat(11e6))],
    ['the XML is nested too deeply', () => docx('<w:sdt>'.repeat(300))],
    [
      'the unpacked PDF is too large',
      () =>
        Buffer.concat([
          Buffer.from('%PDF-1.4\n1 0 obj\n<< /Filter /FlateDecode >>\nstream\n'),
          deflateSync(Buffer.alloc(51e6, ' ')),
          Buffer.from('\nendstream\nendobj\n'),
        ]),
    ],
    ['the PDF has too many pages', () => pdf(Array(501).fill('a'))],
  ])('refuses where %s', async (cause, make) => {
    expect(await gistsOf(await make())).toEqual([expect.stringContaining(`${cause}: the limit is`)]);
  });
});

describe('encodings', () => {
  it.each([
    ['windows-1251', inCyrillic()],
    ['us-ascii', Buffer.from(ENTRY.replace('Composer A', 'Иван'))],
  ])('reads an attached text that is declared as %s', async (charset, bytes) => {
    const sent = mail(
      multipart('mixed', plain('Hello'), attached('a.txt', bytes, `text/plain;\n charset="${charset}"`)),
    );
    expect((await problemOf(sent)).credit.authors).toEqual(['Иван']);
  });

  it('gives the encoding to the decoder, where a byte-order mark wins', async () => {
    expect([decodeText(CYRILLIC, 'windows-1251'), decodeText(CYRILLIC)]).toEqual(['Иван', 'Èâàí']);
    expect(decodeText(Buffer.from('\uFEFFé'), 'koi8-r')).toBe('é');
    const japanese = Buffer.concat([Buffer.from('8e529363', 'hex'), Buffer.from(ENTRY.slice(10))]);
    expect((await problemOf(japanese, { encoding: 'shift_jis' })).credit.authors).toEqual(['山田']);
  });
});
