import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pathsIn, solutionText } from './support.js';

const folder = new URL('confirmed/', import.meta.url);

test.each(readdirSync(folder))(
  'the answers in %s, which Popeye confirmed',
  (name) => {
    const [, ...cases] = readFileSync(new URL(name, folder), 'utf8').trim().split(/\r?\n/);
    expect(cases).not.toEqual([]);
    for (const [text, answer] of cases.map((line) => line.split(' => ')))
      expect(pathsIn(solutionText(text)), text).toEqual(answer.split(' / '));
  },
  60_000,
);
