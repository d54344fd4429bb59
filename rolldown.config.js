import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'rolldown';
import { LATE_LIBRARIES, lateLibraries } from './build/late-libraries.js';
import { licences } from './build/licences.js';
import { pgnGrammar } from './build/pgn-grammar.js';

const ENGINE = /src[\\/](board|rules|kit|pieces|conditions|goals|search|problem)[\\/]/;

const engineDigest = readdirSync('src', { recursive: true })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => ENGINE.test(file) && file.endsWith('.ts'))
  .sort()
  .reduce((hash, file) => hash.update(readFileSync(file, 'utf8').replaceAll('\r\n', '\n')), createHash('sha256'))
  .digest('hex')
  .slice(0, 16);

// Bundled, with the libraries that every start needs: loading many small modules takes longer than solving a two-mover.
export default defineConfig({
  input: {
    launch: 'src/cli/launch.ts',
    index: 'src/index.ts',
    main: 'src/cli/main.ts',
    popeye: 'src/cli/popeye.ts',
    thread: 'src/run/node/thread.ts',
    ...LATE_LIBRARIES,
  },
  platform: 'node',
  external: ['bullmq', 'html-to-text', 'htmlparser2', 'ioredis', 'jszip', 'mammoth', 'piscina', 'postal-mime', 'unpdf'],
  resolve: { alias: { 'string-width': resolve('src/cli/ascii-width.ts'), assert: resolve('src/cli/yargs-assert.ts') } },
  transform: { define: { ENGINE_DIGEST: JSON.stringify(engineDigest) } },
  // yargs has an import.meta.resolve in a feature that is not used here.
  onLog: (level, log, print) => (log.code === 'EMPTY_IMPORT_META' && log.id.includes('yargs')) || print(level, log),
  checks: { bundlerTimings: false },
  plugins: [
    lateLibraries(),
    pgnGrammar(),
    licences(),
    { name: 'es-entry', writeBundle: () => writeFileSync('dist/index.js', "export * from './index.cjs';\n") },
  ],
  output: {
    dir: 'dist',
    // CommonJS loads faster.
    format: 'cjs',
    strict: true,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    cleanDir: true,
    // Less text, of one byte a letter, is read sooner. Functions keep their names for stack traces.
    minify: { compress: false, mangle: { keepNames: true } },
    charset: 'ascii',
    comments: { legal: true, jsdoc: false, annotation: false },
    // V8 inlines the top-level constants of a module, but not those that it imports.
    codeSplitting: {
      groups: [{ name: 'engine', test: ENGINE }],
    },
  },
});
