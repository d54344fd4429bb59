import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { build, defineConfig } from 'vite';
import { pgnGrammar } from './build/pgn-grammar.js';

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** No network, and no script but the page's own. */
const policyFor = (script, style) =>
  `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; ` +
  "worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

const BUILD = {
  modulePreload: false,
  reportCompressedSize: false,
  chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
  license: { fileName: 'licences.md' },
};
const CHECKS = { eval: false, bundlerTimings: false };

/** The worker that reads mail, Word and PDF, and the licences of its libraries. */
async function buildReaders() {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ...BUILD,
      write: false,
      rolldownOptions: {
        input: 'src/web/documents/worker.ts',
        checks: { ...CHECKS, emptyImportMeta: false },
        output: { format: 'iife', codeSplitting: false },
      },
    },
  });
  return { code: output[0].code, licences: output.find(({ fileName }) => fileName === 'licences.md').source };
}

/**
 * Makes the page one file, which opens from a disk as well as from any server. The readers come last, packed in a
 * comment: the page starts before they have arrived, and parses them only for a file that needs them.
 */
async function fold(_, bundle) {
  const [script, style, licences] = ['page.js', 'page.css', 'licences.md'].map((name) => {
    const { code, source } = bundle[name];
    delete bundle[name];
    return code?.replace(/<(?=\/script|!--)/gi, '\\x3C') ?? source;
  });
  const readers = await buildReaders();
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">`;
  const libraries = new Set([licences, readers.licences].flatMap((text) => text.trim().split(/\n+(?=## )/)));
  const notices = [readFileSync(new URL('LICENSE', import.meta.url)), ...libraries]
    .join('\n\n')
    .replaceAll('--', '- -');
  const page = bundle['index.html'];
  page.source = page.source
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
    .replace(/<script.*?<\/script>/, () => `${policy}<script type="module" async>${script}</script>`)
    .concat(`<!--\n${notices}\n-->\n<!--${deflateSync(readers.code, { level: 9 }).toString('base64')}-->\n`);
}

export default defineConfig({
  root: 'src/web',
  plugins: [pgnGrammar(), { name: 'single-file', apply: 'build', generateBundle: { order: 'post', handler: fold } }],
  build: {
    ...BUILD,
    outDir: '../../site',
    emptyOutDir: true,
    rolldownOptions: {
      checks: CHECKS,
      output: { codeSplitting: false, entryFileNames: 'page.js', assetFileNames: 'page[extname]' },
    },
  },
});
