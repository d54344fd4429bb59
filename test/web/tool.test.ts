import { beforeEach, describe, expect, it } from 'vitest';
import { parseSquare } from '../../src/board/square.js';
import { manText } from '../../src/diagram/caption.js';
import { parse } from '../../src/library.js';
import { add } from '../../src/web/state/collections.js';
import { complaint } from '../../src/web/state/notice.js';
import { review } from '../../src/web/state/review.js';
import { move, place } from '../../src/web/state/tool.js';
import { problem } from '../../src/web/state/workbench.js';
import { tested } from './support.js';

const [MATE] = parse('pieces white Kb6 Rh1 black Ka8 Pe4 stipulation #1');
const KNIGHT = { colour: 'black', piece: 'S' };
const men = () => problem.value.men.map(manText).sort().join(' ');

describe('a man who is dropped after 1.Rh1-h8', () => {
  beforeEach(() => {
    add([{ problem: MATE }]);
    review.value = { row: tested(MATE).rows[0], played: 1 };
  });

  it.each([
    ['from the palette', () => place(KNIGHT, parseSquare('h1'))],
    ['from the board', () => move(parseSquare('e4'), parseSquare('h1'))],
  ])('%s does not replace the rook on h1, but shows it', (_, drop) => {
    drop();
    expect([men(), review.value]).toEqual(['bKa8 bPe4 wKb6 wRh1', undefined]);
    expect(complaint.value).toContain('h1');
  });

  it.each([
    ['a1', 'bKa8 bPe4 bSa1 wKb6 wRh1'],
    ['e4', 'bKa8 bSe4 wKb6 wRh1'],
  ])('takes %s, where the diagram is in view', (square, expected) => {
    place(KNIGHT, parseSquare(square));
    expect(men()).toBe(expected);
  });
});
