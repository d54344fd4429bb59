import { beforeEach, describe, expect, it } from 'vitest';
import { parseSquare } from '../../src/board/square.js';
import { manText } from '../../src/diagram/caption.js';
import { parse } from '../../src/library.js';
import { add } from '../../src/web/state/collections.js';
import { complaint } from '../../src/web/state/notice.js';
import { review } from '../../src/web/state/review.js';
import { move, place, type } from '../../src/web/state/tool.js';
import { desk, figures, problem } from '../../src/web/state/workbench.js';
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

describe('letters typed on a square', () => {
  const typed = (keys, pause = 100) => {
    add([{ problem: MATE }]);
    for (const [index, key] of [...keys].entries()) type({ key, square: parseSquare('d4'), time: index * pause });
    return men().replace('bKa8 ', '').replace('bPe4 ', '').replace('wKb6 ', '').replace(' wRh1', '');
  };

  it.each([
    ['Z', 'wRh1 wZd4'],
    ['PA', 'wPAd4'],
    ['va', 'bVAd4'],
    ['KA', 'wKAd4'],
    ['R/B', 'wR/Bd4'],
    ['QS', 'wRh1 wSd4'],
  ])('spell %s, which one Undo takes back', (keys, man) => {
    expect(typed(keys)).toBe(man);
    desk.undo();
    expect(men()).toBe(keys === 'QS' ? 'bKa8 bPe4 wKb6 wQd4 wRh1' : 'bKa8 bPe4 wKb6 wRh1');
  });

  it('are two men after a pause', () => {
    expect(typed('RB', 2000)).toBe('wBd4');
  });
});

it('a piece keeps its figure, whoever moves or joins it', () => {
  add([{ problem: parse('pieces white Ka1 GNb1 Zc1 black Kh8 stipulation h#2')[0] }]);
  const drawn = () => ['GN', 'Z'].map((piece) => figures.value.get(piece));
  const before = drawn();
  move(parseSquare('b1'), parseSquare('b2'));
  place({ colour: 'black', piece: 'CA' }, parseSquare('d4'));
  expect(drawn()).toEqual(before);
  expect(before).not.toContainEqual(figures.value.get('CA'));
});
