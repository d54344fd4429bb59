import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';
import { inlineHelpers } from './build/inline-helpers.js';

const ENGINE = /src[\\/](board|rules|kit|pieces|conditions|goals|search|problem)[\\/]/;

const engineDigest = readdirSync('src', { recursive: true })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => ENGINE.test(file) && file.endsWith('.ts'))
  .sort()
  .reduce((hash, file) => hash.update(readFileSync(file, 'utf8').replaceAll('\r\n', '\n')), createHash('sha256'))
  .digest('hex')
  .slice(0, 16);

/** Small problems of each common kind, which run the code that a real one needs at its start. */
const SAMPLES = ['#3 Option Variations Try', 's#2', 'h#2 Condition Circe', 'h=2', 'ser-h#4', 'ser-s#3']
  .map((demand) => `Pieces White Kc6 Rb1 Gh1 Pe6 Black Ka8 Pa5 Sh8 Stipulation ${demand}`)
  .join('\nNextProblem\n');

const OLIVE_SAMPLE = `algebraic: { white: [Kb6, Rc1], black: [Kb8] }\nstipulation: h#1\nsolution: 1.Ka8 Rc8#`;
const TEXT_SAMPLE =
  'Composer A\nA Magazine 1988\nWhite: Kb6 Rc1\nBlack: Kb8\nh#1 (2+1) 1 solution Circe\n1.Ka8 Rc8#\nThe king goes to a8.';

function recordBytecode(chunk, input, ...args) {
  const script = `require('./dist/launch.cjs').launch('./${chunk}.cjs', true)`;
  spawnSync(process.execPath, ['--eval', script, '--', chunk, ...args, '--threads', '1'], { input });
}

// Bundled, with the libraries that every start needs: loading many small modules takes longer than solving a two-mover.
export default defineConfig({
  input: {
    launch: 'src/cli/launch.ts',
    index: 'src/index.ts',
    main: 'src/cli/main.ts',
    popeye: 'src/cli/popeye.ts',
    thread: 'src/run/node/thread.ts',
  },
  platform: 'node',
  external: [
    'bullmq',
    'html-to-text',
    'htmlparser2',
    'ioredis',
    'jszip',
    'mammoth',
    'pgn-parser',
    'piscina',
    'postal-mime',
    'unpdf',
  ],
  resolve: { alias: { 'string-width': resolve('src/cli/ascii-width.ts') } },
  transform: { define: { ENGINE_DIGEST: JSON.stringify(engineDigest) } },
  // yargs has an import.meta.resolve in a feature that is not used here.
  onLog: (level, log, print) => (log.code === 'EMPTY_IMPORT_META' && log.id.includes('yargs')) || print(level, log),
  checks: { bundlerTimings: false },
  plugins: [
    { name: 'inline', renderChunk: (code, { name }) => (name === 'engine' ? inlineHelpers(code, parseAst) : null) },
    {
      name: 'finish',
      writeBundle() {
        writeFileSync('dist/index.js', "export * from './index.cjs';\n");
        recordBytecode('popeye', SAMPLES, '--nocheckpoint');
        for (const input of [SAMPLES, OLIVE_SAMPLE, TEXT_SAMPLE])
          recordBytecode('main', input, 'verify', '--no-checkpoint');
      },
    },
  ],
  output: {
    dir: 'dist',
    // CommonJS loads faster, and only it can start from bytecode: see src/cli/launch.ts.
    format: 'cjs',
    strict: true,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    cleanDir: true,
    comments: { legal: true, jsdoc: false, annotation: false },
    // V8 inlines the top-level constants of a module, but not those that it imports.
    codeSplitting: {
      groups: [
        { name: 'engine', test: ENGINE },
        { name: 'yaml', test: /js-yaml/ },
      ],
    },
  },
});
