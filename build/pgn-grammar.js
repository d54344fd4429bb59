import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import peggy from 'peggy';

const GRAMMAR = fileURLToPath(new URL('../node_modules/pgn-parser/src/grammar.peg', import.meta.url));

/** pgn-parser compiles its grammar with `eval` as it loads, which is slow and which the page forbids. The build does it instead. */
export const pgnGrammar = () => ({
  name: 'pgn-grammar',
  enforce: 'pre',
  resolveId: (id) => (id === 'pgn-parser' ? GRAMMAR : null),
  load: (id) =>
    id === GRAMMAR
      ? { code: peggy.generate(readFileSync(id, 'utf8'), { output: 'source', format: 'es' }), moduleType: 'js' }
      : null,
});
