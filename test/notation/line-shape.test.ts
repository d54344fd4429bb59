import { expect, test } from 'vitest';
import { lineShapeOf, makeNumber, sideAt } from '../../src/notation/line-shape.js';
import { parseStipulation } from '../../src/problem/stipulation.js';

test.each([
  ['#3', {}, 'white 1.', 'white 3.'],
  ['#3', { postKeyPlay: true }, 'black 1...', 'white 3.'],
  ['s#3', {}, 'white 1.', 'black 3...'],
  ['r#3', {}, 'white 1.', 'black 3...'],
  ['semi-r#3', {}, 'white 1.', 'black 3...'],
  ['h#3', {}, 'black 1.', 'white 3...'],
  ['h#2.5', {}, 'white 1...', 'white 3...'],
  ['h#3', { whiteToPlay: true }, 'white 1...', 'white 3...'],
  ['hs#3', {}, 'white 1.', 'black 3...'],
  ['hr#3', {}, 'white 1.', 'black 3...'],
  ['reci-h#3', {}, 'black 1.', 'white 3...'],
  ['ser-#3', {}, 'white 1.', 'white 3.'],
  ['ser-h#3', {}, 'black 1.', 'white 3...'],
  ['ser-s#3', {}, 'white 1.', 'black 3...'],
  ['ser-r#3', {}, 'white 1.', 'black 3...'],
  ['ser-hs#3', {}, 'black 1.', 'black 4.'],
  ['pser-#3', {}, 'white 1.', 'white 3.'],
  ['2->ser-h#3', {}, 'white 1.', 'white 3...'],
])('a line of %s %j runs from %s to %s', (text, options, first, last) => {
  const shape = lineShapeOf({ stipulation: parseStipulation(text), options, swapped: false });
  const moveAt = (turn) => `${sideAt(shape, turn)} ${makeNumber(shape, turn)}`;
  expect([moveAt(shape.first), moveAt(shape.last)]).toEqual([first, last]);
});
