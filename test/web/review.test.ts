import { expect, it } from 'vitest';
import { manText } from '../../src/diagram/caption.js';
import { parse } from '../../src/library.js';
import { add } from '../../src/web/state/collections.js';
import { review, view } from '../../src/web/state/review.js';
import { tested } from './support.js';

function menAfter(text: string, played: number): string[] {
  const [problem] = parse(text);
  add([{ problem }]);
  review.value = { row: tested(problem).rows[0], played };
  return view.value.men.map(manText).sort();
}

it('steps through a proof game from the game array', () => {
  const text = 'forsyth rsb1kbsr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RSBQKBSR stipulation dia2';
  expect(menAfter(text, 0)).toHaveLength(32);
  expect(menAfter(text, 1)).toContain('wPe4');
  expect(menAfter(text, 4)).toEqual(parse(text)[0].men.map(manText).sort());
});

it('steps through an a=>b problem from position A', () => {
  const text = 'pieces white Ka1 Pc2 black Kh8 stipulation a=>b1 pieces white Ka1 Pc4 black Kh7';
  expect(menAfter(text, 1)).toEqual(['bKh7', 'wKa1', 'wPc2']);
});
