import { describe, expect, it } from 'vitest';
import { parseSquare } from '../../src/board/square.js';
import { manText, twinLines } from '../../src/diagram/caption.js';
import { parse } from '../../src/library.js';
import { changed, diagramOf, itemsOf, placing, removing } from '../../src/web/state/edits.js';

const [PROBLEM] = parse('pieces white Ka1 Rb1 black Kh8 Pb7 stipulation h#2');
const move = (from, to) => ({ type: 'move', from: parseSquare(from), to: parseSquare(to) });
const after = (part, ...changes) => changes.reduce((problem, change) => changed(problem, part, change), PROBLEM);
const menOf = ({ men }) => men.map(manText).sort().join(' ');

describe('an edit on the board', () => {
  it('changes the diagram', () => {
    const problem = after(0, move('b1', 'b2'), removing(parseSquare('b7')));
    expect([menOf(problem), problem.twins]).toEqual(['bKh8 wKa1 wRb2', []]);
  });

  it('moves a king who is placed again', () => {
    const king = placing(PROBLEM.men, { colour: 'white', piece: 'K' }, parseSquare('c3'));
    expect(menOf(after(0, king))).toBe('bKh8 bPb7 wKc3 wRb1');
  });

  it('makes a twin, and leaves the diagram', () => {
    const problem = after(1, move('b1', 'b2'), move('b2', 'c2'));
    expect([menOf(problem), twinLines(problem)]).toEqual([menOf(PROBLEM), ['b) b1→c2']]);
  });

  it('removes a twin whose man is moved back', () => {
    expect(after(1, move('b1', 'b2'), move('b2', 'b1')).twins).toEqual([]);
  });

  it('does not bring back a man who was displaced on the way', () => {
    expect(menOf(diagramOf(after(1, move('b1', 'b7'), move('b7', 'c7')), 1))).toBe('bKh8 wKa1 wRc7');
  });
});

describe('a list that is typed as one text', () => {
  it('does not split an item that was left alone', () => {
    expect(itemsOf('Composer; A; Composer B;', ';', ['Composer; A'])).toEqual(['Composer; A', 'Composer B']);
    expect(itemsOf('new\ntwo\n\nlines', '\n', ['two\n\nlines'])).toEqual(['new', 'two\n\nlines']);
  });
});
