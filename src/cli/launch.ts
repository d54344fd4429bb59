import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

// npm installs the package on a Node.js that `engines` rules out, with no more than a warning.
if (!process.getBuiltinModule) {
  console.error(`fairymate needs Node.js 20.19, 22.12, 24 or later, and this is ${process.version}`);
  process.exit(4);
}

// Compiling the program takes longer than solving a two-mover, so the build keeps V8's bytecode beside each chunk.
// Node.js 20 has no such cache of its own. With another Node.js than the build's, chunks load as usual.

const require = createRequire(import.meta.url);
const bytecodeOf = (file: string): string => `${file}.${process.version}-${process.platform}-${process.arch}`;

/** Runs a chunk of the build. When `recording`, it saves the bytecode of all that ran. */
export function launch(chunk: string, recording = false): unknown {
  if (!chunk.startsWith('./')) return require(chunk);
  const file = require.resolve(chunk);
  const isCached = existsSync(bytecodeOf(file));
  if (require.cache[file] || !(isCached || recording)) return require(file);
  const source = readFileSync(file, 'utf8');
  // A script cannot call import().
  if (recording && source.includes('import(')) return require(file);
  const cachedData = isCached ? readFileSync(bytecodeOf(file)) : undefined;
  const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename: file,
    cachedData,
  });
  if (recording) process.on('exit', () => writeFileSync(bytecodeOf(file), script.createCachedData()));
  const module = { exports: {}, loaded: true };
  require.cache[file] = module as NodeJS.Module;
  script.runInThisContext()(module.exports, (other: string) => launch(other, recording), module, file, dirname(file));
  return module.exports;
}
