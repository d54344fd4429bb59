import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solve, summaryOf } from './support.js';

test.each(['founding-rules', 'conditions'])(
  'the answers in %s.txt, which Popeye confirmed',
  (name) => {
    const cases = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    expect(cases.length).toBeGreaterThan(50);
    for (const [text, answer] of cases.map((line) => line.split(' => ')))
      expect(summaryOf(solve(text)), text).toBe(answer);
  },
  60_000,
);
