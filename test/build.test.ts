import { parseAst } from 'rolldown/parseAst';
import { expect, test } from 'vitest';
import { inlineHelpers } from '../build/inline-helpers.js';

const HELPERS = `const low = (x) => x & 7; function twice(x) { return x + x; }
const both = (a, b) => Math.max(low(a), twice(b)); let count = 0; const next = () => ++count;`;
const run = (code: string) => new Function(`${code}; return result;`)();

test.each([
  ['const result = 2 * both(9 | 16, 1 + 1);', 8, false],
  ['const result = twice(next());', 2, true],
  ['const result = ((low) => low(3))((x) => -x);', -3, true],
  ['const result = low();', 0, true],
])('inlining keeps the meaning of %s', (line, value, keepsCall) => {
  const inlined = inlineHelpers(`${HELPERS}\n${line}`, parseAst);
  expect(run(inlined)).toBe(value);
  expect(/(low|twice|both)\(/.test(inlined.split('\n').at(-1))).toBe(keepsCall);
});
